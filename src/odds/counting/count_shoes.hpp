#pragma once

#include <array>
#include <vector>

#include "jokerjack/domain/classic/counting.hpp"

namespace jokerjack::odds {

/// So many cards of each value, from the ace to the tens.
using ByValue = std::array<double, 10>;

/// The shoes that stand for each count: what is still unseen on average, half way to the cut card.
class CountShoes {
public:
    CountShoes(const TableRules& rules, const CountSystem& system);

    /// The range of counts worth an index.
    [[nodiscard]] int lowest() const { return lowest_; }
    [[nodiscard]] int highest() const { return highest_; }
    /// The count of an ordinary shoe.
    [[nodiscard]] int neutral() const { return neutral_; }
    /// About how often a decision is made at this count.
    [[nodiscard]] double frequency(int count) const;

    /// With `shown` on the felt, and in the count.
    [[nodiscard]] ByValue average(int count, std::span<const Card> shown) const;
    /// One of `parts` shoes of whole cards, which between them come close to that average.
    [[nodiscard]] static std::vector<Card> rounded(const ByValue& average, int part, int parts);

private:
    /// What the tags of the unseen cards add up to, in the middle of the running counts that make this count.
    [[nodiscard]] double unseen_tags(int count) const;

    CountSystem system_;
    ByValue full_{};
    double unseen_;
    double final_count_;  ///< Once every card has been seen.
    double mean_count_;
    double deviation_;  ///< Of the count.
    int neutral_;
    int lowest_;
    int highest_;
};

}  // namespace jokerjack::odds
