#pragma once

#include <vector>

#include "jokerjack/domain/run/run_view.hpp"
#include "practice.hpp"

namespace jokerjack::bots {

/// All that the shop can change about how a run scores.
struct Build {
    Jokers jokers;
    Lessons lessons;
    TableRules house_rules;

    bool operator==(const Build&) const = default;
};

/// What builds, tricks and money are worth during one visit to the shop. The unit is the logarithm of a table's
/// score, so 0.1 is about a tenth more.
class Appraiser {
public:
    enum class Care : std::uint8_t { Glance, Study };

    explicit Appraiser(const RunView& view);

    /// With the jokers in the best of their likely orders.
    double worth(const Build& build, Care care);
    /// For the table to come, under its boss if it has one.
    [[nodiscard]] Jokers best_order(const RunView& view) const;
    [[nodiscard]] double worth(Dollars money) const;
    [[nodiscard]] double worth(Enhancement enhancement, const RunView& view) const;
    [[nodiscard]] double worth(const TrickSpec& trick, const RunView& view) const;
    /// Looks again at how safe the run is, after the build has changed.
    void take_stock(const RunView& view);

    [[nodiscard]] const Form& form() const { return form_; }
    [[nodiscard]] int tables_left() const { return tables_left_; }

private:
    [[nodiscard]] Form practise_with(const Jokers& jokers, const Lessons& lessons, const TableRules& house_rules,
                                     const BossSpec* boss, std::size_t tables) const;
    [[nodiscard]] Jokers ordered(const Build& build, const BossSpec* boss, std::size_t tables) const;
    [[nodiscard]] double appraise(const Build& build, std::size_t tables) const;
    [[nodiscard]] double income(const Jokers& jokers, const TableRules& rules, const Form& form) const;

    struct Verdict {
        Build build;
        Care care{};
        double worth = 0;
    };

    std::shared_ptr<const Content> content_;
    PracticeDeals deals_;
    Dollars money_;
    int tables_left_;
    Build stock_;
    Form form_;
    /// From 0, when the next tables are in doubt and only they matter, to 1.
    double comfort_ = 1;
    /// As it was when the visit began. It sets how far ahead builds are judged, which must not change in between.
    double foresight_ = 1;
    Dollars interest_limit_;
    std::vector<Verdict> verdicts_;
};

}  // namespace jokerjack::bots
