// What the coach advises besides the best move for the score: a trick, another order of the jokers, or pay.

#include "jokerjack/odds/advice.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

/// Rulebook 1, with a first table that any score clears, a second with this target, and three plain jokers.
std::shared_ptr<Content> content_to_coach(std::int64_t target) {
    auto content = std::make_shared<Content>(*shipped().under(1).content());
    content->opening_targets = {{1}, {target}};
    const auto add = [&](const char* id, Operation operation, int amount, const Condition& condition = {}) {
        const Clause clause{Trigger::Hand, condition, operation, Decimal::whole(amount)};
        content->jokers.push_back({.id = id, .clauses = {clause}});
    };
    add("multiplier", Operation::TimesMult, 3);
    add("adder", Operation::AddMult, 10);
    add("payer", Operation::AddMoney, 10, {.bounds = {{Measure::CardCount, {.least = 3}}}});
    return content;
}

/// At the second table, with the dealer's cards face up.
Run at_second_table(const std::shared_ptr<Content>& content, const std::string& settings, std::string_view jokers,
                    std::string_view shopping = "next") {
    Run run(content, fixed_rules("hole_card=false " + settings), {"steps"}, jokers_of(jokers, *content));
    win_with_sevens(run);
    play(run, "collect");
    play(run, shopping);
    return run;
}

std::string_view phase_after_following_the_coach(Run run) {
    for (int step = 0; step < 10 && run.round().in_play(); ++step)
        EXPECT_TRUE(run.apply(odds::advise(run.view())->command()).allowed());
    return name_of(run.status().phase);
}

TEST(RunCoachSteps, NamesATrickThatSavesALostTable) {
    const auto content = content_to_coach(200);
    content->tricks = {*find_by_id(shipped().under(1).content()->tricks, "banana-peel")};
    auto run = at_second_table(content, "hands=1 discards=0", "", "buy-trick, next");
    stack(run, "KS 9H 3D", "10 9");
    play(run, "deal, hit");

    const odds::Advice advice = *odds::advise(run.view());
    EXPECT_TRUE(std::holds_alternative<UseTrick>(advice.command()));
    EXPECT_EQ(name_of(advice.why), "trick-helps-now");
    EXPECT_NEAR(advice.best().clears, 0, 1e-4);
    EXPECT_NEAR(advice.clears, 1, 1e-4);
    EXPECT_EQ(phase_after_following_the_coach(run), "cash-out");
}

// Weighing the trick is what makes the practice grow here, while the trick is being tried on the hands practised so
// far.
TEST(RunCoachSteps, BuysAGoodTrickThatIsAllItCanAfford) {
    const auto content = content_to_coach(200);
    content->tricks = {*find_by_id(shipped().under(1).content()->tricks, "red-ink")};
    content->tricks[0].price = {};
    content->economy.lesson_price = content->economy.reroll_price = Dollars{99};
    for (JokerSpec& joker : content->jokers) joker.price = Dollars{99};
    for (PackSpec& pack : content->packs) pack.price = Dollars{99};
    for (PerkSpec& perk : content->perks) perk.price = Dollars{99};
    jokerjack::Run run(content, fixed_rules("hole_card=false"), {"steps"});
    win_with_sevens(run);
    play(run, "collect");

    EXPECT_EQ(odds::advise_shopping(run.view())->plan.best, (Command{Buy{0, Shelf::Trick}}));
}

TEST(RunCoachSteps, MovesAMultiplierBehindAnAdderWhenThatClearsTheTable) {
    // Staying scores 29 × (2 × 3 + 10) × 2 = 928 as they stand, and 29 × (2 + 10) × 3 × 2 = 2,088 the other way round.
    for (const int target : {2000, 1500}) {
        SCOPED_TRACE(target);
        auto run = at_second_table(content_to_coach(target), "hands=1 discards=0", "multiplier adder");
        stack(run, "KS 9H", "10 8");
        play(run, "deal");

        const odds::Advice advice = *odds::advise(run.view());
        EXPECT_TRUE(std::holds_alternative<Reorder>(advice.command()));
        EXPECT_EQ(name_of(advice.why), "better-order");
        EXPECT_NEAR(advice.clears, 1, 1e-4);
        EXPECT_EQ(phase_after_following_the_coach(run), "cash-out");
    }
}

TEST(RunCoachSteps, PlaysForPayOnlyWhereTheTableIsSafe) {
    const auto advised = [](const std::string& settings, std::string_view jokers) {
        auto run = at_second_table(content_to_coach(10), "discards=0 max_cards=3 double=none " + settings, jokers);
        stack(run, "KS 9H", "10 8");
        play(run, "deal");
        return name_of(odds::advise(run.view())->best().move.action);
    };
    // A third card pays $10, and will most likely bust the hand.
    EXPECT_EQ(advised("hands=1 bust_scores=1", ""), "stay");
    EXPECT_EQ(advised("hands=1 bust_scores=1", "payer"), "hit");
    EXPECT_EQ(advised("hands=1 bust_scores=0", "payer"), "stay");
}

}  // namespace
}  // namespace jokerjack::test
