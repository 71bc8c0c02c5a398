// A save is brought up to date, not written again.

#include "player.hpp"
#include "support/long_run.hpp"

namespace jokerjack::test {
namespace {

TEST(Journal, AMoveWritesAsMuchLateInARunAsEarly) {
    const Scratch folder;
    const storage::Resources resources = with_level_targets(folder / "resources");
    std::optional<Session> session(std::in_place, resources, folder / "data");
    start_long_run(*session);
    if (bytes_written() == 0) GTEST_SKIP() << "this system does not count the bytes written";
    const auto bytes_a_move = [&](int ante) {
        play_to_ante(*session, ante);
        session.emplace(resources, folder / "data");  // Even the first moves after a launch write little.
        const std::int64_t before = bytes_written();
        const int moves = play_to_ante(*session, ante + 1);
        return (bytes_written() - before) / moves;
    };
    EXPECT_LT(bytes_a_move(2), 10'000) << "the content is not written again";
    const std::int64_t once_the_collection_is_full = bytes_a_move(50);
    EXPECT_LT(bytes_a_move(100), once_the_collection_is_full + 200);
    EXPECT_EQ(session->save_fault(), "");

    const storage::RunRecord record = session->save().run->record;
    const std::string state = state_of(*session);
    session.emplace(resources, folder / "data");
    EXPECT_TRUE(session->save().run->record == record);
    EXPECT_EQ(state_of(*session), state);
    EXPECT_EQ(session->watch(session->replay()), std::nullopt);
}

TEST(Journal, NothingThatHappensToTheOlderCopiesReachesTheSave) {
    const Scratch folder;
    Session session(shipped(), folder.path());
    Random random({"spoil"}, "test");
    for (int step = 0; step < repeats(300); ++step) {
        take_step(session, step);
        const storage::Save read = storage::read_save(content_of(folder / "save.json"), "save.json");
        ASSERT_TRUE(read.run->record == session.save().run->record) << step;
        const Path copy = folder / std::array{"save.json", "save.json.bak", "save.json.spare"}[random.below(3)];
        if (!platform::exists(copy)) continue;
        const std::string bytes = content_of(copy);
        const std::size_t fate = random.below(12);
        if (fate == 0) std::filesystem::remove(copy);
        if (fate == 1) put(copy, bytes.substr(0, random.below(bytes.size() + 1)));
        if (fate == 2) put(copy, content_of(fixture("save.json")));
        if (fate == 3) put(copy, bytes + "\n");
    }
}

}  // namespace
}  // namespace jokerjack::test
