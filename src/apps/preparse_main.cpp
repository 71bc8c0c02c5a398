// jokerjack-preparse FILE...: the build runs this on the game's own TOML files.

#include <iostream>
#include <span>

#include "jokerjack/storage/preparsed.hpp"

int main(int count, char** arguments) {
    try {
        for (const char* file : std::span(arguments, static_cast<std::size_t>(count)).subspan(1))
            jokerjack::storage::write_preparsed(file);
    } catch (const std::exception& error) {
        std::cerr << "jokerjack-preparse: " << error.what() << '\n';
        return 1;
    }
}
