#include <algorithm>
#include <mutex>
#include <numeric>

#include "deals.hpp"
#include "jokerjack/odds/classic.hpp"
#include "jokerjack/odds/workers.hpp"

namespace jokerjack::odds {

std::optional<double> round_value(const TableRules& rules, int threads, const std::stop_token& stop,
                                  const Progress& progress) {
    const std::vector<classic::DealerStart> starts = classic::dealer_starts(rules);
    std::vector<double> shares(starts.size());
    const std::size_t jobs =
        classic::starts_share_positions(rules) ? static_cast<std::size_t>(thread_count(threads)) : starts.size();
    std::mutex reporting;
    double starts_done = 0;
    const auto report = [&](double share_of_a_start) {
        const std::scoped_lock lock(reporting);
        starts_done += share_of_a_start;
        progress(std::min(1.0, starts_done / static_cast<double>(starts.size())));
    };
    share_out(static_cast<std::int64_t>(std::min(jobs, starts.size())), threads, [&](std::int64_t job) {
        classic::HandSolver solver(rules, {}, stop);
        for (auto index = static_cast<std::size_t>(job); index < starts.size(); index += jobs) {
            double sum = 0;
            const std::vector<classic::PlayerStart> hands = classic::player_starts(starts[index].table);
            for (const auto& [position, chance] : hands) {
                if (!stop.stop_requested()) sum += chance * classic::deal_worth(solver, position).value;
                if (progress) report(1 / static_cast<double>(hands.size()));
            }
            shares[index] = starts[index].chance * sum;
        }
    });
    if (stop.stop_requested()) return std::nullopt;
    // Added in one order, so that the threads do not show in the last digit.
    return std::accumulate(shares.begin(), shares.end(), 0.0);
}

bool round_value_is_exact(const TableRules& rules) {
    if (rules.max_hands == 1) return true;
    const bool resplits_anything = rules.split_unlike && rules.max_hands > 2;
    return !resplits_anything && classic::hands_are_independent(rules, {classic::full_shoe(rules)}, rules.max_hands, 0);
}

}  // namespace jokerjack::odds
