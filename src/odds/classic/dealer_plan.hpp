#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "jokerjack/domain/round/table_rules.hpp"
#include "lanes.hpp"
#include "table.hpp"

namespace jokerjack::odds::classic {

/// The weighted chances that the dealer ends on a total and above it.
struct Finish {
    double level = 0;
    double above = 0;  ///< Without a bust.
};

/// Every set of cards that the dealer can draw from one start, listed once and then priced for any shoe.
///
/// All orders of one set are equally likely, so a set is kept once, with the number of orders in which the
/// dealer would draw it. Its chance is one multiplication away from that of a set with one card fewer. The steps are
/// the same for every shoe, so questions wait until several can be answered together.
class DealerPlan {
public:
    /// The first card drawn is one of `holes`, if they are hidden; otherwise the dealer must have to draw.
    DealerPlan(const TableRules& rules, Sum start, Holes holes);

    /// `answer` is filled in by `answer_all`. The shoe must not run out.
    void ask(int total, const Shoe& shoe, Finish& answer);
    void answer_all();
    [[nodiscard]] bool is_asked() const { return asked_; }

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
    struct Question {
        Shoe shoe;
        int total = 0;
        Finish* answer = nullptr;
    };

    /// At most one for each lane, the lowest total first.
    void answer(std::span<const Question> questions);

    std::vector<Draw> unfinished_;  ///< Smallest first, after the empty set.
    std::array<std::vector<Ending>, twenty_one + 1> endings_;
    int lowest_ending_ = twenty_one;
    std::array<int, ten + 1> most_copies_{};

    /// By total, since endings below all the totals in hand need not be priced.
    std::array<std::vector<Question>, twenty_one + 1> questions_;
    bool asked_ = false;
    /// For each unfinished set, the chance of one order of it followed by one particular card.
    std::vector<Lanes> chances_;
    /// For each value, how many a shoe has left once the dealer has drawn none of them, one, two and so on.
    std::array<Lanes, std::size_t{ten + 1} * twenty_one> left_;
};

}  // namespace jokerjack::odds::classic
