#include "jokerjack/text/unicode.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <numeric>

#include "icu.hpp"
#include "jokerjack/text/nearest_word.hpp"

namespace jokerjack::text {
namespace {

constexpr std::size_t longest_quote = 40;

bool within(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

/// ASCII that is neither a space nor a capital.
bool is_plain_and_small(char byte) {
    return byte > ' ' && byte <= '~' && (byte < 'A' || byte > 'Z');
}

char32_t take_character(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    std::size_t length = 0;
    UChar32 character = 0;
    U8_NEXT(bytes, length, text.size(), character);  // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro
    text.remove_prefix(character < 0 ? 1 : length);
    return character < 0 ? replacement_character : static_cast<char32_t>(character);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char from : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (from == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::u32string decode(std::string_view utf8) {
    std::u32string characters;
    while (!utf8.empty()) characters += take_character(utf8);
    return characters;
}

std::string encode(std::u32string_view characters) {
    return from_icu(icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(characters.data()),
                                                  static_cast<std::int32_t>(characters.size())));
}

std::string from_file(std::string_view bytes) {
    // Text files start with ASCII, so UTF-16 without its mark shows by a zero byte.
    const bool little_endian = bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1;
    const bool big_endian = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
    const char* const encoding = little_endian ? "UTF-16LE" : big_endian ? "UTF-16BE" : "UTF-8";
    return from_icu({bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding});
}

bool is_letter(char32_t character) {
    return u_isalpha(static_cast<UChar32>(character)) != 0;
}

bool is_space(char32_t c) {
    return c == U' ' || within(c, U'\t', U'\r') || c == 0xA0 || within(c, 0x2000, 0x200B) || c == 0x202F ||
           c == 0x3000 || c == 0xFEFF;
}

bool is_control(char32_t c) {
    return c < 0x20 || within(c, 0x7F, 0x9F) || within(c, 0x2028, 0x202E) || within(c, 0x2066, 0x2069);
}

bool runs_right_to_left(std::string_view text) {
    while (!text.empty()) {
        const UCharDirection direction = u_charDirection(static_cast<UChar32>(take_character(text)));
        if (direction == U_LEFT_TO_RIGHT) return false;
        if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) return true;
    }
    return false;
}

std::string_view trimmed(std::string_view text) {
    for (std::string_view rest = text; !rest.empty() && is_space(take_character(rest));) text = rest;
    while (!text.empty()) {
        std::size_t start = text.size() - 1;
        while (start > 0 && U8_IS_TRAIL(text[start])) --start;
        if (std::string_view last = text.substr(start); !is_space(take_character(last)) || !last.empty()) break;
        text = text.substr(0, start);
    }
    return text;
}

std::string trim(std::string_view text) {
    if (std::ranges::all_of(text, is_plain_and_small)) return std::string(text);
    return from_icu(to_icu(trimmed(text)));
}

std::string compose(std::string_view text) {
    Status status;
    return from_icu(icu::Normalizer2::getNFCInstance(status)->normalize(to_icu(text), status));
}

std::string normalise(std::string_view text) {
    // Nearly all that comes here is a key or an id, by the thousand, and is in this form already.
    if (std::ranges::all_of(text, is_plain_and_small)) return std::string(text);
    Status status;
    return from_icu(icu::Normalizer2::getNFCInstance(status)->normalize(to_icu(trimmed(text)).foldCase(), status));
}

std::string one_line(std::string_view text) {
    std::u32string characters = decode(text);
    std::ranges::replace_if(characters, is_space, U' ');
    std::erase_if(characters, is_control);
    return encode(characters);
}

std::vector<std::string> split(std::string_view text, std::u32string_view separators) {
    const std::u32string characters = decode(text);
    const bool at_spaces = separators.find(U' ') != std::u32string_view::npos;
    std::vector<std::string> parts;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= characters.size(); ++i) {
        const bool ends = i == characters.size() || separators.find(characters[i]) != std::u32string_view::npos ||
                          (at_spaces && is_space(characters[i]));
        if (!ends) continue;
        if (std::string part = trim(encode(characters.substr(start, i - start))); !part.empty())
            parts.push_back(std::move(part));
        start = i + 1;
    }
    return parts;
}

std::string join(std::span<const std::string_view> parts, std::string_view separator) {
    std::string joined;
    for (const std::string_view& part : parts) joined.append(&part == parts.data() ? "" : separator).append(part);
    return joined;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    return join(std::vector<std::string_view>(parts.begin(), parts.end()), separator);
}

std::string sentence(std::string text) {
    const std::u32string characters = decode(trimmed(text));
    const std::size_t last = characters.find_last_not_of(U"\"')]”’");
    const bool is_ended = last == std::u32string::npos || characters[last] == U'…' ||
                          u_hasBinaryProperty(static_cast<UChar32>(characters[last]), UCHAR_S_TERM) != 0;
    return is_ended ? std::move(text) : std::move(text) + ".";
}

std::string quote(std::string_view input) {
    const std::u32string characters = decode(one_line(input.substr(0, longest_quote * 8)));
    return "'" + encode(characters.substr(0, longest_quote)) + (characters.size() > longest_quote ? "…'" : "'");
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known) {
    if (known.empty() || word.size() > longest_quote) return {};
    const auto distance = [word](std::string_view candidate) { return edit_distance(word, candidate); };
    const std::string_view nearest = std::ranges::min(known, {}, distance);
    return distance(nearest) <= 1 + word.size() / 4 ? nearest : "";
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    const std::string_view nearest = nearest_word(word, known);
    return nearest.empty() ? "" : " Did you mean " + quote(nearest) + "?";
}

}  // namespace jokerjack::text
