#pragma once

#include <vector>

#include "jokerjack/game/wording.hpp"

// What the school's steps show beside their pages and drills.
namespace jokerjack::game {

enum class HandKind : std::uint8_t { Hard, Soft, Pair };
/// The headings are under `[strategy]`.
constexpr auto names(HandKind /*tag*/) {
    return ids("hard", "soft", "pairs");
}

/// `Weak` was missed when last asked, and `Shaky` has been right once since.
enum class Grasp : std::uint8_t { Unasked, Weak, Shaky, Known };
constexpr auto names(Grasp /*tag*/) {
    return ids("unasked", "weak", "shaky", "known");
}

/// The strategy chart, with how well the player knows each cell.
struct WeaknessMap {
    struct Cell {
        Action action{};
        Grasp grasp{};
    };
    struct Row {
        std::string label;  ///< "16"; "8,8" for a pair.
        std::vector<Cell> cells;
    };

    std::vector<std::string> columns;  ///< "2" to "A", or the dealer's totals.
    EnumMap<HandKind, std::vector<Row>> rows;
};

/// The ranks that add the same to the count.
struct TagGroup {
    int tag = 0;
    std::vector<Rank> ranks;
};

struct DeviationCard {
    RichText hand;  ///< "16 against 10", or "Insurance".
    RichText rule;  ///< "Stay from 0; below it, Hit".
};

inline constexpr int largest_school_bet = 20;

struct RampRow {
    int count = 0;
    int units = 1;
    double share = 0;  ///< Of all rounds. The last row has those above it too.
    double edge = 0;   ///< The player's, per unit bet.
};

/// What a ramp and a bankroll come to.
struct BettingOutlook {
    struct Figure {
        RichText name;
        RichText value;
    };
    struct Goal {
        RichText text;
        bool met = false;
    };

    double win_rate = 0;  ///< In units a round, as is the deviation.
    double standard_deviation = 0;
    double average_bet = 0;
    int spread = 1;  ///< The largest bet over the smallest.
    double risk_of_ruin = 1;

    std::vector<Figure> figures;  ///< The same in words, and the length of the long run: six in all.
    std::vector<Goal> goals;      ///< The step is passed only with a ramp that meets all three.
    RichText streaks;             ///< How long it can lose for, in a paragraph.

    /// The fan. Each path is the bankroll at even steps from 0 to `rounds`; one that is ruined stays at 0.
    int rounds = 0;
    std::vector<std::vector<double>> paths;
};

}  // namespace jokerjack::game
