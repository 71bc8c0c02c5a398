// The solver against the round engine itself.

#include <cmath>

#include "classic_brute_force.hpp"
#include "classic_support.hpp"

namespace jokerjack::test::classic {
namespace {

/// Returns how many of the values the solver gave as exact.
int expect_brute_force_values(const Round& round, const ClassicBruteForce::Values& values) {
    const odds::Advice advice = *odds::advise(ClassicView{round.view(), starting_bankroll, one, one});
    const std::string where = written(round.active_hand().cards) + " against " + written(round.dealer_cards());
    EXPECT_EQ(advice.moves.size(), values.size()) << where;
    int exact = 0;
    for (const odds::MoveValue& value : advice.moves) {
        if (value.sampled) continue;
        ++exact;
        EXPECT_NEAR(value.expected, values.at(value.move.action), 1e-11) << name_of(value.move.action) << ' ' << where;
    }
    return exact;
}

TEST(ClassicBruteForce, EveryUnsplitPositionUnderAnyMixOfOptions) {
    Random random({"brute force"}, "tables");
    int exact = 0;
    int estimated = 0;
    for (int table = 0; table < 600 / classic_slowdown && !HasFailure(); ++table) {
        TableRules rules = random_classic_rules(random);
        rules.max_hands = 1;
        // Aces and tens have rules of their own, so they come up often. The smaller shoes run out.
        const auto any_card = [&] {
            const std::size_t roll = random.below(15);
            return CardPattern{roll > 12 ? Rank::Ace : static_cast<Rank>(std::min<std::size_t>(roll, 9))};
        };
        std::vector<CardPattern> shoe(5 + random.below(6));
        for (CardPattern& card : shoe) card = any_card();
        const std::vector<CardPattern> used(16, {static_cast<Rank>(2 + random.below(8))});
        SCOPED_TRACE(storage::to_json(rules).text());

        for (const auto& worlds : ClassicBruteForce(rules, shoe, used).deal({shoe.begin(), shoe.begin() + 3})) {
            ClassicBruteForce::unsplit_values(worlds, [&](const Round& round, const auto& values) {
                // A view does not recall the hole card that was the last one unseen before a refill.
                if (rules.hole_card && round.view().used[Side::Player].empty()) return;
                const int matched = expect_brute_force_values(round, values);
                exact += matched;
                estimated += static_cast<int>(values.size()) - matched;
            });
        }
    }
    EXPECT_GT(exact, 5000 / classic_slowdown);
    EXPECT_LT(estimated, exact / 20);
}

TEST(ClassicBruteForce, SplitsAndThePositionsAfterThem) {
    struct Case {
        const char* settings;
        const char* shoe;  ///< The first three are dealt.
    };
    const Case cases[] = {
        {"max_hands=2", "A 10 A A 5 5 9 9 9 10 10 10 10 10"},
        {"max_hands=3 double_after_split=false", "9 10 9 9 9 9 A 10 10 10 10 10 10 10"},
        {"max_hands=2 split_unlike=true", "A 7 6 6 7 7 10 10 10 10 10 10"},
        {"max_hands=4", "8 7 8 8 8 8 8 7 10 10 10 10 10 10 10 10 10"},
        {"max_hands=4 peek=false ties=dealer", "8 10 8 8 8 8 A 10 10 10 10 10 10 10 10 10 10"},
        {"max_hands=3 hit_soft_17=true", "8 6 8 8 8 3 3 6 10 10 10 10 10 10 10"},
        {"max_hands=2 insurance=false double=10-11", "4 A 4 4 6 6 A 10 10 10 10 10 10 10"},
        {"max_hands=4 resplit_aces=true", "A 7 A A A A 9 9 10 10 10 10 10 10 10 10 10 10 10 10 10"},
        {"max_hands=3 peek=false original_bets_only=true", "8 10 8 8 8 A 3 10 10 10 10 10 10 10 10"},
        {"max_hands=2 early_surrender=true", "8 10 8 A 3 3 10 10 10 10 10 10"},
        {"max_hands=2 hit_split_aces=true", "A 9 A 2 5 5 10 10 10 10 10 10 10 10"},
        {"max_hands=2 double_any_time=true", "3 6 3 2 2 4 4 10 10 10 10 10 10 10 10"},
        {"max_hands=2 cards_to_win=3", "7 10 7 2 2 6 10 10 10 10 10 10 10"},
        {"max_hands=4 on_21=wins-at-once", "10 6 10 6 A A 10 10 10 10 10 10 10 10 10 10 10 10"},
    };
    for (const auto& [settings, cards] : std::span(cases).first(classic_slowdown > 1 ? 4 : std::size(cases))) {
        SCOPED_TRACE(settings);
        const std::vector<CardPattern> shoe = patterns(cards);
        ClassicBruteForce brute_force(rules_of("casino", settings), shoe, {});
        brute_force.learn_strategy(shoe[1]);
        const auto compare = [&](const ClassicBruteForce::Worlds& worlds) {
            if (!worlds.front().round.in_play()) return 0;
            return expect_brute_force_values(worlds.front().round, brute_force.values(worlds));
        };
        const ClassicBruteForce::Worlds dealt = brute_force.deal({shoe.begin(), shoe.begin() + 3}).at(0);
        EXPECT_EQ(compare(dealt), dealt.front().round.check({Action::Double}).refused() ? 4 : 5);
        for (const auto& first_half : ClassicBruteForce::after(dealt, Action::Split)) {
            if (compare(first_half) == 0) continue;
            for (const auto& second_half : ClassicBruteForce::after(first_half, Action::Stay)) compare(second_half);
        }
    }
}

/// Random moves at random tables reach what careful play never would: spent shoes, spent bankrolls, four hands.
TEST(ClassicAdvice, ListsExactlyTheLegalMovesWithSaneFigures) {
    Random random({"sittings"}, "tables");
    for (int sitting = 0; sitting < 40 / classic_slowdown && !HasFailure(); ++sitting) {
        TableRules rules = random_classic_rules(random);
        rules.decks = 1;
        rules.suits = 2;
        if (rules.dealer_draws_on_hit) rules.dealer_stays_on = 13;  // Which keeps the advice quick.
        SCOPED_TRACE(storage::to_json(rules).text());
        ClassicTable table(rules, {std::to_string(sitting)}, Decimal::whole(4));
        for (int step = 0; step < 60; ++step) {
            const std::vector<Command> legal = table.legal_commands();
            if (table.round().in_play()) {
                const odds::Advice advice = *odds::advise(table.view());
                ASSERT_EQ(advice.moves.size(), legal.size());
                for (const odds::MoveValue& value : advice.moves) {
                    EXPECT_TRUE(table.check(value.move).allowed());
                    EXPECT_LE(std::abs(value.expected), 11.0);
                    EXPECT_LE(value.worth, advice.best().worth + 1e-9);
                }
                EXPECT_NEAR(advice.stay.win + advice.stay.push + advice.stay.loss, 1.0, 1e-9);
            }
            const bool splits = table.check(Move{Action::Split}).allowed() && random.below(2) == 0;
            table.apply(splits ? Move{Action::Split} : legal[random.below(legal.size())]);
        }
    }
}

/// What the coach expects of its own moves is what they earn, deep in a shoe that often runs out.
TEST(ClassicAdvice, PromisesWhatItEarns) {
    ClassicTable table(rules_of("casino", "decks=1 suits=2 penetration=1"), {"promise"}, Decimal::whole(100'000));
    const int rounds = 10'000 / classic_slowdown;
    double surprise = 0;
    for (int round = 0; round < rounds; ++round) {
        table.apply(PlaceBet{one});
        if (!table.round().in_play()) continue;
        surprise -= odds::advise(table.view())->best().expected;
        while (table.round().in_play()) table.apply(odds::advise(table.view())->best().move);
        surprise += table.view().payment->net.to_double();
    }
    EXPECT_NEAR(surprise / rounds, 0.0, 3.5 / std::sqrt(rounds));
}

}  // namespace
}  // namespace jokerjack::test::classic
