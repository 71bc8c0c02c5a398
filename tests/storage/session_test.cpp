// What is kept from one launch to the next when nothing goes wrong.

#include "jokerjack/game/player_input.hpp"
#include "player.hpp"
#include "support/pinned.hpp"

namespace jokerjack::test {
namespace {

Run reloaded(const Run& run) {
    return Snapshot::read_run(storage::parse_json(Snapshot::write(run).text(), "run"), shipped().content());
}

ClassicTable reloaded(const ClassicTable& table) {
    return Snapshot::read_classic(storage::parse_json(Snapshot::write(table).text(), "table"));
}

template <class Game>
void expect_twins_stay_alike(Game game, int moves, std::set<std::string>& verbs) {
    Random random({"twins"}, "moves");
    Game twin = game;
    for (; moves > 0 && !is_over(game); --moves) {
        const Command command = random_command(game, random);
        verbs.insert(text::split(game::notation(command), U" ").front());
        game.apply(command);
        twin.apply(command);
        twin = reloaded(twin);
        ASSERT_TRUE(twin == game) << Snapshot::write(game).text();
    }
}

TEST(Saves, TwinGamesStayAlikeThoughOneIsReloadedAfterEveryMove) {
    std::set<std::string> verbs;
    for (int i = 0; i < repeats(60) && !HasFailure(); ++i) {
        expect_twins_stay_alike(random_run(i), 300, verbs);
        expect_twins_stay_alike(random_table(i), 40, verbs);
    }
    // A run with money for everything, so that tricks, packs and perks are sure to be saved too.
    const TableRules rich =
        rules_of("run", "starting_money=999 win_scores=999 push_scores=999 loss_scores=999 hands=20");
    expect_twins_stay_alike(jokerjack::Run(shipped().content(), rich, {"rich twins"}), 400, verbs);
    for (const char* verb : {"buy-trick", "use", "open-pack", "pick", "buy-perk"})
        EXPECT_TRUE(verbs.contains(verb)) << verb;
}

TEST(Saves, EveryLaunchReturnsToTheVeryMoment) {
    const Scratch folder;
    Session twin(shipped(), std::nullopt);
    for (int step = 0; step < repeats(400); ++step) {
        Session session(shipped(), folder.path());
        ASSERT_TRUE(session.notices().empty());
        ASSERT_EQ(state_of(session), state_of(twin)) << step;
        take_step(session, step);
        take_step(twin, step);
    }
}

TEST(Saves, TheProfileAndSettingsPersistButAFlagDoesNot) {
    const Scratch folder;
    const storage::TableSpec casino{"casino", "", rules_of("casino", "decks=2")};
    {
        Session session(shipped(), folder / "not/yet/made");
        session.override_settings([](game::Settings& settings) { settings.music_volume = 0; });
        session.change_settings([](game::Settings& settings) { settings.language = storage::Language::English; });
        EXPECT_EQ(session.nickname(), "Player");
        session.set_nickname("카드 \"왕\"");
        session.sit(casino);
        session.stack(patterns("A 9 K 9"));
        play(session, "bet 5");
        session.sit(shipped().table("duel"));
        session.stack(patterns("10 10 7 7"));
        play(session, "deal, stay");
        session.sit(shipped().table("thirty"));
    }
    const Session session(shipped(), folder / "not/yet/made");
    EXPECT_EQ(session.settings(), game::Settings{.language = storage::Language::English});
    EXPECT_EQ(session.nickname(), "카드 \"왕\"");
    EXPECT_EQ(session.classic().bankroll(), number("1007.5")) << "the tables share one bankroll";
    EXPECT_EQ(session.save().tallies.at("casino"), Tally{.player_wins = 1});
    EXPECT_EQ(session.save().tallies.at("duel"), Tally{.pushes = 1});
    EXPECT_EQ(session.classic().view().tally, Tally{});
    EXPECT_EQ(session.save().casino_rules, casino.rules);
    EXPECT_EQ(session.save().statistics.bankroll.points, (std::vector{number("1000"), number("1007.5")}));
}

TEST(Saves, WalkingAwayCannotUndoABadCard) {
    Session session(shipped(), std::nullopt);
    session.sit(shipped().table("casino"));
    session.stack(patterns("10 10 6 10"));
    play(session, "bet 100");
    const ClassicTable before = session.classic();
    EXPECT_EQ(reason_of(session.sit(shipped().table("thirty"))), "hand-in-play");
    EXPECT_EQ(reason_of(session.sit({"casino", "", rules_of("casino", "decks=1")})), "hand-in-play");
    session.start_run(rules_of("run"), {"elsewhere"});
    EXPECT_EQ(reason_of(session.sit(shipped().table("casino"), Seed{"another"})), "allowed");
    EXPECT_EQ(session.classic(), before);
}

TEST(Saves, ARunFinishesUnderTheContentThatItBeganWith) {
    const Scratch folder;
    const TableRules generous = rules_of("run", "starting_money=200 win_scores=100 push_scores=100 loss_scores=100");
    Session twin(shipped(), std::nullopt);
    twin.start_run(generous, {"old"});
    finish_run(twin);
    Session(shipped(), folder / "data").start_run(generous, {"old"});

    // A release in which nearly every joker, boss and word is gone, and the first target is beyond reach.
    const Path release = folder / "release";
    std::filesystem::copy(pinned().directory(), release, std::filesystem::copy_options::recursive);
    put(release / "content/1/run.toml", replaced(content_of(release / "content/1/run.toml"), "[150,", "[15000000,"));
    for (const char* file : {"content/1/jokers.toml", "text/en.toml", "text/ko.toml"}) put(release / file, "");
    const storage::Resources rebalanced(release);

    Session session(rebalanced, folder / "data");
    finish_run(session);
    EXPECT_EQ(state_of(session), state_of(twin));
    EXPECT_EQ(session.words().describe(*session.run().status().boss), twin.words().describe(*twin.run().status().boss));
    EXPECT_EQ(session.watch(session.record(1).replay), game::Playback::Fault::OtherRules);
    session.start_run(rules_of("run"), {"new"});
    EXPECT_EQ(session.run().table().target.value, 15'000'000);
}

}  // namespace
}  // namespace jokerjack::test
