#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace jokerjack::text {

/// The jamo that a Latin letter's key has on Korea's two-set keyboard; a capital is the key with Shift.
std::optional<char32_t> two_set_jamo(char letter);

/// What a run of two-set keys types: "gksrmf" is "한글". It depends on nothing but the keys, so leaving out the last
/// one takes back one jamo.
std::string type_two_set(std::string_view letters);

}  // namespace jokerjack::text
