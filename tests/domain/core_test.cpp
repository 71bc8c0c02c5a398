#include <set>

#include "support/script.hpp"

namespace jokerjack::test {
namespace {

TEST(Numbers, DecimalsAreReadAndWrittenExactly) {
    for (const char* digits : {"0", "7.5", "-12.5", "0.000001", "-0.25", "1007.5", "9000000000000"}) {
        EXPECT_EQ(number(digits).to_string(), digits);
    }
    EXPECT_EQ(number("+1.500000000").millionths(), 1'500'000);
    EXPECT_EQ(number(".5").millionths(), 500'000);
    for (const char* digits : {"", "-", ".", "ten", "1e3", "1.2.3", "1,5", " 1", "0.0000001", "99999999999999"}) {
        EXPECT_FALSE(Decimal::parse(digits)) << digits;
    }
}

TEST(Numbers, ProductsAreExactAndPointsRoundDown) {
    EXPECT_EQ(number("0.1") + number("0.2"), number("0.3"));
    EXPECT_EQ(number("5") * number("1.2"), number("6"));
    EXPECT_EQ(number("-5") * number("1.5"), number("-7.5"));
    EXPECT_EQ(number("3000000") * number("3000000.5"), number("9000001500000"));
    EXPECT_EQ((Points{33} * number("1.5")).value, 49);
    EXPECT_EQ((Points{4'000'000'000'000'000'001} * number("1.5")).value, 6'000'000'000'000'000'001);
}

TEST(Numbers, WhatIsTooLargeStopsAtTheLimit) {
    const Points most{score_limit};
    EXPECT_EQ(digits_of(most.value), "1" + std::string(30, '0'));
    EXPECT_EQ(most + Points{1}, most);
    EXPECT_EQ(Points{score_limit / 2 + 1} * 2, most);
    EXPECT_EQ(Points{score_limit / 2} * number("2.5"), most);
    EXPECT_EQ(digits_of((Points{number_limit} * number("2.5")).value), "23058430092136939517");
    EXPECT_EQ(saturating_multiply(-number_limit, 2), -number_limit);
    EXPECT_EQ(saturating_add(-number_limit, -5), -number_limit);
    EXPECT_EQ((number("4000000") * number("4000000")).millionths(), number_limit);
    EXPECT_EQ(most * one_half, most) << "half of too much is no known figure";
    EXPECT_EQ(most * Decimal{}, Points{});
}

TEST(Random, TheGeneratorIsSplitMix64) {
    // The published first outputs from state 0 are e220a839…, 6e789e6a… and 06c45d18….
    Random random;
    for (const std::size_t top_bits : {0xE220U, 0x6E78U, 0x06C4U}) EXPECT_EQ(random.below(0x10000), top_bits);
}

TEST(Random, EachSeedAndPurposeHasItsOwnStream) {
    EXPECT_EQ(Random({"a"}, "shop"), Random({"a"}, "shop"));
    EXPECT_NE(Random({"a"}, "shop"), Random({"b"}, "shop"));
    EXPECT_NE(Random({"a"}, "shop"), Random({"a"}, "shoe"));
    EXPECT_NE(Random({"12"}, "shop "), Random({"2"}, "shop 1"));
}

TEST(Random, WeightsAreHonoured) {
    Random random({"weights"}, "test");
    std::array<int, 4> drawn{};
    for (int i = 0; i < 10'000; ++i) ++drawn[random.weighted(std::array{70, 0, 25, 5})];
    EXPECT_NEAR(drawn[0], 7000, 200);
    EXPECT_EQ(drawn[1], 0);
    EXPECT_NEAR(drawn[3], 500, 100);
}

TEST(Cards, EverySpellingIsRead) {
    for (const char* ten : {"10H", "10h", "TH", "th", "10♥", "T♡", "10♥️"}) {
        EXPECT_EQ(parse_card(ten), (CardPattern{Rank::Ten, Suit::Hearts})) << ten;
    }
    EXPECT_EQ(written(hand_of("a♠ k♦ q♣").cards), "AS KD QC");
    EXPECT_EQ(parse_card("k"), (CardPattern{Rank::King, std::nullopt}));
    for (const char* wrong : {"", "S", "11H", "0", "AX", "ASS", "SA"}) EXPECT_FALSE(parse_card(wrong)) << wrong;
}

TEST(Cards, AnAceCountsElevenWhereThatDoesNotBust) {
    const std::pair<const char*, Total> cases[] = {
        {"A 6", {17, true}}, {"A 6 10", {17}},   {"A A", {12, true}}, {"A A A 6", {19, true}},      {"A K", {21, true}},
        {"J Q", {20}},       {"A A 10 9", {21}}, {"K Q A", {21}},     {"K Q 2", {22, false, true}},
    };
    for (const auto& [cards, total] : cases) EXPECT_EQ(hand_of(cards).total, total) << cards;
    EXPECT_EQ(total_of(hand_of("A 9").cards, {.soft_aces = false}), Total{10});
}

TEST(Deck, DealsEachCardOnceAndThenItsUsedCards) {
    Deck deck(make_cards(), Random({"deck"}, "test"));
    std::set<std::string> seen;
    while (deck.left() > 0) {
        const Card foretold = deck.next().value();
        EXPECT_EQ(deck.draw(), foretold);
        seen.insert(to_string(foretold));
        if (foretold.rank == Rank::Ace) deck.put_used(foretold);
    }
    EXPECT_EQ(seen.size(), 52U);
    deck.shuffle();
    EXPECT_EQ(written(deck.cards_left()), "AS AH AD AC");
}

TEST(Deck, EveryOrderIsAsLikely) {
    std::map<std::string, int> orders;
    for (int seed = 0; seed < 6000; ++seed) {
        Deck deck(make_cards(1, 3, 1), Random({std::to_string(seed)}, "test"));
        ++orders[written(std::array{deck.draw(), deck.draw(), deck.draw()})];
    }
    EXPECT_EQ(orders.size(), 6U);
    for (const auto& [order, times] : orders) EXPECT_NEAR(times, 1000, 120) << order;
}

TEST(Deck, AStackIsDealtInOrderOrRefusedWhole) {
    Deck deck(make_cards(), {});
    const Deck before = deck;
    EXPECT_EQ(deck.stack(patterns("2 AS AS")), parse_card("AS"));
    EXPECT_EQ(deck.stack(patterns("K K K K K")), parse_card("K"));
    EXPECT_EQ(deck, before);
    EXPECT_FALSE(deck.stack(patterns("A AS 9D")));
    EXPECT_EQ(deck.draw().rank, Rank::Ace);
    EXPECT_EQ(written(std::array{deck.draw(), deck.draw()}), "AS 9D");
}

}  // namespace
}  // namespace jokerjack::test
