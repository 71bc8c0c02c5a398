#include "hands.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/odds/advice.hpp"

namespace jokerjack::game::school {
namespace {

constexpr int ten_value = 10;

Rank plain_rank(int value) {
    return static_cast<Rank>(value - 1);
}

Cards cards_worth(TwoCards values) {
    return {Card(plain_rank(values[0]), {}), Card(plain_rank(values[1]), {})};
}

/// The dealer's first two cards that show this column and are no blackjack.
std::vector<TwoCards> dealer_starts_showing(int column, const TableRules& rules) {
    std::vector<TwoCards> starts;
    const int highest = std::min(rules.ranks, ten_value);
    for (int first = 1; first <= highest; ++first) {
        for (int second = 1; second <= highest; ++second) {
            const Cards cards = cards_worth({first, second});
            const int shown = rules.hole_card ? first : total_of(cards, rules.dealer_counting()).value;
            if (shown == column && !(rules.naturals && is_ace_and_ten(cards))) starts.push_back({first, second});
        }
    }
    return starts;
}

}  // namespace

std::vector<Situation> situations_of(const odds::StrategyChart& chart) {
    const auto ace_last = [](int value) { return value == 1 ? twenty_one + 1 : value; };
    std::map<std::tuple<HandKind, int, int>, Situation> found;
    for (const int dealer : chart.columns) {
        for (int first = 1; first <= ten_value; ++first) {
            for (int second = first; second <= ten_value; ++second) {
                const odds::Decision decision{cards_worth({first, second}), dealer, {Action::Split}};
                const std::optional<odds::ChartPlace> place = odds::place_in(chart, decision);
                if (!place || is_ace_and_ten(decision.hand)) continue;
                const HandKind kind = place->is_pair   ? HandKind::Pair
                                      : place->is_soft ? HandKind::Soft
                                                       : HandKind::Hard;
                const int total = place->row->total;
                const auto entry = found.try_emplace({kind, ace_last(total), ace_last(dealer)},
                                                     Situation{kind, total, dealer, place->cell().action});
                entry.first->second.hands.push_back({first, second});
            }
        }
    }
    std::vector<Situation> situations;
    situations.reserve(found.size());
    for (auto& [order, situation] : found) situations.push_back(std::move(situation));
    return situations;
}

ClassicTable school_seat(const TableRules& rules, const Seed& seed) {
    return {rules, seed, Decimal::whole(1'000'000)};
}

CardPattern any_card_worth(int value, const TableRules& rules, Random& random) {
    const int ranks_worth_it = value < ten_value ? 1 : std::max(1, rules.ranks - ten_value + 1);
    const Rank rank = plain_rank(value + static_cast<int>(random.below(static_cast<std::size_t>(ranks_worth_it))));
    return {rank, static_cast<Suit>(random.below(static_cast<std::size_t>(rules.suits)))};
}

std::optional<ClassicTable> deal_into(const Situation& situation, const TableRules& rules, Random& random) {
    const std::vector<TwoCards> starts = dealer_starts_showing(situation.dealer, rules);
    if (starts.empty()) return std::nullopt;
    // A small shoe may lack the cards of one way to the situation, and have those of another.
    constexpr int attempts = 20;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const TwoCards mine = situation.hands[random.below(situation.hands.size())];
        const TwoCards theirs = starts[random.below(starts.size())];
        const std::size_t lead = random.below(2);
        std::vector<CardPattern> order;
        for (const int value : {mine[lead], theirs[0], mine[1 - lead], theirs[1]})
            order.push_back(any_card_worth(value, rules, random));

        ClassicTable table = school_seat(rules, {std::to_string(random.below(UINT32_MAX))});
        if (table.stack(order)) continue;
        table.apply(rules.bets ? Command{PlaceBet{one}} : Deal{});
        if (table.round().in_play()) return table;
    }
    return std::nullopt;
}

Felt felt_of(const RoundView& round) {
    Felt felt{.dealer = round.dealer};
    for (const Hand& hand : round.hands) felt.hands.push_back(hand.cards);
    if (round.in_play()) felt.active = round.active;
    return felt;
}

Question move_question(const RoundView& round) {
    Question question{.ask = Ask::Move, .felt = felt_of(round)};
    for (const Action action : odds::decision_in(round).legal) question.moves.push_back(action);
    return question;
}

RichText name_of_hand(HandKind kind, int total, int dealer, const Wording& words) {
    return words.of("school.hand", kind, {{"total", card_heading(total)}, {"dealer", card_heading(dealer)}});
}

RichText reason_for_move(const ClassicView& view, Action right, Action given, const Wording& words) {
    const odds::Advice advice = odds::advise(view).value();
    const odds::MoveValue* better = advice.find({right});
    const odds::MoveValue* worse = advice.find({given});
    if (better == nullptr || worse == nullptr || better->expected <= worse->expected)
        return words("school.why.by-total");

    const auto in_bets = [](const odds::MoveValue& value) {
        return (value.expected > 0 ? "+" : "") + show_rounded(value.expected, 3);
    };
    text::Arguments figures{{"right", words.of("action", right)}, {"given", words.of("action", given)},
                            {"better", in_bets(*better)},         {"worse", in_bets(*worse)},
                            {"bust", show_percent(advice.bust)},  {"win", show_percent(advice.stay.win)}};
    const bool cannot_bust = right == Action::Hit && advice.bust == 0;
    const bool stay_is_sure = right == Action::Stay && advice.bust == 0;
    const bool needless_double = right == Action::Hit && given == Action::Double;
    const bool needless_split = given == Action::Split;
    const std::string_view reason = given == Action::Insure      ? "decline"
                                    : given == Action::Surrender ? "play-on"
                                    : needless_double            ? "single-stake"
                                    : needless_split             ? "keep-together"
                                    : cannot_bust                ? "free-hit"
                                    : stay_is_sure               ? "good-enough"
                                                                 : name_of(right);
    figures.emplace_back("reason", words(text::key("school.why", reason), figures));
    return words("school.why.figures", figures);
}

}  // namespace jokerjack::game::school
