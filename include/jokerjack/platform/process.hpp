#pragma once

#include <string_view>

namespace jokerjack::platform {

/// The first call of a program. On Windows it joins the console that started the program, if any, and has it speak
/// UTF-8 until the program ends.
void prepare_process();

/// Says why the program cannot go on: on standard error, or in a message box where there is none.
void report_failure(std::string_view message);

}  // namespace jokerjack::platform
