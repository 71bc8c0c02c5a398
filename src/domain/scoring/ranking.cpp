#include "jokerjack/domain/scoring/ranking.hpp"

#include <algorithm>

namespace jokerjack {
namespace {

constexpr std::size_t flush_cards = 3;
constexpr std::size_t charlie_cards = 5;

/// The positions of one card for each wanted rank, or none if any is missing.
CardSet find_ranks(std::span<const Card> cards, std::initializer_list<Rank> wanted) {
    CardSet found;
    for (const Rank rank : wanted) {
        std::size_t at = 0;
        while (at < cards.size() && (cards[at].rank != rank || found.contains(at))) ++at;
        if (at == cards.size()) return {};
        found.insert(at);
    }
    return found;
}

Points chips_in(std::span<const Card> cards, CardSet set) {
    Points chips;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (set.contains(i)) chips += chips_of(cards[i]);
    }
    return chips;
}

/// Counting on from a king reaches the ace.
Rank rank_above(Rank rank, std::size_t steps) {
    return static_cast<Rank>((index_of(rank) + steps) % names_of<Rank>.size());
}

}  // namespace

BaseScore RankingSpec::at_level(int level) const {
    return {first_level.chips + each_level.chips * (level - 1),
            first_level.mult + each_level.mult * Decimal::whole(level - 1)};
}

Fits find_fits(std::span<const Card> cards, int total, bool is_blackjack) {
    Fits fits;
    // Where a hand forms a ranking in two ways, the cards with more chips are the ones named.
    const auto offer = [&](Ranking ranking, std::initializer_list<Rank> wanted) {
        const CardSet set = find_ranks(cards, wanted);
        if (chips_in(cards, set) > chips_in(cards, fits[ranking])) fits[ranking] = set;
    };
    EnumMap<Rank, std::uint8_t> held;
    for (const Card card : cards) ++held[card.rank];
    CardSet whole_hand;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        whole_hand.insert(i);
        const Rank rank = cards[i].rank;
        if (held[rank] >= 2) offer(Ranking::Pair, {rank, rank});
        if (held[rank] >= 3) offer(Ranking::Trips, {rank, rank, rank});
        const Rank second = rank_above(rank, 1);
        const Rank third = rank_above(rank, 2);
        if (rank != Rank::King && held[second] > 0 && held[third] > 0) offer(Ranking::Straight, {rank, second, third});
    }
    if (held[Rank::Seven] >= 3) offer(Ranking::Sevens, {Rank::Seven, Rank::Seven, Rank::Seven});

    const bool flush = cards.size() >= flush_cards &&
                       std::ranges::all_of(cards, [&](Card card) { return card.suit == cards.front().suit; });
    if (is_blackjack) fits[Ranking::Blackjack] = whole_hand;
    if (total == twenty_one && !is_blackjack) fits[Ranking::TwentyOne] = whole_hand;
    if (flush) fits[Ranking::Flush] = whole_hand;
    if (cards.size() >= charlie_cards) fits[Ranking::Charlie] = whole_hand;
    if (flush && !fits[Ranking::Straight].empty()) fits[Ranking::StraightFlush] = whole_hand;
    if (fits == Fits{}) fits[Ranking::Total] = whole_hand;
    return fits;
}

Ranking best_ranking(const Fits& fits, const RankingSpecs& specs, const Lessons& lessons) {
    Ranking best = Ranking::Total;
    Decimal best_worth;
    for (const Ranking ranking : all<Ranking>()) {
        if (fits[ranking].empty()) continue;
        const BaseScore base = specs[ranking].at_level(lessons[ranking] + 1);
        const Decimal worth = Decimal::whole(base.chips.value) * base.mult;
        if (worth >= best_worth) {
            best = ranking;
            best_worth = worth;
        }
    }
    return best;
}

}  // namespace jokerjack
