#include "jokerjack/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace jokerjack::text {
namespace {

constexpr std::size_t longest_quote = 40;
constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};

bool within(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

bool is_scalar(char32_t character) {
    return character <= 0x10FFFF && !within(character, 0xD800, 0xDFFF);
}

char32_t take_character(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    bool valid = length >= 2 && length <= 4 && length <= bytes.size();
    char32_t character = lead & (0x7FU >> length);
    for (std::size_t i = 1; valid && i < length; ++i) {
        const auto next = static_cast<unsigned char>(bytes[i]);
        valid = std::countl_one(next) == 1;
        character = character << 6U | (next & 0x3FU);
    }
    valid = valid && character >= least_for_length[length] && is_scalar(character);
    bytes.remove_prefix(valid ? length : 1);
    return valid || length == 0 ? character : replacement_character;
}

// A table of our own, because the C library's answer depends on the locale, and a seed's must not.
char32_t lower(char32_t c) {
    if (within(c, U'A', U'Z') || (within(c, U'À', U'Þ') && c != U'×') || within(c, U'Α', U'Ρ') ||
        within(c, U'Σ', U'Ϋ') || within(c, U'А', U'Я')) {
        return c + 0x20;
    }
    if (within(c, U'Ѐ', U'Џ')) return c + 0x50;
    if (within(c, U'Ā', U'į') || within(c, U'Ĳ', U'ķ') || within(c, U'Ŋ', U'ŷ') || within(c, U'Ґ', U'ҿ') ||
        within(c, U'Ḁ', U'ẕ') || within(c, U'Ạ', U'ỿ')) {
        return c | 1U;
    }
    if (within(c, U'Ĺ', U'ň') || within(c, U'Ź', U'ž')) return c + (c & 1U);
    constexpr std::u32string_view odd_ones = U"ŸΆΈΉΊΌΎΏςƠƯ";
    const std::size_t odd = odd_ones.find(c);
    return odd == std::u32string_view::npos ? c : std::u32string_view(U"ÿάέήίόύώσơư")[odd];
}

std::u32string_view trimmed(std::u32string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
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
    std::string bytes;
    for (const char32_t given : characters) {
        const char32_t character = is_scalar(given) ? given : replacement_character;
        unsigned length = 1;
        while (length < 4 && character >= least_for_length[length + 1]) ++length;
        const unsigned lead = length == 1 ? 0U : 0xFF00U >> length;
        bytes += static_cast<char>(lead | character >> (6 * (length - 1)));
        while (--length > 0) bytes += static_cast<char>(0x80U | (character >> (6 * (length - 1)) & 0x3FU));
    }
    return bytes;
}

bool is_space(char32_t c) {
    return c == U' ' || within(c, U'\t', U'\r') || c == 0xA0 || within(c, 0x2000, 0x200B) || c == 0x202F ||
           c == 0x3000 || c == 0xFEFF;
}

bool is_control(char32_t c) {
    return c < 0x20 || within(c, 0x7F, 0x9F) || within(c, 0x2028, 0x202E) || within(c, 0x2066, 0x2069);
}

std::string trim(std::string_view text) {
    return encode(trimmed(decode(text)));
}

std::string normalise(std::string_view text) {
    std::u32string characters = decode(text);
    for (char32_t& character : characters) character = lower(character);
    return encode(trimmed(characters));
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
        const std::u32string_view part = trimmed(std::u32string_view(characters).substr(start, i - start));
        if (!part.empty()) parts.push_back(encode(part));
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

std::string quote(std::string_view input) {
    const std::u32string characters = decode(one_line(input.substr(0, longest_quote * 8)));
    return "'" + encode(characters.substr(0, longest_quote)) + (characters.size() > longest_quote ? "…'" : "'");
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    if (known.empty() || word.size() > longest_quote) return {};
    const auto distance = [word](std::string_view candidate) { return edit_distance(word, candidate); };
    const std::string_view nearest = std::ranges::min(known, {}, distance);
    return distance(nearest) <= 1 + word.size() / 4 ? " Did you mean " + quote(nearest) + "?" : "";
}

}  // namespace jokerjack::text
