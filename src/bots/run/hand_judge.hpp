#pragma once

#include "dealer_model.hpp"
#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack::bots {

/// One way in which a finished hand can fare.
struct Fate {
    float chance = 0;
    float score = 0;
    float dollars = 0;  ///< What it pays, with a rough price on what it makes grow.
    Allowance refund;
};
using Fates = FixedList<Fate, 8>;

inline void add_card(Hand& hand, Card card, const TableRules& rules) {
    hand.cards.push_back(card);
    hand.total = total_of(hand.cards, rules.player_counting());
}

inline Hand without_card(Hand hand, std::size_t position, const TableRules& rules) {
    hand.cards.take(position);
    hand.total = total_of(hand.cards, rules.player_counting());
    hand.untouched = false;
    return hand;
}

/// Scores hands by the domain's own rules, as few times over as the jokers allow.
class HandJudge {
public:
    explicit HandJudge(const ScoringContext& start);

    Fates fates(const Hand& hand, const DealerOdds& dealer);
    double mean_score(const Hand& hand, const DealerOdds& dealer);
    /// Scores the hand against the dealer's ending at this point, from 0 to 1, of the odds, and goes on from there.
    HandScore settle(const Hand& hand, const DealerOdds& dealer, float luck);

    ScoringContext context;
    const Interests interests;

private:
    static constexpr std::size_t kinds_of_ending = 4 * names_of<Outcome>.size();
    /// Calls `use` with the chance, the outcome and the kind of each of the dealer's endings, and with the context
    /// set for it. The jokers cannot tell two endings of one kind apart.
    template <class Use>
    void for_each_ending(const Hand& hand, const DealerOdds& dealer, Use use);

    /// How a hand fares against a lower total, the same one, a higher one and a bust.
    using Outcomes = std::array<Outcome, 4>;
    [[nodiscard]] Outcomes outcomes_of(const Hand& hand) const;

    EnumMap<Outcome, float> factors_;
    EnumMap<Outcome, Outcome> alike_;  ///< The first outcome that no clause tells from this one.
};

}  // namespace jokerjack::bots
