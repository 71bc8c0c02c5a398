#include "call.hpp"
#include "jokerjack/game/session.hpp"
#include "support/environment.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

/// The pinned content as rulebook 1, and a second in which the first target is 777 and there is a joker, a deck and a
/// stake more.
class Rulebooks : public testing::Test {
protected:
    Rulebooks() {
        const auto copy = [&](const char* from, const char* to) {
            std::filesystem::copy(pinned().directory() / from, folder / to, std::filesystem::copy_options::recursive);
        };
        std::filesystem::create_directory(folder / "content");
        for (const char* part : {"tables", "text", "content/1"}) copy(part, part);
        copy("content/1", "content/2");
        const Path second = folder / "content/2";
        for (const char* later : {"stakes.toml", "dealers.toml", "favours.toml", "challenges.toml"})
            put(second / later, "");
        put(second / "run.toml", replaced(content_of(second / "run.toml"), "[150,", "[777,"));
        put(second / "jokers.toml", content_of(second / "jokers.toml") + joker_toml("newcomer"));
        put(second / "decks.toml",
            content_of(second / "decks.toml") + "[[deck]]\nid = 'novel'\n[[stake]]\nid = 'lead'\n");
    }

    [[nodiscard]] Reply run(const std::string& command, const std::string& input = "") const {
        return call(command + " --json", input, storage::Resources(folder.path()));
    }
    [[nodiscard]] std::string rulebook_and_target(const std::string& command) const {
        const storage::Node state = run(command).json(0);
        return state["rulebook"].text() + " " + state["target"].text();
    }

    Variable unset{"JOKERJACK_RULEBOOK", ""};
    Scratch folder;
    Scratch data;
    std::string saved = " --data-dir " + in_quotes(data);
};

TEST_F(Rulebooks, TheFlagComesBeforeTheVariableAndThatBeforeTheNewest) {
    EXPECT_EQ(rulebook_and_target("play --seed a"), "2 777");
    EXPECT_EQ(rulebook_and_target("--rulebook 1 play --seed a"), "1 150");
    const Variable first("JOKERJACK_RULEBOOK", " 1 ");
    EXPECT_EQ(rulebook_and_target("play --seed a"), "1 150");
    EXPECT_EQ(rulebook_and_target("play --seed a --rulebook 2"), "2 777");
    for (const std::string command : {"list", "runs --bot novice --runs 1"}) {
        EXPECT_EQ(run(command).json(0)["rulebook"].text(), "1");
        EXPECT_FALSE(says(run(command).out, "newcomer"));
        EXPECT_EQ(run(command + " --rulebook 2").json(0)["rulebook"].text(), "2");
        EXPECT_TRUE(says(run(command + " --rulebook 2").out, "newcomer"));
    }
}

TEST_F(Rulebooks, AnUnknownOneIsRefusedWithWhereItCameFrom) {
    for (const std::string typed : {"0", "3", "1.5", "two", "", "../1"}) {
        expect_refused(run("list --rulebook '" + typed + "'"),
                       "--rulebook: there is no rulebook '" + typed + "'; this release has rulebooks 1 to 2");
    }
    const Variable unknown("JOKERJACK_RULEBOOK", "9");
    expect_refused(run("play"), "JOKERJACK_RULEBOOK: there is no rulebook '9'");
}

TEST_F(Rulebooks, ARecordedGameFallsToTheFirstUnlessItUsesSomethingLater) {
    const std::string recorded = "play --seed a --moves stay";
    EXPECT_EQ(rulebook_and_target(recorded + " --deck heiress --stake 3"), "1 150");
    EXPECT_TRUE(says(run(recorded).error, "played under rulebook 1"));
    expect_refused(run("play --seed a --moves next"), "played under rulebook 1");
    for (const char* later : {" --rulebook 2", " --deck novel", " --stake 4", " --stake LEAD"}) {
        EXPECT_EQ(rulebook_and_target(recorded + later), "2 777");
        EXPECT_EQ(run(recorded + later).error, "");
    }
    EXPECT_EQ(rulebook_and_target("play --seed a --moves 'stay,buy Newcomer'"), "2 777");
    EXPECT_EQ(run("play --seed a --table duel --moves ''").error, "");
    const Variable first("JOKERJACK_RULEBOOK", "1");
    EXPECT_EQ(run(recorded).error, "") << "a script that asks for it needs no telling";
}

TEST_F(Rulebooks, ASavedRunAndItsReplayKeepTheirOwn) {
    std::string staying;
    for (int hand = 0; hand < 100; ++hand) staying += "stay\nnext\n";
    for (const auto& [own, other] : {std::pair("1", "2"), std::pair("2", "1")}) {
        EXPECT_EQ(run("play --new --seed a --rulebook " + (own + saved), "stay\n").error, "");
        const Reply went_on = run("play --rulebook " + (other + saved), staying);
        EXPECT_TRUE(says(went_on.error, "the saved run goes on with its own"));
        EXPECT_EQ(went_on.last_json()["rulebook"].text(), own);
        ASSERT_EQ(went_on.last_json()["phase"].text(), "lost");

        const Path filed = data / "history" / ("run-" + std::string(own) + ".json");
        const storage::Node verified = run("replay " + in_quotes(filed) + " --rulebook " + other).json(0);
        EXPECT_TRUE(verified["verified"].flag());
        EXPECT_EQ(verified["rulebook"].text(), own);
        const storage::Resources resources(folder.path(), {}, std::stoi(other));
        EXPECT_EQ(game::Session(resources, std::nullopt).watch(storage::read_replay_file(filed)), std::nullopt);
    }

    const std::string first = content_of(data / "history/run-1.json");
    const Path unnamed = put(data / "unnamed.json", replaced(first, "\"rulebook\":1,", ""));
    EXPECT_EQ(run("replay " + in_quotes(unnamed)).status, 0);
    const Reply later =
        run("replay " + in_quotes(put(data / "later.json", replaced(first, "\"rulebook\":1", "\"rulebook\":3"))));
    expect_refused(later, "was played under rulebook 3");
    EXPECT_EQ(later.json(0)["problem"].text(), "other-rulebook");
}

}  // namespace
}  // namespace jokerjack::test
