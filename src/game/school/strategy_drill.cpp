// Step 1: basic strategy, with the hands that were missed coming back.

#include <algorithm>
#include <deque>

#include "hands.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "marked_drill.hpp"

namespace jokerjack::game {
namespace school {
namespace {

using storage::SchoolRecord;

/// The move is part of it, so what was learnt at one table holds at another wherever their charts agree.
std::string standing_key(const Situation& cell) {
    return text::key(name_of(cell.kind), std::to_string(cell.total), std::to_string(cell.dealer), name_of(cell.action));
}

/// 0 if it has never been asked.
int standing_of(const Situation& cell, const SchoolRecord& record) {
    const auto found = record.hands.find(standing_key(cell));
    return found == record.hands.end() ? 0 : found->second;
}

Grasp grasp_of(int standing) {
    if (standing == SchoolRecord::lowest_standing) return Grasp::Weak;
    if (standing == 0) return Grasp::Unasked;
    return standing < 0 ? Grasp::Shaky : Grasp::Known;
}

/// Mistakes are made where the chart changes, not in the middle of a field of one move.
bool lies_on_a_border(const Situation& cell, std::span<const Situation> chart) {
    const auto ace_high = [](int dealer) { return dealer == 1 ? 11 : dealer; };
    return std::ranges::any_of(chart, [&](const Situation& other) {
        const int distance =
            std::abs(other.total - cell.total) + std::abs(ace_high(other.dealer) - ace_high(cell.dealer));
        return other.kind == cell.kind && distance == 1 && other.action != cell.action;
    });
}

class StrategyDrill final : public MarkedDrill {
public:
    explicit StrategyDrill(Classroom room)
        : MarkedDrill(std::move(room), SchoolStep::Strategy, {Skill::Play}), cells_(situations_of(*work().chart)) {
        // In play, hard totals far outnumber soft ones and pairs.
        for (const Situation& cell : cells_)
            interest_.push_back((lies_on_a_border(cell, cells_) ? 4 : 1) * (cell.kind == HandKind::Hard ? 2 : 1));
        begin(next());
    }

private:
    /// So many other hands come before one is asked again.
    static constexpr std::size_t rest = 3;

    [[nodiscard]] Correction judge(const Answer& given, const Wording& words) const override {
        const Action right = odds::chart_move(*work().chart, odds::decision_in(view_.round));
        if (given == Answer{right}) return {true, right};
        return {false, right, reason_for_move(view_, right, std::get<Action>(given), words)};
    }

    void follow(const Answer& /*given*/, const Correction& correction) override {
        // Declining insurance says nothing of how the hand is played.
        if (correction.expected == Answer{Action::Decline}) return;
        int& standing = record().hands[standing_key(cells_[recent_.back()])];
        const int risen = standing == -1 ? 1 : std::min(standing + 1, SchoolRecord::highest_standing);
        standing = correction.right ? risen : SchoolRecord::lowest_standing;
    }

    std::optional<Question> next() override {
        while (const std::optional<std::size_t> chosen = choose()) {
            std::optional<ClassicTable> table = deal_into(cells_[*chosen], work().rules, random());
            if (!table) {
                interest_[*chosen] = 0;
                continue;
            }
            if (table->round().phase() == RoundPhase::Insurance && !asks_insurance(*table))
                table->apply(Move{Action::Decline});
            recent_.push_back(*chosen);
            if (recent_.size() > rest) recent_.pop_front();
            view_ = table->view();
            return move_question(view_.round);
        }
        return std::nullopt;
    }

    /// Now and then, and always where that is the moment for an early surrender.
    bool asks_insurance(const ClassicTable& table) {
        const Action right = odds::chart_move(*work().chart, odds::decision_in(table.round().view()));
        return right == Action::Surrender || random().below(6) == 0;
    }

    /// One question in three goes to a missed hand, while there is one.
    std::optional<std::size_t> choose() {
        std::vector<int> missed(cells_.size());
        std::vector<int> any(cells_.size());
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            if (interest_[i] == 0 || std::ranges::count(recent_, i) > 0) continue;
            const int standing = standing_of(cells_[i], record());
            missed[i] = std::max(0, -standing);
            any[i] = interest_[i] * (standing <= 0 ? 6 : SchoolRecord::highest_standing + 1 - standing);
        }
        const auto has_some = [](const std::vector<int>& weights) {
            return std::ranges::any_of(weights, [](int weight) { return weight > 0; });
        };
        if (has_some(missed) && random().below(3) == 0) return random().weighted(missed);
        return has_some(any) ? std::optional(random().weighted(any)) : std::nullopt;
    }

    std::vector<Situation> cells_;
    std::vector<int> interest_;       ///< For each cell; 0 once the shoe has proved unable to deal it.
    std::deque<std::size_t> recent_;  ///< The last is being asked.
    ClassicView view_;
};

}  // namespace

std::unique_ptr<Drill> strategy_drill(const Classroom& room) {
    return std::make_unique<StrategyDrill>(room);
}

}  // namespace school

WeaknessMap School::weakness_map() const {
    WeaknessMap map;
    const std::vector<school::Situation> cells = school::situations_of(*work_->chart);
    const std::size_t columns = work_->chart->columns.size();
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const school::Situation& cell = cells[i];
        if (i < columns) map.columns.push_back(card_heading(cell.dealer));
        if (cell.dealer == cells[0].dealer) {
            std::string label = card_heading(cell.total);
            if (cell.kind == HandKind::Pair) label.append(",").append(card_heading(cell.total));
            map.rows[cell.kind].push_back({std::move(label)});
        }
        map.rows[cell.kind].back().cells.push_back({cell.action, school::grasp_of(school::standing_of(cell, record_))});
    }
    return map;
}

}  // namespace jokerjack::game
