// Choosing a step in the shop: whichever gains most over the money that it costs, until none does.

#include <cmath>
#include <utility>

#include "../model/line_up.hpp"
#include "appraiser.hpp"
#include "door_plan.hpp"
#include "jokerjack/planner/planner.hpp"

namespace jokerjack::planner {
namespace {

/// A reroll is no use without the money to buy what it brings.
constexpr Dollars least_left_after_reroll{4};
/// What a swap must gain, so that the luck of practice does not churn the line-up.
constexpr double swap_margin = 0.045;
constexpr std::size_t swaps_tried = 2;
/// A joker that loses this much in place of the weakest is not tried in place of another.
constexpr double hopeless_loss = 0.2;

Outfit with_jokers(Outfit outfit, const Jokers& jokers) {
    outfit.build.jokers = jokers;
    return outfit;
}

Outfit with_perk(Outfit outfit, const PerkSpec& perk) {
    bend(outfit.house_rules, perk.rule_changes);
    return outfit;
}

std::vector<Card> with_card(std::vector<Card> deck, Card card) {
    deck.push_back(card);
    return deck;
}

/// One look over the shelves.
class Shopper {
public:
    Shopper(const RunView& view, Appraiser& appraiser, Gym& gym) : view_(view), appraiser_(appraiser), gym_(gym) {}

    ShopPlan plan() {
        const Shop& shop = view_.shop;
        if (!shop.prizes.empty()) {
            for (std::size_t prize = 0; prize < shop.prizes.size(); ++prize)
                consider({Pick{prize}, shop.prizes[prize]});
            return best_.value_or(ShopPlan{SkipPack{}, Purpose::NothingHelps});
        }
        if (const auto trick = trick_to_use()) return *trick;
        for (const Buy place : shop.offers()) {
            // What can be seen comes before a gamble.
            if (place.shelf != Shelf::Pack || !best_)
                consider({place, *shop.at(place), view_.price_of(*shop.at(place))});
        }
        consider_removals();
        if (!best_ && view_.allows(ChangeBoss{}))
            weigh({ChangeBoss{}, Purpose::BeatsBoss}, *shop.boss_price, appraiser_.gain_from_another_boss());
        const Dollars reroll = reroll_cost(shop, view_.round.rules);
        if (!best_ && view_.money - reroll >= least_left_after_reroll)
            weigh({Reroll{}, Purpose::MayHoldBetter}, reroll, appraiser_.hope_of_reroll());
        if (best_) return *best_;
        const std::optional<Reorder> step = step_towards(view_.jokers, appraiser_.order_for_next_table());
        return step ? ShopPlan{*step, Purpose::BetterOrder} : leave();
    }

private:
    struct Offer {
        Command take;
        Ware ware;
        Dollars price;
    };

    [[nodiscard]] double burden(Dollars cost) const {
        return appraiser_.worth(view_.money) - appraiser_.worth(view_.money - cost);
    }

    void weigh(const ShopPlan& step, Dollars cost, double gain) {
        gain -= burden(cost);
        if (!view_.allows(step.best) || gain <= most_) return;
        best_ = step;
        most_ = gain;
    }

    /// Returns what the outfit gains, of which only a `share` counts.
    double weigh(ShopPlan step, Dollars cost, const Outfit& outfit, double margin = 0, double share = 1) {
        if (!view_.allows(step.best)) return 0;
        const Appraiser::Gain gain = appraiser_.gain(outfit, (burden(cost) + margin + most_) / share);
        if (step.purpose == Purpose::ScoresMore && appraiser_.fears_boss()) step.purpose = Purpose::BeatsBoss;
        if (step.purpose != Purpose::MakesRoom && gain.earnings > gain.score) step.purpose = Purpose::Earns;
        weigh(step, cost, share * gain.total() - margin);
        return gain.total();
    }

    void consider(const Offer& offer) {
        const auto worth = [&](Purpose purpose, double gain) {
            weigh({offer.take, purpose, offer.ware}, offer.price, gain);
        };
        if (!view_.allows(offer.take) && !std::holds_alternative<Joker>(offer.ware)) return;
        Gains& gains = appraiser_.gains();
        std::visit(
            Overloaded{
                [&](const Joker& joker) { consider_joker(offer, joker); },
                [&](const TrickSpec* trick) { worth(Purpose::Helps, appraiser_.worth(*trick)); },
                [&](Ranking lesson) {
                    worth(Purpose::ScoresMore, gains.of_level(lesson) * view_.round.rules.lesson_levels);
                },
                [&](Card card) { worth(Purpose::ScoresMore, gains.between(view_.deck, with_card(view_.deck, card))); },
                [&](const PackSpec* pack) { worth(Purpose::MayHoldBetter, appraiser_.hope_of(*pack)); },
                [&](const PerkSpec* perk) {
                    weigh({offer.take, Purpose::ScoresMore, perk}, offer.price, with_perk(appraiser_.present(), *perk));
                },
            },
            offer.ware);
    }

    void consider_joker(const Offer& offer, Joker joker) {
        const Outfit& present = appraiser_.present();
        if (view_.check_room(offer.ware, view_.round.rules).allowed()) {
            const Purpose purpose = joker.has(Role::Builds) ? Purpose::Grows : Purpose::ScoresMore;
            weigh({offer.take, purpose, offer.ware}, offer.price, with_jokers(present, with(view_.jokers, joker)),
                  appraiser_.commitment(joker), appraiser_.share_kept(joker));
            return;
        }
        const std::vector<std::size_t>& weakest = appraiser_.weakest();
        for (const std::size_t slot : std::span(weakest).first(std::min(swaps_tried, weakest.size()))) {
            // The sale may raise the prices, or take a slot away.
            Holdings rest = static_cast<const Holdings&>(view_);
            rest.jokers = without(view_.jokers, slot);
            const TableRules rules = bent_rules(view_.house_rules, rest.jokers, nullptr);
            const Dollars price =
                offer.price == Dollars{} ? Dollars{} : asking_price(offer.ware, *view_.content, rules);
            const Dollars net = price - view_.jokers[slot].sale_price();
            if (net > view_.money || rest.check_room(offer.ware, rules).refused()) continue;
            const Outfit swapped = with_jokers(present, with(rest.jokers, joker));
            const auto* buy = std::get_if<Buy>(&offer.take);
            const bool swaps = buy != nullptr && view_.allows(Swap{buy->offer, slot});
            const Command step = swaps ? Command{Swap{buy->offer, slot}} : Sell{slot};
            const double margin = swap_margin + appraiser_.commitment(joker);
            const double share =
                std::min(1.0, appraiser_.share_kept(joker) / appraiser_.share_kept(view_.jokers[slot]));
            if (weigh({step, Purpose::MakesRoom, offer.ware}, net, swapped, margin, share) < -hopeless_loss) return;
        }
    }

    void consider_removals() {
        for (std::size_t card = 0; card < view_.shop.cards.size() && view_.allows(RemoveCard{card}); ++card) {
            std::vector<Card> deck = view_.deck;
            std::erase(deck, view_.shop.cards[card]);
            ScoringContext context = view_.scoring_context();
            context.set_off(Trigger::CardDestroyed, {.card = view_.shop.cards[card]});
            weigh({RemoveCard{card}, Purpose::ImprovesDeck}, *view_.shop.removal_price,
                  appraiser_.gains().between(view_.deck, deck) + appraiser_.gains().between(view_, context));
        }
    }

    /// One that does as much here as it would at a table is used now, which frees its slot.
    std::optional<ShopPlan> trick_to_use() {
        for (std::size_t slot = 0; slot < view_.tricks.size(); ++slot) {
            const TrickSpec& trick = *view_.tricks[slot];
            const std::optional<Appraiser::Use> use = appraiser_.best_use(trick);
            const double keeping = trick.has_a_price() || !use ? 0 : patience * appraiser_.worth(trick);
            const Purpose purpose = traits(trick.effect).edits_cards ? Purpose::ImprovesDeck : Purpose::ScoresMore;
            if (use && use->gain > keeping) return ShopPlan{UseTrick{slot, use->card}, purpose, &trick};
            if (trick.has_a_price() && std::ssize(view_.tricks) >= view_.round.rules.trick_slots)
                return ShopPlan{SellTrick{slot}, Purpose::NothingHelps, &trick};
        }
        return std::nullopt;
    }

    /// Nothing is worth buying now. It says what the money is being kept for.
    ShopPlan leave() {
        if (choose_door(view_, appraiser_, gym_) == Door::High) return {NextTable{Door::High}, Purpose::WinsFavour};
        // The perk stays on offer until the ante's last shop.
        const std::optional<Ware> ware = view_.shop.at({0, Shelf::Perk});
        if (ware && view_.price_of(*ware) > view_.money && view_.table.stage != Stage::Boss) {
            const double bar = appraiser_.worth(view_.price_of(*ware));
            if (appraiser_.gain(with_perk(appraiser_.present(), *std::get<const PerkSpec*>(*ware)), bar).total() > bar)
                return {NextTable{}, Purpose::SavesForPerk, ware};
        }
        return {NextTable{}, appraiser_.wants_interest() ? Purpose::SavesForInterest : Purpose::NothingHelps};
    }

    const RunView& view_;
    Appraiser& appraiser_;
    Gym& gym_;
    std::optional<ShopPlan> best_;
    double most_ = 0;
};

}  // namespace

void Planner::stop_on(std::stop_token stop) {
    gym_->stop = std::move(stop);
}

ShopPlan Planner::plan_shop(const RunView& view) {
    gym_->prepare(view);
    Appraiser appraiser(view, *gym_);
    return Shopper(view, appraiser, *gym_).plan();
}

double Planner::chance_behind(const TableOffer& door, const RunView& view) {
    gym_->prepare(view);
    return planner::chance_of_clearing(door, view, *gym_);
}

double Planner::average_hand(const RunView& view) {
    gym_->prepare(view);
    Appraiser appraiser(view, *gym_);
    return appraiser.average_hand(appraiser.present());
}

std::optional<WareEffect> Planner::effect_of(const Ware& ware, const RunView& view) {
    gym_->prepare(view);
    Appraiser appraiser(view, *gym_);
    const Outfit& present = appraiser.present();
    const auto effect = [&](const Outfit& outfit, std::optional<std::size_t> replaces = {}) {
        return std::optional(
            WareEffect{(1 + appraiser.average_hand(outfit)) / (1 + appraiser.average_hand(present)), replaces});
    };
    const auto of_joker = [&](const Joker& joker) -> std::optional<WareEffect> {
        if (view.check_room(ware, view.round.rules).allowed())
            return effect(with_jokers(present, with(view.jokers, joker)));
        if (appraiser.weakest().empty()) return std::nullopt;
        const std::size_t slot = appraiser.weakest().front();
        return effect(with_jokers(present, with(without(view.jokers, slot), joker)), slot);
    };
    const auto of_lesson = [&](Ranking ranking) {
        Outfit learned = present;
        learned.build.lessons[ranking] += view.round.rules.lesson_levels;
        return effect(learned);
    };
    const auto of_card = [&](Card card) {
        return std::optional(WareEffect{std::exp(appraiser.gains().between(view.deck, with_card(view.deck, card)))});
    };
    return std::visit(Overloaded{of_joker, of_lesson, of_card,
                                 [&](const PerkSpec* perk) { return effect(with_perk(present, *perk)); },
                                 [](const TrickSpec*) { return std::optional<WareEffect>(); },
                                 [](const PackSpec*) { return std::optional<WareEffect>(); }},
                      ware);
}

}  // namespace jokerjack::planner
