#include <functional>
#include <istream>
#include <ostream>

#include "commands.hpp"
#include "events_json.hpp"
#include "hint.hpp"
#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/mistyped.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/practice.hpp"
#include "jokerjack/game/profile_words.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/text/unicode.hpp"
#include "line_input.hpp"
#include "mod_news_report.hpp"
#include "narrator.hpp"
#include "recorded_game.hpp"
#include "state_json.hpp"
#include "trainer.hpp"

namespace jokerjack::terminal {
namespace {

/// How --bet and --stack ask for a classic table's first round to go.
struct Opening {
    std::optional<PlaceBet> bet;
    std::vector<CardPattern> stack;
};

class TextGame {
public:
    explicit TextGame(const Invocation& call)
        : call_(call),
          flags_(call.flags),
          session_(call.resources, directory_to_save_in(), call.flags.profile),
          narrator_(session_, call.streams.out),
          trainer_(call, session_) {
        call.give_language_to(session_);
    }

    void play() {
        if (session_.made_its_profile())
            call_.streams.error << "jokerjack-cli: " << game::made_profile_note(*session_.profile_in_use()) << '\n';
        report_notices(session_, call_.streams.error);
        take_seat();
        report();
        if (flags_.moves) {
            play_listed_moves();
        } else {
            play_typed_moves();
        }
        // The disk may have room again, and there is no later move to find that out.
        session_.retry_saving();
        report_saving();
    }

    [[nodiscard]] bool started_a_run() const { return started_a_run_; }

private:
    [[nodiscard]] std::string said(std::string_view key, const text::Arguments& arguments = {}) const {
        return call_.words()(key, arguments).plain();
    }

    void play_typed_moves() {
        for (std::string line; (flags_.json || !run_is_lost()) && read_line(call_.streams.in, line);) {
            const bool quits = text::normalise(line) == "quit";
            const std::string error = quits ? "" : take_line(line);
            if (flags_.json || !quits) report(error);
            if (quits) return;
        }
    }

    [[nodiscard]] bool names_a_setup() const { return flags_.deck || flags_.typed_stake; }
    [[nodiscard]] bool names_practice() const { return flags_.jokers || flags_.tricks || flags_.boss; }
    /// A practice run leaves the saved run, the profile and the history alone.
    [[nodiscard]] std::optional<Path> directory_to_save_in() const {
        if (!flags_.data_directory || names_practice()) return std::nullopt;
        return path_of(*flags_.data_directory);
    }
    [[nodiscard]] bool names_a_run() const {
        return names_a_setup() || names_practice() || flags_.daily || flags_.challenge;
    }

    [[nodiscard]] std::optional<Seed> chosen_seed() const {
        if (!flags_.daily) return flags_.seed ? std::optional(game::make_seed(*flags_.seed)) : std::nullopt;
        if (flags_.seed || names_a_setup() || flags_.table || !flags_.settings.empty())
            throw UserError(
                "--daily is one game for everyone, so it takes no --seed, --deck, --stake, --table or --set");
        if (names_practice())
            throw UserError("--daily is one game for everyone, so it takes no --jokers or --boss, nor --tricks");
        return game::daily_seed(platform::today());
    }

    [[nodiscard]] RunSetup chosen_setup() const {
        RunSetup asked = call_.setup();
        if (flags_.challenge) return asked;
        const game::Unlocks unlocks = session_.unlocks(flags_.daily || !text::trim(flags_.seed.value_or("")).empty());
        const DeckSpec* deck = game::deck_of(asked, *call_.resources.content());
        const std::optional<game::Lock> lock =
            deck == nullptr ? std::nullopt
                            : unlocks.lock_on(game::item_of(*deck, *call_.resources.content(), call_.words()));
        if (lock) {
            throw UserError(said("cli.start.deck-locked",
                                 {{"deck", text::quote(deck->id)}, {"how", game::how_to_open(*lock, call_.words())}}));
        }
        RunSetup open = unlocks.setup(asked.deck, asked.stake);
        if (open.stake != asked.stake)
            throw UserError(said("cli.start.stake-locked", {{"stake", asked.stake}, {"below", asked.stake - 1}}));
        return open;
    }

    /// Without --set, a table of the saved game keeps the options that it was given.
    [[nodiscard]] storage::TableSpec chosen_table() const {
        const storage::Save& save = session_.save();
        if (!flags_.settings.empty()) return call_.table("run");
        const bool back_to_sitting =
            save.sitting && (flags_.table ? text::normalise(*flags_.table) == text::normalise(save.sitting->spec.id)
                                          : save.last_played == Mode::Classic && !flags_.new_run && !names_a_run());
        if (back_to_sitting) return save.sitting->spec;
        storage::TableSpec table = call_.table("run");
        if (table.id == "casino" && save.casino_rules) table.rules = *save.casino_rules;
        return table;
    }

    void take_seat() {
        const storage::TableSpec table = chosen_table();
        const std::optional<Seed> seed = chosen_seed();
        const std::string nickname = flags_.nickname ? game::make_nickname(*flags_.nickname) : session_.save().nickname;
        // Every flag is tried before anything is saved, so that a refused call changes nothing.
        trainer_.check_table(table.rules);
        const Opening opening = table.rules.mode == Mode::Run ? no_opening() : checked_opening(table);
        const RunSetup setup =
            game::practice_setup(chosen_setup(), {flags_.jokers.value_or(""), flags_.tricks.value_or(""), flags_.boss},
                                 call_.resources.content(), table.rules);
        session_.set_nickname(nickname);
        if (table.rules.mode == Mode::Run) {
            join_run(table.rules, seed, setup);
        } else {
            join_classic(table, seed, opening);
        }
    }

    [[nodiscard]] Opening no_opening() const {
        if (!flags_.bet && !flags_.stack) return {};
        throw UserError("--bet and --stack are for the classic tables, not a Joker Run");
    }

    [[nodiscard]] Opening checked_opening(const storage::TableSpec& table) const {
        const std::optional<storage::Sitting>& sitting = session_.save().sitting;
        const bool same_table = sitting && sitting->spec == table;
        if (!same_table && session_.classic_round_in_play()) {
            throw UserError("a round is in play at " + session_.words().name(sitting->spec).plain() +
                            "; finish it first, with --table '" + sitting->spec.id + "' and no --set");
        }
        if (flags_.new_run) throw UserError("--new is for a Joker Run, not the classic tables");
        if (names_a_setup()) throw UserError("--deck and --stake are for a Joker Run, not the classic tables");
        if (flags_.challenge) throw UserError("--challenge is for a Joker Run, not the classic tables");
        if (names_practice())
            throw UserError("--jokers, --tricks and --boss are for a Joker Run, not the classic tables");
        ClassicTable trial = same_table ? sitting->table : ClassicTable(table.rules, {}, session_.save().bankroll);
        Opening opening;
        if (flags_.bet) {
            const PlaceBet bet{game::parse_bet(*flags_.bet)};
            // A table without bets ignores the amount, but a nonsensical one is still a mistake.
            const ClassicTable any_with_bets(TableRules{{}, {.bets = true}}, {});
            refuse_if((table.rules.bets ? trial : any_with_bets).check(bet), "--bet " + text::quote(*flags_.bet));
            if (table.rules.bets) opening.bet = bet;
        }
        if (flags_.stack) opening.stack = game::parse_cards(*flags_.stack);
        if (const auto missing = trial.stack(opening.stack)) {
            throw UserError("--stack: the shoe does not hold " + to_string(*missing) + ", or not that many");
        }
        return opening;
    }

    void join_run(const TableRules& rules, const std::optional<Seed>& seed, const RunSetup& setup) {
        if (setup.is_practice()) {
            session_.start_practice(rules, seed ? *seed : game::make_seed(""), setup);
            started_a_run_ = true;
        } else if (flags_.new_run || !session_.run_in_progress()) {
            session_.start_run(rules, seed ? *seed : game::make_seed(""), setup);
            started_a_run_ = true;
        } else {
            session_.resume(Mode::Run);
            const storage::Replay& saved = session_.save().run->record.replay;
            const bool names_rules = flags_.table || !flags_.settings.empty();
            const bool other_setup = (flags_.deck && setup.deck != saved.setup.deck) ||
                                     (flags_.typed_stake && setup.stake != saved.setup.stake) ||
                                     (flags_.challenge && setup.challenge != saved.setup.challenge);
            const bool other_rules = (names_rules && rules != saved.rules) ||
                                     (flags_.rulebook && call_.resources.rulebook() != saved.rulebook);
            if ((seed && *seed != saved.seed) || other_rules || other_setup) {
                call_.streams.error << "jokerjack-cli: " << said("cli.start.saved-run") << '\n';
            }
        }
        if (!flags_.json) introduce_run();
        if (!session_.mod_news().problems.empty() || !session_.mod_news().warnings.empty()) report_mods(false);
        move_on();
    }

    void report_mods(bool changed) {
        if (flags_.json) {
            mod_news_ = mod_news_json(session_.mod_news(), changed);
        } else {
            tell_mod_news(session_.mod_news(), changed, call_.words(), call_.streams.out);
        }
    }

    [[nodiscard]] int rulebook() const { return session_.played_run()->record.replay.rulebook; }

    void introduce_run() {
        if (started_a_run_) call_.tell_of_skipped_mods();
        narrator_.introduce();
        call_.say("cli.start.rulebook", {{"rulebook", rulebook()}});
        if (directory_to_save_in() && !session_.run_counts()) {
            const storage::Replay& run = session_.save().run->record.replay;
            const RichText why = game::why_not_counted(run, session_.save().profile, call_.resources, session_.words());
            call_.streams.out << prose({why}, call_.words()) << '\n';
        }
    }

    void join_classic(const storage::TableSpec& table, const std::optional<Seed>& seed, const Opening& opening) {
        session_.sit(table, seed);
        if (!opening.stack.empty()) session_.stack(opening.stack);
        if (!flags_.json) narrator_.introduce();
        if (opening.bet) apply(*opening.bet);
        if (session_.check(Deal{}).allowed()) apply(Deal{});
    }

    void refuse_if(const Verdict& verdict, const std::string& what) const {
        if (verdict.refused())
            throw UserError(
                said("cli.typed.refused", {{"move", what}, {"why", session_.words().describe(verdict.refusal())}}));
    }

    void apply(const Command& command) {
        const Jokers rack = session_.mode() == Mode::Run ? session_.run().status().jokers : Jokers{};
        const auto* move = std::get_if<Move>(&command);
        if (move != nullptr && session_.check(command).allowed()) trainer_.judge(*move);
        Events events;
        refuse_if(session_.apply(command, events), text::quote(game::notation(command)));
        if (flags_.json) {
            for (storage::Json& event : events_json(events, rack)) events_.push_back(std::move(event));
        } else {
            narrator_.tell(events, rack);
        }
        for (const Event& event : events) {
            if (std::holds_alternative<HandScored>(event)) last_round_ = scored_round_json(session_.run(), events);
            if (std::holds_alternative<RoundPaid>(event)) round_paid_ = true;
        }
    }

    /// Text stays on the screen, so the pauses that the window makes for reading are passed over.
    void move_on() {
        while (session_.mode() == Mode::Run &&
               (session_.check(Deal{}).allowed() || session_.check(Collect{}).allowed())) {
            apply(session_.check(Deal{}).allowed() ? Command{Deal{}} : Collect{});
        }
    }

    void give_hint() {
        if (flags_.json) {
            hint_ = hint_json(session_, trainer_.referee());
        } else {
            tell_hint(session_, trainer_.referee(), call_.streams.out);
        }
    }

    /// Returns why the line was refused, or nothing.
    std::string take_line(const std::string& line) {
        try {
            if (line.size() > longest_line)
                throw UserError(said("cli.typed.too-long", {ungrouped("most", longest_line)}));
            if (session_.follow_mods()) {
                report_mods(true);
                move_on();
            }
            const std::string word = text::normalise(line);
            if (word == "hint") {
                give_hint();
                return {};
            }
            if (Narrator::is_question(word)) {
                if (!flags_.json) narrator_.answer(word);
                if (!flags_.json && session_.mode() == Mode::Classic && (word == "help" || word == "?"))
                    call_.streams.out << session_.words()("count-line.help").plain() << '\n';
                return {};
            }
            if (trainer_.take(line)) return {};
            const std::optional<RunView> run =
                session_.mode() == Mode::Run ? std::optional(session_.run().view()) : std::nullopt;
            apply(game::parse_command(line, run ? &*run : nullptr));
            move_on();
            return {};
        } catch (const game::Mistyped& mistake) {
            return said(mistake.key, mistake.arguments);
        } catch (const UserError& refusal) {
            return refusal.what();
        }
    }

    void play_listed_moves() {
        for (const std::string& move : text::split(*flags_.moves, U",")) {
            const std::string error =
                round_paid_ ? said("cli.typed.left-over", {{"move", text::quote(move)}}) : take_line(move);
            if (flags_.json || error.empty()) report(error);
            if (!error.empty()) throw UserError("--moves: " + error);
        }
    }

    [[nodiscard]] bool run_is_lost() const {
        return session_.mode() == Mode::Run && session_.run().status().phase == RunPhase::Lost;
    }

    void report_saving() {
        if (session_.save_fault() == save_fault_) return;
        save_fault_ = session_.save_fault();
        call_.streams.error << "jokerjack-cli: "
                            << said(save_fault_.empty() ? "cli.files.saving-again" : "cli.files.not-saved",
                                    {{"cause", save_fault_}})
                            << '\n';
    }

    void report(const std::string& error = {}) {
        report_saving();
        if (!flags_.json) {
            if (!error.empty()) call_.streams.out << error << '\n';
            trainer_.tell();
            return narrator_.prompt();
        }
        storage::Json state = session_.mode() == Mode::Run ? state_json(session_.run(), session_.words().unabridged())
                                                           : state_json(session_.classic());
        if (session_.mode() == Mode::Run) state.add("rulebook", rulebook()).add("counts", session_.run_counts());
        if (last_round_) state.add("last_round", *std::exchange(last_round_, std::nullopt));
        if (!events_.empty()) state.add("events", storage::Json::list(std::exchange(events_, {}), std::identity()));
        if (const auto done = std::span(session_.new_feats()).subspan(feats_reported_); !done.empty())
            state.add("feats_done", storage::Json::list(done, [](const FeatSpec* feat) { return feat->id; }));
        feats_reported_ = session_.new_feats().size();
        if (mod_news_) state.add("mod_files", *std::exchange(mod_news_, std::nullopt));
        trainer_.add_to(state);
        if (hint_) state.add("hint", *std::exchange(hint_, std::nullopt));
        if (!error.empty()) state.add("error", error);
        call_.print(started_a_run_ ? call_.with_skipped_mods(std::move(state)) : std::move(state));
    }

    const Invocation& call_;
    const Flags& flags_;
    game::Session session_;
    Narrator narrator_;
    Trainer trainer_;
    std::optional<storage::Json> last_round_;
    std::optional<storage::Json> hint_;
    std::optional<storage::Json> mod_news_;
    std::vector<storage::Json> events_;  ///< Since the last line printed.
    std::string save_fault_;
    std::size_t feats_reported_ = 0;
    bool round_paid_ = false;
    bool started_a_run_ = false;
};

void play_recorded_game(const Invocation& call) {
    const std::string note = "a seed with its moves is played under rulebook 1, unless --rulebook names another";
    const Invocation under_first{call.flags, call.resources.under(1), call.streams};
    TextGame game(under_first);
    try {
        game.play();
    } catch (const UserError& refusal) {
        // Bad input gets one line, so the note joins it where it may be the reason.
        if (!game.started_a_run() || call.resources.rulebook() == 1) throw;
        throw UserError(std::string(refusal.what()) + " (" + note + ")");
    }
    if (game.started_a_run() && call.resources.rulebook() != 1) call.streams.error << "jokerjack-cli: " << note << '\n';
}

}  // namespace

void report_notices(const game::Session& session, std::ostream& error) {
    for (const storage::Notice& notice : session.notices()) {
        using Kind = storage::Notice::Kind;
        const bool save_is_out_of_reach =
            notice.kind == Kind::Unreadable && notice.about == storage::Notice::About::Save;
        if (notice.kind == Kind::InUse || notice.kind == Kind::Newer || save_is_out_of_reach)
            throw UserError(notice.cause);
        for (const std::string& cause : text::split(notice.cause, U"\n")) {
            error << "jokerjack-cli: " << text::sentence(cause) << ' '
                  << session.words().of("notice", notice.kind).plain() << '\n';
        }
    }
}

int play(const Invocation& call) {
    if (call.flags.data_directory == "") throw UserError("--data-dir is empty");
    if (call.flags.profile && !call.flags.data_directory)
        throw UserError("--profile needs --data-dir, where the profiles are kept");
    if (is_recorded_game(call)) {
        play_recorded_game(call);
    } else {
        TextGame(call).play();
    }
    return 0;
}

}  // namespace jokerjack::terminal
