#include "jokerjack/domain/scoring/ranking.hpp"

#include <algorithm>
#include <array>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

constexpr std::size_t flush_cards = 3;

/// Bit 0 is a low ace, and the bit above the king a high one.
unsigned run_bits(Rank rank) {
    return 1U << index_of(rank) | (rank == Rank::Ace ? 1U << names_of<Rank>.size() : 0U);
}

bool holds_a_straight(unsigned ranks, const ScoringRules& rules) {
    const auto steps_from = [&](unsigned from) {
        return (from << 1U | (rules.straight_gaps ? from << 2U : 0U)) & ranks;
    };
    return steps_from(steps_from(ranks)) != 0;
}

/// Cards with the same one make pairs and trips.
Rank kind_of(Card card, const ScoringRules& rules) {
    return rules.faces_match && is_face(card.rank) ? Rank::King : card.rank;
}

/// The two or three cards with most chips that pass a test. For two, the last card is given twice.
template <class Test>
CardSet richest(const Cards& cards, bool three, Test test) {
    CardSet best;
    Points most;
    for (std::size_t a = 0; a < cards.size(); ++a) {
        for (std::size_t b = a + 1; b < cards.size(); ++b) {
            for (std::size_t c = three ? b + 1 : b; c < (three ? cards.size() : b + 1); ++c) {
                const Points chips = chips_of(cards[a]) + chips_of(cards[b]) + chips_of(cards[c]);
                if (chips <= most || !test(cards[a], cards[b], cards[c])) continue;
                best = {a, b, c};
                most = chips;
            }
        }
    }
    return best;
}

}  // namespace

BaseScore RankingSpec::at_level(int level) const {
    return {{first_level.chips.value + each_level.chips.value * (level - 1)},
            first_level.mult + Decimal::from_millionths(saturating_multiply(each_level.mult.millionths(), level - 1))};
}

Fits find_fits(const Hand& hand, const TableRules& rules) {
    EnumMap<Rank, std::uint8_t> held;
    int most_alike = 0;
    unsigned ranks = 0;
    SmallSet<Suit> suits;
    for (const Card card : hand.cards) {
        most_alike = std::max<int>(most_alike, ++held[kind_of(card, rules)]);
        ranks |= run_bits(card.rank);
        suits.insert(!rules.flush_by_colour ? card.suit : is_red(card.suit) ? Suit::Hearts : Suit::Spades);
    }
    const bool straight = holds_a_straight(ranks, rules);
    const bool flush = hand.cards.size() >= flush_cards && suits.is_single();

    Fits fits;
    if (most_alike >= 2) fits.insert(Ranking::Pair);
    if (hand.total.value == twenty_one)
        fits.insert(is_blackjack(hand, rules) ? Ranking::Blackjack : Ranking::TwentyOne);
    if (straight) fits.insert(Ranking::Straight);
    if (flush) fits.insert(Ranking::Flush);
    if (std::ssize(hand.cards) >= rules.charlie_cards) fits.insert(Ranking::Charlie);
    if (most_alike >= 3) fits.insert(Ranking::Trips);
    if (straight && flush) fits.insert(Ranking::StraightFlush);
    if (held[Rank::Seven] >= 3) fits.insert(Ranking::Sevens);
    return fits.empty() ? Fits{Ranking::Total} : fits;
}

CardSet forming_cards(const Cards& cards, Ranking ranking, const ScoringRules& rules) {
    const auto alike = [&](Card a, Card b, Card c) {
        return kind_of(a, rules) == kind_of(b, rules) && kind_of(b, rules) == kind_of(c, rules);
    };
    switch (ranking) {
        case Ranking::Pair:
        case Ranking::Trips: return richest(cards, ranking == Ranking::Trips, alike);
        case Ranking::Sevens:
            return richest(cards, true,
                           [&](Card a, Card b, Card c) { return a.rank == Rank::Seven && alike(a, b, c); });
        case Ranking::Straight:
            return richest(cards, true, [&](Card a, Card b, Card c) {
                return holds_a_straight(run_bits(a.rank) | run_bits(b.rank) | run_bits(c.rank), rules);
            });
        default: break;
    }
    CardSet whole_hand;
    for (std::size_t i = 0; i < cards.size(); ++i) whole_hand.insert(i);
    return whole_hand;
}

Ranking best_ranking(Fits fits, const RankingSpecs& specs, const Lessons& lessons) {
    if (fits.is_single()) return fits.lowest();
    Ranking best = Ranking::Total;
    Wide best_worth = 0;
    for (const Ranking ranking : fits) {
        const BaseScore base = specs[ranking].at_level(lessons[ranking] + 1);
        const Wide worth = base.chips.value * base.mult.millionths();
        if (worth >= best_worth) {
            best = ranking;
            best_worth = worth;
        }
    }
    return best;
}

}  // namespace jokerjack
