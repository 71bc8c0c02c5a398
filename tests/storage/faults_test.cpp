// What happens to the saves when something goes wrong.

#include <sys/stat.h>

#include "player.hpp"
#include "support/other_user.hpp"

namespace jokerjack::test {
namespace {

constexpr int steps_saved = 9;

void save_some_play(const Path& folder) {
    Session session(shipped(), folder);
    take_steps(session, 0, steps_saved);
}

/// A changed save with the checksum to match, as a faulty program would write it.
std::string resealed(const std::string& save) {
    if (save.starts_with(R"({"format":1,)")) {
        const std::string checked = save.substr(save.find("\"game\":"));
        return R"({"format":1,"checksum":")" + storage::digest(checked) + "\"," + checked;
    }
    const std::string checked = save.substr(0, save.rfind(storage::checksum_key));
    return checked + R"("checksum":")" + storage::digest(checked) + "\"}";
}

TEST(DamagedSave, IsKeptAsideAndTheLastGoodCopyIsUsed) {
    using Damage = std::string (*)(const std::string&);
    const std::pair<Damage, const char*> damages[] = {
        {[](const std::string&) { return std::string(); }, "is empty"},
        {[](const std::string& save) { return save.substr(0, save.size() / 2); }, "is not whole JSON"},
        {[](const std::string& save) { return std::string(save.size(), '\0'); }, "is not whole JSON"},
        {[](const std::string&) { return std::string("[]"); }, "is not a JSON object"},
        {[](const std::string&) { return std::string(9 << 20, ' '); }, "is larger than the limit"},
        {[](const std::string& save) { return replaced(save, "\"money\":", "\"money\":9"); }, "does not match"},
        {[](const std::string& save) { return resealed(replaced(save, "{\"move\":", "{\"mood\":")); },
         "the journal holds something"},
        {[](const std::string& save) { return resealed(replaced(save, "AS:0", "AH:0")); }, "holds a table that play"},
    };
    for (const auto& [damage, cause] : damages) {
        const Scratch folder;
        save_some_play(folder);
        const std::string damaged = damage(content_of(folder / "save.json"));
        put(folder / "save.json", damaged);
        {
            Session session(shipped(), folder.path());
            ASSERT_EQ(session.notices().size(), 1U) << cause;
            EXPECT_EQ(session.notices()[0].kind, Notice::Kind::Restored);
            EXPECT_TRUE(says(session.notices()[0].cause, std::string("save.json: ") + cause));
            EXPECT_EQ(state_of(session), state_after(steps_saved - 1));
            take_steps(session, steps_saved - 1, steps_saved + 2);
        }
        EXPECT_TRUE(content_of(folder / "save.json.damaged-1") == damaged);
        EXPECT_EQ(state_of(Session(shipped(), folder.path())), state_after(steps_saved + 2));
    }
}

TEST(DamagedSave, NoCutOrChangedByteGoesUnnoticed) {
    const std::string old = content_of(fixture("save.json"));
    const std::array formats{old, write_save(storage::read_save(old, "save.json"))};
    Random random({"damage"}, "test");
    for (int i = 0; i < repeats(400); ++i) {
        const std::string& save = formats[random.below(formats.size())];
        const std::size_t at = random.below(save.size() - 1);
        if (save[at] == ' ' || save[at] == '\n') continue;
        std::string changed = save;
        changed[at] = static_cast<char>(changed[at] ^ (1 << random.below(8)));
        EXPECT_THROW(storage::read_save(changed, "save.json"), UserError) << at;
        EXPECT_THROW(storage::read_save(save.substr(0, at), "save.json"), UserError) << at;
    }
}

TEST(DamagedSave, AStateThatPlayCannotReachIsRefused) {
    const std::string save = content_of(fixture("save.json"));
    const char* const changes[][3] = {
        {R"("bankroll":1002.5)", R"("bankroll":-1)", "'bankroll' must be a number from 0"},
        {R"("bankroll":1002.5)", R"("bankroll":2000)", "differ on the bankroll"},
        {R"("staked":35)", R"("staked":10)", "a table that play cannot reach"},
        {R"("active":1)", R"("active":2)", "a table that play cannot reach"},
        {R"("active":1)", R"("active":0)", "a table that play cannot reach"},
        {R"("phase":"playing")", R"("phase":"insurance")", "a table that play cannot reach"},
        {R"("total":13,"soft":false,"bust":false,"untouched":false,"doubled":false)",
         R"("total":13,"soft":false,"bust":false,"untouched":false,"doubled":true)", "a run that play cannot reach"},
        {R"("total":20)", R"("total":21)", "a table that play cannot reach"},
        {R"("dealer":"AH:13 5C:43")", R"("dealer":"AH:13")", "a table that play cannot reach"},
        {R"("used":"9S:8 )", R"("used":"9S:8 9S:8 )", "a run that play cannot reach"},
        {R"("used":"9S:8 )", R"("used":"9X:8 )", "'9X:8' is not a card"},
        {R"("phase":"table")", R"("phase":"shop")", "a run that play cannot reach"},
        {R"("target":225,"score":26)", R"("target":225,"score":226)", "a run that play cannot reach"},
        {R"("offers":["",)", R"("offers":["apprentice",)", "a run that play cannot reach"},
        {R"("money":0)", R"("money":-1)", "'money' must be a whole number from 0"},
        {R"({"id":"apprentice","growth")", R"({"id":"nobody","growth")", "'nobody' is not in the run's content"},
        {R"("wins":0)", R"("wins":2)", "'wins' must be a whole number from 0 to 1"},
    };
    for (const auto& change : changes) {
        const std::string changed = resealed(replaced(save, change[0], change[1]));
        EXPECT_TRUE(says(refusal_of([&] { storage::read_save(changed, "save.json"); }), change[2])) << change[1];
    }
}

TEST(DamagedSave, WithNoGoodCopyTheGameStartsAfreshAndDeletesNothing) {
    const Scratch folder;
    put(folder / "save.json", "newest");
    put(folder / "save.json.bak", "older");
    put(folder / "save.json.damaged-1", "long ago");
    Session session(shipped(), folder.path());
    EXPECT_EQ(session.notices().at(0).kind, Notice::Kind::Reset);
    EXPECT_EQ(state_of(session), state_after(0));
    take_steps(session, 0, 3);
    std::string kept;
    for (const auto& [name, content] : files_under(folder)) kept += says(name, ".damaged-") ? content + "," : "";
    EXPECT_EQ(kept, "long ago,older,newest,");
}

TEST(NewerFiles, AreRefusedAndNeverOverwritten) {
    const Scratch folder;
    save_some_play(folder);
    put(folder / "save.json", R"({"format": 3, "unheard of": true})");
    put(folder / "settings.toml", "format = 2\nunheard_of = true");
    const auto before = files_under(folder);
    Session session(shipped(), folder.path());
    ASSERT_EQ(session.notices().size(), 2U);
    for (const Notice& notice : session.notices()) {
        EXPECT_EQ(notice.kind, Notice::Kind::Newer);
        EXPECT_TRUE(says(notice.cause, "comes from a newer Jokerjack (format "));
    }
    session.start_run(rules_of("run"), {"newer"});
    finish_run(session);
    session.change_settings([](game::Settings& settings) { settings.fullscreen = true; });
    EXPECT_TRUE(says(session.save_fault(), "newer"));
    EXPECT_TRUE(files_under(folder) == before);
    for (const char* name : {"history.json", "replay.jokerjack"}) {
        const Path file = put(folder / name, replaced(content_of(fixture(name)), "\"format\":1", "\"format\":2"));
        EXPECT_THROW(storage::read_replay_file(file), storage::NewerFormat);
    }
}

/// Plays on, through the end of a run, while `obstruct` keeps the files from being written.
void expect_play_outlasts(const std::function<void(const Path&, const std::function<void()>&)>& obstruct) {
    const Scratch folder;
    save_some_play(folder);
    const auto before = files_under(folder);
    std::optional<Session> session;
    int step = steps_saved;
    obstruct(folder, [&] {
        session.emplace(shipped(), folder.path());
        while (session->save().statistics.runs == 0) take_step(*session, step++);
        session->change_settings([](game::Settings& settings) { settings.fullscreen = true; });
    });
    EXPECT_TRUE(says(session->save_fault(), "cannot be written"));
    EXPECT_EQ(state_of(*session), state_after(step));
    EXPECT_TRUE(files_under(folder) == before) << "the last good save is untouched, and no draft is left";

    take_step(*session, step++);
    EXPECT_EQ(session->save_fault(), "");
    session.emplace(shipped(), folder.path());
    EXPECT_EQ(state_of(*session), state_after(step));
    EXPECT_TRUE(session->settings().fullscreen);
    EXPECT_TRUE(platform::exists(folder / "history/run-1.json"));
}

TEST(UnwritableDisk, PlayGoesOnWhenItIsFull) {
    expect_play_outlasts([](const Path& /*folder*/, const std::function<void()>& play_on) {
        const FullDisk full(100);
        play_on();
    });
}

TEST(UnwritableDisk, PlayGoesOnWhenTheDraftsCannotBeMade) {
    expect_play_outlasts([](const Path& folder, const std::function<void()>& play_on) {
        const std::array drafts{folder / "save.json.tmp", folder / "settings.toml.tmp"};
        for (const Path& draft : drafts) platform::make_directory(draft);
        play_on();
        for (const Path& draft : drafts) std::filesystem::remove(draft);
    });
}

TEST(UnwritableDisk, PlayGoesOnWhenItIsReadOnly) {
    if (!OrdinaryUser::is_possible()) GTEST_SKIP() << "this root cannot act as another user";
    expect_play_outlasts([&](const Path& folder, const std::function<void()>& play_on) {
        for (const auto& [name, content] : files_under(folder)) chmod(name.c_str(), 0444);
        chmod(utf8(folder).c_str(), 0555);
        {
            const OrdinaryUser player;
            play_on();
        }
        chmod(utf8(folder).c_str(), 0755);
    });
}

TEST(SecondCopy, SaysSoAndDamagesNothing) {
    for (const bool has_played : {true, false}) {
        const Scratch folder;
        std::optional<Session> first(std::in_place, shipped(), folder.path());
        first->change_settings([](game::Settings& settings) { settings.music_volume = 5; });
        if (has_played) take_steps(*first, 0, steps_saved);
        const auto before = files_under(folder);

        Session second(shipped(), folder.path());
        EXPECT_EQ(second.notices().at(0).kind, Notice::Kind::InUse);
        take_steps(second, 0, 3);
        first.reset();  // Even now, what the second copy never read is not its to replace.
        second.change_settings([](game::Settings& settings) { settings.fullscreen = true; });
        EXPECT_NE(second.save_fault(), "");
        EXPECT_TRUE(files_under(folder) == before);
    }
}

}  // namespace
}  // namespace jokerjack::test
