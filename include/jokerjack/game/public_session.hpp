#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "jokerjack/domain/classic/classic_view.hpp"
#include "jokerjack/game/guided_step.hpp"
#include "jokerjack/game/mod_news.hpp"
#include "jokerjack/game/progress.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/odds/review.hpp"
#include "jokerjack/storage/settings.hpp"
#include "jokerjack/storage/statistics.hpp"
#include "jokerjack/storage/stored_file.hpp"

namespace jokerjack::storage {
class Profiles;
struct ProfileEntry;
}  // namespace jokerjack::storage

namespace jokerjack::game {

class Session;
using storage::Settings;
using storage::TableSpec;

/// It owns all that it reads, so it can run on any thread. Empty if stopped.
using ReviewWork = std::function<std::optional<odds::Review>(const std::stop_token&, const odds::Progress&)>;

struct ReplayProgress {
    std::size_t moves_played = 0;
    std::size_t moves = 0;
    std::optional<Command> next;  ///< Empty after the last move.
};

struct ReplayOpening {
    bool watching = false;
    RichText fault;  ///< Empty if the replay is sound. One that only touched a mended fault is watched all the same.
};

/// For whoever must own a session without seeing into it.
std::shared_ptr<Session> open_session(const storage::Resources& resources, const Path& data_directory,
                                      const std::optional<std::string>& profile);

/// A session as far as a player may know it: views, `check` and `apply`, and never the engine, which holds the
/// face-down cards. Scenes get this and nothing more. What has no comment here is as in `Session`.
class PublicSession {
public:
    explicit PublicSession(Session& session) : session_(session) {}

    // The game that commands go to.
    [[nodiscard]] Mode mode() const;
    /// False at a classic table, and before the first run.
    [[nodiscard]] bool in_run() const;
    [[nodiscard]] RunView run_view() const;
    /// The part of the view that costs no copy.
    [[nodiscard]] const RunStatus& run_status() const;
    [[nodiscard]] ClassicView classic_view() const;
    [[nodiscard]] RoundView round_view() const;
    /// The whole of a side's deck, wherever its cards lie.
    [[nodiscard]] std::vector<Card> cards_owned(Side side) const;
    [[nodiscard]] Verdict check(const Command& command) const;
    /// As `check`, but by the rules alone, even in a replay or at the guided table.
    [[nodiscard]] Verdict check_rules(const Command& command) const;
    Verdict apply(const Command& command, Events& events);

    // Going from game to game.
    /// A setup for practice starts a practice run, which leaves the saved one alone.
    void start_run(const TableRules& rules, const Seed& seed, const RunSetup& setup, std::optional<int> rulebook);
    Verdict sit(const TableSpec& table, const std::optional<Seed>& seed);
    void resume(Mode mode);
    [[nodiscard]] bool run_in_progress() const;
    [[nodiscard]] bool run_counts() const;
    [[nodiscard]] bool classic_round_in_play() const;
    [[nodiscard]] Mode last_played() const;
    /// These three are null if there is no such saved game.
    [[nodiscard]] const TableRecord* saved_table() const;
    [[nodiscard]] const storage::RunRecord* saved_record() const;
    [[nodiscard]] const TableSpec* saved_seat() const;

    // Replays and reviews.
    /// Throws a UserError if a move cannot be read.
    ReplayOpening watch(const storage::Replay& replay);
    [[nodiscard]] bool watching() const;
    /// Empty unless a replay is being watched.
    [[nodiscard]] std::optional<ReplayProgress> replay_progress() const;
    /// Of the practice run, or else the saved one. Throws a UserError if a move cannot be read.
    [[nodiscard]] ReviewWork review_of_run() const;
    /// Remembers the classic table as it stands, to be given the commands that follow and who judges them.
    using SittingReview = std::function<ReviewWork(std::vector<Command>, odds::Referee)>;
    [[nodiscard]] SittingReview review_from_here() const;

    // The guided table.
    [[nodiscard]] bool offers_guided_table() const;
    void withdraw_guided_table();
    void start_guided_table();
    [[nodiscard]] bool guiding() const;
    /// These three are only for while it is played.
    [[nodiscard]] GuidedStep guided_step() const;
    [[nodiscard]] std::optional<Command> guided_command() const;
    [[nodiscard]] RichText why_not_guided(const Command& command) const;

    // The practice table.
    [[nodiscard]] bool practising() const;
    /// That of the practice run if there is one, or else the saved run's.
    [[nodiscard]] const storage::RunRecord* played_record() const;
    bool follow_mods();
    [[nodiscard]] const ModNews& mod_news() const;

    // The player.
    [[nodiscard]] std::string nickname() const;
    /// Empty if none is set.
    [[nodiscard]] const std::string& chosen_nickname() const;
    void set_nickname(std::string nickname);
    [[nodiscard]] const std::optional<TableRules>& casino_rules() const;
    [[nodiscard]] const storage::Profile& profile() const;
    [[nodiscard]] const storage::Statistics& statistics() const;
    [[nodiscard]] Unlocks unlocks(bool seeded = false) const;
    [[nodiscard]] const std::vector<const FeatSpec*>& new_feats() const;
    void note_review(int decisions, int best_moves);
    void choose(const std::string& deck, int stake);
    void keep_school(const storage::SchoolRecord& record);
    [[nodiscard]] std::optional<storage::DailyResult> todays_result() const;
    [[nodiscard]] bool is_daily(const storage::RunRecord& record) const;

    // The profiles.
    [[nodiscard]] const storage::ProfileEntry* profile_in_use() const;
    [[nodiscard]] bool made_its_profile() const;
    [[nodiscard]] const storage::Profiles& profiles() const;
    storage::Profiles& claim_profiles();
    void switch_profile(int number);
    void rename_profile(int number, std::string_view name);
    std::string delete_profile(int number);

    // Settings and words.
    [[nodiscard]] const Settings& settings() const;
    void change_settings(const std::function<void(Settings&)>& change);
    void override_settings(const std::function<void(Settings&)>& change);
    [[nodiscard]] storage::Locale language() const;
    [[nodiscard]] Wording words() const;
    [[nodiscard]] Wording todays_words() const;

    // Files.
    [[nodiscard]] const storage::Resources& resources() const;
    void reload_mods();
    [[nodiscard]] std::size_t reloads() const;
    void turn_mod(const std::string& name, bool on);
    /// Where mods are installed. Empty without a data directory.
    [[nodiscard]] Path mods_folder() const;
    /// Throws a UserError if it cannot be made.
    void make_mods_folder() const;
    [[nodiscard]] const std::vector<storage::Notice>& notices() const;
    [[nodiscard]] const std::string& save_fault() const;
    void retry_saving();
    [[nodiscard]] storage::RunRecord record(int number) const;
    [[nodiscard]] const Content& content_of(const storage::Replay& replay) const;
    Path export_replay(const storage::RunRecord& record);
    Path save_picture(std::string_view png);
    Path save_chart(std::string_view png);
    [[nodiscard]] Path own_tables_folder() const;
    /// Throws a UserError if it cannot be made.
    void make_own_tables_folder() const;
    [[nodiscard]] std::vector<Path> own_table_files() const;

private:
    Session& session_;
};

}  // namespace jokerjack::game
