#include "marked_drill.hpp"

#include <algorithm>

#include "jokerjack/platform/error.hpp"

namespace jokerjack::game {

RichText show_answer(Ask ask, const Answer& answer, const Wording& words) {
    if (const auto* action = std::get_if<Action>(&answer)) return words.of("action", *action);
    const Decimal number = std::get<Decimal>(answer);
    return ask == Ask::RunningCount || ask == Ask::TrueCount ? show_signed(number) : show(number);
}

RichText describe(const Marking& marking, const Wording& words) {
    return words("school.marking", {{"skill", words.of("school.skill", marking.skill)},
                                    {"right", marking.right},
                                    {"asked", marking.asked},
                                    {"share", show_share(marking.percent() / 100.)},
                                    {"needed", show_share(marking.needed / 100.)}});
}

namespace school {
namespace {

Skill skill_tested_by(Ask ask) {
    if (ask == Ask::Move) return Skill::Play;
    if (ask == Ask::Bet) return Skill::Bets;
    return ask == Ask::DecksLeft ? Skill::Decks : Skill::Count;
}

}  // namespace

MarkedDrill::MarkedDrill(Classroom room, SchoolStep step, const std::vector<Skill>& skills)
    : room_(std::move(room)), random_(room_.seed, name_of(step)), length_(syllabus_of(step).questions) {
    for (const Skill skill : skills) marks_.push_back({skill, syllabus_of(step).needed});
}

int MarkedDrill::between(int least, int most) {
    const int choices = most - least + 1;
    return least + static_cast<int>(random_.below(static_cast<std::size_t>(choices)));
}

RichText MarkedDrill::prompt(const Wording& words) const {
    const Question& asked = question();
    RichText plain = words.of("school.ask", asked.ask);
    if (!asked.true_count && !asked.running_count) return plain;
    return words(
        asked.true_count ? "school.ask.at-true-count" : "school.ask.at-running-count",
        {{"count", show_count(asked.true_count ? *asked.true_count : *asked.running_count)}, {"question", plain}});
}

void MarkedDrill::check_offered(const Answer& given, const Wording& words) const {
    const Question& asked = question();
    if (asked.ask == Ask::Move) {
        const auto* action = std::get_if<Action>(&given);
        if (action != nullptr && std::ranges::count(asked.moves, *action) > 0) return;
        throw UserError(words("school.refusal.move").plain());
    }
    const auto* number = std::get_if<Decimal>(&given);
    const auto& [least, most, step, start] = asked.numbers;
    if (number != nullptr && *number >= least && *number <= most && number->millionths() % step.millionths() == 0)
        return;
    throw UserError(words("school.refusal.number", {{"least", show_answer(asked.ask, least, words)},
                                                    {"most", show_answer(asked.ask, most, words)},
                                                    {"step", show(step)}})
                        .plain());
}

Correction MarkedDrill::answer(const Answer& given, const Wording& words) {
    check_offered(given, words);
    const Ask ask = question().ask;
    Correction correction = judge(given, words);
    const text::Arguments told{{"given", show_answer(ask, given, words)},
                               {"expected", show_answer(ask, correction.expected, words)},
                               {"why", correction.text}};
    correction.text = words(!correction.right              ? "school.wrong"
                            : given == correction.expected ? "school.right"
                                                           : "school.near-enough",
                            told);

    Marking& marking = *std::ranges::find(marks_, skill_tested_by(ask), &Marking::skill);
    ++marking.asked;
    marking.right += correction.right ? 1 : 0;
    follow(given, correction);
    question_ = ++answered_ == length_ ? std::nullopt : next();
    room_.on_answer(*this);
    return correction;
}

bool MarkedDrill::passed() const {
    return finished() && std::ranges::all_of(marks_, &Marking::reached);
}

std::vector<RichText> MarkedDrill::report(const Wording& words) const {
    std::vector<RichText> lines{words(passed() ? "school.passed" : "school.not-passed")};
    for (const Marking& marking : marks_) lines.push_back(describe(marking, words));
    return lines;
}

}  // namespace school
}  // namespace jokerjack::game
