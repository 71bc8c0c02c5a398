// Each boss at its own table. A win with 10♠ 9♥ and no boss is 29 × 2 × 2.

#include "sitting.hpp"
#include "support/playout.hpp"

namespace jokerjack::test {
namespace {

Sitting facing(const std::string& jokers = "", const std::string& rules = "") {
    return Sitting({.jokers = jokers, .rules = rules, .boss = subject()});
}

void expect_its_own_target_alone_to_move() {
    const Content& content = *shipped().content();
    EXPECT_EQ(content.target(1, Stage::Big, {}, find_by_id(content.bosses, subject())), content.target(1, Stage::Big));
    const Points due = Sitting({.boss = "veil"}).view().table.target * bends_exactly("target_percent");
    EXPECT_NEAR(static_cast<double>(facing().view().table.target.value) / static_cast<double>(due.value), 1,
                target_rounding);
}

TEST(EachBoss, Purist) {
    EXPECT_EQ(facing("jeweller").hand("9S 9H 2D").score(), 33 * 3 * 2) << "the 2 adds nothing, and no joker sees it";
    EXPECT_EQ(facing("minimalist").hand("8S 8H 2D AC").score(), 31 * 13 * 2) << "nor counts it";
    EXPECT_EQ(facing().hand("10S 9H").score(), 116);
}

TEST(EachBoss, Stickler) {
    EXPECT_EQ(facing().hand("10S 7H").outcome(), "loss");
    EXPECT_EQ(facing("diplomat").hand("10S 7H").outcome(), "loss") << "a boss overrules a joker";
    EXPECT_EQ(facing().hand("AS KH", "A K").outcome(), "win");
    EXPECT_EQ(facing().hand("10S 9H", "A 6 3").dealer_total(), 20);
    EXPECT_EQ(facing().hand("10S 9H", "10 7 3").dealer_total(), 17);
}

TEST(EachBoss, Veil) {
    EXPECT_EQ(facing().deal("10S 9H").view().round.dealer, std::vector<std::optional<Card>>(2));
    EXPECT_EQ(facing("peephole").deal("10S 9H", "10 7").dealer_total(), 7);
}

TEST(EachBoss, Anarchist) {
    EXPECT_EQ(facing("encore").hand("KS 9H").score(), 19 * 2 * 2);
    EXPECT_EQ(facing().hand("10S 9H").score(), 116);
}

TEST(EachBoss, Marshal) {
    Sitting sitting = facing().deal(low_cards(bends("max_cards")));
    for (int cards = 2; cards < bends("max_cards"); ++cards) sitting.then("hit");
    EXPECT_EQ(sitting.verdict("hit"), "hand-is-full");
    EXPECT_EQ(sitting.then("discard 1").verdict("hit"), "allowed");
}

TEST(EachBoss, Inspector) {
    EXPECT_LT(bends("discards"), 0);
    EXPECT_EQ(facing("", "discards=9").view().discards_left, 9 + bends("discards"));
    EXPECT_EQ(facing("", "discards=0").view().discards_left, 0);
}

TEST(EachBoss, Bailiff) {
    EXPECT_EQ(facing().hand("10S 6H").score(), 0);
    EXPECT_EQ(facing().hand("10S 7H").score(), 54);
}

TEST(EachBoss, Timekeeper) {
    EXPECT_LT(bends("hands"), 0);
    EXPECT_EQ(facing().view().hands_left, 5 + bends("hands"));
    EXPECT_EQ(facing("", "hands=1").view().hands_left, 1) << "it never takes the only hand";
}

TEST(EachBoss, Censor) {
    EXPECT_EQ(facing("gravedigger minimalist").hand("10S 9H").score(), 29 * 12 * 2);
    EXPECT_EQ(facing("gravedigger minimalist").then("move 1 2").hand("10S 9H").score(), 29 * 5 * 2);
    EXPECT_EQ(facing("gravedigger shadow-play").hand("10S 9H").score(), 116) << "nor does a copy of it score";
    EXPECT_EQ(facing("peephole").deal("10S 9H").dealer_total(), 17) << "it still bends the rules";
}

TEST(EachBoss, Examiner) {
    Sitting sitting = facing("governess").hand("AS KH");
    EXPECT_GT(sitting.view().lessons[Ranking::Blackjack], 0);
    EXPECT_EQ(sitting.hand("AH KS").ranked().base.chips, Points{25});
    EXPECT_EQ(sitting.ranked().base.mult, number("4"));
    EXPECT_LT(bends_exactly("target_percent"), one);
    expect_its_own_target_alone_to_move();
}

TEST(EachBoss, Colossus) {
    const auto against = [](int total) { return facing().hand("10S 9H", "10 6 " + std::to_string(total - 16)); };
    EXPECT_GT(bends("dealer_limit"), 21);
    EXPECT_EQ(against(bends("dealer_limit")).outcome(), "loss");
    EXPECT_EQ(against(bends("dealer_limit") + 1).outcome(), "win");
    EXPECT_EQ(facing().hand("AS KH", "10 6 6").outcome(), "win");
    EXPECT_EQ(facing().hand(totalling(22)).outcome(), "bust");
}

TEST(EachBoss, Snob) {
    facing().hand(totalling(condition().range_of(Measure::Total).most)).adds("times 1");
    facing().hand(totalling(condition().range_of(Measure::Total).most + 1)).adds("");
}

TEST(EachBoss, Critic) {
    facing().hand("10S 9H").adds("").hand("10H 8S").adds("times 1").hand("7S 7H").adds("").hand("KS 9D").adds("");
}

TEST(EachBoss, Taxman) {
    Sitting sitting = facing("", "starting_money=50").hand("10H 9S").adds("");
    EXPECT_LT(sitting.deal("10S 9H 5D 6D", "10 7", "hit, discard 3, hit, discard 3, stay").adds("money 2").earned(), 0);

    Sitting poor = facing("", "starting_money=0 discards=20").deal("2S 3H");
    while (poor.money() > 0 && !HasFailure()) poor.then("hit, discard 3");
    EXPECT_EQ(poor.then("hit, discard 3").money(), 0) << "nobody runs into debt";
}

TEST(EachBoss, Puritan) {
    const Sitting sitting = facing("barber latecomer").deal("5S 5H");
    EXPECT_EQ(sitting.verdict("double"), "not-at-this-table");
    EXPECT_EQ(sitting.verdict("split"), "not-at-this-table");
    EXPECT_EQ(sitting.verdict("hit"), "allowed");
}

TEST(EachBoss, Leveller) {
    EXPECT_EQ(facing().hand("AS KH").last_hand().total.value, 11);
    EXPECT_EQ(facing().hand("AS KH").ranking(), "total");
    EXPECT_EQ(facing().hand("10S 9H", "A 8 9").dealer_total(), 18);
    EXPECT_EQ(facing().hand(totalling(21), "10 6 5").outcome(), "push");
}

TEST(EachBoss, Widow) {
    EXPECT_EQ(facing("sweetheart").hand("10S 5H 4D").score(), 20 * 2 * 2);
    EXPECT_EQ(facing().hand("10S 9C").score(), 116);
}

TEST(EachBoss, Glutton) {
    facing().hand(low_cards(condition().range_of(Measure::CardCount).most)).adds("times 1");
    facing().hand(low_cards(condition().range_of(Measure::CardCount).most + 1)).adds("");
}

TEST(EachBoss, Tycoon) {
    EXPECT_GT(bends("hands"), 0);
    EXPECT_EQ(facing().view().hands_left, 5 + bends("hands"));
    expect_its_own_target_alone_to_move();
}

TEST(EachBoss, Contrarian) {
    EXPECT_EQ(facing().hand("10S 9H").ranked().factor, bends_exactly("win_scores"));
    EXPECT_EQ(facing().hand("10S 6H").ranked().factor, bends_exactly("loss_scores"));
    EXPECT_GT(bends_exactly("loss_scores"), bends_exactly("win_scores"));
    EXPECT_EQ(facing().hand("10S 9H 5D").score(), 0);
}

/// Hits to 17 and discards a card that busts, until the table ends.
void play_plainly(Run& run) {
    while (run.status().phase == RunPhase::Table) {
        if (!run.round().in_play()) {
            run.apply(Deal{});
            continue;
        }
        const Hand& hand = run.round().active_hand();
        const Move wanted = hand.total.bust ? Move{Action::Discard, hand.cards.size() - 1}
                                            : Move{hand.total.value < 17 ? Action::Hit : Action::Stay};
        if (run.apply(wanted).refused()) run.apply(Move{Action::Stay});
    }
}

/// What plain play with no joker scores in all the hands of the boss's table, on many seeds, as shares of its
/// target and lowest first.
std::vector<double> plain_results(const std::shared_ptr<const Content>& content, const std::string& deck, int tables) {
    std::vector<double> shares;
    const TableRules rules = rules_of("run");
    for (int seed = 0; seed < tables; ++seed) {
        Run run(content, rules, {std::to_string(seed)}, {}, {deck, static_cast<int>(content->stakes.size())});
        for (play_plainly(run); run.status().phase == RunPhase::CashOut; play_plainly(run)) {
            run.apply(Collect{});
            run.apply(NextTable{});
        }
        const TableRecord& table = run.table();
        shares.push_back(static_cast<double>(table.score.value) / static_cast<double>(table.target.value));
    }
    std::ranges::sort(shares);
    return shares;
}

// A target that a build reaches half of the time without the boss must stay within its reach under the boss.
TEST(Bosses, NoneMakesATableUnwinnableWithAnyDeckAtTheHighestStake) {
    constexpr Points far{1'000'000};
    constexpr int tables = 100;
    const auto no_boss = content_with_boss("veil", far);
    no_boss->bosses.at(0).rule_changes.clear();
    for (const DeckSpec& deck : shipped().content()->decks) {
        const double usual = plain_results(no_boss, deck.id, tables)[tables / 2];
        for (const DealerSpec& boss : shipped().content()->bosses) {
            EXPECT_GE(plain_results(content_with_boss(boss.id, far), deck.id, tables).back(), usual)
                << boss.id << " with the " << deck.id << " deck";
        }
        if (sanitized) break;
    }
}

// The same, for everyone who deals under the second rulebook.
TEST(Bosses, NorDoesAnyLaterBossOrDealer) {
    constexpr int most_tries = 300;
    const auto content = content_with_targets({{1'000'000}, {1'000'000}}, 2);
    for (StageSpec& stage : content->stages.values) stage.target_factor = one;
    std::vector<DealerSpec> cast = content->dealers;
    cast.insert(cast.end(), content->bosses.begin(), content->bosses.end());
    content->dealers.push_back({.id = "idle", .seat = Seat::Usual});
    const TableRules rules = rules_of("run");
    for (const DeckSpec& deck : content->decks) {
        const auto share = [&](const std::string& opponent, int seed) {
            const RunSetup setup{
                .deck = deck.id, .stake = static_cast<int>(content->stakes.size()), .opponent = opponent};
            jokerjack::Run run(content, rules, {std::to_string(seed)}, {}, setup);
            play_plainly(run);
            return run.table().score.to_double() / run.table().target.to_double();
        };
        std::vector<double> usual;
        while (usual.size() < 21) usual.push_back(share("idle", static_cast<int>(usual.size())));
        std::ranges::sort(usual);
        const double median = usual[usual.size() / 2];
        EXPECT_GT(median, 0) << deck.id;
        for (const DealerSpec& dealer : cast) {
            int tries = 0;
            while (tries < most_tries && share(dealer.id, tries) < median) ++tries;
            EXPECT_LT(tries, most_tries) << dealer.id << " with the " << deck.id << " deck";
        }
        if (sanitized) break;
    }
}

TEST(Bosses, NoneComesBeforeItsAnteOrAgainUntilAllThatMayHaveCome) {
    const auto content = content_with_targets(std::vector<Points>(40, {1}));
    content->bosses = {{"a", 1}, {"b", 1}, {"c", 2}, {"d", 4}};
    for (int seed = 0; seed < 10; ++seed) {
        jokerjack::Run run(content, fixed_rules(), {std::to_string(seed)});
        std::string met;
        while (run.table().ante <= 8 && !HasFailure()) {
            EXPECT_LE(run.status().boss->first_ante, run.table().ante);
            if (run.table().stage == Stage::Boss) met += run.status().boss->id;
            clear_table(run);
            play(run, "collect, next");
        }
        EXPECT_TRUE(std::ranges::is_permutation(met.substr(0, 4), std::string("abcd"))) << met;
        EXPECT_TRUE(std::ranges::is_permutation(met.substr(4), std::string("abcd"))) << met;
    }
}

}  // namespace
}  // namespace jokerjack::test
