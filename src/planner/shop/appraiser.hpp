#pragma once

#include "../model/gains.hpp"

namespace jokerjack::planner {

/// What builds, tricks and money are worth in the shop, in the unit of gains.hpp.
class Appraiser {
public:
    Appraiser(const RunView& view, Gym& gym);

    /// The jokers and rules that the player has, with the rest as it was when the visit began.
    [[nodiscard]] const Outfit& present() const { return present_; }
    /// Whether the boss is next, and such a danger that builds are tried against it.
    [[nodiscard]] bool fears_boss() const { return present_.dealer != nullptr; }
    Gains& gains() { return gains_; }

    struct Gain {
        double score = 0;     ///< As the build will be some tables on.
        double earnings = 0;  ///< The worth of all that it brings besides.

        [[nodiscard]] double total() const { return score + earnings; }
    };
    /// What the outfit gains on the present one. It is practised only until it is clear on which side of `bar` that
    /// lies, so a gain far from the bar is rough.
    Gain gain(const Outfit& outfit, double bar);
    struct Use {
        std::optional<std::size_t> card;
        double gain = 0;  ///< With all that the trick costs.
    };
    /// Empty if the trick cannot be used here and now.
    std::optional<Use> best_use(const TrickSpec& trick);
    /// The slots of the jokers that can be sold, from the one that would be missed least.
    const std::vector<std::size_t>& weakest();
    /// As it stands today, against no boss.
    double average_hand(Outfit outfit);
    /// For the table to come, under its boss if it has one.
    Jokers order_for_next_table();

    [[nodiscard]] double worth(Dollars money) const;
    double worth(const TrickSpec& trick);
    double worth(const FavourSpec& favour);
    /// What a fresh shelf of jokers, and a pack, are expected to bring.
    [[nodiscard]] double hope_of_reroll() const;
    [[nodiscard]] double hope_of(const PackSpec& pack) const;
    [[nodiscard]] static double hope_of(Rarity new_joker);
    /// The share of a joker's gain that its term leaves, and what it must gain on top to be worth that term.
    [[nodiscard]] double share_kept(const Joker& joker) const;
    [[nodiscard]] double commitment(const Joker& joker) const;
    /// What another boss would gain on this ante's, if that is the next table.
    double gain_from_another_boss();
    /// Whether more money would earn more interest, in time to be of use.
    [[nodiscard]] bool wants_interest() const;

private:
    struct Trial {
        Practice& practice;
        double earnings;
    };

    double gain(const TrickSpec& trick, std::optional<std::size_t> card);
    [[nodiscard]] Gain compare(const Trial& before, const Trial& after, double bar) const;
    Outfit in_best_order(Outfit outfit);
    Outfit choose_present();
    double find_comfort(Outfit outfit);
    void look_ahead(Outfit& outfit);
    void project_deck(Outfit& outfit, Practice& practice, int tables) const;
    Trial trial_of(Outfit outfit);

    const RunView& view_;
    Gym& gym_;
    std::size_t tables_;
    int tables_to_go_;
    /// From 0, when the next tables are in doubt and only they matter, to 1.
    double comfort_ = 1;
    double foresight_ = 1;  ///< How far ahead builds are judged, which must not change during a visit.
    Outfit present_;
    Gains gains_;
    double score_per_dollar_ = 0;  ///< Through jokers that count the money held.
    std::optional<Trial> present_trial_;
    std::optional<std::vector<std::size_t>> weakest_;
};

}  // namespace jokerjack::planner
