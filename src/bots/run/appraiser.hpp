#pragma once

#include <deque>
#include <vector>

#include "jokerjack/domain/run/run_view.hpp"
#include "practice.hpp"

namespace jokerjack::bots {

/// What the shop can change about how a run is played.
struct Build {
    Jokers jokers;
    TableRules house_rules;

    bool operator==(const Build&) const = default;
};

/// What builds, tricks and money are worth during one visit to the shop. The unit is the logarithm of a table's
/// score, so 0.1 is about a tenth more.
class Appraiser {
public:
    explicit Appraiser(const RunView& view);

    /// What the build gains on the present one. It is practised only until it is clear on which side of `bar` that
    /// lies, so a gain far from the bar is rough.
    double gain(const Build& build, double bar);
    /// The same from a few tables.
    double rough_gain(const Build& build);
    double gain(Ranking lesson, const RunView& view);
    /// For the table to come, under its boss if it has one.
    [[nodiscard]] Jokers best_order(const RunView& view) const;
    [[nodiscard]] double worth(Dollars money) const;
    [[nodiscard]] double worth(Enhancement enhancement, const RunView& view) const;
    [[nodiscard]] double worth(const TrickSpec& trick, const RunView& view) const;
    /// Looks again at how safe the run is, after the build has changed.
    void take_stock(const RunView& view);

private:
    /// A build as it will be some tables on, in its best order.
    struct Trial {
        Build build;
        std::unique_ptr<Practice> practice;
        double earnings = 0;  ///< The worth of all that it brings besides its score.
    };

    /// The present build with other lessons.
    struct Study {
        Lessons lessons;
        double log_score = 0;
    };

    [[nodiscard]] std::unique_ptr<Practice> practice_of(const Build& build, const Lessons& lessons,
                                                        const BossSpec* boss) const;
    [[nodiscard]] double comfort_of(const RunView& view) const;
    [[nodiscard]] double income(const Jokers& jokers, const TableRules& rules, const Form& form) const;
    [[nodiscard]] Jokers ordered(const Build& build, const BossSpec* boss, Practice& practice, const Lessons& lessons,
                                 std::size_t tables) const;
    void look_ahead(Build& build, Lessons& lessons) const;
    Trial& trial_of(Build build);
    double log_score_with(const Lessons& lessons);

    std::shared_ptr<const Content> content_;
    PracticeDeals deals_;
    Dollars money_;
    int tables_left_;
    Lessons lessons_;  ///< As they were when the visit began, so that a lesson does not outdate every trial.
    const BossSpec* boss_ = nullptr;  ///< Set when the boss is next and such a danger that builds are tried against it.
    Build stock_;
    std::unique_ptr<Practice> practice_;
    Form form_;
    /// From 0, when the next tables are in doubt and only they matter, to 1.
    double comfort_ = 1;
    /// As it was when the visit began. It sets how far ahead builds are judged, which must not change in between.
    double foresight_ = 1;
    Dollars interest_limit_;
    double score_per_dollar_ = 0;  ///< Through jokers that count the money held.
    std::deque<Trial> trials_;
    std::vector<Study> studies_;
};

}  // namespace jokerjack::bots
