#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "jokerjack/platform/log.hpp"
#include "jokerjack/storage/settings.hpp"
#include "jokerjack/ui/geometry.hpp"

namespace jokerjack::scenes {

/// The flags of `jokerjack`, as typed.
struct WindowFlags {
    std::string seed;
    std::optional<std::string> data_directory;
    std::optional<std::string> profile;
    std::optional<std::string> size;
    std::optional<std::string> speed;
    std::optional<std::string> language;
    bool mute = false;
    bool speech = false;
    std::string log_level = "info";
    std::string ui_dump;
    std::optional<std::string> table;
    std::optional<std::string> replay;
    std::vector<std::string> mods;
    std::optional<std::string> rulebook;
    std::string jokers;
    std::string tricks;
    std::optional<std::string> boss;
    std::optional<std::string> challenge;
};

/// Opens the window and runs the game until it is closed. Returns the exit status, or throws a UserError.
int run_window(const WindowFlags& flags);

}  // namespace jokerjack::scenes
