#pragma once

#include <stdexcept>

namespace jokerjack {

/// A fault outside the program that its user can mend: a bad flag or file, a missing display.
/// The message names the cause, and is shown as it is.
class UserError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr int user_error_status = 2;

}  // namespace jokerjack
