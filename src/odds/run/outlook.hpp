#pragma once

#include <array>
#include <span>
#include <vector>

#include "rehearsal.hpp"

namespace jokerjack::odds::run {

struct Value {
    double worth = 0;
    double score = 0;  ///< Of the round in play.
    bool estimated = false;
};

/// What clearing the table loses in worth for each further hand or discard that it takes.
struct Prices {
    double hand = 0;
    double discard = 0;
};

/// What the table is worth once the hand in play has ended: for every score that it may bring and every
/// allowance that it may leave, the chance that the hands to come make up the rest.
class Outlook {
public:
    Outlook(const RunView& view, Prices prices);

    /// Puts a half of a split, still to be played in this round, before all that the outlook holds.
    void add_half(const RunView& view, Card card);

    [[nodiscard]] Value after(std::span<const Payoff> payoffs, Allowance left) const;
    /// As `after`, without the preference for a higher score.
    [[nodiscard]] double chance(double score, Allowance left) const;

private:
    static constexpr std::size_t steps = 48;

    struct Prospect {
        /// By the score still lacking, from next to nothing up to all that the view lacks.
        std::array<double, steps + 1> chance{};
        double cleared = 0;      ///< The worth when nothing is lacking.
        double round_score = 0;  ///< What the halves still to be played will add.
    };
    /// A style's takings, with each score as a number of steps. The last is for those beyond all.
    struct Stepped {
        Allowance spent;
        std::array<double, steps + 2> chance{};
    };
    struct Plan {
        Allowance needs;
        std::vector<Stepped> takings;
        double mean = 0;
    };

    [[nodiscard]] std::vector<Plan> plans_for(const RunView& view, Payoffs& payoffs, HandToCome hand) const;
    [[nodiscard]] Prospect follow(const Plan& plan, Allowance left) const;
    [[nodiscard]] Prospect best_of(std::span<const Plan> plans, Allowance left) const;
    [[nodiscard]] std::size_t place_of(Allowance left) const;

    Allowance most_;
    double lacking_;
    double usual_score_ = 0;
    bool has_halves_ = false;
    std::vector<Prospect> prospects_;
};

/// Between rounds: the estimated chance of clearing the table.
double chance_before_deal(const RunView& view);

}  // namespace jokerjack::odds::run
