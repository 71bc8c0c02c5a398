// A seed that was shared under the first release is the same game today.

#include <gtest/gtest.h>
#include <unicode/normalizer2.h>

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::test {
namespace {

/// The first release's whole table of letter case. It never changes.
char32_t released_lower(char32_t c) {
    const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (within(U'A', U'Z') || (within(U'À', U'Þ') && c != U'×') || within(U'Α', U'Ρ') || within(U'Σ', U'Ϋ') ||
        within(U'А', U'Я')) {
        return c + 0x20;
    }
    if (within(U'Ѐ', U'Џ')) return c + 0x50;
    if (within(U'Ā', U'į') || within(U'Ĳ', U'ķ') || within(U'Ŋ', U'ŷ') || within(U'Ґ', U'ҿ') || within(U'Ḁ', U'ẕ') ||
        within(U'Ạ', U'ỿ')) {
        return c | 1U;
    }
    if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return c + (c & 1U);
    const std::size_t odd = std::u32string_view(U"ŸΆΈΉΊΌΎΏςƠƯ").find(c);
    return odd == std::u32string_view::npos ? c : std::u32string_view(U"ÿάέήίόύώσơư")[odd];
}

std::string utf8_of(char32_t character) {
    return text::encode({&character, 1});
}

TEST(SeedFolding, EveryCharacterFoldsAsItWasReleased) {
    for (char32_t character = 0; character <= 0x10FFFF; ++character) {
        if (text::is_space(character)) continue;
        ASSERT_EQ(text::fold_seed(utf8_of(character)), utf8_of(released_lower(character)))
            << static_cast<unsigned>(character);
    }
}

TEST(SeedFolding, DecomposedTextIsTheGameOfItsComposedForm) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2& nfd = *icu::Normalizer2::getNFDInstance(status);
    int compared = 0;
    for (UChar32 character = 0; character <= 0x10FFFF; ++character) {
        // A character that stands for just one other, such as the ohm sign, is not that one decomposed.
        icu::UnicodeString parts;
        if (nfd.getRawDecomposition(character, parts) == 0 || parts.countChar32() < 2) continue;
        std::string decomposed;
        nfd.normalize(character, status).toUTF8String(decomposed);
        ASSERT_EQ(text::fold_seed(decomposed), text::fold_seed(utf8_of(static_cast<char32_t>(character)))) << character;
        ++compared;
    }
    EXPECT_GT(compared, 12'000);
}

TEST(SeedFolding, WholeSeedsGiveTheirReleasedGames) {
    const std::pair<const char*, const char*> seeds[] = {
        {"ΟΔΟΣ οδος", "οδοσ οδοσ"},
        {"İIı", "İiı"},
        {"Straße ẞ", "straße ẞ"},
        {"ԱՐ Ａ Ș", "ԱՐ Ａ Ș"},
        {"\u2126\u212A\uF9E1\u0958", "\u2126\u212A\uF9E1\u0958"},
        {"caf\xED\x95", "caf\uFFFD\uFFFD"},
        // Only decomposed text differs from the first release.
        {"\u1112\u1161\u11AB E\u0301 J\u030C", "한 é ǰ"},
    };
    for (const auto& [typed, folded] : seeds) {
        EXPECT_EQ(game::make_seed(typed).text, folded);
        EXPECT_EQ(game::make_seed(folded).text, folded);
    }
}

}  // namespace
}  // namespace jokerjack::test
