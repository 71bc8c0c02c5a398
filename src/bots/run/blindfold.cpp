#include "jokerjack/bots/blindfold.hpp"

namespace jokerjack::bots {

void Blindfold::disguise(const DealerSpec*& dealer) {
    if (dealer == nullptr) return;
    const auto [known, is_new] = disguises_.try_emplace(dealer, *dealer);
    if (is_new) known->second.cards = deck_of(nullptr);
    dealer = &known->second;
}

void Blindfold::cover(RunView& view) {
    disguise(view.boss);
    disguise(view.dealer);
    for (TableOffer& door : view.doors) disguise(door.dealer);
    view.house_rules.up_card = false;
    view.house_rules.hole_card = true;

    RoundView& round = view.round;
    round.rules = bent_rules(view.house_rules, view.jokers, view.dealer);
    round.dealt_to_dealer = {};
    round.up_card.reset();
    std::ranges::fill(round.dealer, std::nullopt);
    round.dealer_total = {};
    round.used[Side::Dealer].clear();
    round.unseen[Side::Dealer] = deck_of(nullptr);
    std::ranges::sort(round.unseen[Side::Dealer]);
    std::erase(view.legal, Command{Move{Action::Take}});
}

}  // namespace jokerjack::bots
