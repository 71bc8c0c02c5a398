// What runs add to the profile, and what it opens.

#include "jokerjack/platform/system.hpp"
#include "player.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

using game::ItemKind;

TableRules sure_win() {
    return lenient().table("run").rules;
}

std::string ids_of(const std::vector<game::Item>& items) {
    std::vector<std::string> found;
    found.reserve(items.size());
    for (const game::Item& item : items) found.push_back(item.id);
    return text::join(found, " ");
}

void win_next_run(Session& session) {
    session.start_run(sure_win(), {"progress"}, session.unlocks().setup());
    finish_run(session);
    ASSERT_EQ(session.run().status().phase, RunPhase::Won);
}

std::string earned_by_last_run(const Session& session) {
    return ids_of(session.unlocks().earned(session.run().status().setup, session.words()));
}

TEST(Progress, AWinOpensJokersDecksAndTheNextStakeOfItsOwnDeck) {
    const Scratch folder;
    std::optional<Session> session(std::in_place, lenient(), folder.path());
    EXPECT_EQ(session->unlocks().setup("heiress", 3), (RunSetup{"standard", 1, 0}));
    EXPECT_EQ(ids_of(session->unlocks().to_come(session->words())), "jeweller heiress wallflower");
    win_next_run(*session);
    const storage::Profile profile = session->save().profile;

    session.emplace(lenient(), folder.path());
    EXPECT_TRUE(session->save().profile == profile);
    EXPECT_EQ(earned_by_last_run(*session), "jeweller heiress copper");
    EXPECT_EQ(session->unlocks().setup("standard", 3), (RunSetup{"standard", 2, 9}));
    EXPECT_EQ(session->unlocks().setup("heiress", 3), (RunSetup{"heiress", 1, 9}));
    EXPECT_EQ(session->unlocks().tables_until(13), 4);
    EXPECT_EQ(session->unlocks().share_of_next(), 0.5);
    ASSERT_FALSE(session->run().status().jokers.empty());
    for (const Joker& joker : session->run().status().jokers)
        EXPECT_TRUE(profile.winning_jokers.contains(joker.spec->id));

    win_next_run(*session);
    EXPECT_EQ(earned_by_last_run(*session), "wallflower") << "a stake opens only once";
    session->choose("standard", 3);
    for (const char* opened : {"silver", ""}) {
        win_next_run(*session);
        EXPECT_EQ(earned_by_last_run(*session), opened);
    }
    EXPECT_EQ(session->save().profile.stake_won("standard"), 3);
}

TEST(Progress, ARunKeepsThePoolThatItBeganWithAndNotesWhatItMeets) {
    const Scratch folder;
    Session session(lenient(), folder.path());
    session.start_run(sure_win(), {"pool"}, session.unlocks().setup());
    const auto& met = session.save().profile.met;
    EXPECT_EQ(met[ItemKind::Boss], std::set<std::string>{"critic"});
    EXPECT_EQ(met[ItemKind::Deck], std::set<std::string>{"standard"});
    EXPECT_TRUE(met[ItemKind::Joker].empty());
    finish_run(session);
    EXPECT_EQ(met[ItemKind::Joker],
              (std::set<std::string>{"apprentice", "bullseye", "encore", "gravedigger", "tightrope"}));
    for (const ItemKind kind : all<ItemKind>())
        EXPECT_EQ(met[kind].empty(), game::items_of(kind, *lenient().content(), session.words()).empty())
            << name_of(kind);

    const storage::Profile before = session.save().profile;
    ASSERT_EQ(session.watch(session.record(1).replay), std::nullopt) << "the replay carries the pool";
    Events events;
    while (const auto next = session.playback()->next()) session.apply(*next, events);
    EXPECT_TRUE(session.save().profile == before) << "watching earns nothing";
}

TEST(Progress, OwnOptionsAndModsEarnNothingAndTakeNothingAway) {
    const Scratch folder;
    std::optional<Session> session(std::in_place, lenient(), folder.path());
    win_next_run(*session);
    const auto earnings = [&] {
        const storage::Profile& profile = session->save().profile;
        return std::tuple(profile.tables_cleared, profile.stakes_won, profile.winning_jokers);
    };
    auto earned = earnings();
    const auto win = [&](const TableRules& rules, const RunSetup& setup) {
        session->start_run(rules, {"own"}, setup);
        EXPECT_FALSE(session->run_counts());
        finish_run(*session);
        EXPECT_EQ(session->run().status().phase, RunPhase::Won);
        EXPECT_EQ(earned_by_last_run(*session), "");
    };
    TableRules own = sure_win();
    ++own.discards;
    win(own, {"standard", 2});
    EXPECT_EQ(earnings(), earned);

    const storage::Resources garden(lenient().directory(), {.named = {utf8(garden_mod())}});
    session.emplace(garden, folder.path());
    win(sure_win(), {"standard", 2});
    win(own, {"rose-bed"});
    EXPECT_EQ(earnings(), earned);

    session->start_run(sure_win(), {"own"}, {"rose-bed"});
    finish_run(*session);
    std::get<1>(earned)["rose-bed"] = 1;
    EXPECT_EQ(earnings(), earned) << "a mod's deck opens its own stakes, and no more";
}

TEST(Progress, TheSettingASeedOrHavingNoSavesOpensEverythingAndTheProfileIsKept) {
    const Scratch folder;
    const RunSetup all_open{"heiress", 3};
    EXPECT_EQ(Session(pinned(), std::nullopt).unlocks().setup("heiress", 3), all_open);
    Session(pinned(), folder.path()).change_settings([](game::Settings& settings) {
        settings.unlock_everything = true;
    });

    Session session(pinned(), folder.path());
    session.choose("heiress", 3);
    EXPECT_EQ(session.unlocks().setup(), all_open);
    session.change_settings([](game::Settings& settings) { settings.unlock_everything = false; });
    EXPECT_EQ(session.unlocks().setup(), (RunSetup{"standard", 1, 0}));
    EXPECT_EQ(session.unlocks(true).setup(), all_open);
    session.choose("from-a-mod", 9);
    EXPECT_EQ(session.unlocks(true).setup(), (RunSetup{"standard", 3}));
}

TEST(Progress, OnlyTodaysUsualRunIsTheDailyOneAndItsBestResultStays) {
    Session session(pinned(), std::nullopt);
    const Seed today = game::daily_seed(platform::today());
    const auto play_out = [&](const TableRules& rules, const Seed& seed, const RunSetup& setup) {
        session.start_run(rules, seed, setup);
        finish_run(session);
        return session.todays_result().has_value();
    };
    EXPECT_FALSE(play_out(sure_win(), today, {}));
    EXPECT_FALSE(play_out(rules_of("run"), today, {"heiress"}));
    EXPECT_FALSE(play_out(rules_of("run"), today, {.stake = 2}));
    EXPECT_FALSE(play_out(rules_of("run"), game::daily_seed("2001-01-01"), {}));
    EXPECT_TRUE(play_out(rules_of("run"), today, {}));

    storage::Profile profile{.daily = storage::DailyResult{"2031-01-31", 9, true}};
    game::note_daily(profile, {.date = "2031-01-31"}, {});
    EXPECT_EQ(profile.daily, (storage::DailyResult{"2031-01-31", 9, true}));
    game::note_daily(profile, {.date = "2031-02-01"}, {});
    EXPECT_EQ(profile.daily, (storage::DailyResult{"2031-02-01", 0, false}));
}

TEST(Progress, AReplayWithADeckOrStakeThatTheContentLacksIsRefused) {
    Session session(pinned(), std::nullopt);
    session.start_run(rules_of("run"), {"setup"}, {"heiress", 2, 7});
    play(session, "deal");
    storage::Replay replay = session.save().run->record.replay;
    EXPECT_EQ(replay.setup, (RunSetup{"heiress", 2, 7}));
    for (const RunSetup& setup : {RunSetup{"unheard-of"}, RunSetup{"heiress", 4}}) {
        replay.setup = setup;
        EXPECT_EQ(session.watch(replay), game::Playback::Fault::OtherSetup);
    }
    EXPECT_EQ(game::setup_name({"unheard-of", 4}, *pinned().content(),
                               game::Wording(pinned().catalogs()[storage::Language::English]))
                  .plain(),
              "unheard-of · Stake 4");
}

TEST(Progress, AStakeListsTheRulesOfThoseBelowIt) {
    const Content& content = *pinned().content();
    const game::Wording words(pinned().catalogs()[storage::Language::English]);
    EXPECT_EQ(game::stake_rules(1, content, words), std::vector{words.describe(content.stakes[0])});
    EXPECT_EQ(game::stake_rules(3, content, words),
              (std::vector{words.describe(content.stakes[1]), words.describe(content.stakes[2])}));
}

}  // namespace
}  // namespace jokerjack::test
