#include "trainer.hpp"

#include <ostream>

#include "jokerjack/game/session.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "jokerjack/text/unicode.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

Judge parse_judge(const std::string& typed, const game::Wording& words) {
    if (const std::optional<Judge> judge = from_name<Judge>(text::normalise(typed))) return *judge;
    throw UserError(words("trainer.unknown-judge", {{"typed", text::quote(typed)}}).plain());
}

void check_training(const TableRules& rules, bool counts, const game::Wording& words) {
    if (rules.mode == Mode::Run) throw UserError(words("trainer.classic-only").plain());
    if (counts && rules.penetration == Decimal{}) throw UserError(words("count-line.none").plain());
}

}  // namespace

Trainer::Trainer(const Invocation& call, const game::Session& session) : call_(call), session_(session) {
    if (call.flags.judge) judge_ = parse_judge(*call.flags.judge, call.words());
    if (call.flags.count) choose_count(*call.flags.count);
}

void Trainer::check_table(const TableRules& rules) const {
    if (judge_ || shows_count_) check_training(rules, shows_count_ || judge_ == Judge::Count, session_.words());
}

void Trainer::choose_count(const std::string& id) {
    system_ = storage::count_system(call_.resources, id);
    shows_count_ = true;
    referee_.reset();
    gauge_.reset();
}

bool Trainer::take(const std::string& line) {
    const std::string typed = text::trim(line);
    const std::size_t gap = std::min(typed.find_first_of(" \t"), typed.size());
    const std::string verb = text::normalise(typed.substr(0, gap));
    const std::string choice = text::trim(typed.substr(gap));
    if (verb != "judge" && verb != "count") return false;

    const game::Wording words = session_.words();
    const TableRules& rules = session_.round().rules();
    if (verb == "judge") {
        const std::optional<Judge> judge = choice.empty() ? judge_ : parse_judge(choice, words);
        check_training(rules, judge == Judge::Count, words);
        if (std::exchange(judge_, judge) != judge) referee_.reset();
        say(game::judged_by(judge_.value_or(Judge::Shoe), words));
        return true;
    }
    check_training(rules, true, words);
    if (text::normalise(choice) == "off") {
        shows_count_ = false;
        say(words("count-line.hidden"));
    } else if (choice.empty() && system_) {
        shows_count_ = true;
    } else {
        choose_count(choice.empty() ? std::string(storage::shipped_count_ids.front()) : choice);
    }
    return true;
}

const odds::Referee& Trainer::referee() {
    if (!referee_) {
        if (judge_ == Judge::Count && !system_) system_ = storage::count_systems(call_.resources).front();
        referee_.emplace(judge_.value_or(Judge::Shoe), session_.round().rules(), system_.value_or(CountSystem{}));
    }
    return *referee_;
}

void Trainer::judge(Move move) {
    if (!judge_) return;
    mistake_ = odds::mistake_in(*referee().advise(session_.classic().view()), move);
    if (!mistake_) return;
    const game::Wording words = session_.words();
    say(labelled(game::judged_by(*judge_, words), game::describe(*mistake_, session_.round().rules(), words), words));
}

Trainer::Edges Trainer::weigh_shoe() {
    const ClassicView view = session_.classic().view();
    if (!gauge_) gauge_ = odds::CountGauge::of(view.round.rules, *system_);
    return {*odds::shoe_value(view), gauge_->estimate(odds::live_count(*system_, view.round))};
}

void Trainer::tell() {
    if (!shows_count_) return;
    const game::Wording words = session_.words();
    const RoundView round = session_.round().view();
    const ShoeCount count = odds::live_count(*system_, round);
    if (odds::shuffle_is_next(round)) say(words("count-line.shuffle"));
    say(words(system_->is_balanced() ? "count-line.true" : "count-line.running",
              {{"system", system_->name},
               {"running", game::show_running_count(count)},
               {"true", game::show_true_count(count)},
               {"decks", game::show_rounded(decks_left(count.cards_unseen), 1)}}));
    if (round.in_play()) return;
    const auto [exact, estimate] = weigh_shoe();
    say(words("count-line.edge",
              {{"exact", game::show_player_edge(exact)}, {"estimate", game::show_player_edge({estimate})}}));
}

void Trainer::add_to(storage::Json& state) {
    if (const std::optional<odds::Mistake> mistake = std::exchange(mistake_, std::nullopt)) {
        state.add("mistake", {{"judge", name_of(*judge_)},
                              {"played", name_of(mistake->played.action)},
                              {"better", name_of(mistake->better.action)},
                              {"cost", mistake->cost}});
    }
    if (!shows_count_) return;
    const RoundView round = session_.round().view();
    const ShoeCount count = odds::live_count(*system_, round);
    storage::Json json{{"system", system_->id}, {"running", count.running}, {"unseen", count.cards_unseen}};
    if (system_->is_balanced()) json.add("true", count.running / decks_left(std::max(count.cards_unseen, 1)));
    if (!round.in_play()) {
        const auto [exact, estimate] = weigh_shoe();
        json.add("ev", exact.value).add("exact", exact.exact).add("estimate", estimate);
        json.add("shuffle_next", odds::shuffle_is_next(round));
    }
    state.add("count", std::move(json));
}

void Trainer::say(const game::RichText& words) const {
    if (!call_.flags.json) call_.streams.out << prose({words}, session_.words()) << '\n';
}

}  // namespace jokerjack::terminal
