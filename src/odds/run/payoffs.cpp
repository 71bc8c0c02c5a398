#include "payoffs.hpp"

#include <algorithm>
#include <utility>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::odds::run {

double mean_score(std::span<const Payoff> payoffs) {
    double mean = 0;
    for (const Payoff& payoff : payoffs) mean += payoff.chance * payoff.score;
    return mean;
}

Payoffs::Payoffs(const RunView& view, DealerEndings dealer, std::span<const Hand> earlier)
    : view_(view), dealer_(std::move(dealer)), earlier_(earlier), interests_(scoring_context(view)) {}

Key Payoffs::key_of(const Hand& hand) const {
    // One enhancement adds mult and another multiplies it, each as its card is scored.
    const auto is_enhanced = [](Card card) { return card.enhancement != Enhancement::None; };
    const bool order_matters = interests_.card_order || std::ranges::any_of(hand.cards, is_enhanced);
    const Key cards = order_matters ? key_of_cards_in_order(hand.cards) : key_of_cards(hand.cards);
    return extend(cards, (hand.untouched ? 1U : 0U) | (hand.doubled ? 2U : 0U) | (hand.from_split ? 4U : 0U));
}

std::span<const Payoff> Payoffs::of(const Hand& hand, Allowance left) {
    static constexpr Payoff nothing{.chance = 1};
    if (hand.total.bust && earlier_.empty() && !interests_.refunds && view_.round.rules.bust_scores == Decimal{})
        return {&nothing, 1};

    const int discards = interests_.discards ? view_.discards_left - left.discards : 0;
    const bool last_hand = interests_.last_hand && left.hands == 0;
    const Key key = extend(key_of(hand), 2 * static_cast<unsigned>(discards) + (last_hand ? 1 : 0));
    if (const Stretch* known = known_.find(key)) return std::span(payoffs_).subspan(known->first, known->count);

    const auto awaits = [this](const Hand& any) { return awaits_dealer(any); };
    const Stretch scored = score(hand, {discards, last_hand, awaits(hand) || std::ranges::any_of(earlier_, awaits)});
    known_.insert(key, scored);
    return std::span(payoffs_).subspan(scored.first, scored.count);
}

bool Payoffs::awaits_dealer(const Hand& hand) const {
    const bool has_won = view_.round.rules.on_21 == TwentyOneRule::WinsAtOnce && hand.total.value == twenty_one;
    return !hand.total.bust && !has_won;
}

std::vector<Payoffs::Opening>& Payoffs::openings(Circumstances circumstances) {
    std::vector<Opening>& openings = openings_[circumstances];
    if (!openings.empty()) return openings;

    const auto [discards, last_hand, dealer_draws] = circumstances;
    const TableRules& rules = view_.round.rules;
    ScoringContext start = scoring_context(view_);
    start.last_hand = last_hand;
    for (int discard = 0; discard < discards; ++discard) {
        start.trigger_all(Trigger::Discard);
        --start.discards_left;
    }
    for (const DealerEnding& dealer : dealer_) {
        Opening opening{&dealer, start};
        ScoringContext& context = opening.context;
        const Total theirs = dealer_draws ? dealer.total : Total{};
        for (const Hand& hand : earlier_) {
            context.face(hand, theirs);
            const HandScore scored = score_hand(hand, judge(hand, dealer.cards, rules).outcome, context);
            opening.score += scored.score;
            context.advance(scored);
        }
        context.dealer_bust = theirs.bust;
        if (!openings.empty()) {
            const Opening& previous = openings.back();
            opening.like_previous =
                previous.score == opening.score && previous.context.jokers == context.jokers &&
                previous.context.money == context.money && previous.context.lessons == context.lessons &&
                previous.context.progress == context.progress && previous.context.dealer_bust == context.dealer_bust;
        }
        openings.push_back(opening);
    }
    return openings;
}

Payoffs::Stretch Payoffs::score(const Hand& hand, Circumstances circumstances) {
    const std::size_t first = payoffs_.size();
    Outcome previous{};
    bool previous_close = false;
    for (Opening& opening : openings(circumstances)) {
        const Outcome outcome = judge(hand, opening.dealer->cards, view_.round.rules).outcome;
        ScoringContext& context = opening.context;
        if (interests_.close) context.face(hand, std::get<2>(circumstances) ? opening.dealer->total : Total{});
        if (!opening.like_previous || outcome != previous || context.close != previous_close) {
            const HandScore scored = score_hand(hand, outcome, context);
            const Allowance refund = context.progress.refunded + scored.refund - view_.progress.refunded;
            payoffs_.push_back({0, static_cast<double>((opening.score + scored.score).value), refund});
            ++hands_scored_;
        }
        payoffs_.back().chance += opening.dealer->chance;
        previous = outcome;
        previous_close = context.close;
    }
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(payoffs_.size() - first)};
}

}  // namespace jokerjack::odds::run
