#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jokerjack/domain/cards/make_cards.hpp"
#include "jokerjack/domain/round/options.hpp"
#include "jokerjack/domain/scoring/clause.hpp"

namespace jokerjack {

/// Which tables someone deals at. A finale is a boss kept for the last ante and its multiples.
enum class Seat : std::uint8_t { Usual, High, Boss, Finale };
constexpr auto names(Seat /*tag*/) {
    return ids("usual", "high", "boss", "finale");
}

/// Whoever sits across a table of a run, bosses included.
struct DealerSpec {
    std::string id;
    int first_ante = 1;
    /// These two are the habit. It comes after the jokers, and so has the last word.
    RuleChanges rule_changes;
    Clauses clauses;
    Seat seat = Seat::Boss;
    std::vector<Card> cards = make_cards();
    std::optional<int> stays_on;  ///< If not the house's total. A joker can still change it.

    [[nodiscard]] bool is_boss() const { return seat == Seat::Boss || seat == Seat::Finale; }
};

/// With no dealer, an ordinary deck.
inline const std::vector<Card>& deck_of(const DealerSpec* dealer) {
    static const std::vector<Card> ordinary = make_cards();
    return dealer != nullptr ? dealer->cards : ordinary;
}

}  // namespace jokerjack
