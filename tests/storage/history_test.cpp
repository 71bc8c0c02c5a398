#include "jokerjack/game/player_input.hpp"
#include "player.hpp"
#include "support/pinned.hpp"

namespace jokerjack::test {
namespace {

using storage::Ending;
using Fault = game::Playback::Fault;

TEST(History, ADamagedRecordIsKeptAsideAndItsTwinStandsIn) {
    const Scratch folder;
    Session session(pinned(), folder.path());
    session.start_run(rules_of("run"), {"lost"});
    finish_run(session);
    const storage::RunRecord whole = session.record(1);
    put(folder / "history/run-1.json", "{garbled");

    EXPECT_TRUE(session.record(1) == whole);
    EXPECT_TRUE(session.record(1) == whole);
    ASSERT_EQ(session.notices().size(), 1U);
    EXPECT_EQ(session.notices()[0].kind, storage::Notice::Kind::Restored);
    EXPECT_EQ(content_of(folder / "history/run-1.json.damaged-1"), "{garbled");
}

TEST(History, AHandScoredByAFullRackOfPhantomsIsKept) {
    Session session(pinned(), std::nullopt);
    session.start_run(rules_of("run"), {"lost"});
    finish_run(session);
    storage::RunRecord record = session.save().run->record;
    record.hands.at(0).jokers.assign(most_jokers, "encore");
    EXPECT_TRUE(storage::read_run_record(storage::parse_json(to_json(record).text(), "run")) == record);
}

TEST(History, EveryFinishedRunIsKeptHandByHand) {
    const Scratch folder;
    std::optional<Session> session(std::in_place, pinned(), folder.path());
    session->start_run(rules_of("run"), {"never played"});
    session->start_run(rules_of("run"), {"left"});
    play(*session, "deal, stay");
    session->start_run(rules_of("run"), {"lost"});
    finish_run(*session);
    const std::vector<TableRecord> tables = session->run().status().finished_tables;
    const Cards last_cards = session->round().hands()[session->round().hands().size() - 1].cards;
    session->start_run(rules_of("run"), {"next"});

    session.emplace(pinned(), folder.path());
    EXPECT_EQ(session->save().statistics.runs, 2);
    EXPECT_EQ(session->record(1).replay.seed.text, "left");
    EXPECT_EQ(session->record(1).ending, Ending::Abandoned);
    const storage::RunRecord lost = session->record(2);
    EXPECT_EQ(lost.ending, Ending::Lost);
    EXPECT_EQ(lost.hands.back().hand.cards, last_cards);
    EXPECT_EQ(lost.hands.back().table, tables.back());
    Points unexplained;
    for (const TableRecord& table : tables) unexplained += table.score;
    for (const storage::PlayedHand& played : lost.hands) unexplained = unexplained - played.hand.score;
    EXPECT_EQ(unexplained, Points{});
    EXPECT_TRUE(says(refusal_of([&] { static_cast<void>(session->record(3)); }), "run-3.json: cannot be read"));
}

TEST(History, AWonRunStaysOneWinThoughItIsPlayedOn) {
    Session session(pinned(), std::nullopt);
    session.start_run(rules_of("run", "win_scores=1000 push_scores=1000 loss_scores=1000 bust_scores=1000 hands=20"),
                      {"won"});
    finish_run(session);
    const std::size_t hands_to_win = session.record(1).hands.size();
    Events events;
    ASSERT_EQ(reason_of(session.apply(GoEndless{}, events)), "allowed");
    finish_run(session);
    EXPECT_EQ(session.record(1).ending, Ending::Won);
    EXPECT_GT(session.record(1).hands.size(), hands_to_win);
    const storage::Statistics& statistics = session.save().statistics;
    EXPECT_EQ(std::pair(statistics.runs, statistics.wins), std::pair(1, 1));
    EXPECT_EQ(statistics.best_hands.size(), 1U);
    EXPECT_GT(statistics.furthest_ante, pinned().content()->antes());
}

TEST(History, IsNeitherReadAtLaunchNorOverwrittenByAFreshSave) {
    const Scratch folder;
    platform::make_directory(folder / "history");
    const Path earlier = put(folder / "history/run-1.json", "unreadable");
    Session session(pinned(), folder.path());
    EXPECT_TRUE(session.notices().empty());
    session.start_run(rules_of("run"), {"fresh"});
    finish_run(session);
    EXPECT_EQ(content_of(earlier), "unreadable");
    EXPECT_EQ(session.record(2).replay.seed.text, "fresh");
}

TEST(Statistics, StayTheSameSizeForTenThousandRuns) {
    storage::Statistics statistics;
    for (int run = 1; run <= 10'000; ++run) {
        const storage::PlayedHand played{.hand = {hand_of("AS KH").cards, Ranking::Blackjack, {run % 9000}}};
        statistics.add({.number = run, .ending = run % 4 == 0 ? Ending::Won : Ending::Lost, .hands = {played}});
        statistics.bankroll.add(Decimal::whole(run));
        ASSERT_LE(statistics.win_rate.points.size(), 128U);
    }
    EXPECT_EQ(statistics.wins, 2500);
    EXPECT_NEAR(statistics.win_rate.points.back().to_double(), 0.25, 0.001);
    EXPECT_TRUE(std::ranges::equal(statistics.best_hands, std::array{8999, 8998, 8997, 8996, 8995}, {},
                                   &storage::BestHand::run));
    // Every 128th sample is left, from the first on.
    ASSERT_EQ(statistics.bankroll.points.size(), 79U);
    for (std::size_t i = 0; i < 79; ++i) EXPECT_EQ(statistics.bankroll.points[i].whole_part(), 1 + 128 * i);

    const std::string stored = to_json(statistics).text();
    EXPECT_LT(stored.size(), 3000U);
    EXPECT_TRUE(storage::read_statistics(storage::parse_json(stored, "statistics")) == statistics);
}

TEST(Replays, AnExportIsSmallAndPlaysBackToTheSameEnd) {
    const Scratch folder;
    Session session(pinned(), folder.path());
    session.start_run(rules_of("run", "starting_money=50 win_scores=20 loss_scores=5"), {"replay"});
    finish_run(session);
    const auto end = session.run();
    const Path file = session.export_replay(session.record(1));
    EXPECT_LT(content_of(file).size(), 8000U);
    const auto before = files_under(folder);

    ASSERT_EQ(session.watch(storage::read_replay_file(file)), std::nullopt);
    Events events;
    EXPECT_EQ(reason_of(session.apply(Reroll{}, events)), "watching");
    while (const auto next = session.playback()->next()) ASSERT_EQ(reason_of(session.apply(*next, events)), "allowed");
    EXPECT_TRUE(session.run() == end);
    EXPECT_TRUE(files_under(folder) == before);
}

TEST(Replays, TamperingAndOtherRulesAreToldApart) {
    Session session(pinned(), std::nullopt);
    session.start_run(rules_of("run"), {"tampered"});
    play(session, "deal, stay");
    using Tamper = void (*)(storage::Replay&);
    const std::pair<Tamper, Fault> tamperings[] = {
        {[](storage::Replay& replay) { replay.seed.text = "luckier"; }, Fault::OtherEnd},
        {[](storage::Replay& replay) { replay.moves.pop_back(); }, Fault::OtherEnd},
        {[](storage::Replay& replay) { replay.moves.back() = "hit"; }, Fault::OtherEnd},
        {[](storage::Replay& replay) { replay.rules.hands = 20; }, Fault::OtherEnd},
        {[](storage::Replay& replay) { replay.end_digest = "0"; }, Fault::OtherEnd},
        {[](storage::Replay& replay) { replay.moves.emplace_back("stay"); }, Fault::IllegalMove},
        {[](storage::Replay& replay) { replay.rules_signature = "0"; }, Fault::OtherRules},
    };
    for (const auto& [tamper, fault] : tamperings) {
        storage::Replay replay = session.replay();
        tamper(replay);
        EXPECT_EQ(session.watch(replay), fault) << to_json(replay).text();
        EXPECT_EQ(session.playback(), nullptr);
    }
}

}  // namespace
}  // namespace jokerjack::test
