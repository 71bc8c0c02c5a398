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
/// A text file in UTF-8 or UTF-16. A byte order mark is kept, and counts as a space.
std::string from_file(std::string_view bytes);

bool is_space(char32_t character);
bool is_letter(char32_t character);
/// Characters that steer a terminal or the direction of text, and have no place in a name.
bool is_control(char32_t character);

/// Whether its first letter is of a script such as Hebrew or Arabic.
bool runs_right_to_left(std::string_view text);

std::string_view trimmed(std::string_view text);
/// A trimmed copy, which is sound UTF-8 whatever it was given.
std::string trim(std::string_view text);
/// Unicode's form NFC: a letter and its accents, or the parts of a Hangul syllable, become one character.
std::string compose(std::string_view text);
/// Trimmed, composed and without letter case: the form in which input is compared.
std::string normalise(std::string_view text);
/// The same for a seed, whose form decides a game and so can never change.
std::string fold_seed(std::string_view text);
/// Text as a player typed or pasted it, made into one line with no control characters.
std::string one_line(std::string_view text);

/// The trimmed parts between any of the separators, without empty ones.
std::vector<std::string> split(std::string_view text, std::u32string_view separators);
std::string join(std::span<const std::string> parts, std::string_view separator);
std::string join(std::span<const std::string_view> parts, std::string_view separator);

/// Adds a full stop, unless the text is empty or already ends as a sentence does.
std::string sentence(std::string text);
/// A player's input in quotes, short and harmless enough for a message.
std::string quote(std::string_view input);
/// " Did you mean 'x'?" if one of the known words is close to this one, otherwise nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace jokerjack::text
