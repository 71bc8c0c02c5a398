#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "jokerjack/platform/path.hpp"

namespace jokerjack::terminal {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& error;
};

/// All of jokerjack-cli. Returns its exit status. The resources are found beside the program unless named.
int run_command_line(std::vector<std::string> arguments, Streams streams, const Path& resource_directory = {});

}  // namespace jokerjack::terminal
