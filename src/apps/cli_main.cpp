#include <iostream>

#include "jokerjack/terminal/command_line.hpp"

int main(int argc, char** argv) {
    return jokerjack::terminal::run_command_line({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
}
