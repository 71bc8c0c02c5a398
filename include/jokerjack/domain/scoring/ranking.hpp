#pragma once

#include <cstdint>
#include <span>

#include "jokerjack/domain/round/result.hpp"
#include "jokerjack/domain/round/table_rules.hpp"

namespace jokerjack {

enum class Ranking : std::uint8_t {
    Total,
    Pair,
    TwentyOne,
    Blackjack,
    Straight,
    Flush,
    Charlie,
    Trips,
    StraightFlush,
    Sevens,
};
constexpr auto names(Ranking /*tag*/) {
    return ids("total", "pair", "twenty-one", "blackjack", "straight", "flush", "charlie", "trips", "straight-flush",
               "sevens");
}

struct BaseScore {
    Points chips;
    Decimal mult;
};

struct RankingSpec {
    BaseScore first_level;
    BaseScore each_level;
    int lesson_weight = 0;  ///< How often the shop offers its lesson.

    [[nodiscard]] BaseScore at_level(int level) const;
};

using RankingSpecs = EnumMap<Ranking, RankingSpec>;
/// Lessons taken in each ranking; its level is one more.
using Lessons = EnumMap<Ranking, int>;
/// The rankings that a hand fits.
using Fits = SmallSet<Ranking>;

/// Ace 11, face cards 10, otherwise the number.
constexpr Points chips_of(Card card) {
    return {card.rank == Rank::Ace ? 11 : hard_value(card.rank)};
}

inline const Lessons& lessons_in_force(const Lessons& lessons, const ScoringRules& rules) {
    static constexpr Lessons none;
    return rules.lessons_count ? lessons : none;
}

Fits find_fits(const Hand& hand, const TableRules& rules);
/// The cards that form a ranking which they fit. Of two ways to form it, the one with more chips.
CardSet forming_cards(const Cards& cards, Ranking ranking, const ScoringRules& rules);
/// The fit worth most at its present level; on a tie, the later one.
Ranking best_ranking(Fits fits, const RankingSpecs& specs, const Lessons& lessons);

}  // namespace jokerjack
