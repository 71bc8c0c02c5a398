// The commands of the shop.

#include <utility>

#include "jokerjack/domain/run/trick_play.hpp"
#include "run_actions.hpp"

namespace jokerjack {

Random Run::Actions::stream_for(const std::string& purpose) const {
    return {status.seed, purpose + " " + std::to_string(status.finished_tables.size())};
}

Customer Run::Actions::customer() const {
    return {content,
            run.round().rules(),
            status.jokers,
            status.setup.experience,
            status.setup.opened,
            content.find_challenge(status.setup.challenge)};
}

void Run::Actions::reset_table() {
    run.set_table({table.record().ante, table.record().stage});
    refresh_rules();
}

void Run::Actions::operator()(ChangeBoss /*change*/) {
    status.earn(Dollars{} - *std::exchange(status.shop.boss_price, std::nullopt), events);
    run.choose_boss(table.record().ante, status.boss);
    events.emit(BossChanged{status.boss});
    reset_table();
}

void Run::Actions::restock() {
    status.shop.stock(customer(), run.shop_random_);
    events.emit(ShopStocked{status.shop});
}

void Run::Actions::operator()(Reroll /*reroll*/) {
    status.earn(Dollars{} - reroll_cost(status.shop, run.round().rules()), events);
    status.shop.reroll_price += content.economy.reroll_increase;
    set_off(Trigger::Reroll);
    restock();
}

void Run::Actions::operator()(Buy place) {
    const Ware ware = status.shop.take(place);
    const Dollars price = asking_price(ware, content, run.round().rules());
    events.emit(WareBought{place});
    status.earn(Dollars{} - price, events);
    gain(ware, price);
}

void Run::Actions::operator()(Swap swap) {
    (*this)(Sell{swap.slot});
    (*this)(Buy{swap.offer});
}

void Run::Actions::operator()(RemoveCard removal) {
    status.earn(Dollars{} - status.shop.take_removal(content.economy), events);
    const Errand errand{.operation = Operation::DestroyCard, .card = status.shop.cards[removal.card]};
    follow(*edit_deck(status.deck, errand, table.luck().stream()), nullptr);
}

void Run::Actions::operator()(Pick pick) {
    Shop& shop = status.shop;
    Prizes prizes = std::exchange(shop.prizes, {});
    const Dollars paid = std::exchange(shop.pack_price, {});
    events.emit(PackClosed{pick.prize});
    gain(prizes.take(pick.prize), paid);
    shop.picks = prizes.empty() ? 0 : shop.picks - 1;
    if (shop.picks == 0) return;
    shop.prizes = prizes;
    events.emit(PackOpened{nullptr, prizes});
}

void Run::Actions::operator()(SkipPack /*skip*/) {
    status.shop.prizes.clear();
    status.shop.picks = 0;
    status.shop.pack_price = {};
    events.emit(PackClosed{});
}

void Run::Actions::gain(const Ware& ware, Dollars paid) {
    std::visit(Overloaded{
                   [&](Joker joker) {
                       status.jokers.push_back(bought_for(joker, paid, content));
                       events.emit(JokerGained{status.jokers.back()});
                       refresh_rules();
                   },
                   [&](const TrickSpec* trick) {
                       status.tricks.push_back(trick);
                       events.emit(TrickGained{trick});
                       refresh_rules();
                   },
                   [&](Ranking lesson) { learn(lesson, run.round().rules().lesson_levels); },
                   [&](Card card) { follow({.after = enrol(status.deck, card)}, nullptr); },
                   [&](const PackSpec* pack) {
                       status.shop.open(*pack, customer(), stream_for("prizes"));
                       if (content.no_resale_profit) status.shop.pack_price = paid;
                       events.emit(PackOpened{pack, status.shop.prizes});
                   },
                   [&](const PerkSpec* perk) {
                       status.perks.push_back(perk);
                       run.last_perk_ante_ = table.record().ante;
                       events.emit(PerkBought{perk});
                       reset_table();
                   },
               },
               ware);
}

void Run::Actions::use_in_shop(const TrickSpec& trick, std::optional<std::size_t> card) {
    // The cards laid out stand in for a hand. The events of a hand would mislead, so the new row is told of instead.
    RoundState counter = round_of(status.shop.cards);
    ScoringContext context = table.context(status);
    Events told;
    const DeckChanges changes = play_trick(trick, card, counter, context, status.deck, told);
    for (const Event& event : told) {
        if (!std::holds_alternative<CardChanged>(event) && !std::holds_alternative<CardRemoved>(event))
            events.emit(event);
    }
    status.update(context);
    if (!trick.rule_changes.empty()) status.debts.push_back(&trick);
    if (std::exchange(status.shop.cards, counter.hand().cards) != status.shop.cards)
        events.emit(ShopCardsChanged{status.shop.cards});
    table.follow(changes, events);
    reset_table();
}

}  // namespace jokerjack
