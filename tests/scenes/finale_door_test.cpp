#include "jokerjack/domain/run/finale.hpp"
#include "support/mods.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

TEST(FinaleDoor, SaysThatItsFavourIsOnlyForEndlessPlay) {
    const Scratch folder;
    write_mod(folder, replaced(joker_toml(), "amount = 4", "amount = 1000000"));
    const storage::Resources resources(shipped().directory(), {.named = {utf8(folder)}});
    Rig rig(resources);
    TableRules rules = easy_run();
    rules.wins_from = 1;
    rig.session.start_run(rules, Seed{"doors"}, {.jokers = {"sample"}});
    const auto is_in_shop = [&] { return rig.session.run().status().phase == RunPhase::Shop; };
    while (!is_in_shop() || !is_at_finale(rig.session.run().view())) {
        Events events;
        const std::array<Command, 4> onward{Deal{}, Move{Action::Stay}, Collect{}, NextTable{}};
        ASSERT_TRUE(std::ranges::any_of(
            onward, [&](const Command& next) { return rig.session.apply(next, events).allowed(); }));
    }
    rig.launch();
    rig.must_click("continue");
    ASSERT_NE(rig.find("door-favour"), nullptr);
    EXPECT_TRUE(says(rig.find("door-favour")->tip.body.plain(), "only for endless play"));
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

}  // namespace
}  // namespace jokerjack::test
