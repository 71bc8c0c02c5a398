#pragma once

#include <array>

#include "practice.hpp"

namespace jokerjack::planner {

/// The shape of the curve from practice to the chance of clearing a table. tools/fit_outlook.cpp fits these numbers to
/// the planner's own play, and prints them in this form.
struct OutlookCurve {
    double skill = 1.69;         ///< How much more real play scores than the rule of thumb.
    double discard_edge = 1.42;  ///< A discard is spent just where a hand goes wrong, so it beats its average.
    double swing_drag = 0.09;    ///< A build that hangs on lucky hands mostly scores below its mean.
    double trick_edge = 0.03;    ///< For each trick held that can save a hand.
    double steepness = 0.76;     ///< Of the odds, for one hand of a build with a swing of 1.
    double swing_flattens = 0.68;
    double tries_steepen = 0.38;
    double discard_tries = 0.73;  ///< The part of a new try that a discard gives.
    // However high the mean, every hand left may be a poor one.
    double least_poor = 0.02;  ///< The chance of that for one hand, where practice had none so poor,
    double most_poor = 0.7;    ///< and where it had none better.
    double poor_hands = 1.08;  ///< The tries that a hand and a discard each count for in that.
    double poor_discards = 0.22;
};

/// The hands of a split that are still to be played in this round.
struct Halves {
    int count = 0;
    double score = 0;
};

/// The chance that the hands and discards left make up what a table lacks. The odds against are a power of how far
/// that lies beyond an even chance.
class Outlook {
public:
    explicit Outlook(const Strength& strength, const OutlookCurve& curve = {}) : strength_(strength), curve_(curve) {}

    struct Prospect {
        double mean = 0;
        float even = 0;  ///< The score that is as likely as not.
        float steepness = 0;
        /// Lacking more than each of `shares` in turn, the next of `escapes` is the chance that some hand does its
        /// part.
        decltype(Strength::usual_hands) shares{};
        std::array<float, std::tuple_size_v<decltype(shares)> + 1> escapes{};

        [[nodiscard]] double chance(double lacking) const;
    };
    /// There must be a hand or a half to come.
    [[nodiscard]] Prospect prospect(Allowance left, Halves halves = {}) const;

private:
    Strength strength_;
    OutlookCurve curve_;
};

/// As the jokers held should be ordered, at the table in play.
const Outfit& outfit_at_table(const RunView& view, Gym& gym);
/// It counts no tricks.
Strength practise(Outfit outfit, Gym& gym);
Strength strength_of(const RunView& view, Gym& gym);

}  // namespace jokerjack::planner
