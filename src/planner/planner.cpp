#include "jokerjack/planner/planner.hpp"

#include "model/outlook.hpp"

namespace jokerjack::planner {

Planner::Planner(Budget budget) : budget_(budget), gym_(std::make_unique<Gym>(budget.practice_tables)) {}

Planner::~Planner() = default;

double Planner::chance_of_clearing(const RunView& view) {
    gym_->prepare(view);
    return Outlook(strength_of(view, *gym_))
        .prospect({view.hands_left, view.discards_left})
        .chance((view.table.target - view.table.score).to_double());
}

}  // namespace jokerjack::planner
