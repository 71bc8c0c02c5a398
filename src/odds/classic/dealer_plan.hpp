#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "jokerjack/domain/round/table_rules.hpp"
#include "table.hpp"

namespace jokerjack::odds::classic {

/// Every set of cards that the dealer can draw from one start, listed once and then priced for any shoe.
///
/// All orders of one set are equally likely, so a set is kept once, with the number of orders in which the
/// dealer would draw it. Its chance is one multiplication away from that of a set with one card fewer.
class DealerPlan {
public:
    /// The first card drawn is one of `holes`, if they are hidden; otherwise the dealer must have to draw.
    DealerPlan(const TableRules& rules, Sum start, Holes holes);

    struct Finish {
        double level = 0;
        double above = 0;  ///< Without a bust.
    };
    /// The weighted chances that the dealer ends on `total` and above it. The shoe must not run out.
    Finish finish(int total, const Shoe& shoe);

private:
    /// A set of cards, as a smaller set and one card more.
    struct Draw {
        std::uint16_t from = 0;
        std::uint16_t copy = 0;  ///< Which card it is, and how many like it came before, as a place in `left_`.
        std::uint16_t size = 0;
    };
    struct Ending {
        Draw draw;
        double orders = 0;
    };

    std::vector<Draw> unfinished_;  ///< Smallest first, after the empty set.
    std::array<std::vector<Ending>, twenty_one + 1> endings_;
    /// For each unfinished set, the chance of one order of it followed by one particular card.
    std::vector<double> chances_;
    /// For each value, how many the shoe has left once the dealer has drawn none of them, one, two and so on.
    std::array<double, std::size_t{ten + 1} * twenty_one> left_{};
    std::array<int, ten + 1> most_copies_{};
};

}  // namespace jokerjack::odds::classic
