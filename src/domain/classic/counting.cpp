#include "jokerjack/domain/classic/counting.hpp"

#include <algorithm>

namespace jokerjack {
namespace {

std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::variant<Ramp::Step, RampFault> parse_ramp_step(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return RampFault::NotAStep;
    const std::optional<Decimal> count = Decimal::parse(without_blanks(text.substr(0, colon)));
    const std::optional<Decimal> units = Decimal::parse(without_blanks(text.substr(colon + 1)));
    if (!count || !units) return RampFault::NotAStep;
    if (!count->is_whole() || std::abs(count->whole_part()) > widest_count) return RampFault::CountOutOfRange;
    if (!units->is_whole() || *units < one || units->whole_part() > Ramp::most_units) return RampFault::UnitsOutOfRange;
    return Ramp::Step{static_cast<int>(count->whole_part()), static_cast<int>(units->whole_part())};
}

}  // namespace

int CountSystem::sum_of(std::span<const Card> cards) const {
    int sum = 0;
    for (const Card card : cards) sum += tag(card.rank);
    return sum;
}

int CountSystem::imbalance() const {
    int of_one_suit = 0;
    for (const Rank rank : all<Rank>()) of_one_suit += tag(rank);
    return of_one_suit * static_cast<int>(names_of<Suit>.size());
}

int CountSystem::playing_count(int running, int cards_unseen) const {
    return is_balanced() ? true_count(running, cards_unseen) : running;
}

ShoeCount count_of(const CountSystem& system, const RoundView& view) {
    int running = system.initial_count(view.rules.decks) + system.sum_of(view.used[Side::Player]);
    for (const Hand& hand : view.hands) running += system.sum_of(hand.cards);
    for (const std::optional<Card>& card : view.dealer) running += card ? system.tag(card->rank) : 0;
    const auto unseen = static_cast<int>(view.unseen[Side::Player].size());
    return {running, unseen, system.playing_count(running, unseen)};
}

int Ramp::units_at(int count) const {
    const auto above = std::ranges::upper_bound(steps, count, {}, &Step::count);
    return above == steps.begin() ? 1 : std::prev(above)->units;
}

double Ramp::units_at(int count, const BetRules& table) const {
    const double wanted = units_at(count);
    return table.max_bet == 0 ? wanted : std::min(wanted, std::max(1.0, 1.0 * table.max_bet / table.min_bet));
}

std::variant<Ramp, RampRefusal> parse_ramp(std::string_view text) {
    Ramp ramp;
    while (!text.empty()) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::string typed(without_blanks(text.substr(0, comma)));
        text.remove_prefix(std::min(comma + 1, text.size()));
        if (typed.empty()) continue;

        const auto parsed = parse_ramp_step(typed);
        if (const auto* fault = std::get_if<RampFault>(&parsed)) return RampRefusal{*fault, typed};
        const auto step = std::get<Ramp::Step>(parsed);
        if (std::ranges::count(ramp.steps, step.count, &Ramp::Step::count) > 0)
            return RampRefusal{RampFault::CountRepeats, typed};
        if (!ramp.steps.empty() && step.count < ramp.steps.back().count)
            return RampRefusal{RampFault::CountFalls, typed};
        ramp.steps.push_back(step);
    }
    if (ramp.steps.empty()) return RampRefusal{RampFault::Empty};
    return ramp;
}

std::string to_string(const Ramp& ramp) {
    std::string text;
    for (const auto& [count, units] : ramp.steps) {
        text.append(text.empty() ? "" : ",").append(std::to_string(count)).append(":").append(std::to_string(units));
    }
    return text;
}

}  // namespace jokerjack
