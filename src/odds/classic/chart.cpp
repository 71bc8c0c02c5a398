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
    void add_first_move(const std::vector<ActionWorth>& moves, double chance) {
        for (const auto& [action, worth] : moves) first_[action] = first_[action].value_or(0) + chance * worth.value;
    }
    void add_choice(HandSolver::Choice choice, double chance) { gain_by_hit_ += chance * (choice.hit - choice.stay); }

    [[nodiscard]] ChartCell cell() const {
        const Action otherwise = gain_by_hit_ > 0 ? Action::Hit : Action::Stay;
        Action best = otherwise;
        for (const Action rival : {Action::Double, Action::Split, Action::Surrender}) {
            if (first_[rival] && *first_[rival] > *first_[best] + rounding) best = rival;
        }
        return {best, otherwise};
    }

private:
    EnumMap<Action, std::optional<double>> first_;  ///< Over hands of two cards.
    double gain_by_hit_ = 0;                        ///< Over hands of any size.
};

/// By row, then by column.
using SectionVotes = std::map<int, std::map<int, CellVotes>>;

class ChartMaker {
public:
    ChartMaker(const TableRules& rules, const std::stop_token& stop) : rules_(rules), stop_(stop) {}

    /// Where there is a hole card, the starts must show one card.
    void add(std::span<const DealerStart> starts) {
        HandSolver solver(rules_, {}, stop_);
        places_ = {};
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
                cell_of(hand, table).add_choice(choice, chance);
                if (choice.hits()) follow_hit(solver, hand, table, chance);
            }
        }
    }

    [[nodiscard]] StrategyChart chart() const {
        std::set<int> columns;
        for (const auto& [total, cells] : hard_) {
            for (const auto& [column, votes] : cells) columns.insert(column);
        }
        return {{columns.begin(), columns.end()},
                !rules_.hole_card,
                rows_of(hard_, columns),
                rows_of(soft_, columns),
                rows_of(pairs_, columns)};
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
        const auto vote = [&](CellVotes& cell) {
            cell.add_first_move(moves, chance);
            cell.add_choice(choice, chance);
        };
        if (const auto [first, second] = *first_two; first == second && rules_.max_hands > 1) {
            vote(pairs_[first][column_of(table)]);
            // A pair has its own row, and speaks for its total only where no other two cards make that.
            if (first != ace && first != ten && (first != 2 || !rules_.soft_aces)) return;
            std::erase_if(moves, [](const ActionWorth& move) { return move.action == Action::Split; });
        }
        vote(cell_of(hand, table));
    }

    void follow_hit(const HandSolver& solver, Sum hand, const Table& table, double chance) {
        solver.for_each_hit(hand, table, [&](double share, Sum drawn, const Table& after) {
            if (drawn.total(rules_.soft_aces).value == twenty_one) return;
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

    CellVotes& cell_of(Sum hand, const Table& table) {
        const Total total = hand.total(rules_.soft_aces);
        return (total.soft ? soft_ : hard_)[total.value][column_of(table)];
    }

    static std::vector<ChartRow> rows_of(const SectionVotes& votes, const std::set<int>& columns) {
        std::vector<ChartRow> rows;
        for (const auto& [total, cells] : votes) {
            ChartRow& row = rows.emplace_back(ChartRow{total});
            for (const int column : columns) {
                // A cell that play never comes to repeats its neighbour.
                const auto next = cells.lower_bound(column);
                row.by_dealer.push_back((next == cells.end() ? cells.rbegin()->second : next->second).cell());
            }
        }
        return rows;
    }

    TableRules rules_;
    std::stop_token stop_;
    SectionVotes hard_;
    SectionVotes soft_;
    SectionVotes pairs_;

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
