#include <algorithm>

#include "players.hpp"

namespace jokerjack::bots {

bool RunBot::Turn::allows(const Command& command) const {
    return std::ranges::find(legal, command) != legal.end();
}

Command RunBot::choose(const RunView& view, std::span<const Command> legal) {
    if (view.phase == RunPhase::CashOut) return Collect{};
    if (view.phase == RunPhase::Shop) return shop({view, legal});
    return view.round.in_play() ? play({view, legal}) : Deal{};
}

std::unique_ptr<RunBot> make_bot(Skill skill) {
    if (skill == Skill::Novice) return make_novice();
    return skill == Skill::Steady ? make_steady() : make_expert();
}

}  // namespace jokerjack::bots
