#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <vector>

#include "jokerjack/domain/classic/counting.hpp"
#include "jokerjack/domain/round/round.hpp"

// Many rounds of a classic table, with nobody watching. The loop is compiled with the engine, so that the engine's own
// code can be inlined into it, with the events left out.
namespace jokerjack {

/// The moves to try for a hand, in order. The last must always be allowed.
using Wishes = FixedList<Action, 5>;

/// A strategy as a table, which is filled in as hands come up. Threads may share one.
class Playbook {
public:
    /// Its answer may depend only on the count, the dealer's column of a chart, whether insurance is on offer, and the
    /// hand's total, softness and being a pair. Where there is a charlie, also on the number of cards.
    using Author = std::function<Wishes(const Round& round, int count)>;

    /// A count beyond these is played as the nearest.
    Playbook(const RoundRules& rules, int lowest_count, int highest_count, Author author);

private:
    friend class Autoplayer;

    /// The first wish is in the lowest bits, as one more than its number. So 0 is a cell not yet filled in.
    using Packed = std::uint32_t;

    std::atomic<Packed>* page(int count);
    Packed wishes(std::atomic<Packed>* page, const Round& round, int count) const;
    [[nodiscard]] Packed ask_author(const Round& round, int count) const;

    int lowest_count_;
    int highest_count_;
    std::size_t cells_per_count_;
    Author author_;
    std::vector<std::atomic<Packed>> cells_;
};

/// In millionths of a bet.
struct NetSums {
    std::int64_t rounds = 0;
    std::int64_t nets = 0;
    std::int64_t squares = 0;
};

/// A count further out joins this one, which lies beyond every step of a ramp.
inline constexpr int last_count_kept = widest_count + 1;
/// By the count before the deal, from `-last_count_kept`.
using NetsByCount = std::array<NetSums, 2 * last_count_kept + 1>;

/// The squared millionths of more could overflow.
inline constexpr std::int64_t most_rounds_autoplayed = 32'768;

/// From a fresh shoe. With no system the count is always 0.
NetsByCount autoplay(const TableRules& rules, Playbook& playbook, const CountSystem* system, Random random,
                     std::int64_t rounds);

}  // namespace jokerjack
