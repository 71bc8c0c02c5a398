#pragma once

#include <optional>

#include "practice.hpp"

// What outlasts a table: money, growth, lessons and cards. The unit is the logarithm of a table's score, so 0.1 is
// about a tenth more at every table to come.
namespace jokerjack::planner {

/// The worth of a dollar that will be spent.
inline constexpr double dollar_worth = 0.013;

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
    TrickUse of(const TrickSpec& trick);

private:
    double of_growth(const JokerSpec* joker);
    double of_enhancement(Enhancement enhancement);
    double of_deck(std::span<const Card> deck);
    double gain_with(const Build& build, Enhancement enhancement = Enhancement::None);

    const RunView& view_;
    Practice& practice_;
    std::size_t tables_;
    int tables_to_go_;
    std::optional<double> log_score_;
    std::array<std::optional<double>, most_joker_slots> growth_;
    EnumMap<Ranking, std::optional<double>> levels_;
    EnumMap<Enhancement, std::optional<double>> enhancements_;
};

}  // namespace jokerjack::planner
