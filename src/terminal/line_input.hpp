#pragma once

#include <istream>
#include <string>

namespace jokerjack::terminal {

inline constexpr std::size_t longest_line = 1000;

/// Reads a line, keeping no more of it than shows that it is too long.
inline bool read_line(std::istream& in, std::string& line) {
    line.clear();
    char character = 0;
    while (in.get(character) && character != '\n') {
        if (line.size() <= longest_line) line += character;
    }
    return in || !line.empty();
}

}  // namespace jokerjack::terminal
