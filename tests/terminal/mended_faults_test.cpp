// fixtures/format-1/mended-faults was made by playing the first release, and is never changed. Each run in it met a
// fault of that release:
//   minted-discards  gained two discards by reordering its jokers, and used one of them;
//   mult-ceiling     had a mult that stopped at 2^63 millionths, which scored 9.22e18;
//   old-ceiling      went on so to ante 55, whose target stopped at 2^63 too.

#include "call.hpp"
#include "jokerjack/game/session.hpp"

namespace jokerjack::test {
namespace {

class MendedFaults : public testing::Test {
protected:
    MendedFaults() { copy_in("mods", data / "mods"); }

    static void copy_in(const std::string& name, const Path& folder) {
        std::filesystem::copy(fixture("mended-faults/" + name), folder, std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] Reply call_there(const std::string& command) const {
        return call(command + " --json --data-dir " + in_quotes(data));
    }

    void expect_named_as_mended(const Path& replay) const {
        SCOPED_TRACE(utf8(replay));
        const Reply reply = call_there("replay " + in_quotes(replay));
        expect_refused(reply, "met a fault of an earlier release that has since been mended");
        EXPECT_FALSE(reply.json(0)["verified"].flag());
        EXPECT_EQ(reply.json(0)["problem"].text(), "mended-fault");
    }

    Scratch data;
};

TEST_F(MendedFaults, TheirReplaysSayWhyTheyDoNotVerifyAndCanStillBeWatched) {
    const storage::Resources resources(shipped().directory(), {.data_directory = utf8(data)});
    for (const std::string name : {"minted-discards", "mult-ceiling", "old-ceiling"}) {
        const Path file = fixture("mended-faults/replays/" + name + ".json");
        expect_named_as_mended(file);
        game::Session session(resources, std::nullopt);
        EXPECT_EQ(session.watch(storage::read_replay_file(file)), game::Playback::Fault::MendedFault) << name;
        EXPECT_TRUE(session.playback()) << name;
    }
}

TEST_F(MendedFaults, ASaveWithMintedDiscardsKeepsThemAndPlaysOn) {
    copy_in("minted-discards", data);
    const Reply reply = call_there("play --moves 'hit,discard 3,stay,stay'");
    EXPECT_EQ(reply.error, "");
    EXPECT_EQ(reply.json(0)["discards_left"].text(), "1");
    EXPECT_EQ(reply.last_json()["phase"].text(), "shop");

    EXPECT_EQ(call_there("play --new --moves ''").status, 0);
    expect_named_as_mended(data / "history/run-1.json");
}

TEST_F(MendedFaults, ASaveAtTheOldCeilingGetsItsTrueTargetAndPlaysToItsEnd) {
    copy_in("old-ceiling", data);
    const Reply opened = call_there("play --moves stay");
    EXPECT_EQ(opened.error, "");
    EXPECT_EQ(opened.json(0)["ante"].text(), "55");
    EXPECT_DOUBLE_EQ(figure(opened.json(0)["target"]), 60'000 * 1.2 * (1LL << 47));
    EXPECT_EQ(opened.last_json()["score"].text(), "1050000000000000");

    const Reply ended = call_there("play --moves stay,stay,stay,stay");
    EXPECT_EQ(ended.error, "");
    EXPECT_EQ(ended.last_json()["phase"].text(), "lost");
    expect_named_as_mended(data / "history/run-1.json");
}

}  // namespace
}  // namespace jokerjack::test
