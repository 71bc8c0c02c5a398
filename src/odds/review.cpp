#include "jokerjack/odds/review.hpp"

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/run/run.hpp"

#include <algorithm>
#include <utility>

#include "jokerjack/odds/classic.hpp"

namespace jokerjack::odds {
namespace {

constexpr std::size_t mistakes_shown = 3;

/// Gathers a review from the moves and rounds of either kind of game.
class Reviewer {
public:
    /// `stake` turns a cost per unit into the review's own measure.
    void weigh(const RoundView& round, const Advice& advice, Move played, double stake, int occasion) {
        if (advice.moves.size() < 2) return;
        ++review_.decisions;
        const double cost = stake * cost_of(advice, played, round.rules.mode);
        if (!is_mistake(advice, played, round.rules.mode)) {
            ++review_.best_moves;
            return;
        }
        totals_.decisions -= cost;
        std::vector<Mistake>& costliest = review_.costliest;
        const auto place = std::ranges::upper_bound(costliest, cost, std::ranges::greater{}, &Mistake::cost);
        costliest.insert(place, {round.hands[round.active].cards, round.dealer, played, advice.best().move, cost,
                                 occasion, stake, advice.find(played)->clears, advice.best().clears});
        if (costliest.size() > mistakes_shown) costliest.pop_back();
    }

    /// Luck is whatever part of the results neither the odds nor the mistakes account for.
    void end_round(double result, double expected) {
        results_ += result;
        totals_.expected += expected;
        totals_.luck = results_ - totals_.expected - totals_.decisions;
        review_.chart.push_back(totals_);
    }

    [[nodiscard]] int rounds() const { return static_cast<int>(review_.chart.size()); }
    Review finish() { return std::move(review_); }

private:
    Review review_;
    ReviewPoint totals_;
    double results_ = 0;
};

double chance_of_clearing(const Run& game) {
    if (game.status().phase == RunPhase::Table)
        return planner::Planner(planner::coach_budget).chance_of_clearing(game.view());
    return game.status().phase == RunPhase::Lost ? 0 : 1;
}

/// How far apart the worth of two moves may be by the coach's own error.
double precision_of(const MoveValue& best, const MoveValue& played, Mode mode) {
    if (mode == Mode::Classic) return 1e-9;
    // An estimate errs most where the table hangs in the balance.
    const double doubt = best.sampled || played.sampled ? 4 * best.clears * (1 - best.clears) : 0;
    return 0.001 + 0.01 * doubt;
}

/// Weighing the moves is nearly all of the work, so they are what is counted.
class MoveCounter {
public:
    MoveCounter(std::span<const Command> commands, Progress progress)
        : moves_(std::ranges::count_if(commands,
                                       [](const Command& command) { return std::holds_alternative<Move>(command); })),
          progress_(std::move(progress)) {}

    void count() {
        if (progress_) progress_(static_cast<double>(++weighed_) / static_cast<double>(moves_));
    }

private:
    std::ptrdiff_t moves_;
    std::ptrdiff_t weighed_ = 0;
    Progress progress_;
};

}  // namespace

double cost_of(const Advice& advice, Move played, Mode mode) {
    const MoveValue* value = advice.find(played);
    if (value == nullptr) return 0;
    const double cost = advice.best().worth - value->worth;
    return cost > precision_of(advice.best(), *value, mode) ? cost : 0;
}

bool is_mistake(const Advice& advice, Move played, Mode mode) {
    if (advice.judge == Judge::Shoe) return cost_of(advice, played, mode) > 0;
    return advice.find(played) != nullptr && played != advice.best().move;
}

std::optional<Mistake> mistake_in(const Advice& advice, Move played) {
    if (!is_mistake(advice, played, Mode::Classic)) return std::nullopt;
    return Mistake{.played = played, .better = advice.best().move, .cost = cost_of(advice, played, Mode::Classic)};
}

std::optional<Review> review(ClassicTable start, std::span<const Command> commands, const std::stop_token& stop,
                             const Progress& progress, const Referee& referee) {
    ClassicTable table = std::move(start);
    // The table's edge comes first, and is counted as half of the work.
    const auto half_from = [&progress](double start_of_half) -> Progress {
        return [&progress, start_of_half](double share) {
            if (progress) progress(start_of_half + share / 2);
        };
    };
    MoveCounter moves(commands, half_from(0.5));
    const std::optional<double> edge = round_value(table.round().rules(), 1, stop, half_from(0));
    if (!edge) return std::nullopt;

    Reviewer reviewer;
    for (const Command& command : commands) {
        if (table.check(command).refused()) continue;
        if (const auto* move = std::get_if<Move>(&command)) {
            const ClassicView view = table.view();
            const std::optional<Advice> advice = referee.advise(view, stop);
            if (!advice) return std::nullopt;
            reviewer.weigh(view.round, *advice, *move, view.bet.to_double(), reviewer.rounds() + 1);
            moves.count();
        }
        table.apply(command);
        if (table.round().in_play() || std::holds_alternative<NewBankroll>(command)) continue;
        const ClassicView view = table.view();
        reviewer.end_round(view.payment->net.to_double(), *edge * view.bet.to_double());
    }
    Review finished = reviewer.finish();
    finished.judge = referee.judge();
    return finished;
}

std::optional<Review> review(Run start, std::span<const Command> commands, const std::stop_token& stop,
                             const Progress& progress) {
    Run game = std::move(start);
    Reviewer reviewer;
    MoveCounter moves(commands, progress);
    // Empty for a round that was dealt before the review begins, until its first move.
    std::optional<double> chance_at_deal;
    for (const Command& command : commands) {
        if (stop.stop_requested()) return std::nullopt;
        if (game.check(command).refused()) continue;
        const bool deals = std::holds_alternative<Deal>(command);
        if (deals) chance_at_deal = chance_of_clearing(game);
        if (const auto* move = std::get_if<Move>(&command)) {
            const RunView view = game.view();
            const std::optional<Advice> advice = advise(view, stop);
            if (!advice) return std::nullopt;
            if (!chance_at_deal) chance_at_deal = advice->best().clears;
            reviewer.weigh(view.round, *advice, *move, 1, static_cast<int>(view.finished_tables.size()) + 1);
            moves.count();
        }
        // Selling a joker can end a round too.
        const bool in_round = deals || game.round().in_play();
        game.apply(command);
        if (!in_round || game.round().in_play()) continue;
        const double chance = chance_of_clearing(game);
        reviewer.end_round(chance - chance_at_deal.value_or(chance), 0);
    }
    return reviewer.finish();
}

}  // namespace jokerjack::odds
