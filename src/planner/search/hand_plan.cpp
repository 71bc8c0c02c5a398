// Choosing what to do with the hand in play: a move, a trick, or another order of the jokers.

#include <algorithm>
#include <list>
#include <tuple>

#include "hand_search.hpp"
#include "jokerjack/domain/run/trick_play.hpp"

namespace jokerjack::planner {
namespace {

constexpr std::array<Depth, 6> depths{{{1, 0}, {2, 0}, {2, 1}, {3, 1}, {4, 2}, {}}};
/// Each search takes about this many times the work of the one before.
constexpr std::int64_t growth_of_work = 5;
/// A deeper look seldom makes up more than this share of what a move lacks to be sure.
constexpr double most_made_up = 0.25;
constexpr double least_made_up = 0.002;
/// What a trick that can save a hand is worth in chance of clearing some later table.
constexpr double rescue_price = 0.025;
/// Less than this is not worth moving a joker for.
constexpr double least_gain_from_order = 1e-4;

using Line = HandSearch::Line;

/// Of equal moves, staying is the plainest.
bool is_better(const MoveValue& a, const MoveValue& b) {
    const auto order = [](const MoveValue& one) {
        return std::tuple(-one.value.worth, one.move.action != Action::Stay, one.move.action, one.move.card);
    };
    return order(a) < order(b);
}

class HandPlanner {
public:
    HandPlanner(const RunView& view, Gym& gym, Budget budget, const std::stop_token& stop)
        : view_(view),
          rules_(view.round.rules),
          budget_(budget),
          stop_(stop),
          deck_(view.deck),
          outlook_(strength_of(view, gym)),
          practice_(gym.practice(outfit_at_table(view, gym))),
          gains_(view, practice_, budget.practice_tables / 3),
          endings_(view, outlook_, gains_, practice_),
          root_{static_cast<const RoundState&>(view.round),
                {static_cast<const Build&>(view), view.progress},
                0,
                0,
                {Action::Stay}} {
        std::ranges::sort(deck_);
    }

    HandPlan plan() {
        value_moves();
        const Move move = plan_.moves.front().move;
        plan_.best = move;
        plan_.value = plan_.moves.front().value;
        consider_tricks(move);
        // The order matters only once the hand is scored, but a better one may make it needless to play on.
        if (plan_.best == Command{move}) consider_orders(move.action == Action::Double ? move : Move{Action::Stay});
        return plan_;
    }

private:
    using Shown = std::array<std::optional<Card>, 2>;

    const DealerOdds& odds_for(const Shown& shown, std::optional<Card> turned = {}) {
        const auto known = std::ranges::find(odds_, shown, &std::pair<Shown, DealerOdds>::first);
        if (known != odds_.end()) return known->second;
        std::vector<Card> unseen = view_.round.unseen[Side::Dealer];
        if (turned) std::erase(unseen, *turned);
        return odds_.emplace_back(shown, dealer_odds(shown, unseen, view_.round.used[Side::Dealer], rules_)).second;
    }

    HandSearch search_for(const Shown& shown, Depth depth, std::int64_t work) {
        return {view_, deck_, odds_for(shown), endings_, depth, work, stop_};
    }

    /// Looks further and further ahead, and keeps the values of the last search that finished.
    void value_moves() {
        for (const Move move : root_.round.legal_moves(rules_)) plan_.moves.push_back({move});
        std::int64_t work_left = budget_.positions;
        for (std::size_t pass = 0; pass < budget_.depths; ++pass) {
            // The first search is always finished, so that every move has a value.
            const std::int64_t allowed = pass == 0 ? number_limit : work_left;
            HandSearch search = search_for(root_.round.dealt_to_dealer, depths[pass], allowed);
            std::vector<MoveValue> moves = plan_.moves;
            std::int64_t work = 0;
            std::size_t deepened = 0;
            for (MoveValue& value : moves) {
                if (pass > 0 && (!value.value.estimated || !is_promising(value, deepened))) continue;
                ++deepened;
                if (value.move.action == Action::Take) {
                    // It changes the dealer's hand, which a search takes as given.
                    HandSearch taking = search_for({root_.round.dealt_to_dealer[1]}, depths[pass], allowed);
                    value.value = taking.after(root_, value.move);
                    work += taking.work_done();
                } else if (value.move.action == Action::Double && !budget_.moves_deepened) {
                    // It draws one card, so its exact value is cheap.
                    value.value = search_for(root_.round.dealt_to_dealer, {}, number_limit).after(root_, value.move);
                } else {
                    value.value = search.after(root_, value.move);
                }
            }
            work += search.work_done();
            if (work > allowed || stop_.stop_requested()) break;
            std::ranges::sort(moves, is_better);
            plan_.moves = moves;
            work_left -= work;
            if (pass > 0 && work * growth_of_work > work_left) break;
            // With nothing left to look further into, only the exact search can say more.
            if (!search.met_horizon() && pass + 2 < depths.size()) pass = depths.size() - 2;
        }
    }

    [[nodiscard]] bool is_promising(const MoveValue& value, std::size_t deepened) const {
        if (!budget_.moves_deepened) return true;
        const double best = plan_.moves.front().value.worth;
        return deepened < *budget_.moves_deepened &&
               value.value.worth >= best - least_made_up - most_made_up * std::max(0.0, 1 - best);
    }

    void consider_tricks(Move move) {
        const bool is_last_table = tables_to_go(view_) == 1;
        double most = 0;
        for (std::size_t slot = 0; slot < view_.tricks.size(); ++slot) {
            const TrickSpec& trick = *view_.tricks[slot];
            // While the hand is being played on, a trick can wait, unless a bust would end the table before its turn.
            const bool plays_on = move.action != Action::Stay && !root_.round.hand().total.bust;
            const bool is_urgent = view_.hands_left == 0 && (!trick.may_rescue() || move.action != Action::Hit);
            if ((plays_on && !is_urgent) || trick.has_a_price()) continue;
            const TrickUse usual = gains_.of(trick);
            const double price = std::max(endings_.worth_of_gain(patience * usual.lasting),
                                          usual.helps ? rescue_price / (is_last_table ? 4 : 1) : least_made_up / 4);
            if (plan_.value.worth > 1 - price && usual.helps) continue;
            for (const Command& command : view_.legal) {
                const auto* use = std::get_if<UseTrick>(&command);
                if (use == nullptr || use->slot != slot) continue;
                const std::optional<Value> value = after_trick(trick, use->card);
                const double gain = value ? value->worth - plan_.moves.front().value.worth - price : 0;
                if (gain <= most) continue;
                most = gain;
                plan_.best = command;
                plan_.value = *value;
                plan_.for_later_tables = value->clears < plan_.moves.front().value.clears + price;
            }
        }
    }

    /// Empty for a trick that will do as well later.
    std::optional<Value> after_trick(const TrickSpec& trick, std::optional<std::size_t> card) {
        Line line = root_;
        ScoringContext context = view_.scoring_context();
        std::vector<Card> deck = view_.deck;
        const DeckChanges changes = play_trick(trick, card, line.round, context, deck);
        line.standing = static_cast<const Standing&>(context);
        if (line.round.spent != root_.round.spent && view_.hands_left > 0) return std::nullopt;
        line.round.trick_may_rescue = false;
        line.round.change_rules(rules_, rules_);

        // A new hand takes two draws before any choice is made.
        const Depth depth{std::max(1, line.round.cards_due)};
        const auto best_against = [&](const Shown& shown) {
            return search_for(shown, depth, budget_.positions).from(line);
        };
        Value value = changes.shows_dealer ? after_turning(best_against) : best_against(line.round.dealt_to_dealer);
        value.worth += value.clears * endings_.worth_of_gain(gains_.between(view_.deck, deck));
        return value;
    }

    /// The mean over what one of the dealer's face-down cards may be.
    template <class BestAgainst>
    Value after_turning(BestAgainst best_against) {
        const std::vector<Card>& unseen = view_.round.unseen[Side::Dealer];
        Value mean{.estimated = true};
        for (const Rank rank : all<Rank>()) {
            const auto cards = std::ranges::equal_range(unseen, rank, {}, &Card::rank);
            if (cards.empty()) continue;
            Shown shown = root_.round.dealt_to_dealer;
            shown[shown[0] ? 1 : 0] = cards.front();
            odds_for(shown, cards.front());
            mean.add(best_against(shown), static_cast<double>(cards.size()) / static_cast<double>(unseen.size()));
        }
        return mean;
    }

    void consider_orders(Move move) {
        const auto minds_order = [](const Joker& joker) {
            return joker.has(Role::Multiplier) || joker.has(Role::Copies) || joker.has(Role::Repeats);
        };
        const bool order_counts = rules_.silenced_jokers > 0 || std::ranges::any_of(view_.jokers, minds_order);
        if (!order_counts || plan_.value.clears > 1 - least_gain_from_order) return;

        // Either move ends the hand, so the search remembers nothing from one order to the next.
        const Depth depth = budget_.moves_deepened ? depths.front() : Depth{};
        HandSearch search = search_for(root_.round.dealt_to_dealer, depth, number_limit);
        Line line = root_;
        const auto value_with = [&](const Jokers& jokers) {
            line.standing.jokers = jokers;
            return search.after(line, move);
        };
        double most = std::max(value_with(view_.jokers).worth, plan_.value.worth) + least_gain_from_order;
        for (const Command& command : view_.legal) {
            const auto* order = std::get_if<Reorder>(&command);
            // Moving a joker one place to the right is the same as moving its neighbour to the left.
            if (order == nullptr || order->to == order->from + 1) continue;
            const Jokers jokers = reordered(view_.jokers, *order);
            if (bent_rules(view_.house_rules, jokers, view_.dealer) != rules_) continue;
            if (const Value value = value_with(jokers); value.worth > most) {
                most = value.worth;
                plan_.best = command;
                plan_.value = value;
            }
        }
    }

    const RunView& view_;
    const TableRules& rules_;
    Budget budget_;
    const std::stop_token& stop_;
    std::vector<Card> deck_;
    Outlook outlook_;
    Practice& practice_;
    Gains gains_;
    Endings endings_;
    Line root_;
    std::list<std::pair<Shown, DealerOdds>> odds_;
    HandPlan plan_;
};

}  // namespace

HandPlan Planner::plan_hand(const RunView& view, const std::stop_token& stop) {
    gym_->prepare(view);
    return HandPlanner(view, *gym_, budget_, stop).plan();
}

}  // namespace jokerjack::planner
