// Starting a run, sending each command on, and the jokers held.
#include "jokerjack/domain/run/run.hpp"

#include <utility>

namespace jokerjack {

Run::Run(std::shared_ptr<const Content> content, const TableRules& rules, const Seed& seed, const Jokers& jokers,
         const RunSetup& setup)
    : content_(std::move(content)),
      base_rules_(rules),
      status_{.seed = seed, .jokers = jokers, .setup = setup},
      boss_random_(seed, "bosses") {
    if (setup.deck.empty() && !content_->decks.empty()) status_.setup.deck = content_->decks.front().id;
    const DeckSpec* deck = find_by_id(content_->decks, status_.setup.deck);
    player_cards_ = deck != nullptr ? deck->cards : make_cards();
    status_.money = {house_rules().starting_money};
    choose_boss();
    set_table();
}

Verdict Run::apply(const Command& command, EventSink events) {
    if (const Verdict refusal = check(command)) return refusal;
    std::visit(Overloaded{
                   [&](Move move) { play(move, events); },
                   [&](Deal) { deal(events); },
                   [&](Collect) { collect(events); },
                   [&](Buy offer) { buy(offer, events); },
                   [&](Learn) { buy_lesson(events); },
                   [&](Reroll) { reroll(events); },
                   [&](Sell sale) { sell(sale, events); },
                   [&](Reorder order) { reorder(order, events); },
                   [&](BuyTrick) { buy_trick(events); },
                   [&](BuyPerk) { buy_perk(events); },
                   [&](OpenPack) { open_pack(events); },
                   [&](Pick choice) { close_pack(choice.prize, events); },
                   [&](SkipPack) { close_pack(std::nullopt, events); },
                   [&](UseTrick use) { use_trick(use, events); },
                   [&](SellTrick sale) { sell_trick(sale, events); },
                   [&](NextTable) {
                       status_.phase = RunPhase::Table;
                       status_.shop = {};
                       set_table();
                       events.emit(TableStarted{});
                   },
                   [&](GoEndless) {
                       status_.endless = true;
                       status_.phase = RunPhase::CashOut;
                   },
                   [](const auto& /*refused by check*/) {},
               },
               command);
    return {};
}

RunView Run::view() const {
    const Verdict sleeving = round_.check({Action::Sleeve});
    const bool sleeve_used = sleeving && sleeving->reason == Reason::SleeveUsed;
    return {status_,     content_,      round_.view(), hands_left(), round_.discards_left(),
            sleeve_used, house_rules(), player_cards_};
}

TableRules Run::house_rules() const {
    TableRules rules = base_rules_;
    if (const DeckSpec* deck = find_by_id(content_->decks, status_.setup.deck)) bend(rules, deck->rule_changes);
    for (std::size_t i = 0; i < content_->stakes.size() && std::cmp_less(i, status_.setup.stake); ++i) {
        bend(rules, content_->stakes[i].rule_changes);
    }
    for (const PerkSpec* perk : status_.perks) bend(rules, perk->rule_changes);
    return rules;
}

TableRules Run::rules_with(const Jokers& jokers) const {
    TableRules rules = bent_rules(house_rules(), jokers, status_.boss_at_table());
    rules.trick_may_rescue = std::ranges::any_of(status_.tricks, &TrickSpec::may_rescue);
    return rules;
}

ScoringContext Run::context() const {
    return scoring_context(status_, *content_, round_.rules(), {hands_left(), round_.discards_left()});
}

void Run::trigger(Trigger trigger, EventSink events) {
    ScoringContext after = context();
    after.trigger_all(trigger, events);
    status_.jokers = after.jokers;
    status_.money = after.money;
}

void Run::add_money(Dollars amount, EventSink events) {
    const Dollars before = std::exchange(status_.money, std::max(Dollars{}, status_.money + amount));
    if (status_.money != before) events.emit(MoneyChanged{status_.money});
}

void Run::sell(Sell sell, EventSink events) {
    const Joker joker = status_.jokers.take(sell.slot);
    events.emit(JokerSold{sell.slot, joker});
    add_money(joker.spec->sale_price(), events);
    refresh_rules(events);
}

void Run::reorder(Reorder reorder, EventSink events) {
    status_.jokers.insert(reorder.to, status_.jokers.take(reorder.from));
    events.emit(JokerMoved{reorder.from, reorder.to});
    refresh_rules(events);
}

void Run::refresh_rules(EventSink events) {
    if (rules_with(status_.jokers) != round_.rules()) play_on(events);
}

void Run::play_on(EventSink events) {
    const bool was_in_play = round_.in_play();
    round_.change_rules(rules_with(status_.jokers), events);
    announce_allowance(events);
    if (was_in_play && !round_.in_play()) score_round(events);
}

}  // namespace jokerjack
