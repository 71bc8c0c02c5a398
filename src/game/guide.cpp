#include "jokerjack/game/guide.hpp"

namespace jokerjack::game {

text::Arguments guide_figures(const Content& content) {
    const BaseScore base = content.rankings[Ranking::TwentyOne].first_level;
    const Points with_cards = base.chips + Points{twenty_one};
    const Economy& economy = content.economy;
    return {{"chips", show(base.chips)},
            {"mult", show_mult(base.mult)},
            {"with_cards", show(with_cards)},
            {"score", show(with_cards * (base.mult + base.mult))},
            {"least", show(content.stages[Stage::Small].reward)},
            {"most", show(content.stages[Stage::Boss].reward)},
            {"hand", show(economy.per_unused_hand)},
            {"step", show(economy.interest_step)},
            {"interest", show(economy.interest_cap)}};
}

}  // namespace jokerjack::game
