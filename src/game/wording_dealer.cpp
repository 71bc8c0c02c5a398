// What sets one dealer's cards and play apart from another's, in a few words made from the rules alone.
#include <algorithm>

#include "condition_words.hpp"
#include "jokerjack/domain/round/dealer_odds.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/game/wording.hpp"

namespace jokerjack::game {
namespace {

using CopiesByRank = EnumMap<Rank, int>;

/// "A to 3, 8 and 9", for the ranks of which the deck has such a number of copies.
template <class Qualifies>
RichText ranks_in_spans(const Wording& words, const CopiesByRank& copies, Qualifies qualifies) {
    std::vector<RichText> parts;
    std::vector<Rank> span;
    const auto close_span = [&] {
        if (span.size() > 2) {
            parts.push_back(
                words("dealer-deck.span", {{"first", name_of(span.front())}, {"last", name_of(span.back())}}));
        } else {
            for (const Rank rank : span) parts.emplace_back(name_of(rank));
        }
        span.clear();
    };
    for (const Rank rank : all<Rank>()) {
        if (qualifies(copies[rank])) {
            span.push_back(rank);
        } else {
            close_span();
        }
    }
    close_span();
    return listed(words, "things", parts);
}

bool is_an_ordinary_deck(const std::vector<Card>& cards) {
    return std::ranges::is_permutation(cards, jokerjack::deck_of(nullptr),
                                       [](Card a, Card b) { return a.rank == b.rank && a.suit == b.suit; });
}

/// Adds the ranks that stand out, which are the commonest or the scarcest, whichever are fewer.
RichText with_leaning(const Wording& words, const RichText& deck, const CopiesByRank& copies) {
    std::vector<int> present(copies.values.begin(), copies.values.end());
    std::erase(present, 0);
    const int least = std::ranges::min(present);
    const int most = std::ranges::max(present);
    if (least == most) return deck;
    const bool heavy = std::ranges::count(present, most) <= std::ranges::count(present, least);
    const RichText ranks = ranks_in_spans(words, copies, [&](int count) { return count == (heavy ? most : least); });
    return words(heavy ? "dealer-deck.heavy" : "dealer-deck.light", {{"deck", deck}, {"ranks", ranks}});
}

}  // namespace

double bust_chance(const DealerSpec& dealer, const RoundRules& rules) {
    const DealerOdds odds = dealer_odds({}, dealer.cards, {}, rules);
    return !odds.empty() && odds.back().total.bust ? odds.back().chance : 0;
}

RichText Wording::describe_deck(const DealerSpec& dealer) const {
    if (is_an_ordinary_deck(dealer.cards)) return (*this)("dealer-deck.ordinary");
    CopiesByRank copies{};
    for (const Card card : dealer.cards) ++copies[card.rank];
    RichText deck = (*this)("dealer-deck.of", {{"cards", std::ssize(dealer.cards)},
                                               {"ranks", ranks_in_spans(*this, copies, [](int n) { return n > 0; })}});
    std::vector<RichText> suits;
    for (const Suit suit : all<Suit>()) {
        if (std::ranges::count(dealer.cards, suit, &Card::suit) > 0) suits.emplace_back(sign_of(suit));
    }
    if (suits.size() < names_of<Suit>.size())
        deck = (*this)("dealer-deck.in-suits", {{"deck", deck}, {"suits", listed(*this, "things", suits)}});
    return with_leaning(*this, deck, copies);
}

RichText Wording::stays_on(const RoundRules& rules) const {
    const bool is_exception = rules.hit_soft_17 && !dealer_must_draw({.value = 17}, rules);
    return (*this)(is_exception ? "dealer-play.hits-soft" : "dealer-play.stays", {{"total", rules.dealer_stays_on}});
}

RichText Wording::describe_play(const DealerSpec& dealer, const RoundRules& rules) const {
    return (*this)("dealer-play.line",
                   {{"stays", stays_on(rules)}, {"chance", show_percent(bust_chance(dealer, rules))}});
}

}  // namespace jokerjack::game
