#pragma once

#include <optional>
#include <vector>

#include "payoffs.hpp"

// Hands not yet dealt are too many to search. The coach deals a sample of them instead, and plays each in a
// few plain styles, from thrifty to lavish with discards.
namespace jokerjack::odds::run {

/// The scores of those sampled hands that spent the same.
struct Takings {
    Allowance spent;  ///< Besides the hand that the deal itself costs.
    std::vector<Payoff> payoffs;
};

/// How one style fared. The chances of all its payoffs add up to 1.
struct Rehearsal {
    Allowance needs;
    std::vector<Takings> takings;
    double mean = 0;
};

struct HandToCome {
    std::optional<Card> split_card;  ///< What a half of a split starts with.
    bool last = false;
};

/// The first style needs nothing, so there is always one that can be afforded.
std::vector<Rehearsal> rehearse(const RunView& view, Payoffs& payoffs, HandToCome hand);

}  // namespace jokerjack::odds::run
