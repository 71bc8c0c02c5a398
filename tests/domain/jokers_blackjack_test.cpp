// The jokers that change how blackjack is played. Most near misses are the same cards without the joker.

#include "sitting.hpp"

namespace jokerjack::test {
namespace {

Sitting with_it(const std::string& rules = "") {
    return Sitting({.jokers = subject(), .rules = rules});
}

TEST(EachJoker, Peephole) {
    EXPECT_EQ(with_it().deal("10S 9H", "10 7").dealer_total(), 17);
    EXPECT_EQ(Sitting().deal("10S 9H", "10 7").dealer_total(), 10);
    with_it().hand("10S 9H").adds("chips 1");
}

TEST(EachJoker, Conjurer) {
    Sitting sitting = with_it().deal("10S 9H 5D", "10 7", "hit, sleeve 3");
    EXPECT_EQ(Sitting(sitting).then("unsleeve").verdict("sleeve 3"), "sleeve-used");
    EXPECT_EQ(sitting.then("stay").outcome(), "win");
    EXPECT_EQ(sitting.deal("KS 6H", "10 7", "unsleeve, stay").cards(), "KS 6H 5D");
    EXPECT_EQ(sitting.view().discards_left, 3);

    Sitting moved_on({.jokers = subject(), .easy = true});
    moved_on.deal("10S 9H 5D", "10 7", "hit, sleeve 3, stay, collect, next, deal");
    EXPECT_EQ(moved_on.verdict("unsleeve"), "sleeve-empty");
}

TEST(EachJoker, Nightcap) {
    const int stays = bends("dealer_stays_on");
    EXPECT_LT(stays, 17);
    EXPECT_EQ(with_it().hand("10S 9H", totalling(stays) + " 4C").dealer_total(), stays);
    EXPECT_EQ(with_it().hand("10S 9H", totalling(stays - 1) + " 4C").dealer_total(), stays + 3);
    with_it().hand("10S 9H").adds("chips 1").hand("10H 6S").adds("");
}

TEST(EachJoker, Medium) {
    Sitting sitting = with_it().deal("2S 3H");
    for (int hit = 0; hit < 2; ++hit) {
        const Card shown = sitting.view().round.stock.next.value();
        EXPECT_EQ(sitting.then("hit").last_hand().cards.back(), shown);
    }
    EXPECT_FALSE(Sitting().deal("2S 3H").view().round.stock.next);
}

TEST(EachJoker, Tightrope) {
    const int limit = 21 + bends("bust_limit");
    EXPECT_EQ(with_it().hand(totalling(limit), "10 10").outcome(), "win");
    EXPECT_EQ(with_it().hand(totalling(limit + 1)).outcome(), "bust");
    EXPECT_EQ(with_it().hand("10S 9H", "10 6 6").outcome(), "win") << "the dealer's 22 is still a bust";
}

TEST(EachJoker, Diplomat) {
    EXPECT_EQ(with_it().hand("10S 7H").adds("mult 1").outcome(), "win");
    EXPECT_EQ(with_it().hand("10S 6H").adds("").outcome(), "loss");
}

TEST(EachJoker, Barber) {
    EXPECT_EQ(with_it().deal("10S 9H 9D 10C", "10 7", "split, stay, stay").view().table.score.value, 2 * 116);
    EXPECT_EQ(with_it().deal("2S 3H 4D", "10 7", "hit").verdict("split"), "first-two-cards-only");
    EXPECT_EQ(Sitting().deal("10S 9H").verdict("split"), "unequal-cards");
}

TEST(EachJoker, ChimneySweep) {
    Sitting sitting = with_it("discards=0").deal("2S 3H");
    for (int discard = 0; discard < bends("discards"); ++discard) sitting.then("hit, discard 3");
    EXPECT_EQ(sitting.then("hit").verdict("discard 3"), "no-discards");
    EXPECT_GT(bends("discards"), 0);
}

TEST(EachJoker, NightOwl) {
    Sitting sitting = with_it("hands=1");
    for (int hand = 0; hand < 1 + bends("hands"); ++hand) sitting.then("deal, stay");
    EXPECT_EQ(sitting.view().phase, RunPhase::Lost);
    EXPECT_GT(bends("hands"), 0);
}

TEST(EachJoker, Parachutist) {
    EXPECT_EQ(with_it().hand("10S 9H 5D").score(), (Points{Wide{34} * 2} * bends_exactly("bust_scores")).value);
    EXPECT_EQ(with_it().hand("10S 9H").score(), 116);
    EXPECT_EQ(Sitting().hand("10S 9H 5D").score(), 0);
}

TEST(EachJoker, Magpie) {
    Sitting sitting = with_it().deal("5S 6H", "KD 9 8", "take, stay");
    EXPECT_EQ(sitting.cards(), "5S 6H KD");
    EXPECT_EQ(sitting.ranking(), "twenty-one");
    EXPECT_EQ(sitting.dealer_total(), 17);
    EXPECT_EQ(sitting.deal("2S 3H 4D", "10 7", "hit").verdict("take"), "first-two-cards-only");
}

TEST(EachJoker, Trapdoor) {
    const int limit = 21 + bends("dealer_limit");
    const auto against = [](int total) { return with_it().hand("10S 9H", "10 6 " + std::to_string(total - 16)); };
    EXPECT_LT(limit, 21);
    EXPECT_EQ(against(limit + 1).adds("chips 1").outcome(), "win");
    EXPECT_EQ(against(limit).adds("").outcome(), "loss");
}

TEST(EachJoker, Bartender) {
    const int stays = bends("dealer_stays_on");
    EXPECT_GT(stays, 17);
    EXPECT_EQ(with_it().hand("10S 6H", totalling(stays - 1) + " KC").outcome(), "win");
    EXPECT_EQ(with_it().hand("10S 6H", totalling(stays) + " KC").outcome(), "loss");
}

TEST(EachJoker, Horseshoe) {
    EXPECT_EQ(with_it().hand(totalling(bends("wins_from")), "A K").outcome(), "win");
    EXPECT_EQ(with_it().hand(totalling(bends("wins_from") - 1), "A K").outcome(), "loss");
    EXPECT_EQ(with_it().hand(totalling(22)).outcome(), "bust");
}

TEST(EachJoker, Mountaineer) {
    const int cards = bends("cards_to_win");
    EXPECT_EQ(with_it().hand(low_cards(cards), "A K").outcome(), "win");
    EXPECT_EQ(with_it().hand(low_cards(cards - 1), "A K").outcome(), "loss");
    EXPECT_EQ(with_it().hand(low_cards(3) + " 4S KS KH").outcome(), "bust");
    with_it().hand(low_cards(cards)).adds("mult 1");
    with_it().hand(low_cards(cards - 1)).adds("");
}

TEST(EachJoker, Quartet) {
    EXPECT_LT(bends("charlie_cards"), 5);
    EXPECT_EQ(with_it().hand(low_cards(bends("charlie_cards"))).ranking(), "charlie");
    EXPECT_NE(with_it().hand(low_cards(bends("charlie_cards") - 1)).ranking(), "charlie");
}

TEST(EachJoker, Harlequin) {
    EXPECT_EQ(with_it().hand("10H 5D 4H").ranking(), "flush");
    EXPECT_EQ(with_it().hand("5S 6C 7S").ranking(), "straight-flush");
    EXPECT_EQ(with_it().hand("10H 5D 4S").adds("").ranking(), "total");
    with_it().hand("10H 5D 4H").adds("chips 1");
}

TEST(EachJoker, Hurdler) {
    for (const char* cards : {"3S 5H 6D", "3S 5H 7D", "3S 4H 5D"})
        EXPECT_EQ(with_it().hand(cards).adds("mult 1").ranking(), "straight");
    EXPECT_EQ(with_it().hand("3S 6H 7D").adds("").ranking(), "total");
}

TEST(EachJoker, Masquerade) {
    EXPECT_EQ(with_it().hand("KS JH").adds("chips 1").ranking(), "pair");
    EXPECT_EQ(with_it("bust_limit=30").hand("KS QH JD").adds("chips 1").ranking(), "trips");
    EXPECT_EQ(with_it().hand("KS 10H").adds("").ranking(), "total");
}

TEST(EachJoker, Jockey) {
    const int face = bends("face_value");
    EXPECT_LT(face, 10);
    const Sitting sitting = with_it().hand("KS JH", "K Q").adds("");
    EXPECT_EQ(sitting.last_hand().total.value, 2 * face);
    EXPECT_EQ(sitting.dealer_total(), 20);
    EXPECT_EQ(with_it().hand("10S AH").ranking(), "blackjack");
    EXPECT_EQ(with_it().hand("KS AH").ranking(), "total");
}

TEST(EachJoker, Latecomer) {
    EXPECT_EQ(with_it().deal("2S 3H 5D 9C", "10 7", "hit, double").adds("mult 1").ranked().factor, number("4"));
    with_it().hand("2S 3H 5D 9C").adds("");
    EXPECT_EQ(with_it().deal("KS QH 5D", "10 7", "hit").verdict("double"), "hand-is-bust");
    EXPECT_EQ(Sitting().deal("2S 3H 5D", "10 7", "hit").verdict("double"), "first-two-cards-only");
}

TEST(EachJoker, Benefactor) {
    EXPECT_EQ(with_it().deal("5S 4H 10D", "10 7", "double").view().hands_left, 4);
    EXPECT_EQ(with_it("hands=1").deal("5S 4H 10D", "10 7", "double").score(), 2 * 116);
    EXPECT_EQ(with_it("hands=1").deal("5S 5H").verdict("split"), "no-spare-hand");
}

TEST(EachJoker, SiameseCats) {
    Sitting sitting = with_it("hands=1").deal("K K K K Q Q Q Q J");
    EXPECT_EQ(sitting.verdict("double"), "no-spare-hand");
    for (int hands = 1; hands < bends("max_hands"); ++hands) sitting.then("split");
    EXPECT_EQ(sitting.verdict("split"), "too-many-hands");
    for (int hand = 0; hand < bends("max_hands"); ++hand) sitting.then("stay");
    sitting.adds("mult 1");
    with_it().hand("KS KH").adds("");
}

TEST(EachJoker, Editor) {
    Sitting sitting = with_it().deal("10S 6H");
    EXPECT_EQ(sitting.view().discards_left, 3 + bends("discards"));
    EXPECT_EQ(sitting.then("discard 2").cards(), "10S");
    EXPECT_EQ(sitting.verdict("discard 1"), "too-few-cards");
    stack(sitting.run, "AH", "");
    EXPECT_EQ(sitting.then("hit, stay").ranking(), "twenty-one") << "a blackjack must be dealt";
}

TEST(EachJoker, Boomerang) {
    static_assert(most_refunds.hands == 2);
    Sitting sitting = with_it();
    EXPECT_EQ(sitting.hand("KS 7H", "9 8").view().hands_left, 4) << "a push";
    EXPECT_EQ(sitting.hand("10S 6H").view().hands_left, 4);
    EXPECT_EQ(sitting.hand("10H 9S 5D").view().hands_left, 4);
    EXPECT_EQ(sitting.hand("10D 6S").view().hands_left, 3);
    EXPECT_EQ(with_it("hands=1").hand("10S 6H").verdict("deal"), "allowed") << "the last hand comes back too";
}

TEST(EachJoker, Referee) {
    EXPECT_EQ(with_it().hand("10S 7H").score(), (Points{Wide{27} * 2} * bends_exactly("push_scores")).value);
    EXPECT_EQ(with_it().hand("10S 9H").score(), 116);
}

TEST(EachJoker, Cannonball) {
    EXPECT_EQ(with_it().hand(totalling(25)).adds("mult 4").ranked().factor, bends_exactly("bust_scores"));
    EXPECT_EQ(with_it("bust_scores=1").hand(totalling(22)).ranked().factor, one + bends_exactly("bust_scores"));
    with_it().hand(totalling(21)).adds("mult 0");
}

TEST(EachJoker, Ambulance) {
    with_it().hand("10S 9H 5D").adds("money 1").hand("10H 6S").adds("");
    with_it().deal("10S 9H 5D", "10 7", "hit, discard 3, stay").adds("");
    EXPECT_EQ(with_it().hand("10S 9H 5D").ranked().factor, bends_exactly("bust_scores"));
}

TEST(EachJoker, PlateSpinner) {
    const int most = bends("max_cards");
    EXPECT_GT(most, 8);
    Sitting sitting = with_it("bust_limit=30").deal(low_cards(most));
    for (int cards = 2; cards < most; ++cards) sitting.then("hit");
    EXPECT_EQ(sitting.verdict("hit"), "hand-is-full");
    sitting.then("stay").adds("chips " + std::to_string(most)).hand("10S 9H").adds("chips 2");
}

TEST(EachJoker, Duellist) {
    EXPECT_EQ(with_it().hand("10S 9H").score(), (Points{116} * bends_exactly("win_scores")).value);
    EXPECT_EQ(with_it().hand("10S 6H").score(), 0);
    EXPECT_EQ(with_it().hand("10S 7H").score(), 54);
}

TEST(EachJoker, Monk) {
    Sitting sitting = with_it().deal("2S 3H 4D", "10 7", "hit");
    EXPECT_EQ(sitting.verdict("discard 1"), "no-discards");
    sitting.then("stay").adds("times 1");
}

TEST(EachJoker, KnifeThrower) {
    Sitting sitting = with_it().deal("10S 9H");
    EXPECT_EQ(sitting.view().round.dealer, std::vector<std::optional<Card>>(2));
    EXPECT_EQ(sitting.then("stay").adds("times 1").dealer_total(), 17);
}

TEST(EachJoker, Lifeguard) {
    Sitting sitting = with_it("hands=9");
    EXPECT_EQ(sitting.hand("9S 8H", "9 8").adds("").view().discards_left, 3);
    for (int wins = 1; wins <= most_refunds.discards + 1; ++wins) {
        EXPECT_EQ(sitting.hand("K Q").adds("chips 1").view().discards_left, 3 + std::min(wins, most_refunds.discards));
    }
}

}  // namespace
}  // namespace jokerjack::test
