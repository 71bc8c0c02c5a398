// The hands of one table in a Joker Run.

#include "jokerjack/domain/run/forecast.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

/// A first table whose target is out of reach.
Run long_table(std::string_view player, std::string_view dealer, std::string_view jokers = "",
               std::string_view settings = "") {
    const auto content = content_with_targets({{1'000'000}});
    for (const auto& [id, hands] : {std::pair{"two-more", 2}, std::pair{"one-fewer", -1}}) {
        const RuleChange change{find_option(Mode::Run, "hands"), Decimal::whole(hands), RuleChange::How::Add};
        content->jokers.push_back({.id = id, .rule_changes = {change}});
    }
    Run run(content, fixed_rules(settings), {"table"}, jokers_of(jokers, *content));
    stack(run, player, dealer);
    return run;
}

TEST(RunTable, HandsAreSpentAndScoredByTheRules) {
    struct Case {
        const char *player, *dealer, *moves;
        std::int64_t score;
        int hands_left, discards_left;
        std::size_t dealer_cards;
    };
    const Case cases[] = {
        {"10S 9H", "10 7", "stay", 116, 4, 3, 2},
        {"10S 9H", "10 6 3", "stay", 58, 4, 3, 3},
        {"10S 9H", "A K", "stay", 29, 4, 3, 2},             // The dealer does not peek.
        {"10S 8H", "A 6", "stay", 112, 4, 3, 2},            // The dealer stays on soft 17.
        {"AS KH", "A K", "stay", 368, 4, 3, 2},             // 21 always wins, and does not stay by itself.
        {"KS 7H 4D", "10 6 5", "hit, stay", 328, 4, 3, 3},  // The dealer draws even so.
        {"10S 9H 5D", "10 2", "hit, stay", 0, 4, 3, 2},     // Staying accepts the bust.
        {"10S 5H 9D", "10 7", "hit, discard 2, stay", 116, 4, 2, 2},
        {"AS 5H KD", "10 7", "hit, discard 2, stay", 328, 4, 2, 2},  // Twenty-one, and no blackjack.
        {"KS 9H 5D 6D 7D 8D", "10 2", "hit, discard 3, hit, discard 3, hit, discard 3, hit", 0, 4, 0, 2},
        {"5S 4H 10D", "10 7", "double", 232, 3, 3, 2},
        {"5S 4H 2D", "10 7", "double", 42, 3, 3, 2},
        {"10S 9H 5D", "10 2", "double", 0, 3, 3, 2},  // No discard saves a double.
        {"KS QH 9D 6C", "10 7", "split, stay, stay", 116 + 26, 3, 3, 2},
        {"AS AH KD 5C 3C", "10 7", "split, stay, hit, stay", 368 + 116, 3, 3, 2},  // Split aces are new hands.
        {"AS AH AD KD QD JD", "10 7", "split, split, stay, stay, stay", 368 + 368 + 368, 2, 3, 2},
        {"5S 5H 4D 10D 6C", "10 7", "split, double, stay", 232 + 21, 2, 3, 2},
        {"9S 9H 5D KD 10C", "10 2 5", "split, hit, stay, stay", 0 + 116, 3, 3, 3},
    };
    for (const Case& test : cases) {
        SCOPED_TRACE(std::string(test.player) + ": " + test.moves);
        auto run = long_table(test.player, test.dealer);
        play(run, std::string("deal,") + test.moves);
        const RunView view = run.view();
        EXPECT_EQ(view.round.phase, RoundPhase::Settled);
        EXPECT_EQ(view.table.score.value, test.score);
        EXPECT_EQ(view.hands_left, test.hands_left);
        EXPECT_EQ(view.discards_left, test.discards_left);
        EXPECT_EQ(view.round.dealer.size(), test.dealer_cards);
    }
}

TEST(RunTable, RefusalsGiveTheReasonAndChangeNothing) {
    struct Case {
        const char *player, *moves, *tried, *reason;
        const char *jokers = "", *settings = "";
    };
    const Case cases[] = {
        {"", "", "hit", "no-hand-in-play"},
        {"", "", "collect", "not-now"},
        {"", "", "next", "not-in-shop"},
        {"", "", "bet 5", "not-at-this-table"},
        {"", "", "sell 1", "no-such-joker"},
        {"", "", "move 1 2", "no-such-joker", "encore"},
        {"", "deal", "deal", "hand-in-play"},
        {"", "deal", "surrender", "not-at-this-table"},
        {"", "deal", "insure", "not-at-this-table"},
        {"", "deal", "discard 1", "too-few-cards"},
        {"K Q J", "deal, hit", "hit", "hand-is-bust"},
        {"K Q J", "deal, hit", "discard 4", "no-such-card"},
        {"2 3 4 5", "deal, hit, discard 1, hit", "discard 1", "no-discards", "", "discards=1"},
        {"A A A A 2 2 2", "deal, hit, hit, hit, hit, hit", "hit", "allowed"},
        {"A A A A 2 2 2 2", "deal, hit, hit, hit, hit, hit, hit", "hit", "hand-is-full"},
        {"K 9", "deal", "split", "unequal-cards"},
        {"4 4 4", "deal, hit", "split", "first-two-cards-only"},
        {"4 4 4", "deal, hit, discard 3", "split", "first-two-cards-only"},
        {"4 4 4", "deal, hit, discard 3", "double", "first-two-cards-only"},
        {"4 4", "deal", "double", "no-spare-hand", "", "hands=1"},
        {"K K K K Q Q", "deal, split, split, split, split", "split", "no-spare-hand"},
        {"2 3 4", "deal, hit", "sleeve 1", "no-sleeve"},
        {"2 3", "deal", "unsleeve", "sleeve-empty", "conjurer"},
        {"2 3 4 5", "deal, hit, hit, sleeve 1", "sleeve 1", "sleeve-full", "conjurer"},
        {"2 3 4", "deal, hit, sleeve 1, unsleeve", "sleeve 1", "sleeve-used", "conjurer"},
        {"", "deal, stay", "sell 1", "last-hand-needed", "two-more", "hands=1"},
        // One hand cannot be made fewer, so the order of these two decides between three hands and two.
        {"", "deal, stay, deal, stay", "move 1 2", "last-hand-needed", "one-fewer two-more", "hands=1"},
        {"", "deal", "take", "no-taking"},
        {"2 3 4", "deal, hit", "take", "first-two-cards-only", "magpie"},
        {"2 2 3", "deal, split", "take", "not-after-split", "magpie"},
        {"", "deal", "take", "no-up-card", "magpie", "up_card=false"},
        {"", "deal", "use 1", "no-such-trick"},
        {"", "deal", "sell-trick 1", "no-such-trick"},
        {"", "", "buy-trick", "not-in-shop"},
        {"", "", "buy-perk", "not-in-shop"},
        {"", "", "open-pack", "not-in-shop"},
        {"", "", "pick 1", "not-in-shop"},
        {"", "", "skip", "not-in-shop"},
        {"", "", "endless", "not-now"},
    };
    for (const Case& test : cases) {
        SCOPED_TRACE(std::string(test.player) + ": " + test.moves + ", then " + test.tried);
        auto run = long_table(test.player, "A 8", test.jokers, test.settings);
        play(run, test.moves);
        const auto before = run;
        const Verdict refusal = run.apply(command_of(test.tried));
        EXPECT_EQ(reason_of(refusal), test.reason);
        EXPECT_EQ(run == before, refusal.refused());
    }
}

TEST(RunTable, TheTwoDecksAreCountedAndNotShuffledBetweenHands) {
    auto run = long_table("AS 2S 3S 4S 5S", "AS 8S 9S 10S");
    EXPECT_TRUE(only<Shuffled>(play(run, "deal, hit, discard 2, stay, deal")).empty());
    const RoundView view = run.view().round;
    EXPECT_EQ(written(view.used[Side::Player]), "AS 2S 3S");
    EXPECT_EQ(view.unseen[Side::Player].size(), 47U);
    EXPECT_EQ(view.cards_left[Side::Dealer], 48U);
    EXPECT_EQ(view.unseen[Side::Dealer].size(), 49U) << "the hole card counts as unseen";
    EXPECT_FALSE(view.stock.next);
}

TEST(RunTable, AnEmptyDeckIsRefilledFromItsUsedCards) {
    auto run = long_table("", "", "", "hands=20 discards=0");
    int refills = 0;
    while (run.status().phase == RunPhase::Table && !HasFailure()) {
        const char* move = !run.round().in_play() ? "deal" : run.check(Move{Action::Hit}).refused() ? "stay" : "hit";
        const std::size_t left = run.view().round.cards_left[Side::Player];
        for (const Shuffled& shuffled : only<Shuffled>(play(run, move))) {
            if (shuffled.side != Side::Player) continue;
            ++refills;
            EXPECT_LE(left, 1U);
        }
    }
    EXPECT_GE(refills, 1) << "twenty busts take sixty cards at the least";
}

TEST(RunTable, EveryHalfIsScoredBeforeTheTargetIsChecked) {
    jokerjack::Run run(content_with_targets({{150}}), fixed_rules(), {});
    stack(run, "AS AH KD 8C", "10 7");
    EXPECT_TRUE(only<HandScored>(play(run, "deal, split, stay")).empty());
    play(run, "stay");
    EXPECT_EQ(run.status().phase, RunPhase::CashOut);
    EXPECT_EQ(run.table().score.value, 368 + 116);
}

TEST(RunTable, JokersAreReorderedInTheMiddleOfAHand) {
    auto run = long_table("KS 7S 4D", "10 7", "gravedigger encore bullseye");
    play(run, "deal, hit, move 3 1, stay");
    EXPECT_EQ(run.table().score.value, 1728);
}

TEST(RunTable, APreviewMatchesTheScoreAndBuildsNothing) {
    auto run = long_table("10S 9H", "10 7", "apprentice");
    play(run, "deal");
    const RunView view = run.view();
    for (int i = 0; i < 2; ++i) EXPECT_EQ(forecast(view)[Outcome::Win]->scored.score.value, 174);
    play(run, "stay");
    EXPECT_EQ(run.table().score.value, 174);
    EXPECT_EQ(run.status().jokers[0].growth, 1);
}

TEST(RunTable, ARuleChangeEndsWithItsJokersSale) {
    for (const JokerSpec& joker : shipped().content()->jokers) {
        auto run = long_table("", "", joker.id);
        EXPECT_EQ(run.round().rules() == fixed_rules(), joker.rule_changes.empty()) << joker.id;
        play(run, "deal, sell 1");
        EXPECT_EQ(run.round().rules(), fixed_rules()) << joker.id;
    }
}

TEST(RunTable, ATakenCardNeverJoinsTheDeck) {
    auto run = long_table("2S 3H", "KD 7 9", "magpie");
    play(run, "deal, take");
    EXPECT_EQ(run.view().round.dealer, std::vector<std::optional<Card>>(2)) << "its replacement lies face down";
    play(run, "discard 3, stay, deal");
    EXPECT_EQ(written(run.view().round.used[Side::Player]), "2S 3H");
    EXPECT_EQ(run.view().deck, make_cards());
}

/// The dealer's pile holds just these cards, and the others are used.
Round round_with_the_dealers_last(std::string_view cards) {
    const Random random;
    Deck spare(make_cards(), random);
    std::vector<Card> last;
    EXPECT_FALSE(spare.stack(patterns(cards)));
    for (std::size_t i = 0; i < patterns(cards).size(); ++i) last.push_back(spare.draw());
    Deck dealer(last, random);
    dealer.put_used(spare.cards_left());
    EXPECT_FALSE(dealer.stack(patterns(cards)));
    return {fixed_rules("take=true sleeve=true"), Deck(make_cards(1, 4), random), dealer};
}

TEST(RunTable, ARefillLeavesOutATakenCardForAsLongAsThePlayerHoldsIt) {
    // The pile runs out at the take itself, or only when the dealer draws.
    for (const char* last : {"5D 2S", "5D 2S 3S"}) {
        for (const Action then : {Action::Stay, Action::Sleeve, Action::Discard}) {
            Round round = round_with_the_dealers_last(last);
            round.deal({});
            round.play({Action::Take}, {});
            if (then != Action::Stay) round.play({then, 2}, {});
            round.play({Action::Stay}, {});
            const std::vector<Card> pile = round.view().unseen[Side::Dealer];
            const bool came_back = then == Action::Discard && patterns(last).size() == 3;
            EXPECT_EQ(pile.size() + round.dealer_cards().size(), came_back ? 52U : 51U) << last << name_of(then);
            EXPECT_EQ((written(pile) + written(round.dealer_cards())).find("5D") != std::string::npos, came_back);
            EXPECT_EQ(round.census(Side::Dealer).size(), 52U);
        }
    }
}

TEST(RunTable, ASaleCanBustTheHandInPlay) {
    auto run = long_table("10S 9H 3D", "10 7", "tightrope", "discards=0");
    play(run, "deal, hit, sell 1");
    EXPECT_EQ(run.round().hands()[0].result.value().outcome, Outcome::Bust);

    auto sleeved = long_table("10S 9H 4D", "10 7", "conjurer", "discards=0");
    play(sleeved, "deal, hit, sleeve 3, sell 1");
    EXPECT_EQ(written(sleeved.view().round.used[Side::Player]), "4D");
}

}  // namespace
}  // namespace jokerjack::test
