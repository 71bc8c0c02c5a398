#include "jokerjack/game/session.hpp"

#include <algorithm>

#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/platform/log.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/storage/data_directory.hpp"
#include "jokerjack/text/unicode.hpp"
#include "run_journal.hpp"
#include "system_language.hpp"

namespace jokerjack::game {

using storage::Ending;
using storage::Language;

Session::Session(const storage::Resources& resources, const std::optional<Path>& data_directory,
                 const std::optional<std::string>& profile)
    : resources_(resources), system_language_(system_language_among(resources_)) {
    settings_.mods_off = resources_.mods_off();
    if (!data_directory) return;
    directory_ = std::make_unique<storage::DataDirectory>(*data_directory);
    if (profile) made_its_profile_ = directory_->choose_profile(*profile);
    notices_ = directory_->open(settings_, save_);
    stored_settings_ = settings_;
    // They differ if the settings had to be restored from their backup.
    if (settings_.mods_off != resources_.mods_off()) reload_mods();
}

Session::~Session() = default;

std::shared_ptr<const storage::RunContent> Session::content(const storage::Resources& rulebook) {
    if (!content_ || content_->rulebook != rulebook.rulebook()) content_ = storage::current_content(rulebook);
    return content_;
}

const Content& Session::content_of(const storage::Replay& replay) const {
    return *resources_for(replay, resources_).content();
}

Wording Session::words() const {
    const storage::RunContent* own = playback_                 ? watched_content_.get()
                                     : guided_                 ? &guided_->content()
                                     : played_run() != nullptr ? played_run()->content.get()
                                                               : nullptr;
    const Language stored = from_name<Language>(language().tag).value_or(Language::English);
    Wording words(resources_.catalog(language()), own != nullptr ? &own->words[stored] : nullptr);
    if (own != nullptr) words.wanted = run().view().wanted;
    return words;
}

void Session::change_settings(const std::function<void(Settings&)>& change) {
    change(settings_);
    const Settings before = stored_settings_;
    change(stored_settings_);
    if (stored_settings_ == before) return;
    settings_unsaved_ = true;
    retry_saving();
}

std::string Session::nickname() const {
    if (!save_.nickname.empty()) return save_.nickname;
    const storage::ProfileEntry* profile = profile_in_use();
    if (profile != nullptr && profile->is_named && text::decode(profile->name).size() <= longest_nickname)
        return profile->name;
    return words().of("side", Side::Player).plain();
}

void Session::set_nickname(std::string nickname) {
    if (nickname == save_.nickname) return;
    save_.nickname = std::move(nickname);
    persist();
}

bool Session::run_in_progress() const {
    return save_.run && save_.run->run.status().phase != RunPhase::Lost;
}

bool Session::run_counts() const {
    if (!save_.run || practice_) return false;
    const storage::Replay& played = save_.run->record.replay;
    return counts(played, resources_for(played, resources_).table("run").rules);
}

storage::Replay Session::replay() const {
    storage::Replay so_far = save_.run->record.replay;
    so_far.end_digest = end_digest(save_.run->run);
    return so_far;
}

void Session::choose(const std::string& deck, int stake) {
    save_.profile.deck = deck;
    save_.profile.stake = stake;
    persist();
}

std::optional<storage::DailyResult> Session::todays_result() const {
    const std::optional<storage::DailyResult>& daily = save_.profile.daily;
    return daily && daily->date == platform::today() ? daily : std::nullopt;
}

bool Session::is_daily(const storage::RunRecord& record) const {
    return record.replay.rulebook == resources_.rulebook() &&
           game::is_daily(record, *resources_.content(), resources_.table("run").rules);
}

void Session::start_run(const TableRules& rules, const Seed& seed, const RunSetup& setup, std::optional<int> rulebook) {
    const storage::Resources& book = resources_.under(rulebook.value_or(resources_.rulebook()));
    if (run_in_progress() && !save_.run->record.hands.empty()) finish_run(Ending::Abandoned);
    try {
        if (directory_) find_room_in_history();  // Now, so that the new run is numbered after them.
    } catch (const UserError&) {                 // NOLINT(bugprone-empty-catch): saving tries again, and warns.
    }
    // The history may know of more runs than a save that had to be started afresh.
    int number = save_.statistics.last_number + 1;
    while (directory_ && directory_->has_record(number)) ++number;

    storage::RunRecord record{.number = number, .date = platform::today()};
    record.replay = {.seed = seed, .rules = rules, .setup = setup, .rulebook = book.rulebook()};
    // The daily run and our challenges are the same for everyone, whatever mods they have.
    const bool without_mods = is_daily(record) || is_our_challenge(setup.challenge, book);
    const auto played = without_mods ? storage::content_with(book, {}) : content(book);
    Run run(played->rules, rules, seed, {}, setup);
    note_start(save_.profile, run, *played->rules);
    if (directory_) save_.profile.feats.begin_run(feats());
    record.replay.rules_signature = played->signature;
    record.replay.setup = run.status().setup;
    record.replay.mods = played->mods;
    save_.run = {played, std::move(run), std::move(record)};
    if (directory_) directory_->begin_run();
    log::info("run " + std::to_string(number) + " starts with seed " + seed.text);
    resume(Mode::Run);
    persist();
}

Verdict Session::sit(const TableSpec& table, const std::optional<Seed>& seed) {
    const bool same_table = save_.sitting && save_.sitting->spec == table;
    if (!same_table && classic_round_in_play()) return refuse(Reason::HandInPlay);
    if (!same_table || (seed && !classic_round_in_play())) {
        save_.sitting = {
            table, ClassicTable(table.rules, seed ? *seed : make_seed(""), save_.bankroll, save_.tallies[table.id])};
    }
    if (table.id == "casino") save_.casino_rules = table.rules;
    log::info("sitting at " + table.id);
    resume(Mode::Classic);
    persist();
    return {};
}

void Session::resume(Mode mode) {
    playback_.reset();
    guided_.reset();
    practice_.reset();
    save_.last_played = mode;
}

void Session::start_guided_table() {
    guided_ = GuidedTable(resources_);
    playback_.reset();
    practice_.reset();
    withdraw_guided_table();
}

bool Session::offers_guided_table() const {
    // The hints are in the settings, which all profiles share, so they say nothing of a later player.
    const bool is_first = !directory_ || directory_->profile().number == storage::first_profile;
    const bool has_played = save_.statistics.runs > 0 || (save_.run && !save_.run->record.hands.empty()) ||
                            (is_first && settings_.hints_seen.contains(storage::Hint::Goal));
    return !has_played && !guided_table_withdrawn_ && !practice_;
}

const Run& Session::run() const {
    if (guided_) return guided_->run();
    return playback_ ? playback_->run() : played_run()->run;
}

std::optional<Playback::Fault> Session::watch(const storage::Replay& replay) {
    const auto content = storage::content_with(resources_for(replay, resources_), replay.mods);
    Playback from_the_start(replay, *content);
    Playback tried = from_the_start;
    const auto fault = tried.verify();
    if (fault && fault != Playback::Fault::MendedFault) return fault;
    // A run that touched a mended fault is shown for as long as its moves are still legal.
    from_the_start.end_after(tried.moves_played());
    guided_.reset();
    practice_.reset();
    playback_ = from_the_start;
    watched_content_ = content;
    return fault;
}

Verdict Session::check(const Command& command) const {
    if (guided_) return guided_->check(command);
    if (!playback_) return mode() == Mode::Run ? run().check(command) : classic().check(command);
    const std::optional<Command> next = playback_->next();
    return next && notation(*next) == notation(command) ? Verdict{} : refuse(Reason::Watching);
}

Verdict Session::apply(const Command& command, Events& events) {
    if (const Verdict verdict = check(command); verdict.refused()) return verdict;
    if (guided_) return guided_->apply(command, events);
    if (playback_) return playback_->step(events);

    log::debug(notation(command));
    const std::size_t first_new = events.size();
    if (practice_) {
        practice_->run.apply(command, events);
        record_move(*practice_, command, std::span(events).subspan(first_new));
        return {};
    }
    if (mode() == Mode::Run) {
        const TableProgress before = run().progress();
        save_.run->run.apply(command, events);
        follow_feats(command, before, std::span(events).subspan(first_new));
        record_run_move(command, std::span(events).subspan(first_new));
    } else {
        save_.sitting->table.apply(command, events);
        if (const auto* paid = events.size() > first_new ? std::get_if<RoundPaid>(&events.back()) : nullptr) {
            save_.tallies[save_.sitting->spec.id] = paid->tally;
            storage::Series& chart = save_.statistics.bankroll;
            if (round().rules().bets && chart.samples == 0) chart.add(save_.bankroll);
            if (round().rules().bets) chart.add(paid->bankroll);
        }
        save_.bankroll = classic().bankroll();
    }
    persist();
    return {};
}

std::optional<CardPattern> Session::stack(std::span<const CardPattern> order) {
    return save_.sitting->table.stack(order);
}

void Session::record_run_move(const Command& command, std::span<const Event> events) {
    record_move(*save_.run, command, events);
    note_sights(save_.profile, run());
    if (run_counts()) note_earnings(save_.profile, run().status(), events);
    for (const Event& event : events) {
        if (const auto* ended = std::get_if<RunEnded>(&event)) finish_run(ended->won ? Ending::Won : Ending::Lost);
    }
}

void Session::finish_run(Ending ending) {
    storage::RunRecord& record = save_.run->record;
    record.replay.end_digest = end_digest(save_.run->run);
    if (record.ending == Ending::Won) {
        save_.statistics.add_hands(record);
    } else {
        record.ending = ending;
        record.high_finale = save_.run->run.view().won_at_high_finale();
        save_.statistics.add(record);
        if (ending == Ending::Won) note_uncounted_win();
    }
    if (is_daily(record)) note_daily(save_.profile, record, save_.run->run.status());
    std::erase_if(save_.unfiled, [&](const storage::RunRecord& other) { return other.number == record.number; });
    save_.unfiled.push_back(record);
    log::info("run " + std::to_string(record.number) + " is " + std::string(name_of(*record.ending)));
}

/// Two kinds of run that count for nothing else keep their wins: a challenge, and a run with a mod's deck, whose stakes
/// could be opened in no other way.
void Session::note_uncounted_win() {
    const storage::Replay& won = save_.run->record.replay;
    const storage::Resources& book = resources_for(won, resources_);
    if (won.rules != book.table("run").rules) return;
    if (!won.setup.challenge.empty()) {
        save_.profile.challenges_won.insert(won.setup.challenge);
    } else if (!won.mods.empty() && deck_of(won.setup, *storage::content_with(book, {})->rules) == nullptr) {
        note_stake_won(save_.profile, won.setup);
    }
}

/// A save that came from another data directory numbers its runs by another history.
void Session::find_room_in_history() {
    const auto is_ours = [this](int number) {
        return (save_.run && save_.run->record.number == number) ||
               std::ranges::count(save_.unfiled, number, &storage::RunRecord::number) > 0;
    };
    for (storage::RunRecord& record : save_.unfiled) {
        if (directory_->has_room_for(record)) continue;
        storage::RunRecord moved = record;
        do {
            ++moved.number;
        } while (is_ours(moved.number) || !directory_->has_room_for(moved));

        save_.statistics.renumber(record.number, moved.number);
        if (save_.run && save_.run->record.number == record.number) save_.run->record.number = moved.number;
        record.number = moved.number;
        game_unsaved_ = true;
    }
}

void Session::persist() {
    game_unsaved_ = true;
    retry_saving();
}

void Session::retry_saving() {
    if (!directory_) return;
    std::string fault;
    const auto attempt = [&](const auto& write) {
        try {
            write();
        } catch (const UserError& error) {
            if (fault.empty()) fault = error.what();
        }
    };
    attempt([&] { find_room_in_history(); });
    const bool history_has_room = fault.empty();
    // The save goes first and carries the finished runs, so a kill before they are filed loses none.
    attempt([&] {
        if (game_unsaved_) directory_->store(save_);
        game_unsaved_ = false;
        for (; history_has_room && !save_.unfiled.empty(); save_.unfiled.pop_back())
            directory_->store(save_.unfiled.back());
    });
    attempt([&] {
        if (settings_unsaved_) directory_->store(stored_settings_);
        settings_unsaved_ = false;
    });
    if (fault != save_fault_) log::warn(fault.empty() ? "saving has resumed" : fault);
    save_fault_ = fault;
}

storage::RunRecord Session::record(int number) const {
    const auto unfiled = std::ranges::find(save_.unfiled, number, &storage::RunRecord::number);
    if (unfiled != save_.unfiled.end()) return *unfiled;
    if (!directory_) throw UserError("run " + std::to_string(number) + " is not in the history");
    return directory_->record(number, notices_);
}

Path Session::export_replay(const storage::RunRecord& record) {
    if (!directory_) throw UserError("there is no data directory to export to");
    return directory_->export_replay(record);
}

Path Session::save_picture(std::string_view png) {
    if (!directory_) throw UserError("there is no data directory to save it in");
    const bool is_own_run = !playback_ && !practice_ && save_.run;
    return directory_->store_picture(is_own_run ? "run-" + std::to_string(save_.run->record.number) : "replay", png);
}

Path Session::save_chart(std::string_view png) {
    if (!directory_) throw UserError("there is no data directory to save it in");
    return directory_->store_picture("chart", png);
}

Path Session::own_tables_folder() const {
    return directory_ ? directory_->path() / "tables" : Path{};
}

std::vector<Path> Session::own_table_files() const {
    return platform::files_in(own_tables_folder(), ".toml");
}

}  // namespace jokerjack::game
