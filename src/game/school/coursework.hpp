#pragma once

#include <optional>
#include <vector>

#include "jokerjack/game/school.hpp"
#include "jokerjack/odds/betting.hpp"
#include "jokerjack/odds/indices.hpp"

namespace jokerjack::game {

struct Coursework {
    /// Each has all of those before it.
    enum class Depth : std::uint8_t { Nothing, Chart, Indices, Simulation };

    Coursework(const TableRules& table, CountSystem count);

    TableRules rules;  ///< Without limits on the bet, since the school bets in units.
    CountSystem system;
    int most_units;  ///< What those limits allow.
    Depth depth = Depth::Nothing;

    std::optional<odds::StrategyChart> chart;
    double round_value = 0;

    /// The few that are worth learning, best first. Insurance is among them, as an index whose move is Insure.
    std::vector<odds::Index> taught;
    odds::Indices as_taught;
    odds::Indices with_every_index;

    odds::CountStatistics statistics;  ///< Of play `as_taught`.

    [[nodiscard]] int shoe_size() const { return rules.decks * cards_in_a_deck; }
    /// How finely the tray is to be judged, in cards: to a half deck, or to a quarter where there are only one or two.
    [[nodiscard]] int tray_grain() const { return cards_in_a_deck / (rules.decks <= 2 ? 4 : 2); }
    /// The most cards that the tray holds as a round begins.
    [[nodiscard]] int deepest_deal() const;
};

namespace school {

Coursework::Depth depth_for(SchoolStep step);
/// Empty if stopped.
std::optional<Prepared> deepen(Coursework work, Coursework::Depth depth, const std::stop_token& stop,
                               const odds::Progress& progress);

/// The key under `school.closed` of why the step makes no sense at this table; empty if it does.
std::string_view why_closed(SchoolStep step, const TableRules& rules);

/// The playing counts that a player may come to who has the running count right, and the tray as right as is asked.
struct FairCounts {
    int least = 0;
    int exact = 0;
    int most = 0;
};
FairCounts fair_counts(const Coursework& work, int running, int cards_unseen);

}  // namespace school
}  // namespace jokerjack::game
