#pragma once

#include "../model/gains.hpp"

namespace jokerjack::planner {

/// What builds, tricks and money are worth in the shop, in the unit of gains.hpp.
class Appraiser {
public:
    Appraiser(const RunView& view, Gym& gym, std::size_t tables);

    /// What the player has, in its best order.
    [[nodiscard]] const Outfit& present() const { return present_; }
    /// Whether the boss is next, and such a danger that builds are tried against it.
    [[nodiscard]] bool fears_boss() const { return present_.boss != nullptr; }
    Gains& gains() { return gains_; }

    struct Gain {
        double score = 0;     ///< As the build will be some tables on.
        double earnings = 0;  ///< The worth of all that it brings besides.

        [[nodiscard]] double total() const { return score + earnings; }
    };
    /// What the outfit gains on the present one. It is practised only until it is clear on which side of `bar` that
    /// lies, so a gain far from the bar is rough.
    Gain gain(const Outfit& outfit, double bar);
    /// The slots of the jokers, from the one that would be missed least.
    const std::vector<std::size_t>& weakest();
    /// As it stands today, against no boss.
    double average_hand(Outfit outfit);
    /// For the table to come, under its boss if it has one.
    Jokers order_for_next_table();

    [[nodiscard]] double worth(Dollars money) const;
    double worth(const TrickSpec& trick);
    /// Whether more money would earn more interest, in time to be of use.
    [[nodiscard]] bool wants_interest() const;

private:
    struct Trial {
        Practice& practice;
        double earnings;
    };

    Outfit in_best_order(Outfit outfit, std::size_t tables);
    Outfit choose_present();
    double find_comfort(Outfit outfit);
    void look_ahead(Outfit& outfit);
    Trial trial_of(Outfit outfit);

    const RunView& view_;
    Gym& gym_;
    std::size_t tables_;
    int tables_to_go_;
    /// From 0, when the next tables are in doubt and only they matter, to 1.
    double comfort_ = 1;
    Outfit present_;
    Gains gains_;
    double score_per_dollar_ = 0;  ///< Through jokers that count the money held.
    std::optional<Trial> present_trial_;
    std::vector<std::size_t> weakest_;
};

}  // namespace jokerjack::planner
