#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "jokerjack/domain/classic/counting.hpp"
#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/game/school_drill.hpp"
#include "jokerjack/game/school_figures.hpp"
#include "jokerjack/odds/progress.hpp"
#include "jokerjack/storage/school_record.hpp"

namespace jokerjack::odds {
struct StrategyChart;
}

namespace jokerjack::storage {
class Resources;
}

namespace jokerjack::game {

enum class SchoolStep : std::uint8_t { Strategy, RunningCount, TrueCount, Deviations, Betting, Exam };
constexpr auto names(SchoolStep /*tag*/) {
    return ids("strategy", "running-count", "true-count", "deviations", "betting", "exam");
}

/// A step as the list of the course shows it.
struct StepCard {
    RichText title;
    RichText summary;   ///< One line.
    RichText mark;      ///< What it takes to pass.
    RichText standing;  ///< "Not tried", "Best 85%" or "Passed, best 100%".
    storage::StepRecord record;
    RichText closed;  ///< Why the step makes no sense at this table; empty if it does. No step waits for another.
};

struct Coursework;
/// The slow things that steps rest on: the chart, the indices and a long simulation.
using Prepared = std::shared_ptr<const Coursework>;
/// For `Background<Prepared>::ask_with_progress`. It owns all that it reads, and is empty if stopped.
using Preparation = std::function<std::optional<Prepared>(const std::stop_token&, const odds::Progress&)>;

/// The blackjack school at one table with one counting system. To open a step:
///
///     if (!school.is_prepared(step)) background.ask_with_progress(school.preparation(step));
///     ... school.take(*background.answer()) ...
///     show school.page(step), and then school.start(step, seed)
class School {
public:
    /// Is given the record after every change: `PublicSession::keep_school`.
    using Keep = std::function<void(const storage::SchoolRecord&)>;

    /// The table must be a classic one: see `school_table` and `school_count`.
    School(storage::TableSpec table, CountSystem count, storage::SchoolRecord record, Keep keep);
    School(const School&) = delete;
    School& operator=(const School&) = delete;
    ~School();

    // What the player sets. Each is kept. A new table or system ends any drill, and must be prepared afresh.
    [[nodiscard]] const storage::SchoolRecord& record() const { return record_; }
    [[nodiscard]] const storage::TableSpec& table() const { return table_; }
    void choose_table(storage::TableSpec table);
    [[nodiscard]] const CountSystem& count() const;
    /// See `storage::count_systems`.
    void choose_count(CountSystem count);
    /// These two bring the figure within the limits that `SchoolRecord` gives.
    void set_pace(int cards_a_minute);
    void set_bankroll(int units);

    // The course.
    [[nodiscard]] StepCard card(SchoolStep step, const Wording& words) const;
    /// The first that is open and not passed; empty if there is none.
    [[nodiscard]] std::optional<SchoolStep> next_step() const;
    [[nodiscard]] bool is_open(SchoolStep step) const;

    [[nodiscard]] bool is_prepared(SchoolStep step) const;
    [[nodiscard]] Preparation preparation(SchoolStep step) const;
    /// Work for another table or system than today's is ignored.
    void take(Prepared work);

    // The rest need the step to be open and prepared.
    /// The explanation, a paragraph each: at most five, of about 60 words at most.
    [[nodiscard]] std::vector<RichText> page(SchoolStep step, const Wording& words) const;
    /// Ends any other drill. The school owns it, and keeps its result when its last question is answered.
    Drill& start(SchoolStep step, const Seed& seed);
    /// Null if none has been started.
    [[nodiscard]] Drill* drill() const { return drill_.get(); }

    /// Step 1: the paragraph of its page which says that the house wins, and by how much.
    [[nodiscard]] RichText house_edge(const Wording& words) const;
    [[nodiscard]] const odds::StrategyChart& chart() const;
    [[nodiscard]] WeaknessMap weakness_map() const;
    /// Step 2; it needs no preparation.
    [[nodiscard]] std::vector<TagGroup> tags() const;
    /// Step 4: the deviations that are drilled and examined, in the order to learn them.
    [[nodiscard]] std::vector<DeviationCard> deviations(const Wording& words) const;

    // Step 5. A change to the ramp ends any drill.
    /// Up to eight rows, and one for any other count that a typed ramp names. Below the first, the bet is one unit.
    [[nodiscard]] std::vector<RampRow> ramp() const;
    /// From 1 to `largest_school_bet`. The other rows give way, so that the bet never falls as the count rises.
    void set_bet(int count, int units);
    /// "1:2,2:4". One that makes no sense throws a UserError with the cause.
    void set_ramp(std::string_view typed, const Wording& words);
    /// It takes some milliseconds: ask after a change, and not in each frame.
    [[nodiscard]] BettingOutlook outlook(const Wording& words) const;

private:
    [[nodiscard]] std::string key_of(SchoolStep step) const;
    void keep() const;
    void keep_ramp(const Ramp& ramp);
    void note_answer(SchoolStep step, const Drill& drill);

    storage::TableSpec table_;
    storage::SchoolRecord record_;
    Keep keep_;
    Prepared work_;
    std::unique_ptr<Drill> drill_;
};

/// The classic tables that can be studied. Casino has the player's own rules, if any.
std::vector<storage::TableSpec> school_tables(const storage::Resources& resources,
                                              const std::optional<TableRules>& casino_rules);
/// The one of them that the record names, or else Casino.
storage::TableSpec school_table(const storage::Resources& resources, const std::optional<TableRules>& casino_rules,
                                const storage::SchoolRecord& record);
/// The system that the record names, or else Hi-Lo.
CountSystem school_count(const storage::Resources& resources, const storage::SchoolRecord& record);

}  // namespace jokerjack::game
