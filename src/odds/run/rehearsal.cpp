#include "rehearsal.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::odds::run {
namespace {

constexpr std::size_t sampled_deals = 160;
constexpr std::size_t cards_per_deal = 14;

/// The coach plays better than these rules of thumb, and the more so with discards. With these factors on the
/// rehearsed scores, the chances that it gives come near the share of tables that its advice clears.
constexpr double skill = 1.25;
constexpr double skill_with_discards = 1.5;

struct Style {
    Allowance needs;
    /// It stays on a hand that is worth this many times what plain hitting brings on average.
    double ambition = 0;
};

constexpr std::array<Style, 8> styles{{
    {{0, 0}, 1.2},
    {{0, 1}, 1.2},
    {{0, 1}, 2.2},
    {{0, 2}, 1.6},
    {{0, 2}, 3.0},
    {{0, 3}, 3.0},
    {{1, 0}, 1.2},
    {{1, 1}, 1.6},
}};

/// The same deals serve every style, so that luck does not choose between them.
std::vector<Cards> sample_deals(const RoundView& view) {
    std::vector<Card> pool = view.unseen[Side::Player];
    if (pool.size() < cards_per_deal) {
        pool.insert(pool.end(), view.used.begin(), view.used.end());
        for (const Hand& hand : view.hands) pool.insert(pool.end(), hand.cards.begin(), hand.cards.end());
    }
    Random random(Seed{}, "rehearsal");
    std::vector<Cards> deals(sampled_deals);
    for (Cards& deal : deals) {
        for (std::size_t i = 0; i < std::min(cards_per_deal, pool.size()); ++i) {
            std::swap(pool[i], pool[i + random.below(pool.size() - i)]);
            deal.push_back(pool[i]);
        }
    }
    return deals;
}

/// Plays hands by rule of thumb, seeing no card before it is drawn.
class Understudy {
public:
    Understudy(const RunView& view, Payoffs& payoffs, HandToCome hand)
        : rules_(view.round.rules),
          payoffs_(payoffs),
          split_card_(hand.split_card),
          left_{hand.last ? 0 : 1, view.discards_left},
          deals_(sample_deals(view.round)) {}

    Rehearsal rehearse(Allowance needs, double enough) {
        Rehearsal rehearsal{needs};
        const double factor = has_no_choice() ? 1 : needs.discards > 0 ? skill_with_discards : skill;
        for (const Cards& deal : deals_) {
            const auto [hand, spent] = play(deal, needs, enough);
            auto takings = std::ranges::find(rehearsal.takings, spent, &Takings::spent);
            if (takings == rehearsal.takings.end()) takings = rehearsal.takings.insert(takings, {spent});
            for (const Payoff& payoff : payoffs_.of(hand, left_)) {
                takings->payoffs.push_back({payoff.chance / sampled_deals, payoff.score * factor});
            }
        }
        for (const Takings& takings : rehearsal.takings) rehearsal.mean += mean_score(takings.payoffs);
        return rehearsal;
    }

private:
    std::pair<Hand, Allowance> play(const Cards& deal, Allowance allowed, double enough) {
        Hand hand{.from_split = split_card_.has_value()};
        const Card* top = deal.begin();
        const auto take = [&](Card card) {
            hand.cards.push_back(card);
            hand.total = total_of(hand.cards, rules_.player_counting());
        };
        take(split_card_ ? *split_card_ : *top++);
        take(*top++);
        if (has_no_choice()) return {hand, {}};
        const int double_cost = hands_spent_on(Action::Double, rules_);
        if (allowed.hands > 0 && worth_doubling(hand)) {
            hand.untouched = false;
            hand.doubled = true;
            take(*top);
            return {hand, {.hands = double_cost}};
        }

        // A sleeve, or sight of the next card, spares the player about one bust in a hand.
        const int free_rescues = rules_.sleeve || rules_.next_card_shown ? 1 : 0;
        int rescues = 0;
        while (top != deal.end() && (hand.total.bust || worth(hand) < enough)) {
            const bool can_rescue = rescues < allowed.discards + free_rescues;
            if (hand.total.bust || std::ssize(hand.cards) >= rules_.max_cards) {
                if (!can_rescue) break;
                hand = without_worst_card(hand);
                ++rescues;
            } else {
                if (!can_rescue && !worth_hitting(hand)) break;
                hand.untouched = false;
                take(*top++);
            }
        }
        return {hand, {.discards = std::max(0, rescues - free_rescues)}};
    }

    [[nodiscard]] bool has_no_choice() const {
        return split_card_ && split_card_->rank == Rank::Ace && !rules_.split_hands_are_new;
    }

    [[nodiscard]] bool worth_hitting(const Hand& hand) const {
        return hand.total.value <= rules_.bust_limit - (hand.total.soft ? 3 : 7);
    }

    [[nodiscard]] bool worth_doubling(const Hand& hand) const {
        return worth_hitting(hand) && may_double_on(hand.total, rules_) &&
               (!hand.from_split || rules_.double_after_split);
    }

    double worth(const Hand& hand) { return mean_score(payoffs_.of(hand, left_)); }

    Hand without_worst_card(const Hand& hand) {
        Hand best;
        double best_worth = -1;
        for (std::size_t card = 0; card < hand.cards.size(); ++card) {
            Hand rest = hand;
            rest.cards.take(card);
            rest.total = total_of(rest.cards, rules_.player_counting());
            if (const double rest_worth = worth(rest); rest_worth > best_worth) {
                best = rest;
                best_worth = rest_worth;
            }
        }
        return best;
    }

    const TableRules& rules_;
    Payoffs& payoffs_;
    std::optional<Card> split_card_;
    Allowance left_;
    std::vector<Cards> deals_;
};

}  // namespace

std::vector<Rehearsal> rehearse(const RunView& view, Payoffs& payoffs, HandToCome hand) {
    Understudy understudy(view, payoffs, hand);
    const double plain = understudy.rehearse({}, std::numeric_limits<double>::infinity()).mean / skill;
    std::vector<Rehearsal> rehearsals;
    for (const Style& style : styles) {
        if (style.needs.discards > view.discards_left) continue;
        rehearsals.push_back(understudy.rehearse(style.needs, style.ambition * plain));
        if (view.round.rules.free_double) rehearsals.back().needs.hands = 0;
    }
    return rehearsals;
}

}  // namespace jokerjack::odds::run
