#include "school_text.hpp"

#include <algorithm>
#include <iomanip>
#include <ostream>

#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {
namespace {

constexpr EnumMap<game::Grasp, std::string_view> grasp_signs{{" ", "!", "?", "+"}};

std::string map_letter(Action action) {
    return game::sign_of({action, Action::Hit});
}

/// How the paths of the fan lie at one step.
text::Arguments fan_at(const game::BettingOutlook& outlook, std::size_t step) {
    std::vector<double> bankrolls;
    bankrolls.reserve(outlook.paths.size());
    for (const std::vector<double>& path : outlook.paths) bankrolls.push_back(path[step]);
    std::ranges::sort(bankrolls);
    const auto steps = std::ssize(outlook.paths.front()) - 1;
    return {{"rounds", outlook.rounds * static_cast<std::int64_t>(step) / steps},
            {"paths", std::ssize(bankrolls)},
            {"lowest", game::show_rounded(bankrolls.front(), 0)},
            {"middle", game::show_rounded(bankrolls[bankrolls.size() / 2], 0)},
            {"highest", game::show_rounded(bankrolls.back(), 0)},
            {"ruined", std::ranges::count(bankrolls, 0.0)}};
}

}  // namespace

std::string school_cards(std::span<const Card> cards) {
    std::vector<std::string> shown;
    shown.reserve(cards.size());
    for (const Card card : cards) shown.push_back(game::short_name(card));
    return text::join(shown, " ");
}

std::string tray_picture(const game::Tray& tray) {
    constexpr int width = 50;
    const int filled = (tray.discarded * width + tray.shoe / 2) / tray.shoe;
    std::string picture(static_cast<std::size_t>(filled), '#');
    picture.resize(width, '.');
    return "[" + picture + "]";
}

void tell_felt(const game::Felt& felt, const game::Wording& words, std::ostream& out) {
    if (felt.hands.empty()) return;
    std::vector<std::string> dealer;
    dealer.reserve(felt.dealer.size());
    for (const std::optional<Card>& card : felt.dealer) dealer.push_back(card ? game::short_name(*card) : "??");
    out << words("school.text.dealer", {{"cards", text::join(dealer, " ")}}).plain() << '\n';
    for (std::size_t i = 0; i < felt.hands.size(); ++i) {
        const bool singled_out = felt.hands.size() > 1 && felt.active == i;
        out << words(singled_out ? "school.text.in-play" : "school.text.you", {{"cards", school_cards(felt.hands[i])}})
                   .plain()
            << '\n';
    }
}

void tell_course(const game::School& school, const game::Wording& words, std::ostream& out) {
    out << words("school.text.heading", {{"school", words("school.name")},
                                         {"table", words.name(school.table())},
                                         {"system", school.count().name}})
               .plain()
        << '\n';
    const auto number_of = [](game::SchoolStep step) { return static_cast<std::int64_t>(step) + 1; };
    for (const game::SchoolStep step : all<game::SchoolStep>()) {
        const game::StepCard card = school.card(step, words);
        out << words("school.text.step", {{"number", number_of(step)},
                                          {"title", card.title},
                                          {"summary", card.summary},
                                          {"mark", card.mark},
                                          {"standing", card.closed.empty() ? card.standing : card.closed}})
                   .plain()
            << '\n';
    }
    const std::optional<game::SchoolStep> next = school.next_step();
    out << (next ? words("school.text.suggest", {{"number", number_of(*next)}}) : words("school.text.choose")).plain()
        << '\n';
}

void tell_weakness(const game::School& school, const game::Wording& words, std::ostream& out) {
    const game::WeaknessMap map = school.weakness_map();
    for (const game::HandKind kind : all<game::HandKind>()) {
        if (map.rows[kind].empty()) continue;
        out << words.of("strategy", kind).plain() << "\n     " << std::right;
        for (const std::string& column : map.columns) out << std::setw(3) << column << ' ';
        for (const game::WeaknessMap::Row& row : map.rows[kind]) {
            out << '\n' << std::setw(5) << row.label;
            for (const auto [action, grasp] : row.cells) out << "  " << map_letter(action) << grasp_signs[grasp];
        }
        out << '\n';
    }
    for (const Action action : {Action::Hit, Action::Stay, Action::Double, Action::Split, Action::Surrender})
        out << (action == Action::Hit ? "" : "   ") << map_letter(action) << ' ' << words.of("action", action).plain();
    out << '\n' << words("school.text.legend").plain() << "\n\n";
}

void tell_outlook(const game::School& school, const game::Wording& words, std::ostream& out) {
    for (const game::RampRow& row : school.ramp()) {
        out << words("school.text.ramp-row", {{"count", game::show_signed(Decimal::whole(row.count))},
                                              {"units", row.units},
                                              {"share", game::show_percent(row.share)},
                                              {"edge", game::show_share(row.edge, 1)}})
                   .plain()
            << '\n';
    }
    out << words("school.text.bankroll", {{"units", school.record().bankroll}}).plain() << '\n';
    const game::BettingOutlook outlook = school.outlook(words);
    for (const auto& [name, value] : outlook.figures)
        out << words("school.text.entry", {{"name", name}, {"value", value}}).plain() << '\n';
    const std::size_t steps = outlook.paths.front().size() - 1;
    for (const std::size_t step : {steps / 10, steps / 2, steps})
        out << words("school.text.fan", fan_at(outlook, step)).plain() << '\n';
    for (const auto& [goal, met] : outlook.goals)
        out << words(met ? "school.goal.met" : "school.goal.unmet", {{"goal", goal}}).plain() << '\n';
    out << '\n';
}

void tell_page(const game::School& school, game::SchoolStep step, const game::Wording& words, std::ostream& out) {
    out << school.card(step, words).title.plain() << "\n\n";
    for (const game::RichText& paragraph : school.page(step, words)) out << paragraph.plain() << "\n\n";
    if (step == game::SchoolStep::Strategy) tell_weakness(school, words, out);
    if (step == game::SchoolStep::Betting) tell_outlook(school, words, out);
    if (step != game::SchoolStep::Deviations) return;
    for (const auto& [hand, rule] : school.deviations(words))
        out << words("school.text.entry", {{"name", hand}, {"value", rule}}).plain() << '\n';
    out << '\n';
}

}  // namespace jokerjack::terminal
