// The rounds are cut into batches, each with a shoe and a random stream of its own, and added up as integers. So it
// does not matter which thread plays a batch, or when.

#include "jokerjack/odds/simulate.hpp"

#include <algorithm>
#include <mutex>
#include <string>

#include "jokerjack/domain/round/autoplay.hpp"
#include "jokerjack/odds/workers.hpp"

namespace jokerjack::odds {
namespace {

Wishes wishes_of(const Indices& indices, const Round& round, int count) {
    // All that a Decision is made from; a whole view would sort the shoe.
    const Total shown = round.rules().hole_card ? Total{} : round.dealer_total();
    Decision decision = decision_in({round.state(), round.rules(), {round.dealer_cards()[0]}, shown});
    if (round.phase() == RoundPhase::Insurance) return {counted_move(indices, decision, count)};

    // Another hand of this cell may be allowed what this one is not.
    decision.legal = {Action::Surrender, Action::Split, Action::Double, Action::Stay, Action::Hit};
    Wishes wishes;
    while (wishes.empty() || wishes.back() != Action::Stay) {
        wishes.push_back(counted_move(indices, decision, count));
        decision.legal.erase(wishes.back());
    }
    return wishes;
}

/// NetSums, with room for any number of rounds.
struct WideSums {
    std::int64_t rounds = 0;
    Wide nets = 0;
    Wide squares = 0;
};

CountStatistics play_batches(const TableRules& rules, const Indices& indices, const CountSystem* system,
                             const Simulation& simulation, const std::stop_token& stop) {
    Playbook playbook(rules, indices.lowest, indices.highest,
                      [&indices](const Round& round, int count) { return wishes_of(indices, round, count); });
    std::array<WideSums, std::tuple_size_v<NetsByCount>> total;
    std::int64_t played = 0;
    std::mutex total_mutex;
    constexpr std::int64_t per_batch = most_rounds_autoplayed;
    share_out((simulation.rounds + per_batch - 1) / per_batch, simulation.threads, [&](std::int64_t batch) {
        if (stop.stop_requested()) return;
        const Random random(simulation.seed, "simulation " + std::to_string(batch));
        const std::int64_t rounds = std::min(per_batch, simulation.rounds - batch * per_batch);
        const NetsByCount sums = autoplay(rules, playbook, system, random, rounds);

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
    return evaluate(play_batches(rules, {chart}, nullptr, simulation, {}), {}, rules);
}

std::optional<CountStatistics> simulate_counts(const TableRules& rules, const Indices& indices,
                                               const CountSystem& system, const Simulation& simulation,
                                               const std::stop_token& stop) {
    CountStatistics statistics = play_batches(rules, indices, &system, simulation, stop);
    if (stop.stop_requested()) return std::nullopt;
    return statistics;
}

}  // namespace jokerjack::odds
