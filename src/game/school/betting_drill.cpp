// Step 5's drill: betting one's own ramp from a running count and a tray.

#include <cmath>

#include "marked_drill.hpp"
#include "ramp.hpp"

namespace jokerjack::game::school {
namespace {

class BettingDrill final : public MarkedDrill {
public:
    explicit BettingDrill(Classroom room)
        : MarkedDrill(std::move(room), SchoolStep::Betting, {Skill::Bets}),
          ramp_(ramp_in_use(work(), record())),
          rows_(ramp_rows(work(), ramp_)),
          goals_(goals_met(odds::evaluate(work().statistics, ramp_, work().rules), record().bankroll)) {
        begin(next());
    }

    [[nodiscard]] bool passed() const override { return MarkedDrill::passed() && goals_.all_met(); }

    [[nodiscard]] std::vector<RichText> report(const Wording& words) const override {
        std::vector<RichText> lines = MarkedDrill::report(words);
        for (const BettingOutlook::Goal& goal : describe(goals_, words))
            lines.push_back(words(goal.met ? "school.goal.met" : "school.goal.unmet", {{"goal", goal.text}}));
        return lines;
    }

private:
    [[nodiscard]] Correction judge(const Answer& given, const Wording& words) const override {
        const Tray& tray = *question().tray;
        return judge_bet(work(), ramp_, *question().running_count, tray.shoe - tray.discarded, whole_answer(given),
                         words);
    }

    /// Each part of the ramp comes up as often, where in play nearly every bet would be the least.
    std::optional<Question> next() override {
        const Tray tray{between(work().deepest_deal() / 4, work().deepest_deal()), work().shoe_size()};
        int running = between(rows_.front().count - 1, rows_.back().count + 1);
        if (work().system.is_balanced())
            running = static_cast<int>(std::lround((running + 0.5) * decks_left(tray.shoe - tray.discarded)));
        return Question{.ask = Ask::Bet, .tray = tray, .running_count = running, .numbers = bets_on_offer(work())};
    }

    Ramp ramp_;
    std::vector<RampRow> rows_;
    RampGoals goals_;
};

}  // namespace

std::unique_ptr<Drill> betting_drill(const Classroom& room) {
    return std::make_unique<BettingDrill>(room);
}

}  // namespace jokerjack::game::school
