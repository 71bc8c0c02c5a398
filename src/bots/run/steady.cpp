// The steady player follows basic strategy, undoes a bust if it can, and buys what raises its average hand most.
#include <algorithm>
#include <vector>

#include "hand_judge.hpp"
#include "jokerjack/odds/classic.hpp"
#include "line_up.hpp"
#include "players.hpp"

namespace jokerjack::bots {
namespace {

constexpr std::size_t hands_in_estimate = 120;
/// The share by which each dollar must raise the average hand.
constexpr double least_gain_per_dollar = 0.015;
constexpr Dollars kept_when_rerolling{15};

/// Basic strategy for one deck with no peek, which is the classic table nearest to a run's.
odds::ChartCell chart_cell(const Hand& hand, std::optional<Card> up_card, bool may_split) {
    static const odds::StrategyChart chart = *odds::strategy_chart({.doubling = DoubleRule::Any, .max_hands = 2});
    const auto column =
        std::ranges::find(chart.columns, up_card ? hard_value(up_card->rank) : 10) - chart.columns.begin();
    const bool is_pair = may_split && hard_value(hand.cards[0].rank) == hard_value(hand.cards[1].rank);
    const auto& rows = is_pair ? chart.pairs : hand.total.soft ? chart.soft : chart.hard;
    const auto row =
        std::ranges::find(rows, is_pair ? hard_value(hand.cards[0].rank) : hand.total.value, &odds::ChartRow::total);
    if (row != rows.end()) return row->by_dealer[static_cast<std::size_t>(column)];
    const Action action = hand.total.value < 17 ? Action::Hit : Action::Stay;
    return {action, action};
}

/// The average score of hands played by the chart, without discards, doubles or splits.
double average_hand(const RunView& view, const Jokers& jokers, const Lessons& lessons) {
    const TableRules rules = bent_rules(view.house_rules, jokers, nullptr);
    HandJudge judge(
        {.rules = rules, .content = *view.content, .lessons = lessons, .jokers = jokers, .money = view.money});
    const DealerModel dealer(rules, view.round.unseen[Side::Dealer]);
    Random random(Seed{}, "steady");
    double sum = 0;
    for (std::size_t i = 0; i < hands_in_estimate; ++i) {
        const Card up_card{static_cast<Rank>(i % names_of<Rank>.size()), Suit{}};
        Hand hand;
        while (hand.cards.size() < 2 || (std::ssize(hand.cards) < rules.max_cards &&
                                         chart_cell(hand, up_card, false).otherwise == Action::Hit)) {
            add_card(hand, view.deck[random.below(view.deck.size())], rules);
        }
        hand.untouched = hand.cards.size() == 2;
        sum += judge.mean_score(hand, dealer.showing(Cards{up_card}));
    }
    return sum / hands_in_estimate;
}

class Steady final : public RunBot {
    /// The one that leaves the hand that would score most by winning. With none, it accepts the bust.
    static Move best_discard(const Turn& turn) {
        Move best{Action::Stay};
        Points most;
        for (std::size_t card = 0; card < turn.hand().cards.size(); ++card) {
            const Hand rest = without_card(turn.hand(), card, turn.view.round.rules);
            if (rest.total.bust || !turn.allows(Action::Discard, card)) continue;
            if (const Points score = preview(turn.view, rest, Outcome::Win).score; score > most) {
                best = {Action::Discard, card};
                most = score;
            }
        }
        return best;
    }

    Command play(const Turn& turn) override {
        const Hand& hand = turn.hand();
        if (hand.total.bust) return best_discard(turn);
        const odds::ChartCell cell = chart_cell(hand, turn.view.round.dealer[0], turn.allows(Action::Split));
        if (turn.allows(cell.action)) return Move{cell.action};
        return Move{turn.allows(cell.otherwise) ? cell.otherwise : Action::Stay};
    }

    Command shop(const Turn& turn) override {
        const RunView& view = turn.view;
        const double present = std::max(1.0, average_hand(view, view.jokers, view.lessons));
        std::optional<Command> best;
        double best_gain = 0;
        const auto consider = [&](const Command& first_step, Dollars cost, const Jokers& jokers,
                                  const Lessons& lessons) {
            if (cost > view.money) return;
            const double gain = average_hand(view, jokers, lessons) / present - 1 -
                                least_gain_per_dollar * static_cast<double>(std::max<std::int64_t>(1, cost.value));
            if (gain <= best_gain) return;
            best = first_step;
            best_gain = gain;
        };
        for (std::size_t offer = 0; offer < view.shop.offers.size(); ++offer) {
            const JokerSpec* joker = view.shop.offers[offer];
            if (joker == nullptr) continue;
            const Dollars price = asking_price(joker->price, view.round.rules);
            if (std::ssize(view.jokers) < view.round.rules.joker_slots) {
                consider(Buy{offer}, price, joined(view.jokers, {joker}), view.lessons);
                continue;
            }
            for (std::size_t slot = 0; slot < view.jokers.size(); ++slot) {
                Jokers kept = view.jokers;
                const Dollars refund = kept.take(slot).spec->sale_price();
                consider(Sell{slot}, price - refund, joined(kept, {joker}), view.lessons);
            }
        }
        if (turn.allows(Learn{})) {
            Lessons lessons = view.lessons;
            ++lessons[*view.shop.lesson];
            consider(Learn{}, asking_price(view.content->economy.lesson_price, view.round.rules), view.jokers, lessons);
        }
        if (best) return *best;
        return view.money - reroll_cost(view.shop, view.round.rules) >= kept_when_rerolling ? Command{Reroll{}}
                                                                                            : NextTable{};
    }
};

}  // namespace

std::unique_ptr<RunBot> make_steady() {
    return std::make_unique<Steady>();
}

}  // namespace jokerjack::bots
