#include <cmath>

#include "jokerjack/game/wording.hpp"
#include "jokerjack/odds/advice.hpp"

namespace jokerjack::game {

RichText Wording::describe(Move move, const Cards& hand) const {
    if (!names_a_card(move.action)) return of("action", move.action);
    return (*this)("action.with-card", {{"action", of("action", move.action)}, {"card", short_name(hand[move.card])}});
}

RichText Wording::verdict(const odds::Advice& advice, const Cards& hand) const {
    return (*this)("coach.line", {{"move", describe(advice.best().move, hand).in(text::Tone::Strong)},
                                  {"why", of("why", advice.why)}});
}

RichText Wording::describe_step(const Command& command, const RunView& view) const {
    const auto joker = [&](std::size_t slot) { return name(*view.jokers[slot].spec); };
    if (const auto* move = std::get_if<Move>(&command)) return describe(*move, view.round.hand().cards);
    if (const auto* use = std::get_if<UseTrick>(&command)) {
        const RichText trick = name(*view.tricks[use->slot]);
        if (!use->card) return (*this)("advise.use", {{"trick", trick}});
        const Cards& cards = view.phase == RunPhase::Shop ? view.shop.cards : view.round.hand().cards;
        return (*this)("advise.use-on", {{"trick", trick}, {"card", short_name(cards[*use->card])}});
    }
    if (const auto* order = std::get_if<Reorder>(&command)) {
        return (*this)(order->to < order->from ? "advise.move-before" : "advise.move-after",
                       {{"joker", joker(order->from)}, {"other", joker(order->to)}});
    }
    if (const auto* sale = std::get_if<Sell>(&command)) return (*this)("advise.sell", {{"joker", joker(sale->slot)}});
    if (const auto* buy = std::get_if<Buy>(&command))
        return (*this)("advise.buy", {{"ware", name_of_ware(*view.shop.at(*buy))}});
    if (const auto* pick = std::get_if<Pick>(&command))
        return (*this)("advise.pick", {{"ware", name_of_ware(view.shop.prizes[pick->prize])}});
    if (const auto* swap = std::get_if<Swap>(&command))
        return (*this)("advise.swap",
                       {{"joker", joker(swap->slot)}, {"ware", name_of_ware(*view.shop.at({swap->offer}))}});
    if (const auto* removal = std::get_if<RemoveCard>(&command))
        return (*this)("advise.remove", {{"card", short_name(view.shop.cards[removal->card])}});
    if (const auto* sale = std::get_if<SellTrick>(&command))
        return (*this)("advise.sell", {{"joker", name(*view.tricks[sale->slot])}});
    if (command == Command{NextTable{Door::High}}) return (*this)("advise.high-table");
    if (std::holds_alternative<ChangeBoss>(command)) return (*this)("advise.change-boss");
    if (std::holds_alternative<Reroll>(command)) return (*this)("advise.reroll");
    return (*this)(std::holds_alternative<SkipPack>(command) ? "advise.skip" : "advise.leave");
}

RichText Wording::verdict(const odds::Advice& advice, const RunView& view) const {
    return (*this)("coach.line", {{"move", describe_step(advice.command(), view).in(text::Tone::Strong)},
                                  {"why", of("why", advice.why)}});
}

RichText Wording::verdict(const odds::ShopAdvice& advice, const RunView& view) const {
    const planner::ShopPlan& plan = advice.plan;
    const FavourSpec* favour = view.doors.empty() ? nullptr : view.doors.back().favour;
    const bool avoids_boss = std::holds_alternative<ChangeBoss>(plan.best);
    const RichText why = (*this)(text::key("purpose", avoids_boss ? "avoids-boss" : name_of(plan.purpose)),
                                 {{"ware", plan.ware ? name_of_ware(*plan.ware) : RichText()},
                                  {"boss", name(*view.boss)},
                                  {"favour", favour != nullptr ? name(*favour) : RichText()},
                                  {"step", show(view.content->economy.interest_step)}});
    return (*this)("coach.line", {{"move", describe_step(plan.best, view).in(text::Tone::Strong)}, {"why", why}});
}

RichText Wording::change(const odds::OfferAdvice& offer) const {
    if (!offer.effect) return {};
    const double factor = offer.effect->factor;
    if (factor >= 3) return "×" + show_rounded(factor, 1);
    const double gain = std::round((factor - 1) * 100) / 100;
    return (gain < 0 ? "−" : "+") + show_percent(std::abs(gain));
}

RichText Wording::describe(const odds::OfferAdvice& offer, double average_hand, const RunView& view) const {
    if (!offer.effect)
        return (*this)(std::holds_alternative<const PackSpec*>(offer.ware) ? "advise.effect-of-pack"
                                                                           : "advise.effect-open");
    const std::optional<std::size_t> slot = offer.effect->replaces;
    return (*this)(slot ? "advise.effect-in-place" : "advise.effect",
                   {{"before", show_rounded(average_hand, 0)},
                    {"after", show_rounded(average_hand * offer.effect->factor, 0)},
                    {"change", change(offer)},
                    {"joker", slot ? name(*view.jokers[*slot].spec) : RichText()}});
}

RichText Wording::chances(const odds::Advice& advice) const {
    return (*this)("coach.chances", {{"win", show_percent(advice.stay.win)},
                                     {"push", show_percent(advice.stay.push)},
                                     {"loss", show_percent(advice.stay.loss)},
                                     {"bust", show_percent(advice.bust)}});
}

RichText Wording::figures(const odds::MoveValue& value, Mode mode) const {
    const std::string about = value.sampled ? "≈" : "";
    if (mode == Mode::Classic) return about + (value.expected >= 0.0005 ? "+" : "") + show_rounded(value.expected, 3);
    // The chance of clearing the table looks beyond this round, so it is always an estimate.
    return about + show_rounded(value.expected, 0) + " · ≈" + show_percent(value.clears);
}

}  // namespace jokerjack::game
