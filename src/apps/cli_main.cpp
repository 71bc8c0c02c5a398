#include <iostream>

#include "jokerjack/platform/process.hpp"
#include "jokerjack/terminal/command_line.hpp"

int main(int argc, char** argv) {
    jokerjack::platform::prepare_process();
    return jokerjack::terminal::run_command_line({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
}
