// fit_outlook RUNS: fits the planner's OutlookCurve to the expert's own play under every rulebook, and prints it.
// Before each hand it notes what the planner knew, and at the table's end whether the table was cleared.

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "jokerjack/bots/batch.hpp"
#include "jokerjack/odds/workers.hpp"
#include "jokerjack/planner/planner.hpp"
#include "jokerjack/storage/resources.hpp"
#include "planner/model/outlook.hpp"

namespace jokerjack::planner {
namespace {

struct Sample {
    Strength strength;
    Allowance left;
    double lacking = 0;
    bool cleared = false;
};

struct Number {
    const char* name;
    double OutlookCurve::* member;
};

constexpr std::array<Number, 12> numbers{{{"skill", &OutlookCurve::skill},

                                          {"discard_edge", &OutlookCurve::discard_edge},
                                          {"swing_drag", &OutlookCurve::swing_drag},
                                          {"least_poor", &OutlookCurve::least_poor},
                                          {"most_poor", &OutlookCurve::most_poor},
                                          {"poor_hands", &OutlookCurve::poor_hands},
                                          {"poor_discards", &OutlookCurve::poor_discards},
                                          {"trick_edge", &OutlookCurve::trick_edge},
                                          {"steepness", &OutlookCurve::steepness},
                                          {"swing_flattens", &OutlookCurve::swing_flattens},
                                          {"tries_steepen", &OutlookCurve::tries_steepen},
                                          {"discard_tries", &OutlookCurve::discard_tries}}};

void sample_run(Run run, std::vector<Sample>& samples) {
    const auto expert = bots::make_bot(bots::Skill::Expert);
    Gym gym(expert_budget.practice_tables);
    std::size_t first_of_table = samples.size();
    while (!run.status().is_over()) {
        const RunView view = run.view();
        const Command command = expert->choose(view);
        if (std::holds_alternative<Deal>(command)) {
            gym.prepare(view);
            samples.push_back({strength_of(view, gym),
                               {view.hands_left, view.discards_left},
                               (view.table.target - view.table.score).to_double()});
        }
        run.apply(command);
        if (run.status().finished_tables.size() == view.finished_tables.size()) continue;
        for (; first_of_table < samples.size(); ++first_of_table)
            samples[first_of_table].cleared = run.status().finished_tables.back().is_cleared();
    }
}

/// The mean log loss: how surprised the curve is by what happened.
double surprise(const OutlookCurve& curve, std::span<const Sample> samples) {
    double sum = 0;
    for (const Sample& sample : samples) {
        const double chance = Outlook(sample.strength, curve).prospect(sample.left).chance(sample.lacking);
        sum -= std::log(std::max(1e-6, sample.cleared ? chance : 1 - chance));
    }
    return sum / static_cast<double>(samples.size());
}

/// Nudges one number at a time, in ever smaller steps, for as long as that helps.
OutlookCurve fit(std::span<const Sample> samples) {
    OutlookCurve best;
    double least = surprise(best, samples);
    for (double step = 0.2; step > 0.002;) {
        const double before = least;
        for (const Number& number : numbers) {
            for (const double factor : {1 + step, 1 / (1 + step)}) {
                OutlookCurve tried = best;
                tried.*number.member *= factor;
                if (const double loss = surprise(tried, samples); loss < least) {
                    least = loss;
                    best = tried;
                }
            }
        }
        if (before - least < 1e-5) step /= 2;
    }
    return best;
}

/// The losses that the curve foretells beside those that came, by how likely it takes them to be.
void report_calibration(const OutlookCurve& curve, std::span<const Sample> samples) {
    constexpr std::array bounds{0.0, 0.01, 0.03, 0.1, 0.3, 1.01};
    for (std::size_t band = 1; band < bounds.size(); ++band) {
        double foretold = 0;
        int lost = 0;
        for (const Sample& sample : samples) {
            const double risk = 1 - Outlook(sample.strength, curve).prospect(sample.left).chance(sample.lacking);
            if (risk < bounds[band - 1] || risk >= bounds[band]) continue;
            foretold += risk;
            lost += sample.cleared ? 0 : 1;
        }
        std::cout << "risk from " << bounds[band - 1] << ": " << foretold << " foretold, " << lost << " lost\n";
    }
}

std::vector<Sample> sample_runs(int runs, const storage::Resources& resources) {
    std::vector<Sample> samples;
    for (int number = 0; number < runs; ++number) {
        const Seed seed{"outlook " + std::to_string(number)};
        // The stakes take turns, so that there are lost tables to learn from.
        const RunSetup setup{.stake = 1 + number % static_cast<int>(resources.content()->stakes.size())};
        sample_run({resources.content(), resources.table("run").rules, seed, {}, setup}, samples);
    }
    return samples;
}

void report(int runs) {
    const storage::Resources newest(JOKERJACK_SHARE);
    std::vector<std::vector<Sample>> by_rulebook(static_cast<std::size_t>(newest.rulebook()));
    odds::share_out(newest.rulebook(), 0, [&](std::int64_t book) {
        by_rulebook[static_cast<std::size_t>(book)] = sample_runs(runs, newest.under(static_cast<int>(book) + 1));
    });
    std::vector<Sample> samples;
    for (const std::vector<Sample>& some : by_rulebook) samples.insert(samples.end(), some.begin(), some.end());
    const OutlookCurve curve = fit(samples);
    std::cout << samples.size() << " hands; log loss " << surprise({}, samples) << " today, "
              << surprise(curve, samples) << " fitted\n";
    for (std::size_t book = 0; book < by_rulebook.size(); ++book) {
        std::cout << "Rulebook " << book + 1 << '\n';
        report_calibration(curve, by_rulebook[book]);
    }
    for (const Number& number : numbers)
        std::cout << "    double " << number.name << " = " << curve.*number.member << ";\n";
}

}  // namespace
}  // namespace jokerjack::planner

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    jokerjack::planner::report(std::stoi(arguments.at(0)));
} catch (const std::exception& error) {
    std::cerr << "Usage: fit_outlook RUNS (" << error.what() << ")\n";
    return 2;
}
