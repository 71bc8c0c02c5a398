// The rounds are cut into batches, each with a shoe and a random stream of its own, and added up as integers. So it
// does not matter which thread plays a batch, or when.

#include "jokerjack/odds/simulate.hpp"

#include <algorithm>
#include <mutex>
#include <string>

#include "jokerjack/domain/round/round.hpp"
#include "jokerjack/odds/workers.hpp"
#include "move_memory.hpp"

namespace jokerjack::odds {
namespace {

/// Long enough to hold hundreds of shoes, and short enough that its squared millionths fit in 63 bits.
constexpr std::int64_t rounds_per_batch = 32'768;

/// A count further out joins the last one, which lies beyond every step of a ramp.
constexpr int last_count_kept = widest_count + 1;

/// In millionths of a bet.
template <class Sum>
struct NetSums {
    std::int64_t rounds = 0;
    Sum nets = 0;
    Sum squares = 0;
};
template <class Sum>
using SumsByCount = std::array<NetSums<Sum>, 2 * last_count_kept + 1>;

struct NoCounter {
    void catch_up(const Round& /*round*/) {}
    [[nodiscard]] static int before_the_deal(const Round& /*round*/) { return 0; }
    [[nodiscard]] static int now(const Round& /*round*/) { return 0; }
};

/// Gives what `count_of` would, without going through the used cards again each time.
class ShoeCounter {
public:
    ShoeCounter(const CountSystem& system, const TableRules& rules)
        : system_(system),
          is_balanced_(system.is_balanced()),
          initial_(system.initial_count(rules.decks)),
          shoe_size_(rules.decks * rules.ranks * rules.suits),
          of_used_(initial_) {}

    /// To be called after each deal and move.
    void catch_up(const Round& round) {
        const std::span<const Card> used = round.used_cards();
        if (used.size() < counted_) {
            counted_ = 0;
            of_used_ = initial_;
        }
        for (; counted_ < used.size(); ++counted_) of_used_ += system_.tag(used[counted_].rank);
    }
    [[nodiscard]] int before_the_deal(const Round& /*round*/) const { return playing(of_used_, counted_); }
    [[nodiscard]] int now(const Round& round) const {
        int running = of_used_;
        std::size_t seen = counted_;
        const auto add = [&](Card card) {
            running += system_.tag(card.rank);
            ++seen;
        };
        for (const Hand& hand : round.hands()) std::ranges::for_each(hand.cards, add);
        const Cards& dealer = round.dealer_cards();
        for (std::size_t i = 0; i < dealer.size(); ++i) {
            if (i != 1 || !round.rules().hole_card) add(dealer[i]);
        }
        return playing(running, seen);
    }

private:
    [[nodiscard]] int playing(int running, std::size_t seen) const {
        return is_balanced_ ? true_count(running, shoe_size_ - static_cast<int>(seen)) : running;
    }

    const CountSystem& system_;
    bool is_balanced_;
    int initial_;
    int shoe_size_;
    int of_used_;
    std::size_t counted_ = 0;
};

template <class Counter>
SumsByCount<std::int64_t> play_batch(const TableRules& rules, MoveMemory& memory, Counter counter, Random random,
                                     std::int64_t rounds) {
    Round round(rules, Deck(make_cards(rules.decks, rules.ranks, rules.suits), random));
    SumsByCount<std::int64_t> by_count;
    for (std::int64_t played = 0; played < rounds; ++played) {
        round.deal({});
        counter.catch_up(round);
        const int count = std::clamp(counter.before_the_deal(round), -last_count_kept, last_count_kept);
        while (round.in_play()) {
            round.play({memory.move(round, counter.now(round))}, {});
            counter.catch_up(round);
        }
        const std::int64_t net = round.winnings().millionths() + round.insurance_winnings().millionths();
        const int row = count + last_count_kept;
        NetSums<std::int64_t>& sums = by_count[static_cast<std::size_t>(row)];
        sums = {sums.rounds + 1, sums.nets + net, sums.squares + net * net};
    }
    return by_count;
}

template <class Counter>
CountStatistics play_batches(const TableRules& rules, const Indices& indices, const Counter& counter,
                             const Simulation& simulation, const std::stop_token& stop) {
    MoveMemory memory(rules, indices);
    SumsByCount<Wide> total;
    std::int64_t played = 0;
    std::mutex total_mutex;
    const std::int64_t batches = (simulation.rounds + rounds_per_batch - 1) / rounds_per_batch;
    share_out(batches, simulation.threads, [&](std::int64_t batch) {
        if (stop.stop_requested()) return;
        const Random random(simulation.seed, "simulation " + std::to_string(batch));
        const std::int64_t rounds = std::min(rounds_per_batch, simulation.rounds - batch * rounds_per_batch);
        const SumsByCount<std::int64_t> sums = play_batch(rules, memory, counter, random, rounds);

        const std::scoped_lock lock(total_mutex);
        for (std::size_t i = 0; i < total.size(); ++i)
            total[i] = {total[i].rounds + sums[i].rounds, total[i].nets + sums[i].nets,
                        total[i].squares + sums[i].squares};
        played += rounds;
        if (simulation.on_progress) simulation.on_progress(played);
    });

    CountStatistics statistics;
    constexpr double scale = Decimal::scale;
    for (int count = -last_count_kept; const auto& [rounds, nets, squares] : total) {
        if (rounds > 0)
            statistics.push_back({count, rounds, as_double(nets) / scale, as_double(squares) / scale / scale});
        ++count;
    }
    return statistics;
}

}  // namespace

BettingResult simulate(const TableRules& rules, const StrategyChart& chart, const Simulation& simulation) {
    return evaluate(play_batches(rules, {chart}, NoCounter{}, simulation, {}), {}, rules);
}

std::optional<CountStatistics> simulate_counts(const TableRules& rules, const Indices& indices,
                                               const CountSystem& system, const Simulation& simulation,
                                               const std::stop_token& stop) {
    CountStatistics statistics = play_batches(rules, indices, ShoeCounter(system, rules), simulation, stop);
    if (stop.stop_requested()) return std::nullopt;
    return statistics;
}

}  // namespace jokerjack::odds
