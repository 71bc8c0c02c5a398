// Doors, favours and terms in the save, the history and the profile.

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/platform/system.hpp"
#include "player.hpp"

namespace jokerjack::test {
namespace {

using game::ItemKind;

/// Hard to lose, and with money for anything.
TableRules open_handed_rules() {
    TableRules rules = rules_of("run");
    rules.starting_money = 500;
    rules.hands = 20;
    rules.target_percent = 10;
    rules.win_scores = rules.push_scores = rules.loss_scores = Decimal::whole(1000);
    return rules;
}

/// Stays on every hand, until the shop's door is open.
void play_to_the_doors(Session& session) {
    const std::array<Command, 4> wanted{Deal{}, Move{Action::Stay}, Collect{}, SkipPack{}};
    Events events;
    while (
        std::ranges::any_of(wanted, [&](const Command& command) { return session.apply(command, events).allowed(); }))
        events.clear();
    ASSERT_EQ(session.run().status().phase, RunPhase::Shop);
}

TEST(DoorSaves, EveryNewThingComesBackAfterEveryMoveAndReplays) {
    TableRules rules = open_handed_rules();
    rules.bolted_percent = rules.worn_percent = rules.rented_percent = 30;
    rules.usual_table_percent = 5;
    const Scratch folder;
    std::set<std::string> seen;
    const std::set<std::string> wanted{"next high", "change-boss", "bolted", "worn", "rented", "favour", "toll"};
    for (int number = 0; number < 20 && !std::ranges::includes(seen, wanted); ++number) {
        std::optional<Session> session(std::in_place, shipped(2), folder.path());
        session->start_run(rules, {std::to_string(number)});
        Random random({std::to_string(number)}, "moves");
        while (!is_over(session->run()) && session->run().table().ante < 4) {
            const std::string move = game::notation(random_command(session->run(), random));
            Events events;
            ASSERT_TRUE(session->apply(game::parse_command(move), events).allowed()) << move;
            const jokerjack::Run& run = session->run();
            const storage::Node written = storage::parse_json(Snapshot::write(run).text(), "run");
            ASSERT_TRUE(Snapshot::read_run(written, run.view().content) == run) << number << ": " << move;
            seen.insert(move);
            for (const Joker& joker : run.status().jokers) seen.emplace(name_of(joker.term));
            if (!run.status().favours.empty()) seen.insert("favour");
            if (run.status().usual_doors > 0) seen.insert("toll");
        }
        const std::string state = state_of(*session);
        const storage::RunRecord record = session->save().run->record;
        session.emplace(shipped(2), folder.path());
        EXPECT_TRUE(session->notices().empty());
        EXPECT_EQ(state_of(*session), state);
        EXPECT_TRUE(session->save().run->record == record);
        EXPECT_TRUE(storage::read_run_record(storage::parse_json(to_json(record).text(), "history")) == record);
        EXPECT_EQ(session->watch(session->replay()), std::nullopt);
    }
    EXPECT_TRUE(std::ranges::includes(seen, wanted));
}

TEST(DoorSaves, WhatDoesNotFitTheTablesPlayedIsRefused) {
    auto content = std::make_shared<Content>(*shipped(2).content());
    content->favours = {{.id = "broom", .removals = 2}};
    content->economy.boss_price = Dollars{8};
    jokerjack::Run run(content, open_handed_rules(), {"damage"}, {{&content->jokers.front(), 0}});
    for (const std::array<Command, 4> wanted{Deal{}, Move{Action::Stay}, Collect{}, NextTable{Door::High}};
         run.status().favours.empty();) {
        ASSERT_TRUE(std::ranges::any_of(wanted, [&](const Command& command) { return run.apply(command).allowed(); }));
    }
    const std::string sound = Snapshot::write(run).text();
    const auto read = [&](const std::string& text) {
        return Snapshot::read_run(storage::parse_json(text, "run"), content);
    };
    EXPECT_EQ(read(sound).status().shop.free_removals, 2);
    EXPECT_TRUE(read(sound) == run);
    const std::vector<std::pair<std::string, std::string>> damage{
        {R"("free_removals":2)", R"("free_removals":3)"},
        {R"("boss_price":8)", R"("boss_price":0)"},
        {R"(["broom"])", R"(["broom","broom"])"},
        {R"(["broom"])", R"(["mop"])"},
        {R"(["broom"])", R"(["broom"],"usual_doors":2)"},
        {R"("door":"high")", R"("door":"usual")"},
        {R"("door":"high")", R"("door":"back")"},
        {R"("growth":)", R"("term":"worn","tables_left":0,"growth":)"},
        {R"("growth":)", R"("term":"stolen","growth":)"}};
    for (const auto& [part, damaged] : damage) {
        const std::string text = replaced(sound, part, damaged);
        EXPECT_THROW(read(text), UserError) << damaged;
    }
}

TEST(DoorSaves, DealersAndFavoursAreMetAtTheDoorAndKept) {
    const Scratch folder;
    std::optional<Session> session(std::in_place, shipped(2), folder.path());
    session->start_run(open_handed_rules(), {"meet"});
    std::set<std::string> dealers{session->run().dealer()->id};
    EXPECT_EQ(session->save().profile.met[ItemKind::Dealer], dealers);
    play_to_the_doors(*session);
    const RunView view = session->run().view();
    for (const TableOffer& door : view.doors) dealers.insert(door.dealer->id);

    session.emplace(shipped(2), folder.path());
    const auto& met = session->save().profile.met;
    EXPECT_EQ(dealers.size(), 3U);
    EXPECT_EQ(met[ItemKind::Dealer], dealers);
    EXPECT_EQ(met[ItemKind::Favour], std::set{view.doors.back().favour->id});
    EXPECT_EQ(met[ItemKind::Boss], std::set{view.boss->id});
}

TEST(DoorSaves, APracticeSetupReplaysAndEarnsNothing) {
    const Content& content = *shipped(2).content();
    Session session(shipped(2), std::nullopt);
    const RunSetup setup{.jokers = {content.jokers.front().id},
                         .tricks = {content.tricks.front().id},
                         .opponent = content.bosses.back().id};
    session.start_run(rules_of("run"), game::daily_seed(platform::today()), setup);
    EXPECT_FALSE(session.run_counts());
    finish_run(session);
    EXPECT_FALSE(session.todays_result().has_value());
    const storage::Replay replay =
        storage::read_replay(storage::parse_json(to_json(session.replay()).text(), "replay"));
    EXPECT_TRUE(replay == session.replay());
    EXPECT_EQ(session.watch(replay), std::nullopt);
    EXPECT_EQ(session.run().dealer()->id, setup.opponent);
}

TEST(DoorSaves, StakesWonStayWonUnderEitherRulebook) {
    storage::Profile profile = storage::read_save(content_of(fixture("save-in-shop.json")), "save").profile;
    const auto highest = [&](int rulebook) {
        return game::Unlocks(*shipped(rulebook).content(), profile, false).setup("standard", 99).stake;
    };
    game::note_stake_won(profile, {"standard", 6});
    EXPECT_EQ(std::pair(highest(1), highest(2)), std::pair(6, 7));
    game::note_stake_won(profile, {"standard", 8});
    game::note_stake_won(profile, {"standard", 6});
    EXPECT_EQ(std::pair(highest(1), highest(2)), std::pair(6, 8));
    for (std::size_t stake = 0; stake < 6; ++stake)
        EXPECT_EQ(shipped(2).content()->stakes.at(stake).id, shipped(1).content()->stakes.at(stake).id);
}

}  // namespace
}  // namespace jokerjack::test
