#pragma once

#include <map>

#include "../model/gains.hpp"
#include "../model/outlook.hpp"
#include "jokerjack/planner/planner.hpp"
#include "key_table.hpp"

namespace jokerjack::planner {

/// What the table is worth once the hand in play has ended.
class Endings {
public:
    Endings(const RunView& view, const Outlook& outlook, Gains& gains, Practice& practice);

    /// The hands of `round` up to the one in play are finished. `odds` must last as long as this does.
    Value value(const RoundState& round, const Standing& standing, const DealerOdds& odds);
    /// What a lasting gain adds to a worth.
    [[nodiscard]] double worth_of_gain(double gain) const { return dollar_ * gain / dollar_worth; }
    [[nodiscard]] bool cleared_surely() const { return cleared_surely_; }

private:
    Halves halves_of(const RoundState& round, const DealerOdds& odds);
    const Outlook::Prospect& prospect(Allowance left, Halves halves);

    const RunView& view_;
    const Outlook& outlook_;
    Gains& gains_;
    Practice& practice_;
    ScoringContext context_;
    double lacking_;
    double dollar_;  ///< In chance of clearing the table.
    double usual_score_;
    bool cleared_surely_ = false;  ///< By the last hand valued.
    Settlements settlements_;
    HandScore nothing_;
    std::map<Card, double> halves_;
    KeyTable<Outlook::Prospect> prospects_;
};

}  // namespace jokerjack::planner
