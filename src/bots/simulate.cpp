// The rounds are cut into batches, each with a shoe and a random stream of its own, and added up as integers. So it
// does not matter which thread plays a batch, or when.

#include "jokerjack/bots/simulate.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <string>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/odds/workers.hpp"

namespace jokerjack::bots {
namespace {

/// Long enough to hold hundreds of shoes, and short enough that its squared millionths fit in 63 bits.
constexpr std::int64_t rounds_per_batch = 32'768;

struct Sums {
    std::int64_t rounds = 0;
    Decimal nets;
    Decimal squares;
};

JOKERJACK_FLATTEN Sums play_batch(const TableRules& rules, const BasicStrategy& strategy, Random random,
                                  std::int64_t rounds) {
    Round round(rules, Deck(make_cards(rules.decks, rules.ranks, rules.suits), random));
    std::int64_t nets = 0;
    std::int64_t squares = 0;
    for (std::int64_t played = 0; played < rounds; ++played) {
        round.deal({});
        while (round.in_play()) round.play(strategy.choose(round), {});
        std::int64_t net = 0;
        for (const Hand& hand : round.hands()) net += winnings(hand, rules).millionths();
        nets += net;
        squares += net * net;
    }
    return {rounds, Decimal::from_millionths(nets), Decimal::from_millionths(squares / Decimal::scale)};
}

}  // namespace

SimulationResult simulate(const TableRules& rules, const BasicStrategy& strategy, const Simulation& simulation) {
    Sums total;
    std::mutex total_mutex;
    const std::int64_t batches = (simulation.rounds + rounds_per_batch - 1) / rounds_per_batch;
    odds::share_out(batches, simulation.threads, [&](std::int64_t batch) {
        const Random random(simulation.seed, "simulation " + std::to_string(batch));
        const std::int64_t rounds = std::min(rounds_per_batch, simulation.rounds - batch * rounds_per_batch);
        const Sums sums = play_batch(rules, strategy, random, rounds);

        const std::scoped_lock lock(total_mutex);
        total = {total.rounds + sums.rounds, total.nets + sums.nets, total.squares + sums.squares};
        if (simulation.on_progress) simulation.on_progress(total.rounds);
    });

    const auto rounds = static_cast<double>(total.rounds);
    const double mean = total.nets.to_double() / rounds;
    const double spread = std::max(0.0, total.squares.to_double() / rounds - mean * mean);
    return {total.rounds, mean, total.rounds > 1 ? std::sqrt(spread / (rounds - 1)) : 0.0};
}

}  // namespace jokerjack::bots
