#include "jokerjack/game/public_session.hpp"

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/platform/files.hpp"

namespace jokerjack::game {
namespace {

template <class Game, class... Referee>
ReviewWork reviewing(Game start, std::vector<Command> commands, Referee... referee) {
    return [start = std::move(start), commands = std::move(commands), ... referee = std::move(referee)](
               const std::stop_token& stop, const odds::Progress& progress) {
        return odds::review(start, commands, stop, progress, referee...);
    };
}

}  // namespace

std::shared_ptr<Session> open_session(const storage::Resources& resources, const Path& data_directory,
                                      const std::optional<std::string>& profile) {
    return std::make_shared<Session>(resources, data_directory, profile);
}

Mode PublicSession::mode() const {
    return session_.mode();
}

bool PublicSession::in_run() const {
    return mode() == Mode::Run && (watching() || guiding() || practising() || saved_table() != nullptr);
}

RunView PublicSession::run_view() const {
    return session_.run().view();
}

const RunStatus& PublicSession::run_status() const {
    return session_.run().status();
}

ClassicView PublicSession::classic_view() const {
    return session_.classic().view();
}

RoundView PublicSession::round_view() const {
    return session_.round().view();
}

std::vector<Card> PublicSession::cards_owned(Side side) const {
    if (mode() == Mode::Run && side == Side::Player) return run_view().deck;
    const TableRules& rules = session_.round().rules();
    return make_cards(rules.decks, rules.ranks, rules.suits);
}

Verdict PublicSession::check(const Command& command) const {
    return session_.check(command);
}

Verdict PublicSession::check_rules(const Command& command) const {
    return watching() || guiding() ? session_.run().check(command) : check(command);
}

Verdict PublicSession::apply(const Command& command, Events& events) {
    return session_.apply(command, events);
}

void PublicSession::start_run(const TableRules& rules, const Seed& seed, const RunSetup& setup,
                              std::optional<int> rulebook) {
    if (setup.is_practice()) return session_.start_practice(rules, seed, setup);
    session_.start_run(rules, seed, setup, rulebook);
}

Verdict PublicSession::sit(const TableSpec& table, const std::optional<Seed>& seed) {
    return session_.sit(table, seed);
}

void PublicSession::resume(Mode mode) {
    session_.resume(mode);
}

bool PublicSession::run_in_progress() const {
    return session_.run_in_progress();
}

bool PublicSession::run_counts() const {
    return session_.run_counts();
}

bool PublicSession::classic_round_in_play() const {
    return session_.classic_round_in_play();
}

Mode PublicSession::last_played() const {
    return session_.save().last_played;
}

const TableRecord* PublicSession::saved_table() const {
    return session_.save().run ? &session_.save().run->run.table() : nullptr;
}

const storage::RunRecord* PublicSession::saved_record() const {
    return session_.save().run ? &session_.save().run->record : nullptr;
}

const TableSpec* PublicSession::saved_seat() const {
    return session_.save().sitting ? &session_.save().sitting->spec : nullptr;
}

ReplayOpening PublicSession::watch(const storage::Replay& replay) {
    const std::optional<Playback::Fault> fault = session_.watch(replay);
    if (!fault) return {.watching = true};
    return {fault == Playback::Fault::MendedFault, describe_fault(*fault, replay, words())};
}

bool PublicSession::watching() const {
    return session_.playback() != nullptr;
}

std::optional<ReplayProgress> PublicSession::replay_progress() const {
    const Playback* playback = session_.playback();
    if (playback == nullptr) return std::nullopt;
    return ReplayProgress{playback->moves_played(), playback->moves(), playback->next()};
}

ReviewWork PublicSession::review_of_run() const {
    const storage::SavedRun& saved = *session_.played_run();
    const storage::Replay& replay = saved.record.replay;
    std::vector<Command> commands;
    commands.reserve(replay.moves.size());
    for (const std::string& move : replay.moves) commands.push_back(parse_command(move));
    return reviewing(Run(saved.content->rules, replay.rules, replay.seed, {}, replay.setup), std::move(commands));
}

PublicSession::SittingReview PublicSession::review_from_here() const {
    return [start = session_.classic()](std::vector<Command> commands, odds::Referee referee) {
        return reviewing(start, std::move(commands), std::move(referee));
    };
}

bool PublicSession::offers_guided_table() const {
    return session_.offers_guided_table();
}

void PublicSession::withdraw_guided_table() {
    session_.withdraw_guided_table();
}

void PublicSession::start_guided_table() {
    session_.start_guided_table();
}

bool PublicSession::guiding() const {
    return session_.guided_table() != nullptr;
}

GuidedStep PublicSession::guided_step() const {
    return session_.guided_table()->step(words());
}

std::optional<Command> PublicSession::guided_command() const {
    return session_.guided_table()->wanted();
}

RichText PublicSession::why_not_guided(const Command& command) const {
    return session_.guided_table()->why_not(command, words());
}

bool PublicSession::practising() const {
    return session_.practising();
}

const storage::RunRecord* PublicSession::played_record() const {
    return session_.played_run() != nullptr ? &session_.played_run()->record : nullptr;
}

bool PublicSession::follow_mods() {
    return session_.follow_mods();
}

const ModNews& PublicSession::mod_news() const {
    return session_.mod_news();
}

std::string PublicSession::nickname() const {
    return session_.nickname();
}

const std::string& PublicSession::chosen_nickname() const {
    return session_.save().nickname;
}

void PublicSession::set_nickname(std::string nickname) {
    session_.set_nickname(std::move(nickname));
}

const std::optional<TableRules>& PublicSession::casino_rules() const {
    return session_.save().casino_rules;
}

const storage::Profile& PublicSession::profile() const {
    return session_.save().profile;
}

const storage::Statistics& PublicSession::statistics() const {
    return session_.save().statistics;
}

Unlocks PublicSession::unlocks(bool seeded) const {
    return session_.unlocks(seeded);
}

const std::vector<const FeatSpec*>& PublicSession::new_feats() const {
    return session_.new_feats();
}

void PublicSession::note_review(int decisions, int best_moves) {
    session_.note_review(decisions, best_moves);
}

void PublicSession::choose(const std::string& deck, int stake) {
    session_.choose(deck, stake);
}

void PublicSession::keep_school(const storage::SchoolRecord& record) {
    session_.keep_school(record);
}

std::optional<storage::DailyResult> PublicSession::todays_result() const {
    return session_.todays_result();
}

bool PublicSession::is_daily(const storage::RunRecord& record) const {
    return session_.is_daily(record);
}

const storage::ProfileEntry* PublicSession::profile_in_use() const {
    return session_.profile_in_use();
}

bool PublicSession::made_its_profile() const {
    return session_.made_its_profile();
}

const storage::Profiles& PublicSession::profiles() const {
    return session_.profiles();
}

storage::Profiles& PublicSession::claim_profiles() {
    return session_.claim_profiles();
}

void PublicSession::switch_profile(int number) {
    session_.switch_profile(number);
}

void PublicSession::rename_profile(int number, std::string_view name) {
    session_.rename_profile(number, name);
}

std::string PublicSession::delete_profile(int number) {
    return session_.delete_profile(number);
}

const Settings& PublicSession::settings() const {
    return session_.settings();
}

void PublicSession::change_settings(const std::function<void(Settings&)>& change) {
    session_.change_settings(change);
}

void PublicSession::override_settings(const std::function<void(Settings&)>& change) {
    session_.override_settings(change);
}

storage::Locale PublicSession::language() const {
    return session_.language();
}

Wording PublicSession::words() const {
    return session_.words();
}

Wording PublicSession::todays_words() const {
    return session_.todays_words();
}

const storage::Resources& PublicSession::resources() const {
    return session_.resources();
}

void PublicSession::reload_mods() {
    session_.reload_mods();
}

std::size_t PublicSession::reloads() const {
    return session_.reloads();
}

void PublicSession::turn_mod(const std::string& name, bool on) {
    session_.turn_mod(name, on);
}

Path PublicSession::mods_folder() const {
    return resources().installed_mods_folder();
}

void PublicSession::make_mods_folder() const {
    if (!mods_folder().empty()) platform::make_directory(mods_folder());
}

const std::vector<storage::Notice>& PublicSession::notices() const {
    return session_.notices();
}

const std::string& PublicSession::save_fault() const {
    return session_.save_fault();
}

void PublicSession::retry_saving() {
    session_.retry_saving();
}

storage::RunRecord PublicSession::record(int number) const {
    return session_.record(number);
}

const Content& PublicSession::content_of(const storage::Replay& replay) const {
    return session_.content_of(replay);
}

Path PublicSession::export_replay(const storage::RunRecord& record) {
    return session_.export_replay(record);
}

Path PublicSession::save_picture(std::string_view png) {
    return session_.save_picture(png);
}

Path PublicSession::save_chart(std::string_view png) {
    return session_.save_chart(png);
}

Path PublicSession::own_tables_folder() const {
    return session_.own_tables_folder();
}

void PublicSession::make_own_tables_folder() const {
    if (!own_tables_folder().empty()) platform::make_directory(own_tables_folder());
}

std::vector<Path> PublicSession::own_table_files() const {
    return session_.own_table_files();
}

}  // namespace jokerjack::game
