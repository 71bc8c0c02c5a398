// The school command: the course, a line at a time.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <thread>

#include "commands.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/profile_words.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "jokerjack/text/unicode.hpp"
#include "line_input.hpp"
#include "progress_bar.hpp"
#include "school_text.hpp"

namespace jokerjack::terminal {
namespace {

using game::SchoolStep;
using storage::SchoolRecord;

/// A move by its id or its name in the player's language, or by a start that no other on offer has; or else a number.
game::Answer read_school_answer(const std::string& word, const game::Question& question, const game::Wording& words) {
    std::vector<Action> meant;
    for (const Action action : question.moves) {
        const std::string name = text::normalise(words.of("action", action).plain());
        if (word == name || (action == Action::Stay && (word == "s" || word == "stand"))) return action;
        if (name_of(action).starts_with(word) || name.starts_with(word)) meant.push_back(action);
    }
    if (meant.size() == 1) return meant.front();

    constexpr std::string_view minus_sign = "−";
    std::string number = word.starts_with(minus_sign) ? "-" + word.substr(minus_sign.size()) : word;
    std::ranges::replace(number, ',', '.');
    // What is neither is left for the drill to refuse, as a move that no classic table has.
    const std::optional<Decimal> parsed = Decimal::parse(number);
    return parsed ? game::Answer{*parsed} : Action::Take;
}

class TextSchool {
public:
    explicit TextSchool(const Invocation& call)
        : call_(call),
          flags_(call.flags),
          out_(call.streams.out),
          words_(call.words()),
          session_(call.resources,
                   flags_.data_directory ? std::optional(path_of(*flags_.data_directory)) : std::nullopt,
                   flags_.profile),
          school_(chosen_table(), chosen_count(), session_.save().profile.school,
                  [this](const SchoolRecord& /*record*/) { unkept_ = true; }),
          seed_(game::make_seed(flags_.seed.value_or(""))),
          is_watched_(!flags_.json && &call.streams.in == &std::cin && platform::input_is_terminal() &&
                      platform::error_stream_is_terminal()) {}

    void attend() {
        call_.give_language_to(session_);
        if (session_.made_its_profile())
            call_.streams.error << "jokerjack-cli: " << game::made_profile_note(*session_.profile_in_use()) << '\n';
        report_notices(session_, call_.streams.error);
        follow_flags();
        respond();
        for (std::string line; !is_over() && read_line(call_.streams.in, line);) {
            const std::string word = text::normalise(line);
            if (word == "quit") break;
            if (word.empty()) continue;
            try {
                if (line.size() > longest_line) refuse("long-line");
                take(word);
            } catch (const UserError& refusal) {
                if (flags_.json) {
                    reply_.add("error", refusal.what());
                } else {
                    out_ << refusal.what() << '\n';
                }
            }
            respond();
        }
    }

private:
    [[nodiscard]] std::string say(std::string_view key, const text::Arguments& arguments = {}) const {
        return words_(text::key("school.text", key), arguments).plain();
    }
    [[noreturn]] void refuse(std::string_view key, const text::Arguments& arguments = {}) const {
        throw UserError(say(key, arguments));
    }

    [[nodiscard]] storage::TableSpec chosen_table() const {
        const storage::Save& save = session_.save();
        if (!flags_.table && flags_.settings.empty())
            return game::school_table(call_.resources, save.casino_rules, save.profile.school);
        storage::TableSpec table = call_.table("casino");
        if (table.rules.mode != Mode::Classic) refuse("needs-classic");
        if (table.id == "casino" && flags_.settings.empty() && save.casino_rules) table.rules = *save.casino_rules;
        return table;
    }

    [[nodiscard]] CountSystem chosen_count() const {
        return flags_.count ? storage::count_system(call_.resources, *flags_.count)
                            : game::school_count(call_.resources, session_.save().profile.school);
    }

    /// Nothing is saved until `respond`, so a refused flag changes nothing.
    void follow_flags() {
        if (flags_.table) school_.choose_table(school_.table());
        if (flags_.count) school_.choose_count(school_.count());
        if (flags_.pace) set_pace(*flags_.pace);
        if (flags_.school_bankroll) set_bankroll(*flags_.school_bankroll);
        const std::optional<SchoolStep> step = flags_.step ? std::optional(open_step(*flags_.step)) : std::nullopt;
        if (flags_.ramp) set_ramp(*flags_.ramp, step);
        if (step) return begin(*step);
        show_course();
        if (!flags_.json && !flags_.data_directory) out_ << say("not-kept") << '\n';
    }

    [[nodiscard]] int whole_number(std::string_view name, std::string_view typed, int least, int most) const {
        const std::optional<Decimal> number = game::parse_amount(typed);
        if (!number || !number->is_whole() || number->whole_part() < least || number->whole_part() > most)
            refuse("whole-number", {{"name", name}, {"least", least}, {"most", most}, {"typed", text::quote(typed)}});
        return static_cast<int>(number->whole_part());
    }

    void set_pace(std::string_view typed) {
        school_.set_pace(whole_number("pace", typed, SchoolRecord::slowest_pace, SchoolRecord::fastest_pace));
    }
    void set_bankroll(std::string_view typed) {
        school_.set_bankroll(whole_number("bankroll", typed, 1, SchoolRecord::largest_bankroll));
    }
    void set_ramp(std::string_view typed, std::optional<SchoolStep> step) {
        if (step < SchoolStep::Betting) refuse("ramp-elsewhere");
        school_.set_ramp(typed, words_);
    }

    [[nodiscard]] SchoolStep open_step(std::string_view typed) const {
        const std::string word = text::normalise(typed);
        for (const SchoolStep step : all<SchoolStep>()) {
            if (word != name_of(step) && word != std::to_string(index_of(step) + 1)) continue;
            if (!school_.is_open(step)) throw UserError(school_.card(step, words_).closed.plain());
            return step;
        }
        refuse("unknown-step", {{"typed", text::quote(typed)}, {"steps", text::join(names_of<SchoolStep>, ", ")}});
    }

    void take(const std::string& line) {
        const std::string verb = line.substr(0, line.find(' '));
        const std::string_view rest = text::trimmed(std::string_view(line).substr(verb.size()));
        if (verb == "pace") return set_pace(rest);
        if (verb == "bankroll" || verb == "ramp") {
            verb == "ramp" ? set_ramp(rest, step_) : set_bankroll(rest);
            if (step_ >= SchoolStep::Betting) begin_with_new_ramp();
        } else if (line == "course" || (line == "page" && !step_)) {
            show_course();
        } else if (line == "page") {
            show_page();
        } else if (step_) {
            answer(line);
        } else {
            begin(open_step(line));
        }
    }

    void show_course() {
        step_.reset();
        if (flags_.json) {
            reply_.add("course", course_json(school_, words_));
        } else {
            tell_course(school_, words_, out_);
        }
    }

    void show_page() {
        if (flags_.json) {
            reply_.add("page", page_json(school_, *step_, words_));
        } else {
            tell_page(school_, *step_, words_, out_);
            out_ << say("help") << "\n\n";
        }
    }

    void begin(SchoolStep step) {
        if (!school_.is_prepared(step)) {
            constexpr int whole = 100;
            ProgressBar bar(call_.streams.error, whole);
            school_.take(
                *school_.preparation(step)({}, [&bar](double share) { bar.show(std::llround(share * whole)); }));
        }
        step_ = step;
        show_page();
        start_drill();
    }

    void begin_with_new_ramp() {
        if (flags_.json) {
            show_page();
        } else {
            out_ << school_.outlook(words_).streaks.plain() << '\n';
            tell_outlook(school_, words_, out_);
        }
        start_drill();
    }

    /// The first is from the seed itself, and no later one repeats it.
    void start_drill() {
        ++drills_;
        school_.start(*step_, drills_ == 1 ? seed_ : Seed{seed_.text + " " + std::to_string(drills_)});
        felt_shown_ = {};
        flashed_ = false;
    }

    void answer(const std::string& word) {
        game::Drill& drill = *school_.drill();
        const game::Correction correction = drill.answer(read_school_answer(word, drill.question(), words_), words_);
        flashed_ = false;
        if (flags_.json) {
            reply_.add("correction", correction_json(correction));
        } else {
            out_ << correction.text.plain() << "\n\n";
        }
    }

    [[nodiscard]] bool is_over() const { return flags_.step && finished_one_; }

    /// Saves, and then says what comes next.
    void respond() {
        if (std::exchange(unkept_, false)) session_.keep_school(school_.record());
        if (const std::string& fault = session_.save_fault();
            fault != std::exchange(save_fault_, fault) && !fault.empty())
            call_.streams.error << "jokerjack-cli: " << say("not-saved", {{"cause", fault}}) << '\n';

        if (step_ && school_.drill()->finished()) finish(*school_.drill());
        if (!flags_.json) {
            if (step_) ask(*school_.drill());
            out_ << std::flush;
            return;
        }
        if (step_) reply_.add("question", question_json(*school_.drill(), words_));
        call_.print(std::exchange(reply_, storage::Json::object()));
    }

    void finish(const game::Drill& drill) {
        if (flags_.json) {
            reply_.add("result", result_json(drill, words_));
        } else {
            for (const game::RichText& line : drill.report(words_)) out_ << line.plain() << '\n';
            out_ << '\n';
            if (step_ == SchoolStep::Strategy) tell_weakness(school_, words_, out_);
        }
        step_.reset();
        finished_one_ = true;
        if (!is_over()) show_course();
    }

    void ask(const game::Drill& drill) {
        const game::Question& question = drill.question();
        // A settled round stays on the felt until the next bet, and is not to be counted twice.
        const bool seen_already = question.ask == game::Ask::Bet && question.felt == felt_shown_;
        if (!seen_already) tell_felt(felt_shown_ = question.felt, words_, out_);
        if (question.tray && question.ask != game::Ask::RunningCount)
            out_ << say("tray", {{"tray", tray_picture(*question.tray)}}) << '\n';

        out_ << say(drill.length() > 0 ? "number-of" : "number",
                    {{"number", drill.answered() + 1}, {"length", drill.length()}})
             << ' ' << drill.prompt(words_).plain();
        std::vector<std::string> moves;
        moves.reserve(question.moves.size());
        for (const Action action : question.moves) moves.push_back(words_.of("action", action).plain());
        out_ << (moves.empty() ? "" : " (" + text::join(moves, ", ") + ")") << '\n';

        if (question.flashed.empty()) return;
        if (!is_watched_) {
            out_ << say("cards", {{"cards", school_cards(question.flashed)}}) << '\n';
        } else if (!flashed_) {
            flash(question.flashed);
        }
    }

    /// Each card takes the place of the last, a little to one side so that two alike can be told apart.
    void flash(std::span<const Card> cards) {
        out_ << say("ready") << std::flush;
        // Anything but a bare Enter, such as "quit", is left to be read as a line.
        if (call_.streams.in.peek() != '\n') return;
        flashed_ = true;
        constexpr std::string_view wipe = "\r            \r";
        for (std::size_t i = 0; i < cards.size(); ++i) {
            call_.streams.error << wipe << (i % 2 == 0 ? "  " : "      ") << game::short_name(cards[i]) << std::flush;
            std::this_thread::sleep_for(std::chrono::milliseconds(std::chrono::minutes(1)) / school_.record().pace);
        }
        call_.streams.error << wipe << std::flush;
    }

    const Invocation& call_;
    const Flags& flags_;
    std::ostream& out_;
    game::Wording words_;
    game::Session session_;
    game::School school_;
    Seed seed_;
    bool is_watched_;  ///< By a person at a terminal, for whom cards can come at a pace.

    std::optional<SchoolStep> step_;  ///< Empty at the list of steps.
    storage::Json reply_ = storage::Json::object();
    game::Felt felt_shown_;
    std::string save_fault_;
    int drills_ = 0;
    bool flashed_ = false;
    bool unkept_ = false;
    bool finished_one_ = false;
};

}  // namespace

int attend_school(const Invocation& call) {
    if (call.flags.data_directory == "") throw UserError(call.words()("school.text.empty-data-dir").plain());
    if (call.flags.profile && !call.flags.data_directory)
        throw UserError(call.words()("school.text.needs-data-dir").plain());
    TextSchool(call).attend();
    return 0;
}

}  // namespace jokerjack::terminal
