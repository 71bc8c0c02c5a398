#pragma once

#include <optional>

#include "practice.hpp"

// What outlasts a table: money, growth, lessons and cards. The unit is the logarithm of a table's score, so 0.1 is
// about a tenth more at every table to come.
namespace jokerjack::planner {

/// The worth of a dollar that will be spent.
inline constexpr double dollar_worth = 0.013;
/// A trick is played for its lasting gain once that reaches this share of the usual one.
inline constexpr double patience = 0.9;

/// The one in play or to come included.
int tables_to_go(const RunView& view);

/// What a trick does for a usual hand.
struct TrickUse {
    double lasting = 0;  ///< Its gain when it is played on the best card.
    bool helps = false;  ///< It can change how the table goes.
};

/// Prices each gain by scoring the hands of a practice again with it.
class Gains {
public:
    Gains(const RunView& view, Practice& practice, std::size_t tables)
        : view_(view), practice_(practice), tables_(tables), tables_to_go_(tables_to_go(view)) {}

    /// From one build to another that holds the same jokers.
    double between(const Build& before, const Build& after);
    double between(std::span<const Card> before, std::span<const Card> after);
    double of_level(Ranking ranking);
    /// Of a trick on these cards, with the card that it names. It must be allowed.
    double of_use(const TrickSpec& trick, std::optional<std::size_t> card, RoundState& round);
    TrickUse of(const TrickSpec& trick);

private:
    double of_growth(const JokerSpec* joker);
    double of_enhancement(Enhancement enhancement);
    double of_suit(Suit suit);
    double of_deck(std::span<const Card> deck);
    double gain_with(const Practice::Variant& variant);

    const RunView& view_;
    Practice& practice_;
    std::size_t tables_;
    int tables_to_go_;
};

}  // namespace jokerjack::planner
