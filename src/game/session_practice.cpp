// The session's practice table: a run that is kept beside the save, and follows the files of the mods.

#include <algorithm>

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/storage/mod_stamp.hpp"
#include "jokerjack/storage/mod_survey.hpp"
#include "jokerjack/storage/warnings.hpp"
#include "run_journal.hpp"

namespace jokerjack::game {
namespace {

storage::SavedRun practice_run(const std::shared_ptr<const storage::RunContent>& content, const TableRules& rules,
                               const Seed& seed, const RunSetup& setup) {
    storage::SavedRun played{content, Run(content->rules, rules, seed, {}, setup), {.date = platform::today()}};
    played.record.replay = {
        .seed = seed, .rules = rules, .setup = played.run.status().setup, .rulebook = content->rulebook};
    played.record.replay.rules_signature = content->signature;
    played.record.replay.mods = content->mods;
    return played;
}

/// The same run with other content. It stops short of a move that is now refused, or would now lose it.
storage::SavedRun played_again(const storage::Replay& so_far,
                               const std::shared_ptr<const storage::RunContent>& content) {
    storage::SavedRun played = practice_run(content, so_far.rules, so_far.seed, so_far.setup);
    for (const std::string& move : so_far.moves) {
        const Command command = parse_command(move);
        Run next = played.run;
        Events events;
        if (next.apply(command, events).refused() || next.status().phase == RunPhase::Lost) break;
        played.run = std::move(next);
        record_move(played, command, events);
    }
    return played;
}

ModNews news_of(const storage::Resources& fresh, const storage::Resources& in_use) {
    ModNews news;
    for (const storage::ModReport& report : storage::survey_mods(fresh)) {
        if (report.state == storage::ModState::Off || !report.is_a_folder) continue;
        news.problems.insert(news.problems.end(), report.problems.begin(), report.problems.end());
        const std::vector<storage::Problem> warnings = storage::warnings_of(report.mod.content_files);
        news.warnings.insert(news.warnings.end(), warnings.begin(), warnings.end());
    }
    for (const auto& mod : in_use.mods()) {
        if (std::ranges::count(fresh.mods(), mod->folder, &storage::Mod::folder) > 0) continue;
        news.kept_last_good = true;
        if (std::ranges::count(fresh.mod_folders(), mod->folder, &storage::ModFolder::path) == 0)
            news.problems.push_back({utf8(mod->folder), 0, "is gone"});
    }
    return news;
}

}  // namespace

void Session::start_practice(const TableRules& rules, const Seed& seed, const RunSetup& setup) {
    read_changed_mods();
    practice_ = practice_run(content(resources_), rules, seed, setup);
    playback_.reset();
    guided_.reset();
}

const storage::SavedRun* Session::played_run() const {
    if (practice_) return &*practice_;
    return save_.run ? &*save_.run : nullptr;
}

bool Session::follow_mods() {
    if (!practice_ || practice_->run.status().is_over() || !read_changed_mods()) return false;
    if (!mod_news_.kept_last_good) practice_ = played_again(practice_->record.replay, content(resources_));
    return true;
}

bool Session::read_changed_mods() {
    std::string stamp = storage::mod_files_stamp(resources_);
    if (stamp == mods_read_) return false;
    mods_read_ = std::move(stamp);
    storage::Resources fresh = resources_.reloaded(settings_.mods_off);
    mod_news_ = news_of(fresh, resources_);
    if (!mod_news_.kept_last_good) adopt(std::move(fresh));
    return true;
}

}  // namespace jokerjack::game
