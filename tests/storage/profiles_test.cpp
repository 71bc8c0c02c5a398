#include "jokerjack/storage/profiles.hpp"

#include <sys/wait.h>

#include <csignal>

#include "jokerjack/storage/data_directory.hpp"
#include "player.hpp"

namespace jokerjack::test {
namespace {

using ProfileNames = std::vector<std::string>;

/// The first profile has a finished run and one under way, among settings and a mod.
class SeveralProfiles : public testing::Test {
protected:
    SeveralProfiles() {
        platform::make_directory(folder / "mods/mine");
        put(folder / "mods/mine/jokers.toml", "");
        session->change_settings([](game::Settings& settings) { settings.music_volume = 5; });
        session->start_run(rules_of("run"), {"first"});
        finish_run(*session);
        take_steps(*session, 0, 6);
        first_state = state_of(*session);
    }

    void reopen(const std::optional<std::string>& profile = std::nullopt) {
        session.emplace(shipped(), folder.path(), profile);
    }
    [[nodiscard]] ProfileNames listed_names() const {
        ProfileNames found;
        for (const storage::ProfileEntry& profile : storage::Profiles(folder).list()) found.push_back(profile.name);
        return found;
    }
    int make(std::string_view name) { return session->claim_profiles().make(name).number; }
    Path export_first() { return session->claim_profiles().export_file(1).file; }

    Scratch folder;
    std::optional<Session> session{std::in_place, shipped(), folder.path()};
    std::string first_state;
};

TEST_F(SeveralProfiles, EachHasItsOwnGameAndTheLastUsedOpens) {
    const std::string first_save = content_of(folder / "save.json");
    session->switch_profile(make("Ann"));
    EXPECT_EQ(state_of(*session), state_after(0));
    EXPECT_EQ(session->nickname(), "Ann");
    EXPECT_TRUE(says(refusal_of([&] { return session->record(1); }), "missing"));
    take_steps(*session, 0, 4);

    reopen();
    EXPECT_EQ(state_of(*session), state_after(4));
    EXPECT_EQ(session->settings().music_volume, 5);
    EXPECT_EQ(content_of(folder / "save.json"), first_save);
    reopen("profile 1");
    EXPECT_FALSE(session->made_its_profile());
    reopen();
    EXPECT_EQ(state_of(*session), first_state);
    EXPECT_EQ(session->nickname(), "Player");
}

TEST_F(SeveralProfiles, ANameIsTextAndNeverAPath) {
    const ProfileNames odd{"../x", "/", "CON", "a\\b:*?", ".", "2", "민수", "שרה", "{0} [mult]", "Café"};
    for (const std::string& name : odd) make(name);
    ProfileNames expected{"Profile 1"};
    expected.insert(expected.end(), odd.begin(), odd.end());
    EXPECT_EQ(listed_names(), expected);
    for (std::size_t i = 0; i < odd.size(); ++i)
        EXPECT_EQ(content_of(folder / "profiles" / std::to_string(i + 2) / "profile-name.txt"), odd[i] + "\n");

    EXPECT_TRUE(says(refusal_of([&] { make(" CAFE\u0301 "); }), "already a profile named 'Café'"));
    EXPECT_TRUE(says(refusal_of([&] { session->rename_profile(1, "con"); }), "already"));
    EXPECT_TRUE(says(refusal_of([&] { make(" \t\x1B"); }), "empty"));
    EXPECT_TRUE(says(refusal_of([&] { make(std::string(33, 'a')); }), "at most 32"));
    EXPECT_TRUE(says(refusal_of([&] { make("a\xFF"); }), "UTF-8"));
    session->rename_profile(4, "con");
    EXPECT_EQ(listed_names()[3], "con");
}

TEST_F(SeveralProfiles, LostOrDamagedNotesLoseNoProfile) {
    session->switch_profile(make("Ann"));
    take_steps(*session, 0, 4);
    std::filesystem::copy(folder / "profiles/2", folder / "profiles/7");
    EXPECT_EQ(listed_names(), (ProfileNames{"Profile 1", "Ann", "Ann (2)"}));

    put(folder / "profiles/last-used.txt", "../..");
    put(folder / "profiles/2/profile-name.txt", "\xC3\x28\xA0");
    std::filesystem::remove(folder / "profiles/7/profile-name.txt");
    EXPECT_EQ(listed_names(), (ProfileNames{"Profile 1", "Profile 2", "Profile 7"}));
    reopen();
    EXPECT_EQ(state_of(*session), first_state);
    reopen("Profile 2");
    EXPECT_EQ(state_of(*session), state_after(4));
}

TEST_F(SeveralProfiles, DeletingTheFirstTakesOnlyItsOwnFiles) {
    make("Ann");
    export_first();
    put(folder / "history/notes.txt", "mine");
    auto kept = files_under(folder);
    std::erase_if(kept, [](const auto& file) {
        return file.first.find("/save.json") != std::string::npos || file.first.find("/run-1.") != std::string::npos;
    });
    EXPECT_EQ(session->delete_profile(1), "");
    EXPECT_TRUE(files_under(folder) == kept);
    EXPECT_EQ(listed_names(), ProfileNames{"Ann"});
    EXPECT_EQ(session->profile_in_use()->name, "Ann");

    take_steps(*session, 0, 2);
    session->delete_profile(2);
    EXPECT_EQ(listed_names(), ProfileNames{"Profile 1"});
    reopen();
    EXPECT_EQ(state_of(*session), state_after(0));
}

TEST_F(SeveralProfiles, AnExportComesBackWholeEvenWithOtherLineEnds) {
    const storage::RunRecord past = session->record(1);
    const Path file = export_first();
    EXPECT_NE(export_first(), file);
    EXPECT_TRUE(
        says(refusal_of([&] { return session->claim_profiles().export_file(1, folder / "save.json"); }), "already"));
    put(file, "\xEF\xBB\xBF" + text::join(text::split(content_of(file), U"\n"), " \r\n\r\n"));

    session->switch_profile(session->claim_profiles().import_file(file).number);
    EXPECT_EQ(session->profile_in_use()->name, "Profile 1 (2)");
    EXPECT_EQ(state_of(*session), first_state);
    EXPECT_TRUE(session->record(1) == past);
    EXPECT_TRUE(session->notices().empty());
}

TEST_F(SeveralProfiles, AnExportSaysWhatItCouldNotRead) {
    put(folder / "history/run-1.json", "{");
    EXPECT_TRUE(session->claim_profiles().export_file(1).left_out.empty());
    put(folder / "history/run-1.json.bak", "{");
    EXPECT_EQ(session->claim_profiles().export_file(1).left_out.size(), 1U);
    put(folder / "save.json", "{");
    put(folder / "save.json.bak", "{");
    EXPECT_TRUE(says(refusal_of([&] { export_first(); }), "save.json: is not whole JSON"));
}

TEST_F(SeveralProfiles, ABadImportNamesItsLineAndWritesNothing) {
    const std::string good = content_of(export_first());
    const std::vector<std::string> lines = text::split(good, U"\n");
    const auto before = files_under(folder);
    const Scratch elsewhere;
    const auto refusal = [&] { return refusal_of([&] { session->claim_profiles().import_file(elsewhere / "p"); }); };
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "p:1: the file is cut short"},
        {lines[2], "p:1: the heading: is not that of an exported profile"},
        {replaced(good, R"("format":1)", R"("format":9)"), "p:1: the heading: comes from a newer Jokerjack"},
        {replaced(good, R"("runs":1)", R"("runs":1,"path":"../x")"), "p:1: the heading: "},
        {replaced(good, "Profile 1", std::string(99, 'a')), "p:1: the heading: a profile's name can have at most"},
        {replaced(good, R"("nickname":"")", R"("nickname":"x")"), "p:2: the save: does not match its checksum"},
        {replaced(good, lines[2], replaced(lines[2], R"("number":1)", R"("number":"../x")")), "p:3: past run 1 of 1: "},
        {replaced(replaced(good, R"("runs":1)", R"("runs":2)"), lines[3], lines[2]), "p:4: past run 2 of 2: another"},
        {replaced(good, lines[3], ""), "the file is cut short: the checksum is missing"},
        {replaced(good, "Profile 1", "Profile 2"), "p:4: the checksum: does not match"},
        {good + "{}", "p:5: there is more"}};
    for (const auto& [content, cause] : faults) {
        put(elsewhere / "p", content);
        EXPECT_TRUE(says(refusal(), cause));
    }
    std::filesystem::resize_file(elsewhere / "p", std::uintmax_t{257} << 20U);
    EXPECT_TRUE(says(refusal(), "larger than the limit of 256 MiB"));
    EXPECT_TRUE(files_under(folder) == before);
}

TEST_F(SeveralProfiles, AFullDiskLeavesNoHalfProfileAndLosesNoMove) {
    const Path file = export_first();
    const int ann = make("Ann");
    {
        const FullDisk full(100);
        EXPECT_TRUE(says(refusal_of([&] { session->claim_profiles().import_file(file); }), "cannot be written"));
        session->set_nickname("Unsaved");
        EXPECT_TRUE(says(refusal_of([&] { session->switch_profile(ann); }), "would be lost"));
    }
    EXPECT_FALSE(platform::exists(folder / "profiles/3.new"));
    EXPECT_EQ(listed_names(), (ProfileNames{"Profile 1", "Ann"}));
    session->switch_profile(ann);
    session->switch_profile(1);
    EXPECT_EQ(session->nickname(), "Unsaved");
}

TEST_F(SeveralProfiles, ASecondCopyChangesNothing) {
    make("Ann");
    const auto before = files_under(folder);
    Session second(shipped(), folder.path());
    EXPECT_TRUE(says(refusal_of([&] { second.delete_profile(2); }), "start the game again"));
    EXPECT_TRUE(says(refusal_of([&] { Session(shipped(), folder.path(), "Bo"); }), "in use by another copy"));
    EXPECT_TRUE(files_under(folder) == before);
}

/// Sends a byte before each change.
[[noreturn]] void change_profiles_until_killed(const Path& folder, const Path& file, int reports) {
    storage::DataDirectory directory(folder);
    storage::Profiles& profiles = directory.claim_profiles();
    const std::vector<std::function<void()>> changes{[&] { profiles.import_file(file, "Ann"); },
                                                     [&] { profiles.make("Bo"); }, [&] { profiles.rename(2, "Cy"); },
                                                     [&] { profiles.remove(1); }, [&] { profiles.remove(2); }};
    for (const auto& change : changes) {
        if (write(reports, "!", 1) != 1) _exit(1);
        change();
    }
    for (;;) pause();
}

TEST_F(SeveralProfiles, AKillLeavesEachChangeWholeOrNotBegun) {
    const Scratch outside;
    const Path file = session->claim_profiles().export_file(1, outside / "p").file;
    const std::string past = content_of(folder / "history/run-1.json");
    const std::string save = storage::write_save(session->save());
    const std::string first_save = content_of(folder / "save.json");
    const std::vector<ProfileNames> stages{
        {"Profile 1"}, {"Profile 1", "Ann"}, {"Profile 1", "Ann", "Bo"}, {"Profile 1", "Cy", "Bo"}, {"Cy", "Bo"},
        {"Bo"}};
    Random random({"profiles"}, "kills");
    for (std::size_t kills = 0; kills < 15 && !HasFailure(); ++kills) {
        const Scratch copy;
        std::filesystem::copy(folder, copy, std::filesystem::copy_options::recursive);
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const pid_t changer = fork();
        ASSERT_GE(changer, 0);
        if (changer == 0) change_profiles_until_killed(copy, file, ends[1]);
        close(ends[1]);
        const std::size_t begun = kills % 5;
        char byte = 0;
        for (std::size_t heard = 0; heard <= begun; ++heard) EXPECT_EQ(read(ends[0], &byte, 1), 1);
        usleep(static_cast<useconds_t>(random.below(begun == 0 ? 20'000 : 300)));
        kill(changer, SIGKILL);
        waitpid(changer, nullptr, 0);
        close(ends[0]);

        storage::DataDirectory reopened(copy);
        ProfileNames found;
        for (const storage::ProfileEntry& profile : reopened.claim_profiles().list()) {
            found.push_back(profile.name);
            if (profile.name == "Bo") continue;
            const Path own = reopened.profiles().folder(profile.number);
            EXPECT_TRUE(content_of(own / "save.json") == (profile.number == 1 ? first_save : save));
            EXPECT_TRUE(content_of(own / "history/run-1.json") == past);
        }
        EXPECT_EQ(std::ranges::count(std::span(stages).subspan(begun), found), 1) << text::join(found, ", ");
        EXPECT_EQ(platform::exists(copy / "save.json.bak"), found.front() == "Profile 1");
        EXPECT_EQ(content_of(copy / "settings.toml"), content_of(folder / "settings.toml"));
    }
}

// Where a kill falls is luck, so the states that it can leave are also set up by hand.
TEST_F(SeveralProfiles, WhatAKillLeftIsHiddenAndThenClearedAway) {
    make("Ann");
    session.reset();
    for (const char* half : {"profiles/3.new", "profiles/4.deleted"})
        std::filesystem::copy(folder / "profiles/2", folder / half);
    put(folder / "profiles/first.deleted", "");
    std::filesystem::remove(folder / "save.json");
    EXPECT_EQ(listed_names(), ProfileNames{"Ann"});

    reopen();
    EXPECT_EQ(session->profile_in_use()->name, "Ann");
    for (const char* gone :
         {"profiles/3.new", "profiles/4.deleted", "profiles/first.deleted", "save.json.bak", "history"})
        EXPECT_FALSE(platform::exists(folder / gone)) << gone;
}

}  // namespace
}  // namespace jokerjack::test
