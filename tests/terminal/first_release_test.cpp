// fixtures/format-1/data-directory was made by playing the first release, and is never changed. played-on.jsonl holds
// the moves with which that release finished its run, and the state after each.

#include "call.hpp"
#include "jokerjack/game/session.hpp"

namespace jokerjack::test {
namespace {

using storage::Ending;

class FirstRelease : public testing::Test {
protected:
    FirstRelease() { std::filesystem::copy(fixture("data-directory"), data, std::filesystem::copy_options::recursive); }

    [[nodiscard]] Reply call_there(const std::string& command, const std::string& input = "") const {
        return call(command + " --json --data-dir " + in_quotes(data), input);
    }

    void expect_the_same_states_after(std::size_t moves_made) const {
        std::vector<storage::Node> steps;
        for (const std::string& line : text::split(content_of(fixture("played-on.jsonl")), U"\n"))
            steps.push_back(storage::parse_json(line, "played-on.jsonl"));
        ASSERT_EQ(steps.size(), 101U);

        // Over several launches, so that the migrated save is read back too.
        for (std::size_t first = moves_made; first < steps.size(); first += 40) {
            const auto sitting = std::span(steps).subspan(first, std::min<std::size_t>(40, steps.size() - first));
            std::string moves;
            for (const storage::Node& step : sitting) moves += step["move"].text() + "\n";
            const Reply reply = call_there("play", moves);
            EXPECT_EQ(reply.error, "");
            for (std::size_t line = 1; const storage::Node& step : sitting)
                expect_fields_kept(step["state"], reply.json(line++));
        }
        const Path filed = data / "history/run-5.json";
        EXPECT_EQ(storage::read_replay_file(filed).end_digest, "771d95613b6da6db");
        EXPECT_EQ(call_there("replay " + in_quotes(filed)).status, 0);
    }

    Scratch data;
};

TEST_F(FirstRelease, ItsDataDirectoryOpensWholeAndUnchanged) {
    const auto before = files_under(data);
    const storage::Resources resources(shipped().directory(), {.data_directory = utf8(data)});
    EXPECT_EQ(resources.mods().size(), 1U);
    const game::Session session(resources, data.path());
    EXPECT_EQ(
        session.settings(),
        (game::Settings{.four_colour_suits = true, .music_volume = 80, .coach = storage::CoachLevel::FlagMistakes}));
    const storage::Save& save = session.save();
    EXPECT_EQ(session.nickname(), "카드 왕");
    EXPECT_EQ(save.profile.tables_cleared, 80);
    EXPECT_EQ(save.profile.winning_jokers.size(), 9U);
    EXPECT_EQ(session.unlocks().highest_stake("standard"), 2) << "won with options of its own, and it stays earned";
    EXPECT_EQ(session.unlocks().highest_stake("rose-bed"), 2);
    EXPECT_EQ(std::tuple(save.statistics.runs, save.statistics.wins, save.statistics.furthest_ante),
              std::tuple(4, 2, 16));

    const std::pair<Ending, std::size_t> history[] = {
        {Ending::Lost, 20}, {Ending::Abandoned, 1}, {Ending::Won, 74}, {Ending::Won, 37}};
    for (int number = 1; const auto& [ending, hands] : history) {
        const storage::RunRecord record = session.record(number++);
        EXPECT_EQ(record.ending, ending);
        EXPECT_EQ(record.hands.size(), hands);
    }
    EXPECT_TRUE(session.notices().empty());
    EXPECT_TRUE(files_under(data) == before);
}

TEST_F(FirstRelease, EveryReplayVerifies) {
    for (const char* name : {"history/run-1.json", "history/run-2.json", "history/run-2.json.bak", "history/run-3.json",
                             "history/run-4.json", "exports/run-3.jokerjack", "exports/run-4.jokerjack"}) {
        const Reply reply = call_there("replay " + in_quotes(data / name));
        EXPECT_EQ(reply.status, 0) << reply.error;
        EXPECT_TRUE(reply.json(0)["verified"].flag()) << name;
    }
}

TEST_F(FirstRelease, ItsClassicRoundGoesOn) {
    const storage::Node end = call_there("play --table casino --moves stay").last_json();
    EXPECT_EQ(listed(end["hands"].items()[0]["cards"]), "9S,AD");
    EXPECT_EQ(listed(end["dealer"]["cards"]), "5H,7D,JS");
    EXPECT_EQ(end["bankroll"].text(), "1015");
}

TEST_F(FirstRelease, ItsRunPlaysOnToTheSameStates) {
    expect_the_same_states_after(0);
}

// The same game twelve moves on, as it was first written in format 2.
TEST_F(FirstRelease, SoDoesItsSaveInFormat2) {
    put(data / "save.json", content_of(source_directory / "tests/fixtures/format-2/save.json"));
    expect_the_same_states_after(12);
}

}  // namespace
}  // namespace jokerjack::test
