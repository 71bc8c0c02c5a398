#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "jokerjack/game/guided_table.hpp"
#include "jokerjack/game/mod_news.hpp"
#include "jokerjack/game/playback.hpp"
#include "jokerjack/game/progress.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/save.hpp"
#include "jokerjack/storage/settings.hpp"
#include "jokerjack/storage/stored_file.hpp"

namespace jokerjack::storage {
class DataDirectory;
class Profiles;
struct ProfileEntry;
}  // namespace jokerjack::storage

namespace jokerjack::game {

using storage::Settings;
using storage::TableSpec;

/// The player's games, profile and settings, for the window and the terminal alike. Every change is
/// saved before the call that made it returns, and so before anything of it is shown.
class Session {
public:
    /// Without a data directory nothing is read or written. It opens the profile last used, or else the one named,
    /// which is made if need be; if that cannot be done it throws a UserError.
    Session(const storage::Resources& resources, const std::optional<Path>& data_directory,
            const std::optional<std::string>& profile = std::nullopt);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] const storage::Resources& resources() const { return resources_; }
    /// Reads the mods again, without those that the settings turn off. A run that has begun keeps its own content.
    /// Content and words that were handed out before stay valid, though no longer today's.
    void reload_mods();
    [[nodiscard]] std::size_t reloads() const { return former_resources_.size(); }
    /// By its folder's name. It is kept in the settings, and the mods are reloaded.
    void turn_mod(const std::string& name, bool on);
    [[nodiscard]] const storage::Save& save() const { return save_; }
    /// What has been found wrong in the data directory, oldest first.
    [[nodiscard]] const std::vector<storage::Notice>& notices() const { return notices_; }
    /// Why play is not being saved; empty while it is.
    [[nodiscard]] const std::string& save_fault() const { return save_fault_; }
    /// Writes again whatever could not be written before.
    void retry_saving();

    [[nodiscard]] const Settings& settings() const { return settings_; }
    void change_settings(const std::function<void(Settings&)>& change);
    /// For this launch only, as a flag asks.
    void override_settings(const std::function<void(Settings&)>& change) { change(settings_); }
    /// The one that is shown, which is English if the one chosen is not there.
    [[nodiscard]] storage::Locale language() const;
    [[nodiscard]] Wording words() const;
    /// For today's content, which the saved run's own words may no longer suit.
    [[nodiscard]] Wording todays_words() const { return Wording(resources_.catalog(language())); }

    /// Null without a data directory.
    [[nodiscard]] const storage::ProfileEntry* profile_in_use() const;
    [[nodiscard]] bool made_its_profile() const { return made_its_profile_; }
    /// The rest of these throw a UserError if they cannot be done.
    [[nodiscard]] const storage::Profiles& profiles() const;
    /// For making, exporting and importing, which leave the profile in use as it is.
    storage::Profiles& claim_profiles();
    void switch_profile(int number);
    void rename_profile(int number, std::string_view name);
    /// If it is the one in use, another is opened. Returns why some of its files remain, or nothing.
    std::string delete_profile(int number);

    /// If none is set, the profile's name where that can be one, or else the default.
    [[nodiscard]] std::string nickname() const;
    void set_nickname(std::string nickname);

    /// Everything is open by the setting, in play without saves, and to a run whose seed the player gives.
    [[nodiscard]] Unlocks unlocks(bool seeded = false) const;
    /// Only a run that counts does feats, and only where they are saved.
    [[nodiscard]] bool follows_feats() const;
    /// Those done since this launch, oldest first, for a screen to announce.
    [[nodiscard]] const std::vector<const FeatSpec*>& new_feats() const { return new_feats_; }
    /// Keeps, for the statistics, how many of the saved run's decisions the coach's review found best.
    void note_review(int decisions, int best_moves);
    /// Remembers a deck and stake for the runs to come.
    void choose(const std::string& deck, int stake);
    void keep_school(const storage::SchoolRecord& record);
    /// Empty until a daily run of today has ended.
    [[nodiscard]] std::optional<storage::DailyResult> todays_result() const;
    [[nodiscard]] bool is_daily(const storage::RunRecord& record) const;

    /// A run in progress is recorded as abandoned. The content must have the setup's deck and stake. By default the
    /// rulebook is that of the resources.
    void start_run(const TableRules& rules, const Seed& seed, const RunSetup& setup = {},
                   std::optional<int> rulebook = std::nullopt);
    [[nodiscard]] bool run_in_progress() const;
    /// Whether the saved run counts towards unlocks and stakes. False in practice.
    [[nodiscard]] bool run_counts() const;
    /// The saved run so far.
    [[nodiscard]] storage::Replay replay() const;
    /// That of its rulebook, with the mods that are loaded now.
    [[nodiscard]] const Content& content_of(const storage::Replay& replay) const;
    /// Returns to the same place if the table is the same and no seed asks for a new shoe. Refused while a round is in
    /// play at another, so that walking away cannot undo a bad card.
    Verdict sit(const TableSpec& table, const std::optional<Seed>& seed = std::nullopt);
    [[nodiscard]] bool classic_round_in_play() const { return save_.sitting && classic().round().in_play(); }
    /// Commands go to this game from now on; it must exist.
    void resume(Mode mode);
    /// Commands go to a replay until `resume`, and only its next move is taken. Returns what is wrong with it, if
    /// anything; one that only touched a mended fault is watched all the same.
    std::optional<Playback::Fault> watch(const storage::Replay& replay);
    [[nodiscard]] const Playback* playback() const { return playback_ ? &*playback_ : nullptr; }

    /// Commands go to a new guided table until `resume`. Nothing of it is saved or counted.
    void start_guided_table();
    [[nodiscard]] const GuidedTable* guided_table() const { return guided_ ? &*guided_ : nullptr; }
    /// To a player who has yet to make a move in a run, and has not been to it since this launch.
    [[nodiscard]] bool offers_guided_table() const;
    void withdraw_guided_table() { guided_table_withdrawn_ = true; }

    /// Commands go to this run until `resume`. It is kept beside the saved run, and nothing of it is saved or counted.
    void start_practice(const TableRules& rules, const Seed& seed, const RunSetup& setup);
    [[nodiscard]] bool practising() const { return practice_.has_value(); }
    /// The practice run if there is one, or else the saved run, or else null.
    [[nodiscard]] const storage::SavedRun* played_run() const;
    /// In practice, true if a mod's files have changed. Unless that broke it, the moves so far have then been played
    /// again with the new content, and whatever shows the run must start afresh.
    bool follow_mods();
    [[nodiscard]] const ModNews& mod_news() const { return mod_news_; }

    [[nodiscard]] Mode mode() const { return playback_ || guided_ || practice_ ? Mode::Run : save_.last_played; }
    [[nodiscard]] const Run& run() const;
    [[nodiscard]] const ClassicTable& classic() const { return save_.sitting->table; }
    [[nodiscard]] const Round& round() const { return mode() == Mode::Run ? run().round() : classic().round(); }

    [[nodiscard]] Verdict check(const Command& command) const;
    /// Adds what happened to `events`.
    Verdict apply(const Command& command, Events& events);
    /// See Deck::stack. For classic tables only.
    std::optional<CardPattern> stack(std::span<const CardPattern> order);

    /// These throw a UserError if the file cannot be read or written.
    [[nodiscard]] storage::RunRecord record(int number) const;
    Path export_replay(const storage::RunRecord& record);
    /// Of the run that is being played or watched. Returns where it went, or throws a UserError.
    Path save_picture(std::string_view png);
    /// Likewise, for a strategy chart.
    Path save_chart(std::string_view png);
    /// The tables in the data directory's `tables` folder.
    [[nodiscard]] Path own_tables_folder() const;
    [[nodiscard]] std::vector<Path> own_table_files() const;

private:
    [[nodiscard]] std::shared_ptr<const storage::RunContent> content(const storage::Resources& rulebook);
    [[nodiscard]] const Feats& feats() const;
    void follow_feats(const Command& command, const TableProgress& before, std::span<const Event> events);
    void record_run_move(const Command& command, std::span<const Event> events);
    void finish_run(storage::Ending ending);
    void note_uncounted_win();
    void find_room_in_history();
    void load_profile(const storage::ProfileEntry& profile);
    void persist();
    void adopt(storage::Resources resources);
    bool read_changed_mods();

    storage::Resources resources_;
    std::vector<storage::Resources> former_resources_;
    std::unique_ptr<storage::DataDirectory> directory_;
    std::shared_ptr<const storage::RunContent> content_;  ///< Of the last run started.
    mutable std::optional<Feats> feats_;                  ///< Read when first needed.
    std::vector<const FeatSpec*> new_feats_;
    storage::Locale system_language_;
    Settings settings_;
    Settings stored_settings_;
    storage::Save save_;
    std::optional<Playback> playback_;
    std::shared_ptr<const storage::RunContent> watched_content_;
    std::optional<GuidedTable> guided_;
    bool guided_table_withdrawn_ = false;
    std::optional<storage::SavedRun> practice_;
    std::string mods_read_;  ///< The stamp of the files that `mod_news_` is about.
    ModNews mod_news_;
    mutable std::vector<storage::Notice> notices_;
    std::string save_fault_;
    bool made_its_profile_ = false;
    bool settings_unsaved_ = false;
    bool game_unsaved_ = false;
};

}  // namespace jokerjack::game
