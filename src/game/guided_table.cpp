#include "jokerjack/game/guided_table.hpp"

#include <array>

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/platform/error.hpp"

namespace jokerjack::game {
namespace {

struct ScriptLine {
    std::string_view id;  ///< Its words are `guided.say.<id>`, and its answer to another move `guided.why.<id>`.
    GuidedPoint point{};
    std::string_view command;  ///< As the text game takes it.
    Spotlight spotlight{};
};

constexpr auto guided_script = std::to_array<ScriptLine>({
    {"first-stay", GuidedPoint::Target, "stay"},
    {"small-win", GuidedPoint::Target, "deal", Spotlight::Target},

    {"fish", GuidedPoint::Rankings, "hit"},
    {"keep-ranking", GuidedPoint::Rankings, "stay", Spotlight::Preview},
    {"big-loss", GuidedPoint::Rankings, "deal"},

    {"risk", GuidedPoint::SafeHit, "hit", Spotlight::Discards},
    {"rescue", GuidedPoint::SafeHit, "discard 2"},
    {"rescued", GuidedPoint::SafeHit, "stay"},
    {"safe", GuidedPoint::SafeHit, "deal", Spotlight::Discards},

    {"draw", GuidedPoint::Shaping, "hit"},
    {"shape", GuidedPoint::Shaping, "discard 3"},
    {"draw-again", GuidedPoint::Shaping, "hit"},
    {"made", GuidedPoint::Shaping, "stay", Spotlight::Preview},
    {"shaped", GuidedPoint::Shaping, "deal", Spotlight::Target},

    {"reorder", GuidedPoint::Order, "move 1 2", Spotlight::Preview},
    {"last-stay", GuidedPoint::Order, "stay", Spotlight::Preview},
    {"cleared", GuidedPoint::Order, ""},
});

// No spade and no 21 comes before the last hand, so the jokers keep quiet until it is their turn. The dealer never
// draws, busts or ties, so the hands end alike whoever deals.
constexpr std::string_view guided_player_cards = "KH 9D,  4H 5H 6H,  QC 5D QD,  2C 7C 10D JC,  AS KS";
constexpr std::string_view guided_dealer_cards = "10C 8D,  KD QS,  10H 9C,  8S JH,  JD KC";
constexpr auto guided_jokers = ids("bullseye", "gravedigger");
/// Only the better order of the jokers reaches it.
constexpr Points guided_target{3000};

Run arranged_run(const Content& usual, TableRules rules) {
    const auto content = std::make_shared<Content>(usual);
    content->opening_targets = {guided_target};
    Jokers jokers;
    for (const std::string_view id : guided_jokers) {
        const JokerSpec* joker = content->find_joker(id);
        if (joker == nullptr) throw UserError("the guided table needs the joker " + std::string(id));
        jokers.push_back({joker});
    }
    rules.joker_slots = static_cast<int>(jokers.size());
    rules.trick_slots = 0;

    Run run(content, rules, Seed{"guided"}, jokers);
    if (run.stack(Side::Player, parse_cards(guided_player_cards)) ||
        run.stack(Side::Dealer, parse_cards(guided_dealer_cards)))
        throw UserError("the guided table needs two ordinary decks");
    run.apply(Deal{});
    return run;
}

/// The least that staying would score if it won; nothing for a hand that cannot win.
std::optional<Prospect> winning_prospect(const Run& run) {
    const RunView view = run.view();
    return view.round.in_play() ? forecast(view)[Outcome::Win] : std::nullopt;
}

}  // namespace

GuidedTable::GuidedTable(const storage::Resources& resources)
    : content_(storage::content_with(resources, {})),
      run_(arranged_run(*content_->rules, resources.table("run").rules)) {}

std::string_view GuidedTable::step_id() const {
    return guided_script[step_].id;
}

std::optional<Command> GuidedTable::wanted() const {
    const std::string_view command = guided_script[step_].command;
    return command.empty() ? std::nullopt : std::optional(parse_command(command));
}

GuidedStep GuidedTable::step(const Wording& words) const {
    const ScriptLine& line = guided_script[step_];
    return {line.point, words(text::key("guided.say", line.id), figures(words)), wanted(), line.spotlight};
}

Verdict GuidedTable::check(const Command& command) const {
    if (const Verdict verdict = run_.check(command); verdict.refused()) return verdict;
    const std::optional<Command> next = wanted();
    if (next == command) return allow();

    // Moving one joker right is the same as moving its neighbour left.
    const auto* order = std::get_if<Reorder>(&command);
    const auto* wanted_order = next ? std::get_if<Reorder>(&*next) : nullptr;
    const Jokers& jokers = run_.status().jokers;
    const bool comes_to_the_same =
        order != nullptr && wanted_order != nullptr && reordered(jokers, *order) == reordered(jokers, *wanted_order);
    return comes_to_the_same ? allow() : refuse(Reason::NotNow);
}

RichText GuidedTable::why_not(const Command& command, const Wording& words) const {
    if (std::holds_alternative<Sell>(command)) return words("guided.keep-jokers");
    if (std::holds_alternative<Reorder>(command)) return words("guided.jokers-later");
    const auto* move = std::get_if<Move>(&command);
    if (move == nullptr) return words.describe(Refusal{Reason::NotNow});
    if (move->action == Action::Double || move->action == Action::Split) return words("guided.later");
    return words(text::key("guided.why", step_id()), figures(words));
}

Verdict GuidedTable::apply(const Command& command, Events& events) {
    if (const Verdict verdict = check(command); verdict.refused()) return verdict;
    const auto* move = std::get_if<Move>(&command);
    const bool improves = move != nullptr ? move->action == Action::Discard : std::holds_alternative<Reorder>(command);
    if (const auto win = improves ? winning_prospect(run_) : std::nullopt) passed_up_ = win->scored.score;

    const Points before = run_.table().score;
    run_.apply(command, events);
    if (run_.round().phase() == RoundPhase::Settled) scores_.push_back(run_.table().score - before);
    ++step_;
    return allow();
}

text::Arguments GuidedTable::figures(const Wording& words) const {
    const RunView view = run_.view();
    text::Arguments figures{{"target", show(view.table.target)},
                            {"needed", show(view.table.target - std::min(view.table.score, view.table.target))},
                            {"hands", view.hands_left},
                            {"discards", view.discards_left},
                            {"passed_up", show(passed_up_)},
                            {"joker", words.name(view.jokers[0])}};
    if (!scores_.empty()) {
        figures.emplace_back("first", show(scores_.front()));
        figures.emplace_back("scored", show(scores_.back()));
    }
    if (!view.round.in_play()) return figures;

    const Hand& hand = view.round.hand();
    figures.emplace_back("total", hand.total.value);
    figures.emplace_back("bust", show_percent(bust_chance(view.round)));
    if (const std::optional<Prospect> win = winning_prospect(run_)) {
        figures.emplace_back("win", show(win->scored.score));
        figures.emplace_back("ranking", words.name(win->scored.ranked.ranking));
    }
    const std::optional<Command> next = wanted();
    if (const auto* move = next ? std::get_if<Move>(&*next) : nullptr; move != nullptr && names_a_card(move->action))
        figures.emplace_back("card", words.name(hand.cards[move->card]));
    return figures;
}

}  // namespace jokerjack::game
