#include "school_text.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

Json paragraphs_json(const std::vector<game::RichText>& lines) {
    return Json::list(lines, [](const game::RichText& line) { return line.plain(); });
}

Json school_cards_json(std::span<const Card> cards) {
    return Json::list(cards, [](Card card) { return to_string(card); });
}

Json weakness_json(const game::WeaknessMap& map) {
    const auto cell_json = [](game::WeaknessMap::Cell cell) {
        return Json{{"move", name_of(cell.action)}, {"grasp", name_of(cell.grasp)}};
    };
    const auto row_json = [&](const game::WeaknessMap::Row& row) {
        return Json{{"hand", row.label}, {"cells", Json::list(row.cells, cell_json)}};
    };
    Json json{{"columns", Json::list(map.columns, std::identity())}};
    for (const game::HandKind kind : all<game::HandKind>())
        json.add(name_of(kind), Json::list(map.rows[kind], row_json));
    return json;
}

Json outlook_json(const game::School& school, const game::Wording& words) {
    const auto row_json = [](const game::RampRow& row) {
        return Json{{"count", row.count}, {"units", row.units}, {"share", row.share}, {"edge", row.edge}};
    };
    const auto goal_json = [](const game::BettingOutlook::Goal& goal) {
        return Json{{"text", goal.text.plain()}, {"met", goal.met}};
    };
    const auto path_json = [](const std::vector<double>& path) {
        return Json::list(path, [](double bankroll) { return static_cast<std::int64_t>(bankroll); });
    };
    const game::BettingOutlook outlook = school.outlook(words);
    return {{"ramp", Json::list(school.ramp(), row_json)},
            {"bankroll", school.record().bankroll},
            {"ev", outlook.win_rate},
            {"standard_deviation", outlook.standard_deviation},
            {"average_bet", outlook.average_bet},
            {"spread", outlook.spread},
            {"risk_of_ruin", outlook.risk_of_ruin},
            {"goals", Json::list(outlook.goals, goal_json)},
            {"rounds", outlook.rounds},
            {"paths", Json::list(outlook.paths, path_json)}};
}

}  // namespace

Json course_json(const game::School& school, const game::Wording& words) {
    const auto step_json = [&](game::SchoolStep step) {
        const game::StepCard card = school.card(step, words);
        Json json{{"id", name_of(step)},        {"title", card.title.plain()}, {"mark", card.mark.plain()},
                  {"tries", card.record.tries}, {"best", card.record.best},    {"passed", card.record.passed}};
        if (!card.closed.empty()) json.add("closed", card.closed.plain());
        return json;
    };
    return {{"table", school.table().id},
            {"count", school.count().id},
            {"pace", school.record().pace},
            {"steps", Json::list(all<game::SchoolStep>(), step_json)}};
}

Json page_json(const game::School& school, game::SchoolStep step, const game::Wording& words) {
    Json json{{"step", name_of(step)}, {"text", paragraphs_json(school.page(step, words))}};
    if (step == game::SchoolStep::Strategy) json.add("map", weakness_json(school.weakness_map()));
    if (step == game::SchoolStep::Deviations) {
        json.add("deviations", Json::list(school.deviations(words), [](const game::DeviationCard& card) {
                     return Json{{"hand", card.hand.plain()}, {"rule", card.rule.plain()}};
                 }));
    }
    if (step >= game::SchoolStep::Betting) json.add("betting", outlook_json(school, words));
    return json;
}

Json question_json(const game::Drill& drill, const game::Wording& words) {
    const game::Question& question = drill.question();
    Json json{
        {"number", drill.answered() + 1}, {"ask", name_of(question.ask)}, {"prompt", drill.prompt(words).plain()}};
    if (drill.length() > 0) json.add("of", drill.length());
    if (!question.flashed.empty()) json.add("cards", school_cards_json(question.flashed));
    if (const game::Felt& felt = question.felt; !felt.hands.empty()) {
        json.add("hands", Json::list(felt.hands, school_cards_json));
        json.add("dealer",
                 Json::list(felt.dealer, [](std::optional<Card> card) { return card ? to_string(*card) : "??"; }));
        if (felt.active) json.add("active", *felt.active + 1);
    }
    if (question.tray) json.add("tray", {{"discarded", question.tray->discarded}, {"shoe", question.tray->shoe}});
    if (question.running_count) json.add("running_count", *question.running_count);
    if (question.true_count) json.add("true_count", *question.true_count);
    if (question.ask == game::Ask::Move) {
        json.add("legal", Json::list(question.moves, [](Action action) { return name_of(action); }));
    } else {
        json.add("least", question.numbers.least).add("most", question.numbers.most).add("step", question.numbers.step);
    }
    return json;
}

Json correction_json(const game::Correction& correction) {
    const Overloaded answer_json{[](Action action) { return Json(name_of(action)); },
                                 [](Decimal number) { return Json(number); }};
    return {{"right", correction.right},
            {"expected", std::visit(answer_json, correction.expected)},
            {"text", correction.text.plain()}};
}

Json result_json(const game::Drill& drill, const game::Wording& words) {
    const auto marking_json = [](const game::Marking& mark) {
        return Json{
            {"skill", name_of(mark.skill)}, {"right", mark.right}, {"asked", mark.asked}, {"needed", mark.needed}};
    };
    return {{"passed", drill.passed()},
            {"marks", Json::list(drill.marks(), marking_json)},
            {"text", paragraphs_json(drill.report(words))}};
}

}  // namespace jokerjack::terminal
