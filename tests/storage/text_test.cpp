#include <gtest/gtest.h>

#include <algorithm>

#include "jokerjack/text/catalog.hpp"
#include "jokerjack/text/language.hpp"
#include "jokerjack/text/segments.hpp"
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
    EXPECT_EQ(normalise("STRASSE ԱՐ E\u0301"), normalise("Straße ար é"));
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

TEST(Unicode, ASentenceEndsOnce) {
    EXPECT_EQ(sentence("Wins ties"), "Wins ties.");
    EXPECT_EQ(sentence("Gains (now +1)"), "Gains (now +1).");
    for (const char* ended : {"", "Ties.", "Did you mean 'hit'?", "Wow!", "Cut…", "Say \"go.\"", "勝つ。"})
        EXPECT_EQ(sentence(ended), ended);
}

TEST(Language, AWordTakesTheFormThatTheLanguageGivesItsCount) {
    const auto forms = [](std::string_view language, std::string_view pattern) {
        std::string chosen;
        for (const double count : {0., 1., 2., 5., 21., 1000., 1.5})
            chosen += parse(pattern, {{"n", "", count}}, language).plain();
        return chosen;
    };
    EXPECT_EQ(forms("en", "{n|a|b}"), "babbbbb");
    EXPECT_EQ(forms("de", "{n|a|b}"), "babbbbb");
    EXPECT_EQ(forms("zh", "{n|a}"), "aaaaaaa");
    EXPECT_EQ(forms("ru", "{n|a|b|c|d}"), "cabcacd");
    EXPECT_EQ(forms("pl", "{n|a|b|c}"), "cabcccc");
    for (const char* language : {"ko", "ru"}) EXPECT_EQ(forms(language, "{n|a|b}"), "babbbbb") << "a mod's English";
}

TEST(Language, NumbersAreWrittenAsItWritesThem) {
    const auto written = [](std::string_view language) {
        write_numbers_in(language);
        return write_number("-9223372036854.775800") + " " + write_number("9223372036854775807") + " " +
               write_percent(38);
    };
    EXPECT_EQ(written("de"), "-9.223.372.036.854,775800 9.223.372.036.854.775.807 38\u00A0%");
    EXPECT_EQ(written("ko"), "-9,223,372,036,854.775800 9,223,372,036,854,775,807 38%");
    EXPECT_EQ(written("en"), "-9,223,372,036,854.775800 9,223,372,036,854,775,807 38%");
}

/// With a bar wherever a line may end.
std::string with_breaks(const RichText& text) {
    std::string marked;
    for (const Segment& segment : segments_of(text))
        marked += (segment.may_start_line ? "|" : "") + encode(segment.characters);
    return marked;
}

TEST(Segments, LinesEndWhereTheScriptAllows) {
    EXPECT_EQ(with_breaks(parse("Gains [mult]+8 mult[/], [money]+$3[/] (K♠)")), "Gains |+8 mult, |+$3 |(K♠)");
    EXPECT_EQ(with_breaks(parse("득점하는 ♠마다 [money]$1[/]씩 3장")), "득점하는 |♠마다 |$1씩 |3장");
    EXPECT_EQ(with_breaks("你赢了，好。"), "你|赢|了，|好。");
    EXPECT_EQ(with_breaks(std::string(30, 'x')), std::string(22, 'x') + "|" + std::string(8, 'x'));
}

/// The segments of one line from left to right, each still in the order of reading.
std::string as_drawn(const RichText& text) {
    const std::vector<Segment> segments = segments_of(text);
    std::vector<std::uint8_t> levels(segments.size());
    std::ranges::transform(segments, levels.begin(), &Segment::level);
    std::string drawn;
    for (const std::int32_t index : visual_order(levels))
        drawn += "<" + encode(segments.at(static_cast<std::size_t>(index)).characters) + ">";
    return drawn;
}

TEST(Segments, AHebrewNameKeepsItsDigitsOnItsOwnSide) {
    const std::string dan = "\u05D3\u05DF";
    const auto wins = [](const std::string& name) { return as_drawn(parse("{name} wins", {{"name", name}})); };
    EXPECT_EQ(wins(dan + "12"), "<12><" + dan + ">< ><wins>");
    EXPECT_EQ(wins(dan + " 12"), "<12>< ><" + dan + ">< ><wins>");
    EXPECT_EQ(wins("12 " + dan + "!"), "<" + dan + "!>< ><12>< ><wins>");
    EXPECT_EQ(as_drawn(parse("{name} 21", {{"name", dan}})), "<" + dan + ">< ><21>");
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
