#include "jokerjack/game/school.hpp"

#include <algorithm>

#include "jokerjack/storage/count_file.hpp"
#include "jokerjack/storage/resources.hpp"
#include "marked_drill.hpp"

namespace jokerjack::game {

School::School(storage::TableSpec table, CountSystem count, storage::SchoolRecord record, Keep keep)
    : table_(std::move(table)),
      record_(std::move(record)),
      keep_(std::move(keep)),
      work_(std::make_shared<const Coursework>(table_.rules, std::move(count))) {}

School::~School() = default;

void School::keep() const {
    if (keep_) keep_(record_);
}

const CountSystem& School::count() const {
    return work_->system;
}

void School::choose_table(storage::TableSpec table) {
    drill_.reset();
    if (table.rules != table_.rules) work_ = std::make_shared<const Coursework>(table.rules, count());
    table_ = std::move(table);
    record_.table = table_.id;
    keep();
}

void School::choose_count(CountSystem count) {
    drill_.reset();
    record_.count = count.id;
    if (count != work_->system) work_ = std::make_shared<const Coursework>(table_.rules, std::move(count));
    keep();
}

void School::set_pace(int cards_a_minute) {
    record_.pace = std::clamp(cards_a_minute, storage::SchoolRecord::slowest_pace, storage::SchoolRecord::fastest_pace);
    keep();
}

void School::set_bankroll(int units) {
    record_.bankroll = std::clamp(units, 1, storage::SchoolRecord::largest_bankroll);
    keep();
}

std::string School::key_of(SchoolStep step) const {
    if (step == SchoolStep::Strategy) return text::key(name_of(step), table_.id);
    if (step <= SchoolStep::TrueCount) return text::key(name_of(step), count().id);
    return text::key(name_of(step), count().id, table_.id);
}

bool School::is_open(SchoolStep step) const {
    return school::why_closed(step, table_.rules).empty();
}

std::optional<SchoolStep> School::next_step() const {
    for (const SchoolStep step : all<SchoolStep>()) {
        const auto kept = record_.steps.find(key_of(step));
        if (is_open(step) && (kept == record_.steps.end() || !kept->second.passed)) return step;
    }
    return std::nullopt;
}

bool School::is_prepared(SchoolStep step) const {
    return work_->depth >= school::depth_for(step);
}

Preparation School::preparation(SchoolStep step) const {
    return [so_far = work_, step](const std::stop_token& stop, const odds::Progress& progress) {
        return school::deepen(*so_far, school::depth_for(step), stop, progress);
    };
}

void School::take(Prepared work) {
    const bool suits = work->rules == work_->rules && work->most_units == work_->most_units && work->system == count();
    if (suits && work->depth > work_->depth) work_ = std::move(work);
}

Drill& School::start(SchoolStep step, const Seed& seed) {
    constexpr EnumMap<SchoolStep, std::unique_ptr<Drill> (*)(const school::Classroom&)> makers{
        {school::strategy_drill, school::running_count_drill, school::true_count_drill, school::deviation_drill,
         school::betting_drill, school::exam_drill}};
    drill_ = makers[step]({work_, record_, seed, [this, step](const Drill& drill) { note_answer(step, drill); }});
    return *drill_;
}

void School::note_answer(SchoolStep step, const Drill& drill) {
    if (drill.finished()) {
        storage::StepRecord& kept = record_.steps[key_of(step)];
        // A step is as good as its weakest mark.
        kept.best = std::max(kept.best, std::ranges::min(drill.marks(), {}, &Marking::percent).percent());
        kept.passed |= drill.passed();
        ++kept.tries;
    }
    if (drill.finished() || step == SchoolStep::Strategy) keep();
}

std::vector<storage::TableSpec> school_tables(const storage::Resources& resources,
                                              const std::optional<TableRules>& casino_rules) {
    std::vector<storage::TableSpec> tables = resources.tables();
    std::erase_if(tables, [](const storage::TableSpec& table) { return table.rules.mode != Mode::Classic; });
    for (storage::TableSpec& table : tables) {
        if (table.id == "casino" && casino_rules) table.rules = *casino_rules;
    }
    return tables;
}

storage::TableSpec school_table(const storage::Resources& resources, const std::optional<TableRules>& casino_rules,
                                const storage::SchoolRecord& record) {
    const std::vector<storage::TableSpec> tables = school_tables(resources, casino_rules);
    const auto chosen = std::ranges::find(tables, record.table, &storage::TableSpec::id);
    return chosen != tables.end() ? *chosen : *std::ranges::find(tables, "casino", &storage::TableSpec::id);
}

CountSystem school_count(const storage::Resources& resources, const storage::SchoolRecord& record) {
    const std::vector<CountSystem> systems = storage::count_systems(resources);
    const auto chosen = std::ranges::find(systems, record.count, &CountSystem::id);
    return chosen != systems.end() ? *chosen : systems.front();
}

}  // namespace jokerjack::game
