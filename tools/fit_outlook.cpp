// fit_outlook RUNS RULEBOOK: fits the planner's OutlookCurve to the expert's own play, and prints its numbers.
// Before each hand it notes what the planner knew, and at the table's end whether the table was cleared.

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "jokerjack/bots/batch.hpp"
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

constexpr std::array<Number, 9> numbers{{{"skill", &OutlookCurve::skill},
                                         {"last_hand_drag", &OutlookCurve::last_hand_drag},
                                         {"discard_edge", &OutlookCurve::discard_edge},
                                         {"swing_drag", &OutlookCurve::swing_drag},
                                         {"trick_edge", &OutlookCurve::trick_edge},
                                         {"steepness", &OutlookCurve::steepness},
                                         {"swing_flattens", &OutlookCurve::swing_flattens},
                                         {"tries_steepen", &OutlookCurve::tries_steepen},
                                         {"discard_tries", &OutlookCurve::discard_tries}}};

/// Endless play is included, so that there are lost tables to learn from.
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
        if (run.status().phase == RunPhase::Won) run.apply(GoEndless{});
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

void report(int runs, int rulebook) {
    const storage::Resources newest(JOKERJACK_SHARE);
    const storage::Resources& resources = newest.under(rulebook);
    std::vector<Sample> samples;
    for (int number = 0; number < runs; ++number) {
        const Seed seed{"outlook " + std::to_string(number)};
        sample_run({resources.content(), resources.table("run").rules, seed}, samples);
    }
    const OutlookCurve curve = fit(samples);
    std::cout << samples.size() << " hands; log loss " << surprise({}, samples) << " today, "
              << surprise(curve, samples) << " fitted\n";
    for (const Number& number : numbers)
        std::cout << "    double " << number.name << " = " << curve.*number.member << ";\n";
}

}  // namespace
}  // namespace jokerjack::planner

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    jokerjack::planner::report(std::stoi(arguments.at(0)), std::stoi(arguments.at(1)));
} catch (const std::exception& error) {
    std::cerr << "Usage: fit_outlook RUNS RULEBOOK (" << error.what() << ")\n";
    return 2;
}
