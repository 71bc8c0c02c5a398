#pragma once

#include "jokerjack/domain/run/run_view.hpp"
#include "practice.hpp"

namespace jokerjack::bots {

/// What the hands and discards left at a table can be expected to score, learnt by practice when it starts.
class TableProspects {
public:
    TableProspects(const RunView& view, const PracticeDeals& deals);

    /// Hands of a split that are still to be played in this round.
    struct Halves {
        int count = 0;
        double score = 0;
    };

    /// The chance of clearing the table, and a little more for each dollar that it will pay.
    [[nodiscard]] double worth(double lacking, Allowance left, Halves halves, double dollars) const;
    [[nodiscard]] const Form& form() const { return form_; }

private:
    static constexpr std::size_t most_discards = 8;

    Form form_;
    std::array<double, Form::most_hands + 1> last_hands_{};  ///< What the last so many score without discards.
    double per_discard_ = 0;
    double steadiness_ = 1;  ///< The less, the more the build's score hangs on a few lucky hands.
                             /// By the hands and the discards left.
    std::array<std::array<float, most_discards + 1>, Form::most_hands + 1> steepness_{};
    double dollar_;
    double hand_pay_;
    double discard_pay_;
};

}  // namespace jokerjack::bots
