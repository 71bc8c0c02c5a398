// Saves and replays outlive the mods that they were made with.

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/platform/system.hpp"
#include "player.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

void start_in_the_garden(Session& session) {
    session.choose("rose-bed", 1);
    session.start_run(rules_of("run"), {"garden"}, {"rose-bed"});
    play(session, "deal");
}

TEST(ModSaves, ARunGoesOnAsItWasWhileItsModIsBrokenChangedOrGone) {
    const Scratch data;
    const Path folder = install_garden(data);
    const storage::Resources garden = with_installed(data);
    Session undisturbed(garden, std::nullopt);
    start_in_the_garden(undisturbed);
    {
        Session session(garden, data);
        start_in_the_garden(session);
    }
    Random random({"garden"}, "moves");
    const auto go_on = [&](std::size_t mods_loaded) {
        const storage::Resources resources = with_installed(data);
        EXPECT_EQ(resources.mods().size(), mods_loaded);
        Session session(resources, data);
        EXPECT_TRUE(session.notices().empty());
        EXPECT_EQ(state_of(session), state_of(undisturbed));
        EXPECT_EQ(session.words().name(session.save().run->content->rules->jokers.back()).plain(), "Low Hedge");
        const std::string move = game::notation(random_command(session.run(), random));
        play(session, move);
        play(undisturbed, move);
    };
    const std::string original = content_of(folder / "garden.toml");
    put(folder / "garden.toml", replaced(original, "[[deck]]", "[[deck"));
    go_on(0);
    put(folder / "garden.toml", replaced(original, "starting_money = 20", "hands = 5"));
    go_on(1);
    std::filesystem::remove_all(folder);
    go_on(0);
    install_garden(data);
    go_on(1);
}

TEST(ModSaves, TheNextRunFallsBackToTheUsualDeckWhenTheChosenOneHasGone) {
    const Scratch data;
    {
        const storage::Resources garden = with_mod(garden_mod());
        Session session(garden, data);
        start_in_the_garden(session);
    }
    const Session session(pinned(), data);
    EXPECT_EQ(session.unlocks().setup().deck, "standard");
    EXPECT_TRUE(session.save().profile.met[game::ItemKind::Deck].contains("rose-bed"));
}

TEST(ModSaves, AReplayNeedsItsOwnModsAndMindsNoOthers) {
    const Scratch data;
    const Path folder = install_garden(data);
    const auto played_with = [](const storage::Resources& resources, const RunSetup& setup) {
        Session session(resources, std::nullopt);
        session.start_run(rules_of("run"), {"replay"}, setup);
        finish_run(session);
        return storage::read_replay(storage::parse_json(to_json(session.save().run->record.replay).text(), "replay"));
    };
    const storage::Replay modded = played_with(with_installed(data), {"rose-bed"});
    const storage::Replay plain = played_with(pinned(), {});
    const auto fault_of = [&](const storage::Replay& replay) {
        const storage::Resources resources = with_installed(data);
        return Session(resources, std::nullopt).watch(replay);
    };
    write_mod(data / "mods/another", joker_toml());
    put(folder / "garden.toml", replaced(content_of(folder / "garden.toml"), "The Mole", "The Vole"));
    EXPECT_EQ(fault_of(modded), std::nullopt);
    EXPECT_EQ(fault_of(plain), std::nullopt);
    put(folder / "garden.toml", replaced(content_of(folder / "garden.toml"), "amount = 25", "amount = 26"));
    EXPECT_EQ(fault_of(modded), game::Playback::Fault::OtherMods);
}

TEST(ModSaves, TheDailyRunLeavesModsOut) {
    const storage::Resources garden = with_mod(garden_mod());
    Session modded(garden, std::nullopt);
    Session plain(pinned(), std::nullopt);
    const Seed seed = game::daily_seed(platform::today());
    for (Session* session : {&modded, &plain}) {
        session->start_run(rules_of("run"), seed);
        finish_run(*session);
    }
    EXPECT_EQ(state_of(modded), state_of(plain));
}

}  // namespace
}  // namespace jokerjack::test
