// Commands, money, the shop and the jokers held.

#include "jokerjack/domain/run/run.hpp"

#include <string>
#include <utility>

namespace jokerjack {

Run::Run(std::shared_ptr<const Content> content, const TableRules& rules, const Seed& seed, const Jokers& jokers)
    : content_(std::move(content)),
      base_rules_(rules),
      status_{.seed = seed, .money = {rules.starting_money}, .jokers = jokers},
      player_cards_(make_cards()),
      boss_random_(seed, "bosses") {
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
                   [&](Learn) { learn(events); },
                   [&](Reroll) { reroll(events); },
                   [&](Sell sale) { sell(sale, events); },
                   [&](Reorder order) { reorder(order, events); },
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
    return {status_, content_, round_.view(), hands_left(), round_.discards_left(), sleeve_used};
}

void Run::add_money(Dollars amount, EventSink events) {
    if (amount == Dollars{}) return;
    status_.money += amount;
    events.emit(MoneyChanged{status_.money});
}

void Run::collect(EventSink events) {
    add_money(total_pay(std::exchange(status_.pay, {})), events);
    TableRecord& table = status_.table;
    if (table.stage == Stage::Boss) {
        ++table.ante;
        table.stage = Stage::Small;
        choose_boss();
    } else {
        table.stage = static_cast<Stage>(index_of(table.stage) + 1);
    }
    status_.phase = RunPhase::Shop;
    set_table();
    // A stream for each visit: rerolling here does not change what a later shop opens with.
    shop_random_ = Random(status_.seed, "shop " + std::to_string(status_.finished_tables.size()));
    status_.shop.reroll_price = content_->economy.reroll_price;
    restock(events);
}

void Run::restock(EventSink events) {
    status_.shop.stock(*content_, status_.jokers, shop_random_);
    events.emit(ShopStocked{status_.shop});
}

void Run::buy(Buy buy, EventSink events) {
    const Joker joker{std::exchange(status_.shop.offers[buy.offer], nullptr)};
    add_money(Dollars{} - joker.spec->price, events);
    status_.jokers.push_back(joker);
    events.emit(JokerBought{buy.offer, joker});
    after_jokers_changed(events);
}

void Run::learn(EventSink events) {
    const Ranking ranking = *std::exchange(status_.shop.lesson, std::nullopt);
    add_money(Dollars{} - content_->economy.lesson_price, events);
    events.emit(LessonLearned{ranking, ++status_.lessons[ranking] + 1});
}

void Run::reroll(EventSink events) {
    add_money(Dollars{} - status_.shop.reroll_price, events);
    status_.shop.reroll_price += content_->economy.reroll_increase;
    restock(events);
}

void Run::sell(Sell sell, EventSink events) {
    const Joker joker = status_.jokers.take(sell.slot);
    events.emit(JokerSold{sell.slot, joker});
    add_money(joker.spec->sale_price(), events);
    after_jokers_changed(events);
}

void Run::reorder(Reorder reorder, EventSink events) {
    status_.jokers.insert(reorder.to, status_.jokers.take(reorder.from));
    events.emit(JokerMoved{reorder.from, reorder.to});
    after_jokers_changed(events);
}

void Run::after_jokers_changed(EventSink events) {
    const TableRules rules = rules_with(status_.jokers);
    if (rules == round_.rules()) return;
    const bool was_in_play = round_.in_play();
    round_.change_rules(rules, events);
    announce_allowance(events);
    if (was_in_play && !round_.in_play()) score_round(events);
}

}  // namespace jokerjack
