#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Every std::string in the project is UTF-8.
namespace jokerjack::text {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Each byte that is not UTF-8 becomes the replacement character.
std::u32string decode(std::string_view utf8);
std::string encode(std::u32string_view characters);

bool is_space(char32_t character);
/// Characters that steer a terminal or the direction of text, and have no place in a name.
bool is_control(char32_t character);

std::string trim(std::string_view text);
/// Trimmed and in lower case, for Latin, Greek and Cyrillic letters: the form in which input is compared.
std::string normalise(std::string_view text);
/// Text as a player typed or pasted it, made into one line with no control characters.
std::string one_line(std::string_view text);

/// The trimmed parts between any of the separators, without empty ones.
std::vector<std::string> split(std::string_view text, std::u32string_view separators);
std::string join(std::span<const std::string> parts, std::string_view separator);
std::string join(std::span<const std::string_view> parts, std::string_view separator);

/// A player's input in quotes, short and harmless enough for a message.
std::string quote(std::string_view input);
/// " Did you mean 'x'?" if one of the known words is close to this one, otherwise nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace jokerjack::text
