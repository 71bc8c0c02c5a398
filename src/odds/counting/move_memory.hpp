#pragma once

#include <algorithm>
#include <atomic>
#include <vector>

#include "jokerjack/domain/round/round.hpp"
#include "jokerjack/odds/indices.hpp"

namespace jokerjack::odds {

/// Gives the `counted_move` of a round, and asks for it only once for each cell and count. Threads may share one.
class MoveMemory {
public:
    MoveMemory(const TableRules& rules, const Indices& indices);

    [[nodiscard]] Action move(const Round& round, int count) {
        const int kept_count = std::clamp(count, indices_.lowest, indices_.highest);
        std::atomic<Wishes>& cell = cells_[place_of(round, kept_count)];
        Wishes wishes = cell.load(std::memory_order_relaxed);
        if (wishes == 0) [[unlikely]] {
            wishes = wishes_of(round, kept_count);
            cell.store(wishes, std::memory_order_relaxed);
        }
        for (;; wishes >>= bits_per_wish) {
            const auto wish = static_cast<Action>((wishes & wish_mask) - 1);
            if (round.check({wish}).allowed()) return wish;
        }
    }

private:
    /// The moves to try, the first in the lowest bits, each as one more than its number. The last is always allowed.
    using Wishes = std::uint32_t;
    static constexpr unsigned bits_per_wish = 4;
    static constexpr Wishes wish_mask = (1U << bits_per_wish) - 1;
    static constexpr int totals = twenty_one + 1;
    static constexpr int kinds_of_hand = 4;  ///< Hard or soft, and a pair or not.

    [[nodiscard]] std::size_t place_of(const Round& round, int count) const {
        const Hand& hand = round.active_hand();
        const bool is_pair = hand.cards.size() == 2 && hard_value(hand.cards[0].rank) == hard_value(hand.cards[1].rank);
        const int length =
            round.phase() == RoundPhase::Insurance ? 0 : std::min(static_cast<int>(hand.cards.size()), lengths_ - 1);
        const int column =
            round.rules().hole_card ? hard_value(round.dealer_cards()[0].rank) : round.dealer_total().value;
        int place = count - indices_.lowest;
        place = place * lengths_ + length;
        place = place * kinds_of_hand + (is_pair ? 2 : 0) + (hand.total.soft ? 1 : 0);
        place = place * totals + hand.total.value;
        place = place * totals + column;
        return static_cast<std::size_t>(place);
    }
    [[nodiscard]] Wishes wishes_of(const Round& round, int count) const;

    const Indices& indices_;
    int lengths_;  ///< The numbers of cards that are told apart, with 0 for a hand that is offered insurance.
    std::vector<std::atomic<Wishes>> cells_;
};

}  // namespace jokerjack::odds
