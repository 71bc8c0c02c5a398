// Basic strategy: for each total, the move that is best on average over the hands that make it, each counted as
// often as best play meets it.

#include <algorithm>
#include <map>
#include <set>

#include "deals.hpp"
#include "jokerjack/odds/classic.hpp"

namespace jokerjack::odds {
namespace classic {
namespace {

/// The values of the moves, added up over the hands of one cell.
class CellVotes {
public:
    /// `early` is what surrendering before the peek would bring beyond its value among the `moves`.
    void add_first_move(const std::vector<ActionWorth>& moves, double early, double chance) {
        for (const auto& [action, worth] : moves) first_[action] = first_[action].value_or(0) + chance * worth.value;
        gain_by_early_surrender_ += chance * early;
    }
    void add_choice(HandSolver::Choice choice, double chance) { gain_by_hit_ += chance * (choice.hit - choice.stay); }

    /// A casino's printed chart goes by the first two cards, wherever two cards make the total.
    [[nodiscard]] ChartCell cell(bool as_printed) const {
        const double gain =
            as_printed && first_[Action::Hit] ? *first_[Action::Hit] - *first_[Action::Stay] : gain_by_hit_;
        const Action otherwise = gain > 0 ? Action::Hit : Action::Stay;
        Action best = otherwise;
        const auto beats_best = [&](Action rival, double more) {
            return first_[rival] && *first_[rival] + more > *first_[best] + rounding;
        };
        for (const Action rival : {Action::Double, Action::Split}) {
            if (beats_best(rival, 0)) best = rival;
        }
        if (!beats_best(Action::Surrender, gain_by_early_surrender_)) return {best, otherwise};
        return {Action::Surrender, otherwise, best == Action::Split, !beats_best(Action::Surrender, 0)};
    }

private:
    EnumMap<Action, std::optional<double>> first_;  ///< Over hands of two cards.
    double gain_by_early_surrender_ = 0;
    double gain_by_hit_ = 0;  ///< Over hands of any size.
};

/// By row, then by column.
using SectionVotes = std::map<int, std::map<int, CellVotes>>;

struct TotalVotes {
    SectionVotes hard;
    SectionVotes soft;
};

/// Further from a charlie than this, the number of cards hardly matters.
constexpr int cards_near_a_charlie = 2;

class ChartMaker {
public:
    ChartMaker(const TableRules& rules, const std::stop_token& stop) : rules_(rules), stop_(stop) {}

    /// Where there is a hole card, the starts must show one card.
    void add(std::span<const DealerStart> starts) {
        HandSolver solver(rules_, {}, stop_);
        places_ = Memo<std::size_t>(rules_);
        reached_ = {};
        for (const auto& [dealt, dealer_chance] : starts) {
            up_card_ = dealt.dealer.hard;
            const Table table = after_peek(dealt, rules_);
            for (const auto& [position, chance] : player_starts(table)) {
                if (!table.holes.empty() && !stop_.stop_requested()) add_deal(solver, position, dealer_chance * chance);
            }
        }
        // A hit always raises the hard total, so a hand is visited only after every way to it.
        for (const std::vector<Reached>& hands : reached_) {
            for (const auto& [hand, table, chance] : hands) {
                const HandSolver::Choice choice = solver.choice(hand, table);
                cell_of(totals_, hand, table).add_choice(choice, chance);
                const bool is_long =
                    rules_.cards_to_win > 0 && hand.cards >= rules_.cards_to_win - cards_near_a_charlie;
                if (is_long) cell_of(long_hands_[hand.cards], hand, table).add_choice(choice, chance);
                if (choice.hits()) follow_hit(solver, hand, table, chance);
            }
        }
    }

    [[nodiscard]] StrategyChart chart() const {
        std::set<int> columns;
        for (const auto& [total, cells] : totals_.hard) {
            for (const auto& [column, votes] : cells) columns.insert(column);
        }
        StrategyChart chart{.columns = {columns.begin(), columns.end()},
                            .columns_are_totals = !rules_.hole_card,
                            .hard = rows_of(totals_.hard, columns),
                            .soft = rows_of(totals_.soft, columns),
                            .pairs = rows_of(pairs_, columns),
                            .cards_to_win = rules_.cards_to_win};
        for (const auto& [cards, votes] : long_hands_) {
            LongHands hands{cards, exceptions(votes.hard, chart.hard, chart),
                            exceptions(votes.soft, chart.soft, chart)};
            if (!hands.hard.empty() || !hands.soft.empty()) chart.long_hands.push_back(std::move(hands));
        }
        return chart;
    }

private:
    struct Reached {
        Sum hand;
        Table table;
        double chance = 0;
    };

    void add_deal(HandSolver& solver, const Position& position, double chance) {
        const auto& [table, undealt, hand, first_two, waiting, peek_waits] = position;
        if (hand.total(rules_.soft_aces).value == twenty_one || position.is_blackjack(rules_)) return;
        std::vector<ActionWorth> moves = weigh_moves(solver, position);
        if (moves.front().action == Action::Hit) follow_hit(solver, hand, table, chance);
        const auto choice = solver.choice(hand, table);
        // Half the bet is also saved in the deals that the peek would have ended.
        const bool surrenders_first = rules_.early_surrender && rules_.hole_card;
        const double early = surrenders_first ? (table.given(Holes::any()).weight() - table.weight()) / 2 : 0;
        const auto vote = [&](CellVotes& cell) {
            cell.add_first_move(moves, early, chance);
            cell.add_choice(choice, chance);
        };
        if (const auto [first, second] = *first_two; first == second && rules_.max_hands > 1) {
            vote(pairs_[first][column_of(table)]);
            // A pair has its own row, and speaks for its total only where no other two cards make that.
            if (first != ace && first != ten && (first != 2 || !rules_.soft_aces)) return;
            std::erase_if(moves, [](const ActionWorth& move) { return move.action == Action::Split; });
        }
        vote(cell_of(totals_, hand, table));
    }

    void follow_hit(const HandSolver& solver, Sum hand, const Table& table, double chance) {
        solver.for_each_hit(hand, table, [&](double share, Sum drawn, const Table& after) {
            const bool is_charlie = rules_.cards_to_win > 0 && drawn.cards >= rules_.cards_to_win;
            if (drawn.total(rules_.soft_aces).value == twenty_one || is_charlie) return;
            std::vector<Reached>& hands = reached_[drawn.hard];
            const std::size_t place = places_.get(drawn, after, [&] {
                hands.push_back({drawn, after});
                return hands.size() - 1;
            });
            hands[place].chance += chance * share;
        });
    }

    [[nodiscard]] int column_of(const Table& table) const {
        return rules_.hole_card ? up_card_ : table.dealer.total(rules_.soft_aces).value;
    }

    CellVotes& cell_of(TotalVotes& votes, Sum hand, const Table& table) const {
        const Total total = hand.total(rules_.soft_aces);
        return (total.soft ? votes.soft : votes.hard)[total.value][column_of(table)];
    }

    [[nodiscard]] std::vector<ChartRow> rows_of(const SectionVotes& votes, const std::set<int>& columns) const {
        std::vector<ChartRow> rows;
        for (const auto& [total, cells] : votes) {
            ChartRow& row = rows.emplace_back(ChartRow{total});
            for (const int column : columns) {
                // A cell that play never comes to repeats its neighbour.
                const auto next = cells.lower_bound(column);
                const CellVotes& nearest = next == cells.end() ? cells.rbegin()->second : next->second;
                ChartCell& cell = row.by_dealer.emplace_back(nearest.cell(rules_.naturals && rules_.hole_card));
                // Against any other card the peek waits for the first move, so there is no later chance.
                cell.before_peek &= rules_.insurance && column == ace;
            }
        }
        return rows;
    }

    /// The rows in which long hands hit or stay otherwise than the `usual` ones say.
    [[nodiscard]] std::vector<ChartRow> exceptions(const SectionVotes& votes, const std::vector<ChartRow>& usual,
                                                   const StrategyChart& chart) const {
        std::vector<ChartRow> rows;
        for (const auto& [total, cells] : votes) {
            ChartRow row = *std::ranges::find(usual, total, &ChartRow::total);
            bool differs = false;
            for (std::size_t i = 0; i < chart.columns.size(); ++i) {
                ChartCell& cell = row.by_dealer[i];
                const auto met = cells.find(chart.columns[i]);
                const Action move = met == cells.end() ? cell.otherwise : met->second.cell(false).action;
                differs |= move != cell.otherwise;
                cell = {cell.action == Action::Double && rules_.double_any_time ? Action::Double : move, move};
            }
            if (differs) rows.push_back(std::move(row));
        }
        return rows;
    }

    TableRules rules_;
    std::stop_token stop_;
    TotalVotes totals_;
    SectionVotes pairs_;
    std::map<int, TotalVotes> long_hands_;  ///< By their number of cards.

    int up_card_ = 0;
    std::array<std::vector<Reached>, twenty_one> reached_;  ///< Hands of three cards or more, by hard total.
    Memo<std::size_t> places_;
};

}  // namespace
}  // namespace classic

std::optional<StrategyChart> strategy_chart(const TableRules& rules, const std::stop_token& stop) {
    const std::vector<classic::DealerStart> starts = classic::dealer_starts(rules);
    const std::size_t together = classic::starts_share_positions(rules) ? starts.size() : 1;
    classic::ChartMaker maker(rules, stop);
    for (std::size_t i = 0; i < starts.size(); i += together) maker.add(std::span(starts).subspan(i, together));
    if (stop.stop_requested()) return std::nullopt;
    return maker.chart();
}

}  // namespace jokerjack::odds
