#include <set>

#include "support/script.hpp"

namespace jokerjack::test {
namespace {

struct ClassicRound {
    const char* table;
    const char* stack;
    const char* moves;
    const char* net;
    Cause cause;  ///< Of the first hand.
    const char* settings = "";
};

/// The stack must be exactly the cards that the round takes, so a card drawn too many or too few is found.
void expect_round(const ClassicRound& round) {
    SCOPED_TRACE(std::string(round.table) + " " + round.settings + ": " + round.stack + ": " + round.moves);
    const TableRules rules = rules_of(round.table, round.settings);
    ClassicTable table = stacked_table(rules, round.stack);
    const Events events = play(table, round.moves);
    const ClassicView view = table.view();
    ASSERT_TRUE(view.payment);
    EXPECT_EQ(view.payment->net, number(round.net));
    EXPECT_EQ(view.bankroll, number("1000") + (rules.bets ? number(round.net) : Decimal{}));
    EXPECT_EQ(name_of(view.round.hands[0].result->cause), name_of(round.cause));
    EXPECT_EQ(only<CardDealt>(events).size(), patterns(round.stack).size());
    EXPECT_EQ(only<RoundPaid>(events).size(), 1U);
}

TEST(Classic, ReferenceRounds) {
    const ClassicRound rounds[] = {
        {"thirty", "A 9 10 9", "bet 10", "5", Cause::Blackjack},
        {"thirty", "10 A A 10", "bet 10", "0", Cause::BothBlackjack},
        {"thirty", "10 10 10 A", "bet 10", "-10", Cause::DealerBlackjack},
        {"thirty", "A 10 9 7", "bet 10, stay", "-10", Cause::Lower},
        {"thirty", "2 10 3 6 4 9", "bet 10, hit", "10", Cause::DealerBust},
        {"thirty", "10 10 6 6 9 9", "bet 10, hit", "-10", Cause::BothBust},
        {"duel", "7 A 7 K 7", "deal, hit", "1", Cause::TwentyOne},
        {"duel", "A 10 A 7 A 6", "deal, hit, hit, stay", "1", Cause::Higher},
        {"duel", "10 A 7 6", "deal, stay", "0", Cause::Tie},
        {"casino", "A 9 K 9", "bet 5", "7.5", Cause::Blackjack},
        {"casino", "A 9 A 9 K 9", "bet 10, split", "20", Cause::Higher},
        {"casino", "10 A 9 K", "bet 10, insure", "0", Cause::DealerBlackjack},
        {"casino", "A A K 5", "bet 10, insure", "10", Cause::Blackjack},
        {"casino", "7 K 7 A", "bet 10", "-10", Cause::DealerBlackjack},
        {"casino", "10 10 6 9", "bet 10, surrender", "-5", Cause::Surrendered},
    };
    for (const ClassicRound& round : rounds) expect_round(round);
}

TEST(Classic, ThirtyAndDuel) {
    const ClassicRound rounds[] = {
        {"thirty", "A 9 10 9", "bet 5", "2.5", Cause::Blackjack},
        {"thirty", "10 10 5 7 4", "bet 10, hit, stay", "10", Cause::Higher},  // On 17 the dealer does not draw too.
        {"thirty", "10 10 5 6 6 5", "bet 10, hit, stay", "0", Cause::Tie},    // The player still chooses on 21.
        {"thirty", "10 10 5 7 6 2", "bet 10, hit, hit", "-10", Cause::PlayerBust},
        {"thirty", "10 2 6 3 9 4", "bet 10, hit", "-10", Cause::PlayerBust},  // One card, and no more after a bust.
        {"thirty", "10 A 8 6 9 3", "bet 10, stay", "-10", Cause::Lower},      // The dealer's ace is 1 too.
        {"thirty", "A 10 2 7 10", "bet 10, hit, stay", "-10", Cause::Lower},  // A later 10 makes no blackjack.
        {"duel", "A A K K", "deal", "1", Cause::TwentyOne},
        {"duel", "A 2 K 3", "deal", "1", Cause::TwentyOne},
        {"duel", "10 A 10 K", "deal, stay", "-1", Cause::Lower},  // No peek, and the dealer's 21 is a plain total.
        {"duel", "10 10 6 6 K", "deal, hit", "-1", Cause::PlayerBust},
        {"duel", "10 10 2 6 K", "deal, stay", "1", Cause::DealerBust},
        {"duel", "10 A 8 5 10 3", "deal, stay", "-1", Cause::Lower},  // Soft 16, hard 16, 19.
    };
    for (const ClassicRound& round : rounds) expect_round(round);
}

TEST(Classic, CasinoAndItsOptions) {
    const ClassicRound rounds[] = {
        {"casino", "A K K A", "bet 10", "0", Cause::BothBlackjack},
        {"casino", "A A K K", "bet 10, insure", "10", Cause::BothBlackjack},
        {"casino", "A A K K", "bet 10, decline", "0", Cause::BothBlackjack},
        {"casino", "10 A 10 8", "bet 5, insure, stay", "2.5", Cause::Higher},
        {"casino", "10 A 6 8", "bet 10, insure, surrender", "-10", Cause::Surrendered},
        // Insurance is about the hole card, whatever the dealer draws to it.
        {"casino", "10 A 10 K 8", "bet 10, insure, stay", "20", Cause::Higher, "soft_aces=false naturals=false"},
        {"casino", "10 6 6 5", "bet 5, surrender", "-2.5", Cause::Surrendered},
        {"casino", "5 10 6 6 10 5", "bet 10, hit", "0", Cause::Tie},  // 21 stays by itself, and can be tied.
        {"casino", "5 10 6 7 9", "bet 10, double", "20", Cause::Higher},
        {"casino", "5 10 6 7 2", "bet 10, double", "-20", Cause::Lower},
        {"casino", "10 10 6 6 K", "bet 10, double", "-20", Cause::PlayerBust},
        {"casino", "K 10 Q 8 9 7", "bet 10, split, stay, stay", "0", Cause::Higher},
        {"casino", "8 10 8 9 3 K 10", "bet 10, split, double, stay", "10", Cause::Higher},
        {"casino", "8 6 8 5 6 K 7 Q", "bet 10, split, hit, hit", "-20", Cause::PlayerBust},
        {"casino", "8 6 8 10 6 K 7 Q", "bet 10, split, hit, stay", "0", Cause::BothBust},
        {"casino", "A 10 A 7 A A", "bet 10, split", "-20", Cause::Lower},  // Split aces are not split again.
        {"casino", "K 10 K 6 A A 5", "bet 10, split", "0", Cause::Tie},    // 21 after a split is no blackjack.
        {"casino", "9 10 9 7 9 9 K K K K", "bet 10, split, split, split, stay, stay, stay, stay", "40", Cause::Higher},
        {"casino", "10 6 8 A", "bet 10, stay", "10", Cause::Higher},
        {"casino", "10 6 8 A 2", "bet 10, stay", "-10", Cause::Lower, "hit_soft_17=true"},
        {"casino", "10 6 8 10 A", "bet 10, stay", "10", Cause::Higher, "hit_soft_17=true"},
        {"casino", "A 9 K 9", "bet 7", "8.4", Cause::Blackjack, "natural_pays=1.2"},
        {"casino", "5 K 6 A 10", "bet 10, double", "-20", Cause::DealerBlackjack, "peek=false"},
        {"casino", "10 10 7 7", "bet 10, stay", "-10", Cause::TieLost, "ties=dealer"},
        {"casino", "10 10 7 7", "bet 10, stay", "10", Cause::TieWon, "ties=player"},
    };
    for (const ClassicRound& round : rounds) expect_round(round);
}

TEST(Classic, RefusalsGiveTheReasonAndChangeNothing) {
    struct Case {
        const char *table, *stack, *moves, *tried, *reason;
        const char* settings = "";
    };
    const Case cases[] = {
        {"casino", "", "", "bet 0", "bet-too-small"},
        {"casino", "", "", "bet -5", "bet-too-small"},
        {"casino", "", "", "bet 2.5", "bet-not-whole"},
        {"casino", "", "", "bet 1001", "bet-over-bankroll"},
        {"casino", "", "", "bet 1000", "allowed"},
        {"casino", "", "", "deal", "bet-needed"},
        {"casino", "", "", "hit", "no-hand-in-play"},
        {"casino", "10 10 6 9", "bet 10, stay", "stay", "no-hand-in-play"},  // A loss is not charged twice.
        {"casino", "10 10 6 9", "bet 10", "bet 10", "hand-in-play"},
        {"casino", "10 10 6 9", "bet 10", "insure", "no-insurance-offered"},
        {"casino", "10 10 6 9", "bet 10", "split", "unequal-cards"},
        {"casino", "10 A 6 9", "bet 10", "hit", "insurance-first"},
        {"casino", "10 A 6 9", "bet 10", "surrender", "insurance-first"},
        {"casino", "2 10 2 9 2", "bet 10, hit", "split", "first-two-cards-only"},
        {"casino", "2 10 2 9 2", "bet 10, hit", "double", "first-two-cards-only"},
        {"casino", "2 10 2 9 2", "bet 10, hit", "surrender", "first-two-cards-only"},
        {"casino", "2 10 2 9 2", "bet 10, hit", "discard 1", "not-at-this-table"},
        {"casino", "8 10 8 9 3", "bet 10, split", "surrender", "not-after-split"},
        {"casino", "8 10 8 9 3", "bet 10, split", "double", "not-after-split", "double_after_split=false"},
        {"casino", "8 10 8 9 8 8 8", "bet 10, split, split, split", "split", "too-many-hands"},
        {"casino", "8 10 8 9 8", "bet 10, split", "split", "too-many-hands", "max_hands=2"},
        {"casino", "A 10 A 9", "bet 10", "split", "not-at-this-table", "max_hands=1"},
        {"casino", "10 10 6 9", "bet 10", "surrender", "not-at-this-table", "surrender=false"},
        {"casino", "5 10 3 9", "bet 10", "double", "double-total", "double=9-11"},
        {"casino", "5 10 4 9", "bet 10", "double", "allowed", "double=9-11"},
        {"casino", "A 10 8 9", "bet 10", "double", "double-total", "double=9-11"},
        {"casino", "5 10 4 9", "bet 10", "double", "double-total", "double=10-11"},
        {"casino", "5 10 6 9", "bet 10", "double", "allowed", "double=10-11"},
        {"casino", "5 10 7 9", "bet 10", "double", "double-total", "double=10-11"},
        {"casino", "8 10 8 9", "bet 500", "double", "allowed"},
        {"casino", "8 10 8 9", "bet 501", "double", "not-enough-bankroll"},
        {"casino", "8 10 8 9", "bet 501", "split", "not-enough-bankroll"},
        {"casino", "8 10 8 9 3", "bet 334, split", "double", "not-enough-bankroll"},
        {"casino", "8 A 8 9", "bet 666", "insure", "allowed"},
        {"casino", "8 A 8 9", "bet 667", "insure", "not-enough-bankroll"},
        {"casino", "8 A 8 9", "bet 401, insure", "split", "not-enough-bankroll"},
        {"thirty", "8 10 8 9", "bet 10", "double", "not-at-this-table"},
        {"thirty", "8 10 8 9", "bet 10", "split", "not-at-this-table"},
        {"duel", "8 A 8 9", "deal", "insure", "not-at-this-table"},
        {"duel", "8 10 8 9", "deal", "surrender", "not-at-this-table"},
        {"duel", "", "", "bet 1", "not-at-this-table"},
    };
    for (const Case& test : cases) {
        SCOPED_TRACE(std::string(test.stack) + ": " + test.moves + ", then " + test.tried);
        ClassicTable table = stacked_table(rules_of(test.table, test.settings), test.stack);
        play(table, test.moves);
        const ClassicTable before = table;
        const Verdict refusal = table.apply(command_of(test.tried));
        EXPECT_EQ(reason_of(refusal), test.reason);
        EXPECT_EQ(table == before, refusal.refused());
    }
}

TEST(Classic, EachTableHasItsOwnCards) {
    const RoundView thirty = ClassicTable(rules_of("thirty"), {}).view().round;
    std::set<std::string> faces;
    for (const Card card : thirty.unseen[Side::Player]) faces.insert(to_string(card));
    EXPECT_EQ(faces.size(), 30U);
    EXPECT_EQ(thirty.unseen[Side::Player].back().rank, Rank::Ten);
    EXPECT_EQ(thirty.cards_left[Side::Player], 30U);
    EXPECT_EQ(ClassicTable(rules_of("duel"), {}).view().round.cards_left[Side::Player], 52U);
    EXPECT_EQ(ClassicTable(rules_of("casino"), {}).view().round.cards_left[Side::Player], 312U);
}

TEST(Classic, CardsGoToPlayerAndDealerInTurn) {
    for (const std::string_view id : storage::classic_table_ids) {
        ClassicTable table = stacked_table(rules_of(id), "2S 3S 4S 5S");
        play(table, id == "duel" ? "deal" : "bet 1");
        const RoundView view = table.view().round;
        EXPECT_EQ(written(view.hands[0].cards), "2S 4S");
        EXPECT_EQ(to_string(view.dealer[0].value()), "3S");
        EXPECT_EQ(view.dealer[1].has_value(), id == "thirty");
    }
}

TEST(Classic, TheFirstSplitHandIsPlayedOutBeforeTheSecondGetsItsCard) {
    ClassicTable table = stacked_table(rules_of("casino"), "8S 10 8H 9 2D 3C 4D");
    play(table, "bet 10, split, hit");
    EXPECT_EQ(written(table.round().hands()[1].cards), "8H");
    play(table, "stay");
    EXPECT_EQ(written(table.round().hands()[0].cards), "8S 2D 3C");
    EXPECT_EQ(written(table.round().hands()[1].cards), "8H 4D");
}

TEST(Classic, TheShoeIsShuffledAtTheCutCardAndNotBefore) {
    // Each of these rounds takes four cards, and a quarter of the shoe is thirteen.
    const char* cards = "K K K K Q Q Q Q J J J J 9 9 9 9";
    ClassicTable table = stacked_table(rules_of("casino", "decks=1 penetration=0.25"), cards);
    EXPECT_TRUE(only<Shuffled>(play(table, "bet 1, stay, bet 1, stay, bet 1, stay, bet 1, stay")).empty());
    EXPECT_EQ(only<Shuffled>(play(table, "bet 1")).at(0).cards_left, 52U);

    ClassicTable thirty = stacked_table(rules_of("thirty"), "A 9 10 9");
    EXPECT_EQ(only<Shuffled>(play(thirty, "bet 1, bet 1")).at(0).cards_left, 30U);
    ClassicTable duel = stacked_table(rules_of("duel"), "A 9 10 9");
    EXPECT_EQ(only<Shuffled>(play(duel, "deal, deal")).at(0).cards_left, 52U);
}

TEST(Classic, AShoeThatRunsOutMidRoundIsRefilledFromTheUsedCards) {
    // Eighteen of the twenty cards go in four rounds, so the fifth deal finds two.
    const char* cards = "10 9 10 9  8 A 8 6  7 5 7 5 6 A  2 2 3 3  4 4";
    ClassicTable table = stacked_table(rules_of("casino", "decks=1 ranks=10 suits=2 penetration=1"), cards);
    play(table, "bet 1, stay, bet 1, decline, stay, bet 1, stay, bet 1, surrender");
    EXPECT_EQ(only<Shuffled>(play(table, "bet 1")).at(0).cards_left, 18U);
    EXPECT_EQ(table.round().hands()[0].cards.size(), 2U);
}

TEST(Classic, CardsDueToBeShuffledBackCanBeStacked) {
    ClassicTable table = stacked_table(rules_of("thirty"), "10 10 10 A");
    play(table, "bet 10");
    const ClassicTable before = table;
    EXPECT_EQ(table.stack(patterns("K")), parse_card("K"));
    EXPECT_EQ(table, before);
    EXPECT_FALSE(table.stack(patterns("10 10 10 A")));
    play(table, "bet 10");
    EXPECT_EQ(table.bankroll(), number("980"));
}

TEST(Classic, TheTallyCountsEveryHand) {
    ClassicTable table = stacked_table(rules_of("casino"), "9 10 9 8 10 9  10 10 6 9  10 10 6 9 K");
    play(table, "bet 10, split, stay, stay, bet 10, surrender, bet 10, hit");
    EXPECT_EQ(table.view().tally, (Tally{.player_wins = 1, .dealer_wins = 2, .pushes = 1}));
    EXPECT_EQ(table.bankroll(), number("995"));
}

TEST(Classic, OnlyAPlayerWhoCannotBetGetsANewBankroll) {
    ClassicTable table = stacked_table(rules_of("casino"), "10 10 6 9", one);
    EXPECT_EQ(reason_of(table.check(NewBankroll{})), "still-solvent");
    play(table, "bet 1, surrender");
    EXPECT_EQ(table.bankroll(), one_half);
    ASSERT_EQ(table.legal_commands().size(), 1U);
    EXPECT_EQ(reason_of(table.apply(NewBankroll{})), "allowed");
    EXPECT_EQ(table.bankroll(), number("1000"));
}

TEST(Classic, TheChanceOfABustComesFromWhatThePlayerKnows) {
    ClassicTable duel = stacked_table(rules_of("duel"), "10 10 2 5");
    play(duel, "deal");
    EXPECT_DOUBLE_EQ(bust_chance(duel.view().round), 14.0 / 49);
    // The peek showed no ace, so the hole card is one of 45 cards, of which 14 are tens.
    ClassicTable casino = stacked_table(rules_of("casino", "decks=1"), "10 10 2 5");
    play(casino, "bet 1");
    EXPECT_DOUBLE_EQ(bust_chance(casino.view().round), (14 - 14.0 / 45) / 48);
}

}  // namespace
}  // namespace jokerjack::test
