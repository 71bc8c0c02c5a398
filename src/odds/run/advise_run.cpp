// The coach of the Joker Run; docs/coach.md gives the method.

#include <algorithm>
#include <array>
#include <tuple>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/odds/advice.hpp"
#include "search.hpp"

namespace jokerjack::odds::run {
namespace {

/// A hand kept pays a dollar, which is worth a little risk. A discard kept pays nothing: its price only
/// keeps the coach from toying with a hand that already clears the table.
constexpr Prices thrift{.hand = 0.003, .discard = 0.000'01};

constexpr std::int64_t exact_work = 120'000;
/// An exact search takes at least this many times the work of a rough one that met no horizon.
constexpr std::int64_t exact_work_ratio = 6;

struct Depth {
    int horizon = 0;
    std::int64_t usual_work = 0;  ///< Against the other depths', to foretell one search from the last.
    std::int64_t work_to_spare = 0;
};

/// Four new cards catch nearly all that a hand is worth, so it only looks further where that is cheap.
constexpr std::array<Depth, 5> depths{{
    {1, 1, 250'000},
    {2, 14, 250'000},
    {3, 64, 250'000},
    {4, 165, 250'000},
    {static_cast<int>(Cards::capacity), 400, 70'000},
}};

/// The deepest search that the work of the last one promises to be affordable; null if there is none.
const Depth* next_depth(const Depth& last, std::int64_t work) {
    const Depth* next = nullptr;
    for (const Depth& depth : depths) {
        // The first search is too small to foretell any but the second.
        const bool foreseeable = last.horizon > 1 || depth.horizon == 2;
        const bool affordable = work * depth.usual_work <= depth.work_to_spare * last.usual_work;
        if (depth.horizon > last.horizon && foreseeable && affordable) next = &depth;
    }
    return next;
}

/// Values moves that share an outlook, as closely as the work allowed will do.
class Appraisal {
public:
    Appraisal(const Position& root, Payoffs& payoffs, const Outlook& outlook, const std::stop_token& stop)
        : root_(root), payoffs_(payoffs), outlook_(outlook), stop_(stop) {}

    /// For a move that ends the hand, which never takes much work.
    MoveValue exactly(Move move) {
        Search search(root_, payoffs_, outlook_, std::nullopt, exact_work, stop_);
        return appraise(search, move);
    }

    /// Looks further and further ahead, and keeps the last search that finished. Returns whether the tree
    /// is small enough for `refine` to try.
    bool roughly(std::span<MoveValue> moves) {
        for (const Depth* depth = depths.data(); depth != nullptr;) {
            Search search(root_, payoffs_, outlook_, depth->horizon, depth->work_to_spare * 3 / 2, stop_);
            std::vector<MoveValue> values;
            for (const MoveValue& value : moves) values.push_back(appraise(search, value.move));
            if (search.is_exhausted() && depth != depths.data()) break;
            std::ranges::copy(values, moves.begin());
            if (!search.met_horizon()) return search.work_done() * exact_work_ratio <= exact_work;
            depth = next_depth(*depth, search.work_done());
        }
        return false;
    }

    /// Replaces estimates with exact values, until the work runs out.
    void refine(std::span<MoveValue> moves) {
        Search search(root_, payoffs_, outlook_, std::nullopt, exact_work, stop_);
        for (MoveValue& value : moves) {
            if (!value.sampled) continue;
            const MoveValue exact = appraise(search, value.move);
            if (search.is_exhausted()) return;
            value = exact;
        }
    }

private:
    static MoveValue appraise(Search& search, Move move) {
        const Value value = search.value_of(move);
        return {move, value.score, value.worth, value.estimated};
    }

    const Position& root_;
    Payoffs& payoffs_;
    const Outlook& outlook_;
    std::stop_token stop_;
};

/// Whether a hand that plays on has a possibility that the search leaves out.
bool is_beyond_the_search(const RunView& view) {
    return !view.tricks.empty() || (view.discards_left > 0 && may_redraw_a_discard(view.round));
}

std::vector<MoveValue> value_moves(const RunView& view, const Position& root, Payoffs& payoffs,
                                   const std::stop_token& stop) {
    Outlook outlook(view, thrift);
    const Hands& hands = view.round.hands;
    for (std::size_t half = hands.size() - 1; half > view.round.active; --half) {
        outlook.add_half(view, hands[half].cards[0]);
    }

    Appraisal appraisal(root, payoffs, outlook, stop);
    std::vector<MoveValue> values;
    std::vector<MoveValue> playing_on;
    for (const Move move : root.legal_moves()) {
        if (move.action == Action::Stay || move.action == Action::Double) {
            values.push_back(appraisal.exactly(move));
        } else if (move.action != Action::Split) {
            playing_on.push_back({move});
        }
    }
    if (appraisal.roughly(playing_on)) appraisal.refine(playing_on);
    for (MoveValue& value : playing_on) value.sampled = value.sampled || is_beyond_the_search(view);
    values.insert(values.end(), playing_on.begin(), playing_on.end());

    if (root.allows(Action::Split)) {
        outlook.add_half(view, root.hand.cards[1]);
        values.push_back({{Action::Split}});
        appraisal.roughly(std::span(values).last(1));
    }
    return values;
}

/// The view once the dealer's card is taken, if it can be.
std::optional<RunView> after_taking(const RunView& view) {
    const RoundView& round = view.round;
    const Hand& hand = round.hands[0];
    const bool is_first_move = round.hands.size() == 1 && hand.untouched && hand.cards.size() == 2 && !hand.total.bust;
    if (!round.rules.take || !is_first_move || !round.dealer[0]) return std::nullopt;

    RunView after = view;
    Card card = *round.dealer[0];
    card.id = borrowed;
    Hand& taker = after.round.hands[0];
    taker.cards.push_back(card);
    taker.total = total_of(taker.cards, round.rules.player_counting());
    taker.untouched = false;
    after.round.dealer = {round.dealer[1], std::nullopt};
    return after;
}

MoveValue value_taking(const RunView& after, const std::stop_token& stop) {
    const Position position(after);
    Payoffs payoffs(after, dealer_endings(after.round));
    std::vector<MoveValue> next = value_moves(after, position, payoffs, stop);
    if (position.is_over())
        std::erase_if(next, [](const MoveValue& value) { return value.move.action != Action::Stay; });
    const MoveValue best = std::ranges::max(next, {}, &MoveValue::worth);
    const bool sampled = is_beyond_the_search(after) || std::ranges::any_of(next, &MoveValue::sampled);
    return {{Action::Take}, best.expected, best.worth, sampled};
}

/// Of equal moves, staying is the plainest.
bool is_better(const MoveValue& a, const MoveValue& b) {
    const auto order = [](const MoveValue& value) {
        return std::tuple(-value.worth, value.move.action != Action::Stay, value.move.action, value.move.card);
    };
    return order(a) < order(b);
}

StayChances stay_chances(const Hand& hand, const DealerEndings& dealer, const TableRules& rules) {
    EnumMap<Outcome, double> chance;
    for (const DealerEnding& ending : dealer) chance[judge(hand, ending.cards, rules).outcome] += ending.chance;
    return {chance[Outcome::Win], chance[Outcome::Push], chance[Outcome::Loss] + chance[Outcome::Bust]};
}

Why why_stay(const RunView& view, const Position& root, Payoffs& payoffs, const Advice& advice) {
    const auto lacking = static_cast<double>((view.table.target - view.table.score).value);
    double reaches_target = 0;
    for (const Payoff& payoff : payoffs.of(root.hand, root.left)) {
        if (payoff.score >= lacking) reaches_target += payoff.chance;
    }
    if (reaches_target >= 0.5) return Why::ReachesTarget;
    if (advice.stay.win > advice.stay.loss) return Why::LikelyToWin;
    if (advice.moves.size() == 1) return Why::TooRisky;
    const MoveValue& second = advice.moves[1];
    const bool second_spends = second.move.action != Action::Hit || root.left.discards > 0;
    const bool saves = root.left.hands > 0 && second_spends && second.expected > advice.best().expected;
    return saves || root.hand.total.bust ? Why::KeepResources : Why::TooRisky;
}

Why explain(const RunView& view, const Position& root, Payoffs& payoffs, const Advice& advice) {
    switch (advice.best().move.action) {
        case Action::Stay: return why_stay(view, root, payoffs, advice);
        case Action::Double: return Why::PressAdvantage;
        case Action::Split: return Why::TwoHandsBetter;
        case Action::Hit:
            if (advice.bust == 0) return Why::CannotBust;
            return root.can_remove_later() ? Why::CanBeRescued : Why::WorthTheRisk;
        default: return root.hand.total.bust ? Why::SavesTheBust : Why::BetterHand;
    }
}

}  // namespace
}  // namespace jokerjack::odds::run

namespace jokerjack::odds {

std::optional<Advice> advise(const RunView& view, const std::stop_token& stop) {
    const RoundView& round = view.round;
    const run::Position root(view);
    const run::DealerEndings dealer = run::dealer_endings(round);
    run::Payoffs payoffs(view, dealer, std::span(round.hands.begin(), round.active));

    Advice advice{.moves = run::value_moves(view, root, payoffs, stop),
                  .bust = bust_chance(round),
                  .stay = run::stay_chances(root.hand, dealer, round.rules)};
    if (const auto after = run::after_taking(view)) advice.moves.push_back(run::value_taking(*after, stop));
    if (stop.stop_requested()) return std::nullopt;
    std::ranges::sort(advice.moves, run::is_better);
    // The preference for a higher score can lift a certainty a hair above 1.
    for (MoveValue& value : advice.moves) value.worth = std::min(value.worth, 1.0);
    advice.why = run::explain(view, root, payoffs, advice);
    return advice;
}

}  // namespace jokerjack::odds
