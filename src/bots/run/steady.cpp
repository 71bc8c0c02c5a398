// The steady player follows basic strategy, undoes a bust if it can, and buys what raises its average hand most.
#include <algorithm>
#include <vector>

#include "jokerjack/domain/run/forecast.hpp"
#include "jokerjack/domain/scoring/settle.hpp"
#include "jokerjack/odds/classic.hpp"
#include "players.hpp"

namespace jokerjack::bots {
namespace {

constexpr std::size_t hands_in_estimate = 120;
/// The share by which each dollar must raise the average hand.
constexpr double least_gain_per_dollar = 0.015;
constexpr Dollars kept_when_rerolling{15};

/// Basic strategy for one deck with no peek, which is the classic table nearest to a run's.
odds::ChartCell chart_cell(const Hand& hand, std::optional<Card> up_card, bool may_split) {
    static const odds::StrategyChart chart = *odds::strategy_chart({{.doubling = DoubleRule::Any, .max_hands = 2}});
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
double average_hand(const RunView& view, const Build& build, std::span<const DealerOdds> by_up_card) {
    const TableRules rules = bent_rules(view.house_rules, build.jokers, nullptr);
    ScoringContext context({build}, rules, *view.content);
    context.deck = count_deck(view.deck, view.cards_at_start);
    context.wanted = view.wanted;
    Random random(Seed{}, "steady");
    Settlements settlements;
    double sum = 0;
    for (std::size_t i = 0; i < hands_in_estimate; ++i) {
        const Card up_card{static_cast<Rank>(i % names_of<Rank>.size()), Suit{}};
        context.up_card = up_card;
        Hand hand;
        while (hand.cards.size() < 2 || (std::ssize(hand.cards) < rules.max_cards &&
                                         chart_cell(hand, up_card, false).otherwise == Action::Hit)) {
            hand.add(view.deck[random.below(view.deck.size())], rules.player_counting());
        }
        hand.untouched = hand.cards.size() == 2;
        settle({{&hand, 1}}, by_up_card[index_of(up_card.rank)], context, settlements);
        sum += settlements.mean_score();
    }
    return sum / hands_in_estimate;
}

class Steady final : public RunBot {
    /// The one that leaves the hand that would score most by winning. With none, it accepts the bust.
    static Move best_discard(const RunView& view) {
        Move best{Action::Stay};
        Points most;
        for (std::size_t card = 0; card < view.round.hand().cards.size(); ++card) {
            Hand rest = view.round.hand();
            rest.remove(card, view.round.rules.player_counting());
            if (rest.total.bust || !view.allows(Move{Action::Discard, card})) continue;
            if (const Points score = score_hand(rest, Outcome::Win, view.scoring_context()).score; score > most) {
                best = {Action::Discard, card};
                most = score;
            }
        }
        return best;
    }

    Command play(const RunView& view) override {
        const Hand& hand = view.round.hand();
        if (hand.total.bust) return best_discard(view);
        const odds::ChartCell cell = chart_cell(hand, view.round.dealer[0], view.allows(Move{Action::Split}));
        if (view.allows(Move{cell.action})) return Move{cell.action};
        return Move{view.allows(Move{cell.otherwise}) ? cell.otherwise : Action::Stay};
    }

    Command shop(const RunView& view) override {
        // It buys no pack, but a favour may open one.
        for (std::size_t prize = 0; prize < view.shop.prizes.size(); ++prize) {
            if (view.allows(Pick{prize})) return Pick{prize};
        }
        if (view.allows(SkipPack{})) return SkipPack{};
        // It takes the dealer to be the usual one, whatever its jokers do to them.
        for (std::size_t rank = by_up_card_.size(); rank < names_of<Rank>.size(); ++rank) {
            const std::optional<Card> up_card = Card{static_cast<Rank>(rank), Suit{}};
            by_up_card_.push_back(dealer_odds({&up_card, 1}, view.round.unseen[Side::Dealer], {}, view.house_rules));
        }
        const double present = std::max(1.0, average_hand(view, view, by_up_card_));
        std::optional<Command> best;
        double best_gain = 0;
        const auto consider = [&](const Command& first_step, Dollars cost, const Jokers& jokers,
                                  const Lessons& lessons) {
            if (cost > view.money) return;
            const double gain = average_hand(view, {jokers, lessons, view.money}, by_up_card_) / present - 1 -
                                least_gain_per_dollar * static_cast<double>(std::max<std::int64_t>(1, cost.value));
            if (gain <= best_gain) return;
            best = first_step;
            best_gain = gain;
        };
        for (const Buy place : view.shop.offers()) {
            const Ware ware = *view.shop.at(place);
            const Dollars price = view.price_of(ware);
            if (const auto* lesson = std::get_if<Ranking>(&ware)) {
                Lessons lessons = view.lessons;
                ++lessons[*lesson];
                consider(place, price, view.jokers, lessons);
            }
            const auto* joker = std::get_if<Joker>(&ware);
            if (joker == nullptr) continue;
            if (view.check_room(ware, view.round.rules).allowed()) {
                consider(place, price, with(view.jokers, *joker), view.lessons);
                continue;
            }
            for (std::size_t slot = 0; slot < view.jokers.size(); ++slot) {
                if (!view.allows(Sell{slot})) continue;
                consider(Sell{slot}, price - view.jokers[slot].sale_price(), with(without(view.jokers, slot), *joker),
                         view.lessons);
            }
        }
        if (best) return *best;
        return view.money - reroll_cost(view.shop, view.round.rules) >= kept_when_rerolling ? Command{Reroll{}}
                                                                                            : NextTable{};
    }

    std::vector<DealerOdds> by_up_card_;
};

}  // namespace

std::unique_ptr<RunBot> make_steady() {
    return std::make_unique<Steady>();
}

}  // namespace jokerjack::bots
