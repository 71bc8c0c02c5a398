#include "coursework.hpp"

#include <algorithm>

#include "jokerjack/odds/simulate.hpp"

namespace jokerjack::game {

Coursework::Coursework(const TableRules& table, CountSystem count)
    : rules(table),
      system(std::move(count)),
      most_units(static_cast<int>(Ramp{{{0, largest_school_bet}}}.units_at(0, table))) {
    rules.min_bet = 1;
    rules.max_bet = 0;
}

int Coursework::deepest_deal() const {
    const auto cut = static_cast<int>((rules.penetration * Decimal::whole(shoe_size())).whole_part());
    return std::min(cut, shoe_size() - tray_grain());
}

namespace school {
namespace {

using Depth = Coursework::Depth;

constexpr std::size_t indices_taught = 18;
/// The win rate of a usual ramp then has a standard error of under 0.1 units in 100 rounds.
constexpr std::int64_t rounds_simulated = 16'000'000;

/// Where the count stands on average, over all the rounds of a shoe.
int usual_count(const Coursework& work) {
    return work.system.initial_count(work.rules.decks) +
           work.system.imbalance() * work.deepest_deal() / (2 * cards_in_a_deck);
}

void choose_what_to_teach(Coursework& work, const odds::Indices& all_indices) {
    // An index's gain is for a flat bet, and a counter has several units out when the count is high.
    const auto worth = [usual = usual_count(work)](const odds::Index& index) {
        return index.gain * (index.at > usual ? 4 : 1);
    };
    work.taught = all_indices.indices;
    std::ranges::sort(work.taught, std::greater(), worth);
    work.taught.resize(std::min(work.taught.size(), indices_taught));

    work.as_taught = work.with_every_index = all_indices;
    std::erase_if(work.as_taught.indices,
                  [&](const odds::Index& index) { return std::ranges::count(work.taught, index) == 0; });
    if (const std::optional<int> at = all_indices.insurance)
        work.taught.insert(work.taught.begin(),
                           {.dealer = 1, .move = Action::Insure, .at = *at, .below = Action::Decline});
}

}  // namespace

Depth depth_for(SchoolStep step) {
    constexpr EnumMap<SchoolStep, Depth> depths{
        {Depth::Chart, Depth::Nothing, Depth::Nothing, Depth::Indices, Depth::Simulation, Depth::Simulation}};
    return depths[step];
}

std::optional<Prepared> deepen(Coursework work, Depth depth, const std::stop_token& stop,
                               const odds::Progress& progress) {
    const auto stages = static_cast<double>(depth) - static_cast<double>(work.depth);
    for (int done = 0; work.depth < depth; ++done) {
        const auto tell = [&](double share) {
            if (progress) progress((done + share) / stages);
        };
        work.depth = static_cast<Depth>(index_of(work.depth) + 1);
        if (work.depth == Depth::Chart) {
            work.chart = odds::strategy_chart(work.rules, stop);
            work.round_value = odds::round_value(work.rules, 0, stop, tell).value_or(0);
        } else if (work.depth == Depth::Indices) {
            if (const auto indices = odds::compute_indices(work.rules, work.system, 0, stop, tell))
                choose_what_to_teach(work, *indices);
        } else {
            const odds::Simulation simulation{
                .rounds = rounds_simulated, .seed = {"school"}, .on_progress = [&](std::int64_t rounds) {
                    tell(static_cast<double>(rounds) / rounds_simulated);
                }};
            work.statistics = odds::simulate_counts(work.rules, work.as_taught, work.system, simulation, stop)
                                  .value_or(odds::CountStatistics{});
        }
        if (stop.stop_requested()) return std::nullopt;
    }
    return std::make_shared<const Coursework>(std::move(work));
}

std::string_view why_closed(SchoolStep step, const TableRules& rules) {
    if (step <= SchoolStep::RunningCount) return {};
    if (rules.ranks * rules.suits != cards_in_a_deck) return "odd-deck";
    constexpr int cards_in_a_round = 6;
    if (rules.penetration * Decimal::whole(std::int64_t{rules.decks} * cards_in_a_deck) <=
        Decimal::whole(cards_in_a_round))
        return "always-shuffled";
    return step >= SchoolStep::Betting && !rules.bets ? "no-bets" : "";
}

FairCounts fair_counts(const Coursework& work, int running, int cards_unseen) {
    const int grain = work.tray_grain();
    const int exact = work.system.playing_count(running, cards_unseen);
    const int guessed_low = work.system.playing_count(running, std::max(cards_unseen / grain, 1) * grain);
    const int guessed_high = work.system.playing_count(running, (cards_unseen + grain - 1) / grain * grain);
    const auto [least, most] = std::minmax({exact, guessed_low, guessed_high});
    return {least, exact, most};
}

}  // namespace school
}  // namespace jokerjack::game
