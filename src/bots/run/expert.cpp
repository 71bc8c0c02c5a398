// The expert is the planner on a small budget.
#include "jokerjack/planner/planner.hpp"
#include "players.hpp"

namespace jokerjack::bots {
namespace {

class Expert final : public RunBot {
    Command play(const RunView& view) override { return planner_.plan_hand(view).best; }
    Command shop(const RunView& view) override { return planner_.plan_shop(view).best; }

    planner::Planner planner_{planner::expert_budget};
};

}  // namespace

std::unique_ptr<RunBot> make_expert() {
    return std::make_unique<Expert>();
}

}  // namespace jokerjack::bots
