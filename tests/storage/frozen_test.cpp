// The files in fixtures/format-1 are never changed: every later release must read them as these tests do.

#include "jokerjack/storage/settings_file.hpp"
#include "player.hpp"

namespace jokerjack::test {
namespace {

storage::Node frozen(std::string_view name) {
    return storage::parse_json(content_of(fixture(name)), std::string(name));
}

/// Through today's format and back. Its run is compared part by part, since those now lie elsewhere in the file.
void expect_migrated_whole(const storage::Node& old, const storage::Save& save) {
    const std::string migrated = write_save(save);
    const storage::SavedRun run = storage::read_save(migrated, "migrated").run.value();
    const storage::Json parts{
        {"state", Snapshot::write(run.run)}, {"record", to_json(run.record)}, {"content", to_json(*run.content)}};
    const storage::Node file = storage::parse_json(migrated, "migrated");
    for (const storage::Node& entry : old.entries())
        expect_fields_kept(entry,
                           entry.key == "run" ? storage::parse_json(parts.text(), "run") : file["game"][entry.key]);
}

TEST(FrozenFiles, Settings) {
    const game::Settings expected{.language = storage::Language::Korean,
                                  .speed = number("2.5"),
                                  .reduced_motion = true,
                                  .four_colour_suits = true,
                                  .text_size = storage::TextSize::Largest,
                                  .fullscreen = true,
                                  .music_volume = 35,
                                  .effects_volume = 80,
                                  .coach = storage::CoachLevel::FlagMistakes,
                                  .hints_seen = {storage::Hint::Goal, storage::Hint::Shop}};
    EXPECT_EQ(storage::SettingsFile(content_of(fixture("settings.toml")), "settings.toml").settings(), expected);
    EXPECT_EQ(storage::SettingsFile(storage::SettingsFile().changed({}, expected), "settings.toml").settings(),
              expected);
}

TEST(FrozenFiles, Save) {
    storage::Save save = storage::read_save(content_of(fixture("save.json")), "save.json");
    expect_migrated_whole(frozen("save.json")["game"], save);
    EXPECT_EQ(save.nickname, "카드 왕");
    EXPECT_EQ(save.tallies.at("thirty"), Tally{.player_wins = 1});
    EXPECT_EQ(save.casino_rules.value().natural_pays, number("1.2"));
    EXPECT_EQ(save.statistics.best_hands.at(0).hand.score.value, 140);

    // Insured, split and doubled on a bet of 10, with 20 and 10 against the dealer's ace and 5.
    ClassicTable& table = save.sitting.value().table;
    table.stack(patterns("3"));
    play(table, "stay");
    EXPECT_EQ(table.bankroll(), number("1002.5") + number("20") - number("10") - number("5"));

    // 3♥ Q♣ against the dealer's 3 and 2, holding the Apprentice.
    auto& run = save.run.value().run;
    EXPECT_EQ(run.status().seed.text, "second 29");
    EXPECT_EQ(std::pair(run.hands_left(), run.round().left().discards), std::pair(3, 2));
    stack(run, "", "K 9");
    play(run, "stay");
    EXPECT_EQ(run.table().score.value, 26 + 23 * 3 * 2);
}

TEST(FrozenFiles, SaveWithAProfileAModAndAnOpenPack) {
    const std::string name = "save-in-shop.json";
    storage::Save save = storage::read_save(content_of(fixture(name)), name);
    expect_migrated_whole(frozen(name)["game"], save);
    EXPECT_EQ(save.profile.tables_cleared, 4);
    EXPECT_EQ(save.profile.met[game::ItemKind::Boss], (std::set<std::string>{"critic", "garden-mole"}));
    EXPECT_EQ(save.run.value().record.replay.mods.at(0).name, "garden");

    auto& run = save.run.value().run;
    const RunStatus& status = run.status();
    EXPECT_EQ(std::pair(status.setup.deck, status.setup.stake), std::pair(std::string("heiress"), 2));
    ASSERT_EQ(status.tricks.size(), 1U);
    EXPECT_EQ(status.tricks[0]->id, "candle");
    EXPECT_EQ(status.perks.at(1)->id, "greenhouse");
    EXPECT_EQ(status.shop.prizes.size(), 3U);

    play(run, "pick 1");
    std::vector<std::string> enhanced;
    for (const RunView view = run.view(); const Card card : view.deck) {
        if (card.enhancement != Enhancement::None)
            enhanced.push_back(to_string(card) + ":" + std::string(name_of(card.enhancement)));
    }
    EXPECT_EQ(enhanced, (std::vector<std::string>{"3H:gilded", "AS:inked"}));
}

TEST(FrozenFiles, History) {
    const storage::RunRecord record = storage::read_run_record(frozen("history.json"));
    expect_fields_kept(frozen("history.json"), storage::parse_json(to_json(record).text(), "rewritten"));
    EXPECT_EQ(record.number, 1);
    EXPECT_EQ(record.date, "2026-12-25");
    EXPECT_EQ(record.ending, storage::Ending::Lost);
    ASSERT_EQ(record.hands.size(), 7U);
    const storage::PlayedHand& last = record.hands.back();
    EXPECT_EQ(last.table, (TableRecord{1, Stage::Big, {225}, {221}}));
    EXPECT_EQ(written(last.hand.cards) + " / " + written(last.dealer), "10D JS / 7H 4S JS");
    EXPECT_EQ(last.hand.score.value, 30);
    EXPECT_EQ(last.result, (HandResult{Outcome::Loss, Cause::Lower, 20, 21}));
    EXPECT_EQ(last.jokers, std::vector<std::string>{"hat-check"});
    EXPECT_EQ(record.hands[0].hand.ranking, Ranking::Straight);
}

TEST(FrozenFiles, Replay) {
    const storage::Replay replay = storage::read_replay_file(fixture("replay.jokerjack"));
    expect_fields_kept(frozen("replay.jokerjack"), storage::parse_json(to_json(replay).text(), "rewritten"));
    EXPECT_TRUE(storage::read_replay_file(fixture("history.json")) == replay);
    EXPECT_EQ(replay.seed.text, "frozen 18");
    EXPECT_EQ(replay.moves.at(3), "discard 4");

    // The frozen save holds the content that this run was played under, so a rebalancing cannot hide a change of
    // the engine. If this fails, raise storage::engine_revision.
    const auto old_content = storage::read_run_content(frozen("save.json")["game"]["run"]["content"]);
    for (const auto& content : {old_content, storage::current_content(shipped())}) {
        const bool same_rules = content->signature == replay.rules_signature;
        EXPECT_EQ(game::Playback(replay, *content).verify(),
                  same_rules ? std::nullopt : std::optional(game::Playback::Fault::OtherRules));
    }
}

}  // namespace
}  // namespace jokerjack::test
