#include "players.hpp"

namespace jokerjack::bots {

Command RunBot::choose(const RunView& view) {
    if (view.phase == RunPhase::CashOut) return Collect{};
    if (view.phase == RunPhase::Shop) {
        // A mod's joker may pay for every reroll, and so a bot must tire of them.
        constexpr int most_rerolls = 20;
        const Command wanted = shop(view);
        return std::holds_alternative<Reroll>(wanted) && ++rerolls_ > most_rerolls ? NextTable{} : wanted;
    }
    rerolls_ = 0;
    return view.round.in_play() ? play(view) : Deal{};
}

std::unique_ptr<RunBot> make_bot(Skill skill) {
    switch (skill) {
        case Skill::Novice: return make_novice();
        case Skill::Casual: return make_casual();
        case Skill::Steady: return make_steady();
        case Skill::Expert: break;
    }
    return make_expert();
}

}  // namespace jokerjack::bots
