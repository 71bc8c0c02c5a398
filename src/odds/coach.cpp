// The coach of the Joker Run is the planner on a large budget, and adds the reasons.

#include "jokerjack/domain/run/forecast.hpp"
#include "jokerjack/odds/advice.hpp"

namespace jokerjack::odds {
namespace {

StayChances stay_chances(const Forecast& prospects) {
    const auto chance = [&](Outcome outcome) { return prospects[outcome] ? prospects[outcome]->chance : 0; };
    return {chance(Outcome::Win), chance(Outcome::Push), chance(Outcome::Loss) + chance(Outcome::Bust)};
}

/// A taken card that is discarded goes back among the dealer's, who could draw it again after a refill.
bool dealer_may_redraw_taken_card(const RoundView& round) {
    const auto is_taken = [](Card card) { return card.id == borrowed; };
    if (std::ranges::none_of(round.hand().cards, is_taken) && !(round.sleeve && is_taken(*round.sleeve))) return false;
    int least_total = 0;
    for (const Card card : round.unseen[Side::Dealer]) least_total += hard_value(card.rank);
    for (const std::optional<Card>& card : round.dealer) least_total += card ? hard_value(card->rank) : 0;
    return least_total < twenty_one;
}

Why why_stay(const RunView& view, const Forecast& prospects, const Advice& advice) {
    double reaches_target = 0;
    for (const std::optional<Prospect>& prospect : prospects.values) {
        if (prospect && view.table.score + prospect->scored.score >= view.table.target)
            reaches_target += prospect->chance;
    }
    if (reaches_target > 1 - 1e-12) return Why::SurelyReachesTarget;
    if (reaches_target >= 0.5) return Why::ReachesTarget;
    if (advice.stay.win > advice.stay.loss) return Why::LikelyToWin;
    if (advice.moves.size() == 1) return Why::TooRisky;
    const MoveValue& second = advice.moves[1];
    const bool second_spends = second.move.action != Action::Hit || view.discards_left > 0;
    const bool saves = view.hands_left > 0 && second_spends && second.expected > advice.best().expected;
    return saves || view.round.hand().total.bust ? Why::KeepResources : Why::TooRisky;
}

Why why_move(const RunView& view, const Forecast& prospects, const Advice& advice) {
    const Action action = advice.best().move.action;
    if (action == Action::Stay) return why_stay(view, prospects, advice);
    if (action == Action::Double) return Why::PressAdvantage;
    if (action == Action::Split) return Why::TwoHandsBetter;
    if (action != Action::Hit) return view.round.hand().total.bust ? Why::SavesTheBust : Why::BetterHand;
    if (advice.bust == 0) return Why::CannotBust;
    const bool has_free_sleeve = view.round.rules.sleeve && !view.round.sleeve && !view.round.sleeve_used;
    return view.discards_left > 0 || has_free_sleeve ? Why::CanBeRescued : Why::WorthTheRisk;
}

}  // namespace

std::optional<Advice> advise(const RunView& view, const std::stop_token& stop) {
    const planner::HandPlan plan = planner::Planner(planner::coach_budget).plan_hand(view, stop);
    if (stop.stop_requested()) return std::nullopt;

    const Forecast prospects = forecast(view);
    Advice advice{.bust = bust_chance(view.round), .stay = stay_chances(prospects)};
    // A move that plays on could be followed by a trick or a redrawn card, which the search of the moves leaves out.
    const bool search_omits = !view.tricks.empty() || dealer_may_redraw_taken_card(view.round);
    for (const auto& [move, value] : plan.moves) {
        const bool ends_hand = move.action == Action::Stay || move.action == Action::Double;
        advice.moves.push_back(
            {move, value.score, value.worth, value.estimated || (!ends_hand && search_omits), value.clears});
    }
    if (std::holds_alternative<Move>(plan.best)) {
        advice.why = why_move(view, prospects, advice);
    } else {
        advice.first = plan.best;
        advice.why = std::holds_alternative<Reorder>(plan.best) ? Why::BetterOrder
                     : plan.for_later_tables                    ? Why::TrickPaysLater
                                                                : Why::TrickHelpsNow;
    }
    advice.clears = plan.value.clears;
    return advice;
}

std::optional<ShopAdvice> advise_shopping(const RunView& view, const std::stop_token& stop) {
    planner::Planner planner(planner::coach_budget);
    planner.stop_on(stop);
    ShopAdvice advice;
    const auto appraise = [&](const Command& take, const Ware& ware) {
        advice.offers.push_back({take, ware, planner.effect_of(ware, view)});
    };
    try {
        advice = {planner.plan_shop(view), planner.average_hand(view)};
        const Shop& shop = view.shop;
        for (std::size_t prize = 0; prize < shop.prizes.size(); ++prize) appraise(Pick{prize}, shop.prizes[prize]);
        if (shop.prizes.empty()) {
            for (const Buy place : shop.offers()) appraise(place, *shop.at(place));
        }
        for (const TableOffer& door : view.doors) advice.doors.push_back(planner.chance_behind(door, view));
    } catch (const planner::Stopped&) {
        return std::nullopt;
    }
    return stop.stop_requested() ? std::nullopt : std::optional(advice);
}

}  // namespace jokerjack::odds
