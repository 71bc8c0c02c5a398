// Saves that are copied, linked or out of reach.

#include <sys/stat.h>

#include "player.hpp"
#include "support/other_user.hpp"

namespace jokerjack::test {
namespace {

namespace fs = std::filesystem;

void play_a_run(const Path& folder, const std::string& seed) {
    Session session(shipped(), folder);
    session.start_run(rules_of("run"), {seed});
    finish_run(session);
    session.export_replay(session.record(session.save().run->record.number));
}

void copy_save(const Path& from, const Path& to) {
    fs::copy_file(from / "save.json", to / "save.json", fs::copy_options::overwrite_existing);
}

std::string seeds_in_history(const Path& folder) {
    Session session(shipped(), folder);
    std::vector<std::string> seeds;
    for (int number = 1; number <= session.save().statistics.last_number; ++number) {
        const storage::Replay replay = session.record(number).replay;
        EXPECT_EQ(session.watch(replay), std::nullopt) << number;
        seeds.push_back(replay.seed.text);
    }
    EXPECT_EQ(platform::files_in(folder / "history", ".json").size(), seeds.size());
    return text::join(seeds, " ");
}

TEST(CopiedSave, GoesOnWholeAndOverwritesNoOtherRun) {
    const Scratch here;
    const Scratch there;
    for (const char* seed : {"b1", "b2"}) play_a_run(here, seed);
    const auto history = files_under(here / "history");
    {
        Session session(shipped(), there.path());
        session.start_run(rules_of("run"), {"a1"});
        play(session, "deal, stay");
    }
    copy_save(there, here);
    {
        Session session(shipped(), here.path());
        finish_run(session);
        EXPECT_EQ(session.save_fault(), "");
        EXPECT_EQ(session.save().statistics.runs, 1);
        EXPECT_EQ(session.save().statistics.best_hands.at(0).run, 3);
    }
    play_a_run(here, "next");
    EXPECT_EQ(seeds_in_history(here), "b1 b2 a1 next");
    for (const auto& [file, content] : history) EXPECT_TRUE(content_of(file) == content) << file;
}

TEST(CopiedSave, ItsFinishedRunIsFiledOnceHoweverOftenItIsCopied) {
    const Scratch here;
    const Scratch there;
    play_a_run(here, "b1");
    play_a_run(there, "a1");
    for (int copies = 0; copies < 2; ++copies) {
        copy_save(there, here);
        Session(shipped(), here.path()).set_nickname("moved");
        EXPECT_EQ(seeds_in_history(here), "b1 a1");
    }
}

TEST(CopiedSave, AnOlderOneKeepsBothEndsOfItsRun) {
    const Scratch here;
    const Scratch kept;
    std::optional<Session> session(std::in_place, shipped(), here.path());
    session->start_run(rules_of("run"), {"twice"});
    play(*session, "deal, stay");
    copy_save(here, kept);
    finish_run(*session);
    session.reset();
    copy_save(kept, here);
    Session(shipped(), here.path()).start_run(rules_of("run"), {"next"});
    session.emplace(shipped(), here.path());
    EXPECT_EQ(session->record(1).ending, storage::Ending::Lost);
    EXPECT_EQ(session->record(2).ending, storage::Ending::Abandoned);
}

TEST(Exports, NeverReplaceAnotherRun) {
    const Scratch folder;
    Session session(shipped(), folder.path());
    const auto export_run = [&](const char* seed) {
        return session.export_replay({.number = 1, .replay = {.seed = {seed}, .rules = rules_of("run")}}).filename();
    };
    EXPECT_EQ(export_run("first"), "run-1.jokerjack");
    EXPECT_EQ(export_run("second"), "run-1-2.jokerjack");
    EXPECT_EQ(export_run("first"), "run-1.jokerjack");
}

TEST(Links, StayAndTheirFilesAreWritten) {
    const Scratch folder;
    const Path data = folder / "data";
    const Path synced = folder / "synced";
    const std::array linked{"save.json", "save.json.bak", "settings.toml", "exports/run-1.jokerjack"};
    for (const Path& made : {data / "exports", synced / "exports", synced / "history"}) fs::create_directories(made);
    for (const char* name : linked) fs::create_symlink(synced / name, data / name);
    fs::create_directory_symlink("../synced/history", data / "history");

    play_a_run(data, "linked");
    for (const int volume : {1, 2}) {
        Session(shipped(), data).change_settings([=](game::Settings& settings) { settings.music_volume = volume; });
    }
    for (const char* name : linked) EXPECT_TRUE(fs::is_symlink(data / name) && fs::exists(synced / name)) << name;
    EXPECT_EQ(seeds_in_history(synced), "linked");
    EXPECT_EQ(Session(shipped(), synced).settings().music_volume, 2);
}

TEST(Links, ADamagedFileBehindOneIsKeptAsideAndTheLinkStays) {
    const Scratch data;
    const Scratch synced;
    fs::create_symlink(synced / "game.json", data / "save.json");
    std::optional<Session> session(std::in_place, shipped(), data.path());
    take_steps(*session, 0, 9);
    put(synced / "game.json", "{garbled");

    session.emplace(shipped(), data.path());
    EXPECT_EQ(session->notices().at(0).kind, Notice::Kind::Restored);
    take_steps(*session, 8, 10);
    EXPECT_EQ(content_of(data / "save.json.damaged-1"), "{garbled");
    EXPECT_TRUE(fs::is_symlink(data / "save.json"));
    session.emplace(shipped(), data.path());
    EXPECT_EQ(state_of(*session), state_after(10));
}

TEST(Links, AHardLinkedBackupNeverChanges) {
    const Scratch data;
    const Scratch backup;
    Session session(shipped(), data.path());
    take_steps(session, 0, 9);
    fs::create_hard_link(data / "save.json", backup / "save.json");
    take_steps(session, 9, 20);
    EXPECT_EQ(state_of(Session(shipped(), backup.path())), state_after(9));
}

void expect_left_alone(const Path& folder, std::string_view cause) {
    Session session(shipped(), folder);
    ASSERT_EQ(session.notices().size(), 1U) << cause;
    EXPECT_EQ(session.notices()[0].kind, Notice::Kind::Unreadable);
    EXPECT_TRUE(says(session.notices()[0].cause, cause));
    take_steps(session, 0, 3);
    EXPECT_TRUE(says(session.save_fault(), cause));
}

TEST(UnreadableSave, IsNotTakenForDamageWhateverStandsInItsPlace) {
    using Obstruct = void (*)(const Path&);
    const std::pair<Obstruct, const char*> obstructions[] = {
        {[](const Path& file) { fs::create_directory(file); }, "save.json: cannot be read"},
        {[](const Path& file) { mkfifo(file.c_str(), 0600); }, "save.json: cannot be read as a file"},
        {[](const Path& file) { fs::create_symlink("unmounted/save.json", file); }, "cannot be followed to"},
        {[](const Path& file) { fs::create_symlink("save.json", file); }, "save.json: cannot be reached"},
    };
    for (const auto& [obstruct, cause] : obstructions) {
        const Scratch folder;
        obstruct(folder / "save.json");
        expect_left_alone(folder, cause);
        EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1) << cause;
    }
}

TEST(UnreadableSave, IsThereAgainOnceItMayBeRead) {
    if (!OrdinaryUser::is_possible()) GTEST_SKIP() << "this root cannot act as another user";
    const OrdinaryUser player;
    const Scratch folder;
    std::optional<Session> session(std::in_place, shipped(), folder.path());
    take_steps(*session, 0, 9);
    session.reset();
    const auto before = files_under(folder);
    fs::permissions(folder / "save.json", fs::perms::none);
    expect_left_alone(folder, "save.json: cannot be read: Permission denied");
    fs::permissions(folder / "save.json", fs::perms::owner_read);
    EXPECT_TRUE(files_under(folder) == before);
    EXPECT_EQ(state_of(Session(shipped(), folder.path())), state_after(9));
}

TEST(UnreadableFiles, SettingsAndHistoryAreLeftAloneWhileTheGameIsSaved) {
    const Scratch folder;
    play_a_run(folder, "filed");
    fs::remove(folder / "history/run-1.json");
    for (const char* name : {"history/run-1.json", "settings.toml"}) fs::create_directory(folder / name);

    Session session(shipped(), folder.path());
    session.start_run(rules_of("run"), {"next"});
    EXPECT_EQ(session.save_fault(), "");
    EXPECT_EQ(session.record(1).replay.seed.text, "filed");
    session.change_settings([](game::Settings& settings) { settings.fullscreen = true; });
    ASSERT_EQ(session.notices().size(), 2U);
    EXPECT_EQ(session.notices()[0].about, Notice::About::Settings);
    EXPECT_EQ(session.notices()[1].about, Notice::About::History);
    for (const char* name : {"history/run-1.json", "settings.toml"}) EXPECT_TRUE(fs::is_directory(folder / name));
}

}  // namespace
}  // namespace jokerjack::test
