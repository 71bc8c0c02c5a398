#pragma once

#include <string>

#include "../parts/play_scene.hpp"

namespace jokerjack::scenes {

/// Making up a bet from chips or by typing. It offers the last bet again, so one click repeats it.
class BetBar {
public:
    BetBar(PlayScene& scene, const BetRules& rules) : scene_(scene), rules_(rules) {}

    void offer_again(Decimal last_bet, Decimal bankroll);
    void compose(Frame& frame, Decimal bankroll);
    /// Nothing if what is typed is no number.
    [[nodiscard]] Decimal amount() const;

private:
    void add_chip(int value, Decimal bankroll);

    PlayScene& scene_;
    BetRules rules_;
    std::string typed_;  ///< Empty while the last bet stands.
    Decimal repeated_;
};

}  // namespace jokerjack::scenes
