// Jokers that come, go and change places bend how many hands, discards and slots the player has.

#include "jokerjack/domain/round/showdown.hpp"
#include "sitting.hpp"
#include "support/playout.hpp"
#include "support/shelves.hpp"

namespace jokerjack::test {
namespace {

JokerSpec joker_that_bends(const std::string& id, std::string_view option, RuleChange::How how, int amount) {
    return {.id = id,
            .price = {4},
            .rule_changes = {{.option = find_option(Mode::Run, option), .value = Decimal::whole(amount), .how = how}}};
}

TEST(Allowances, MovingTheMonkAboutMintsNoDiscards) {
    for (const bool saves : {false, true}) {
        Sitting table({.jokers = "monk chimney-sweep", .trick = "whisk-broom"});
        table.deal("2S 3S 4S 5S", "10 7", "hit, discard 3, hit, discard 3, move 1 2, use 1");
        EXPECT_EQ(table.view().discards_left, 2);
        for (const auto& [move, left] :
             {std::pair("move 2 1", 2), std::pair("move 1 2", 0), std::pair("move 2 1", 2)}) {
            if (saves) table.run = restored(table.run);
            EXPECT_EQ(table.then(move).view().discards_left, left) << move;
        }
    }
}

/// At a boss's table that is never cleared, with a full hand of tricks that give hands and discards.
Run run_with_allowances_to_juggle(int number) {
    const auto content = content_with_boss(number % 2 == 0 ? "inspector" : "timekeeper", {1'000'000'000});
    std::erase_if(content->tricks, [](const TrickSpec& trick) {
        return trick.effect != TrickEffect::AddHands && trick.effect != TrickEffect::AddDiscards;
    });
    content->jokers.push_back(joker_that_bends("hermit", "hands", RuleChange::How::Set, 2));
    Run run(content, fixed_rules("joker_slots=7 trick_slots=4 starting_money=500 discard_from=2"),
            {std::to_string(number)},
            jokers_of("monk chimney-sweep hermit night-owl loan-shark boomerang lifeguard", *content));
    while (run.table().stage != Stage::Boss && !testing::Test::HasFailure()) {
        clear_table(run);
        play(run, "collect, buy-trick, reroll, buy-trick, next");
    }
    return run;
}

/// Reorders about as often as it does anything else.
Command juggling_command(const Run& run, Random& random) {
    const Reorder order{random.below(most_joker_slots), random.below(most_joker_slots)};
    return random.below(2) == 0 && run.check(order).allowed() ? order : random_command(run, random);
}

Allowance cost_of(const Command& command, const Run& run) {
    if (std::holds_alternative<Deal>(command)) return {.hands = 1};
    const auto* move = std::get_if<Move>(&command);
    if (move == nullptr) return {};
    return {hands_spent_on(move->action, run.round().rules()), move->action == Action::Discard ? 1 : 0};
}

Allowance gift_of(const Command& command, const Run& run) {
    const auto* use = std::get_if<UseTrick>(&command);
    if (use == nullptr) return {};
    const TrickSpec& trick = *run.status().tricks[use->slot];
    return trick.effect == TrickEffect::AddHands ? Allowance{.hands = trick.amount}
                                                 : Allowance{.discards = trick.amount};
}

TEST(Allowances, NoOrderOfMovesGivesMoreThanTheKindestRulesAndTheGifts) {
    Random random({"allowances"}, "moves");
    int overdrawn = 0;
    for (int number = 0; number < repeats(200) && !HasFailure(); ++number) {
        SCOPED_TRACE(number);
        auto run = run_with_allowances_to_juggle(number);
        Allowance kindest;
        Allowance used;
        Allowance given;
        for (int step = 0; step < 100 && run.status().phase == RunPhase::Table; ++step) {
            const TableRules& rules = run.round().rules();
            kindest = {std::max(kindest.hands, rules.hands), std::max(kindest.discards, rules.discards)};
            const Allowance spare = kindest + given + run.view().progress.refunded - used - run.round().left();
            ASSERT_GE(std::min(spare.hands, spare.discards), 0) << "step " << step;

            const Command command = juggling_command(run, random);
            used = used + cost_of(command, run);
            given = given + gift_of(command, run);
            const Allowance forgiven = run.round().state().forgiven;
            run.apply(command);
            if (run.round().state().forgiven == forgiven) continue;
            ++overdrawn;
            ASSERT_TRUE(restored(run) == run) << "step " << step;
        }
    }
    EXPECT_GT(overdrawn, 0);
}

TEST(JokerSlots, AJokerThatBringsItsOwnFitsAFullRackAndSellingItCostsNoOtherJoker) {
    const auto content = content_with_targets({{1}});
    content->jokers = {joker_that_bends("bench", "joker_slots", RuleChange::How::Add, 2), {"a"}, {"b"}, {"c"}};
    jokerjack::Run run(content, fixed_rules("joker_slots=1 starting_money=99"), {}, jokers_of("a", *content));
    const auto buying = [&](std::string_view id) {
        const Shelves shelves(run.status().shop);
        const auto place = std::ranges::find(shelves.offers, content->find_joker(id)) - shelves.offers.begin();
        return Buy{static_cast<std::size_t>(place)};
    };
    clear_table(run);
    play(run, "collect");
    EXPECT_EQ(reason_of(run.check(buying("b"))), "no-free-slot");
    EXPECT_EQ(reason_of(run.apply(buying("bench"))), "allowed");
    EXPECT_EQ(reason_of(run.apply(buying("b"))), "allowed");

    // The rack is left overfull, and takes nothing more until it has room again.
    play(run, "sell 2");
    EXPECT_TRUE(run.status().jokers == jokers_of("a b", *content));
    EXPECT_TRUE(restored(run) == run);
    for (const char* verdict : {"no-free-slot", "allowed"}) {
        play(run, "sell 1");
        EXPECT_EQ(reason_of(run.check(buying("c"))), verdict);
    }
}

}  // namespace
}  // namespace jokerjack::test
