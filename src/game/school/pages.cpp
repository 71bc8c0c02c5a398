// The words of the course: each step's card and its page.

#include <algorithm>

#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/text/unicode.hpp"
#include "marked_drill.hpp"
#include "ramp.hpp"

namespace jokerjack::game {
namespace {

RichText tags_in_words(std::span<const TagGroup> groups, const Wording& words) {
    RichText listed;
    for (const TagGroup& group : groups) {
        std::vector<std::string_view> ranks;
        ranks.reserve(group.ranks.size());
        for (const Rank rank : group.ranks) ranks.push_back(name_of(rank));
        listed +=
            words("school.tag-group", {{"cards", text::join(ranks, " ")}, {"tag", school::show_count(group.tag)}});
    }
    return listed;
}

std::string_view house_paragraph(const Coursework& work) {
    return work.round_value < 0 ? "house-wins" : "house-loses";
}

/// The drill of step 1 has only first moves, and a shoe also has hands that are past doubling and surrender.
RichText fallbacks_in_words(const odds::StrategyChart& chart, const Wording& words) {
    RichText stays;
    for (const HandKind kind : {HandKind::Hard, HandKind::Soft}) {
        for (const odds::ChartRow& row : kind == HandKind::Hard ? chart.hard : chart.soft) {
            std::vector<std::string> dealers;
            for (std::size_t i = 0; i < chart.columns.size(); ++i) {
                const odds::ChartCell cell = row.by_dealer[i];
                if (cell.action != Action::Stay && cell.otherwise == Action::Stay)
                    dealers.push_back(card_heading(chart.columns[i]));
            }
            if (dealers.empty()) continue;
            if (!stays.empty()) stays += "; ";
            stays += words.of("school.hand", kind, {{"total", row.total}, {"dealer", text::join(dealers, "/")}});
        }
    }
    return words(stays.empty() ? "school.exam.else-hit" : "school.exam.else-stay", {{"hands", stays}});
}

/// The keys of a page's paragraphs.
std::vector<std::string_view> paragraphs_of(SchoolStep step, const Coursework& work) {
    const bool balanced = work.system.is_balanced();
    switch (step) {
        case SchoolStep::Strategy: return {"what", "kinds", house_paragraph(work), "drill"};
        case SchoolStep::RunningCount: return {"what", "tags", balanced ? "balanced" : "unbalanced", "drill"};
        case SchoolStep::TrueCount:
            if (balanced) return {"what", "tray", "divide", "drill"};
            return {"unbalanced", "tray", "trays-only"};
        case SchoolStep::Deviations: return {"what", balanced ? "balanced" : "unbalanced", "chosen", "drill"};
        case SchoolStep::Betting: return {"what", "risk", "drill", "real-life"};
        case SchoolStep::Exam: return {"what", "marks", balanced ? "balanced" : "unbalanced", "luck"};
    }
    return {};
}

}  // namespace

StepCard School::card(SchoolStep step, const Wording& words) const {
    const auto line = [&](std::string_view part, const text::Arguments& arguments = {}) {
        return words(text::key("school", name_of(step), part), arguments);
    };
    const auto kept = record_.steps.find(key_of(step));
    const storage::StepRecord record = kept == record_.steps.end() ? storage::StepRecord{} : kept->second;
    const school::Syllabus syllabus = school::syllabus_of(step);
    const std::string_view closed = school::why_closed(step, table_.rules);
    const std::string_view standing = record.passed ? "passed" : record.tries > 0 ? "tried" : "untried";
    return {line("title"),
            line("summary"),
            line("mark", {{"needed", show_share(syllabus.needed / 100.)}, {"questions", syllabus.questions}}),
            words(text::key("school.standing", standing), {{"best", show_share(record.best / 100.)}}),
            record,
            closed.empty() ? RichText() : words(text::key("school.closed", closed))};
}

const odds::StrategyChart& School::chart() const {
    return work_->chart.value();
}

RichText School::house_edge(const Wording& words) const {
    const std::vector<std::string_view> ids = paragraphs_of(SchoolStep::Strategy, *work_);
    const auto place = std::ranges::find(ids, house_paragraph(*work_)) - ids.begin();
    return page(SchoolStep::Strategy, words)[static_cast<std::size_t>(place)];
}

std::vector<RichText> School::page(SchoolStep step, const Wording& words) const {
    const Coursework& work = *work_;
    const text::Arguments facts{
        {"system", work.system.name},
        {"tags", tags_in_words(tags(), words)},
        {"start", school::show_count(work.system.initial_count(work.rules.decks))},
        {"drift", school::show_count(work.system.imbalance())},
        {"edge", show_share(std::abs(work.round_value), 2)},
        {"loss", show_rounded(std::abs(work.round_value) * 10'000, 0)},
        {"step", show(Decimal::from_millionths(work.tray_grain() * Decimal::scale / cards_in_a_deck))},
        {"spread", school::widest_sound_spread},
        {"risk", show_share(school::highest_sound_risk)}};
    std::vector<RichText> paragraphs;
    for (const std::string_view id : paragraphs_of(step, work))
        paragraphs.push_back(words(text::key("school", name_of(step), id), facts));
    if (step == SchoolStep::Betting) paragraphs.insert(paragraphs.begin() + 2, outlook(words).streaks);
    if (step == SchoolStep::Exam) paragraphs.insert(paragraphs.begin() + 1, fallbacks_in_words(*work.chart, words));
    return paragraphs;
}

}  // namespace jokerjack::game
