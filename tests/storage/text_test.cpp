#include <gtest/gtest.h>

#include "jokerjack/text/catalog.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::text {
namespace {

TEST(Unicode, NormalisingTwiceChangesNoCharacterAgain) {
    for (char32_t character = 0; character <= 0xFFFF; ++character) {
        const std::string once = normalise(encode({&character, 1}));
        ASSERT_EQ(normalise(once), once) << static_cast<unsigned>(character);
    }
}

TEST(Unicode, EveryLengthOfCharacterGoesBothWays) {
    EXPECT_EQ(decode("aé한🂡"), U"aé한🂡");
    EXPECT_EQ(encode(U"aé한🂡"), "aé한🂡");
}

TEST(Unicode, EachBadByteIsReplaced) {
    // A stray continuation, a cut character, an overlong slash, a surrogate, and a number past the last character.
    for (const std::string_view bytes : {"\x80", "\xED\x95", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"}) {
        EXPECT_EQ(decode(bytes), std::u32string(bytes.size(), replacement_character));
    }
}

TEST(Unicode, InputIsComparedWithoutCaseOrSurroundingSpace) {
    EXPECT_EQ(normalise("\uFEFF\t Hit Me\u00A0\r\n"), "hit me");
    EXPECT_EQ(normalise("ÉŁŽ×ΩΣ ЁЖ 한"), "éłž×ωσ ёж 한");
    EXPECT_EQ(split(" a, b\u3000c ,,", U" ,"), (std::vector<std::string>{"a", "b", "c"}));
    EXPECT_EQ(split("sell 1, hit", U","), (std::vector<std::string>{"sell 1", "hit"}));
}

TEST(Unicode, MessagesQuoteInputHarmlessly) {
    EXPECT_EQ(quote("a\nb\x1B[2J"), "'a b[2J'");
    EXPECT_EQ(quote(std::string(1000, 'x')), "'" + std::string(40, 'x') + "…'");
    const std::vector<std::string_view> known{"split", "surrender"};
    EXPECT_EQ(suggestion("surender", known), " Did you mean 'surrender'?");
    EXPECT_EQ(suggestion("fold", known), "");
}

TEST(Markup, TagsGiveTonesAndPlaceholdersAreFilled) {
    const std::vector<Span> expected{{"+3 mult", Tone::Mult}, {" for 1 card, 2 hands"}};
    EXPECT_EQ(
        parse("[mult]+{n} mult[/] for {a} {a|card|cards}, {b} {b|hand|hands}", {{"n", 3}, {"a", 1}, {"b", 2}}).spans(),
        expected);
}

TEST(Markup, WhatAPlayerTypedIsNeverMarkup) {
    const std::vector<Span> expected{{"[mult]{name} wins"}};
    EXPECT_EQ(parse("{name} wins", {{"name", "[mult]{name}"}}).spans(), expected);
}

TEST(Markup, WhatIsMissingOrUnknownStaysVisible) {
    EXPECT_EQ(parse("[odd] {none} {open").plain(), "[odd] {none} {open");
    EXPECT_EQ(Catalog{}(key("joker", "gone", "name")).plain(), "{joker.gone.name}");
}

}  // namespace
}  // namespace jokerjack::text
