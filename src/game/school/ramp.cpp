#include "ramp.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "counts.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/text/unicode.hpp"
#include "marked_drill.hpp"

namespace jokerjack::game {
namespace school {
namespace {

/// A running count means something else with another number of decks.
std::string ramp_key(const Coursework& work) {
    const std::string system = text::normalise(work.system.id);
    return work.system.is_balanced() ? system : text::key(system, std::to_string(work.rules.decks));
}

std::int64_t rounds_in(const odds::CountStatistics& statistics) {
    std::int64_t rounds = 0;
    for (const odds::CountRow& row : statistics) rounds += row.rounds;
    return rounds;
}

/// The highest count that is reached or passed in this share of the rounds.
int count_reached_by(const odds::CountStatistics& statistics, double share) {
    double below = (1 - share) * static_cast<double>(rounds_in(statistics));
    for (const odds::CountRow& row : statistics) {
        below -= static_cast<double>(row.rounds);
        if (below < 0) return row.count;
    }
    return statistics.back().count;
}

/// Evenly spaced, from the middling count to one that is seldom seen.
std::set<int> usual_steps(const odds::CountStatistics& statistics) {
    constexpr int most_rows = 8;
    const int first = count_reached_by(statistics, 0.5);
    const int last = count_reached_by(statistics, 0.015);
    const int stride = (last - first) / most_rows + 1;
    std::set<int> counts;
    for (int count = first; count <= last; count += stride) counts.insert(count);
    return counts;
}

/// Without the rows that change nothing, though never empty.
Ramp ramp_of(std::span<const RampRow> rows) {
    Ramp ramp;
    for (const RampRow& row : rows) {
        if (row.units != ramp.units_at(row.count)) ramp.steps.push_back({row.count, row.units});
    }
    if (ramp.steps.empty()) ramp.steps.push_back({rows.front().count, 1});
    return ramp;
}

/// A unit more for each third of a percent of edge, up to eight.
Ramp starting_ramp(const Coursework& work) {
    std::vector<RampRow> rows = ramp_rows(work, {});
    int units = 1;
    for (RampRow& row : rows)
        row.units = units = std::clamp(1 + static_cast<int>(std::lround(row.edge * 300)), units, 8);
    return ramp_of(rows);
}

}  // namespace

Ramp ramp_in_use(const Coursework& work, const storage::SchoolRecord& record) {
    const auto kept = record.ramps.find(ramp_key(work));
    const auto parsed = parse_ramp(kept == record.ramps.end() ? std::string_view() : kept->second);
    Ramp ramp = std::holds_alternative<Ramp>(parsed) ? std::get<Ramp>(parsed) : starting_ramp(work);
    for (Ramp::Step& step : ramp.steps) step.units = std::min(step.units, work.most_units);
    return ramp;
}

std::vector<RampRow> ramp_rows(const Coursework& work, const Ramp& ramp) {
    std::set<int> counts = usual_steps(work.statistics);
    for (const Ramp::Step& step : ramp.steps) counts.insert(step.count);
    const auto all_rounds = static_cast<double>(rounds_in(work.statistics));
    std::vector<RampRow> rows;
    for (auto from = counts.begin(); from != counts.end(); ++from) {
        odds::CountRow sum;
        for (const odds::CountRow& row : work.statistics) {
            if (row.count < *from || counts.upper_bound(row.count) != std::next(from)) continue;
            sum.rounds += row.rounds;
            sum.nets += row.nets;
        }
        rows.push_back({*from, ramp.units_at(*from), static_cast<double>(sum.rounds) / all_rounds,
                        sum.rounds == 0 ? 0 : sum.ev()});
    }
    return rows;
}

NumberRange bets_on_offer(const Coursework& work) {
    return {one, Decimal::whole(work.most_units), one, one};
}

Correction judge_bet(const Coursework& work, const Ramp& ramp, int running, int cards_unseen, int given,
                     const Wording& words) {
    const FairCounts counts = fair_counts(work, running, cards_unseen);
    const int units = ramp.units_at(counts.exact);
    bool right = false;
    for (int count = counts.least; count <= counts.most; ++count) right |= given == ramp.units_at(count);
    return {right, Decimal::whole(units),
            words("school.why.bet",
                  {{"working", explain_playing_count(work.system, running, cards_unseen, words)}, {"units", units}})};
}

RampGoals goals_met(const odds::BettingResult& result, int bankroll) {
    // A win that the simulation's own luck could explain is none.
    return {result.ev > 2 * result.standard_error, result.spread <= widest_sound_spread,
            result.risk_of_ruin(bankroll) <= highest_sound_risk};
}

std::vector<BettingOutlook::Goal> describe(RampGoals goals, const Wording& words) {
    return {{words("school.goal.wins"), goals.wins},
            {words("school.goal.modest", {{"spread", widest_sound_spread}}), goals.modest},
            {words("school.goal.safe", {{"risk", show_share(highest_sound_risk)}}), goals.safe}};
}

}  // namespace school

std::vector<RampRow> School::ramp() const {
    return school::ramp_rows(*work_, school::ramp_in_use(*work_, record_));
}

void School::set_bet(int count, int units) {
    units = std::clamp(units, 1, work_->most_units);
    std::vector<RampRow> rows = ramp();
    for (RampRow& row : rows) {
        if (row.count <= count) row.units = std::min(row.units, units);
        if (row.count >= count) row.units = std::max(row.units, units);
    }
    keep_ramp(school::ramp_of(rows));
}

void School::set_ramp(std::string_view typed, const Wording& words) {
    constexpr std::size_t most_steps = 8;
    const auto parsed = parse_ramp(typed);
    if (const auto* refusal = std::get_if<RampRefusal>(&parsed)) {
        const text::Arguments facts{
            {"step", text::quote(refusal->step)}, {"units", work_->most_units}, {"count", widest_count}};
        throw UserError(words.of("school.ramp-fault", refusal->fault, facts).plain());
    }
    const Ramp& ramp = std::get<Ramp>(parsed);
    const auto refuse_if = [&](bool fault, std::string_view key) {
        if (fault) throw UserError(words(key, {{"units", work_->most_units}, {"steps", most_steps}}).plain());
    };
    refuse_if(ramp.steps.size() > most_steps, "school.refusal.long-ramp");
    refuse_if(!std::ranges::is_sorted(ramp.steps, {}, &Ramp::Step::units), "school.refusal.falling-ramp");
    refuse_if(ramp.steps.back().units > work_->most_units, "school.refusal.steep-ramp");
    keep_ramp(ramp);
}

void School::keep_ramp(const Ramp& ramp) {
    drill_.reset();
    record_.ramps[school::ramp_key(*work_)] = to_string(ramp);
    keep();
}

}  // namespace jokerjack::game
