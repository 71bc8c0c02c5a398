#include <sys/wait.h>

#include <csignal>

#include "player.hpp"

namespace jokerjack::test {
namespace {

/// Sends a byte once the game is open, and one after each step, which is when a front end would show it.
[[noreturn]] void play_until_killed(const Path& folder, int step, int reports) {
    Session session(shipped(), folder);
    while (session.save_fault().empty() && write(reports, "!", 1) == 1) take_step(session, step++);
    _exit(1);
}

/// Returns how many steps the player had been shown.
int kill_a_player(const Path& folder, int first_step, Random& random) {
    std::array<int, 2> ends{};
    const pid_t player = pipe(ends.data()) == 0 ? fork() : -1;
    if (player < 0) throw std::runtime_error("cannot start a player");
    if (player == 0) {
        close(ends[0]);
        play_until_killed(folder, first_step, ends[1]);
    }
    close(ends[1]);

    int heard = 0;
    char byte = 0;
    // Waiting for a report or two first makes the instant fall within a step on a slow machine too.
    for (std::size_t awaited = random.below(3); awaited > 0 && read(ends[0], &byte, 1) == 1; --awaited) ++heard;
    usleep(static_cast<useconds_t>(random.below(1500)));
    kill(player, SIGKILL);
    int status = 0;
    waitpid(player, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) << "the player failed by itself";
    while (read(ends[0], &byte, 1) == 1) ++heard;
    close(ends[0]);
    return std::max(0, heard - 1);
}

// The twin never saves. To match it in every card and coin is to have no payout lost or made twice.
TEST(Kills, AtRandomInstantsLoseNothing) {
    const Scratch folder;
    Session twin(shipped(), std::nullopt);
    Random random({"kills"}, "test");
    int step = 0;
    int mid_write = 0;
    // How far play gets depends on the machine, and it must get past the end of a run.
    for (int kills = 0; (kills < repeats(1000) || twin.save().statistics.runs == 0) && !HasFailure(); ++kills) {
        const int shown = step + kill_a_player(folder, step, random);
        if (platform::exists(folder / "save.json.tmp")) ++mid_write;
        while (step < shown) take_step(twin, step++);

        const Session reopened(shipped(), folder.path());
        ASSERT_TRUE(reopened.notices().empty()) << reopened.notices()[0].cause;
        // The next step may have been saved and not yet shown.
        if (state_of(reopened) != state_of(twin)) take_step(twin, step++);
        ASSERT_EQ(state_of(reopened), state_of(twin)) << "after kill " << kills;
    }
    RecordProperty("steps", step);
    RecordProperty("kills_that_left_a_draft", mid_write);

    const Session reopened(shipped(), folder.path());
    for (int number = 1; number <= twin.save().statistics.runs; ++number) {
        EXPECT_TRUE(reopened.record(number).hands == twin.record(number).hands) << number;
    }
}

TEST(Kills, BetweenTheTwoRenamesLeaveTheMoveBefore) {
    const Scratch folder;
    {
        Session session(shipped(), folder.path());
        take_steps(session, 0, 5);
    }
    platform::move_file(folder / "save.json", folder / "save.json.tmp");
    const Session reopened(shipped(), folder.path());
    EXPECT_TRUE(reopened.notices().empty());
    EXPECT_EQ(state_of(reopened), state_after(4));
}

TEST(Kills, BeforeAFinishedRunIsFiledDoNotLoseIt) {
    const Scratch folder;
    std::optional<Session> session(std::in_place, shipped(), folder.path());
    session->start_run(rules_of("run"), {"unfiled"});
    finish_run(*session);
    const storage::RunRecord finished = session->record(1);
    std::filesystem::remove(folder / "history/run-1.json");

    session.emplace(shipped(), folder.path());
    EXPECT_TRUE(session->record(1) == finished);
    session->start_run(rules_of("run"), {"next"});
    EXPECT_EQ(content_of(folder / "history/run-1.json"), to_json(finished).text());
    EXPECT_EQ(session->save().statistics.runs, 1);
}

}  // namespace
}  // namespace jokerjack::test
