// A visit to the shop.
#include <string>
#include <utility>

#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {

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
    const std::string visit = std::to_string(status_.finished_tables.size());
    shop_random_ = Random(status_.seed, "shop " + visit);
    Shop& shop = status_.shop;
    shop.reroll_price = content_->economy.reroll_price;
    shop.perk = perk_of_the_ante();
    if (const auto& packs = content_->packs; !packs.empty()) {
        shop.pack = &packs[Random(status_.seed, "pack " + visit).below(packs.size())];
    }
    restock(events);
}

const PerkSpec* Run::perk_of_the_ante() const {
    const TableRules rules = house_rules();
    std::vector<const PerkSpec*> perks;
    for (const PerkSpec& perk : content_->perks) {
        // A deck may already have taken an option to its limit, and then the perk would be money for nothing.
        TableRules bent = rules;
        bend(bent, perk.rule_changes);
        if (bent != rules && std::ranges::find(status_.perks, &perk) == status_.perks.end()) perks.push_back(&perk);
    }
    if (perks.empty() || last_perk_ante_ == status_.table.ante) return nullptr;
    return perks[Random(status_.seed, "perk " + std::to_string(status_.table.ante)).below(perks.size())];
}

Customer Run::customer() const {
    return {*content_, round_.rules(), status_.jokers, status_.setup.experience};
}

void Run::restock(EventSink events) {
    status_.shop.stock(customer(), shop_random_);
    events.emit(ShopStocked{status_.shop});
}

void Run::pay_for(Dollars list_price, EventSink events) {
    add_money(Dollars{} - asking_price(list_price, round_.rules()), events);
}

void Run::buy(Buy buy, EventSink events) {
    const JokerSpec* joker = std::exchange(status_.shop.offers[buy.offer], nullptr);
    pay_for(joker->price, events);
    gain(joker, buy.offer, events);
}

void Run::gain(const JokerSpec* joker, std::optional<std::size_t> offer, EventSink events) {
    status_.jokers.push_back({joker});
    events.emit(JokerBought{offer, {joker}});
    refresh_rules(events);
}

void Run::buy_lesson(EventSink events) {
    pay_for(content_->economy.lesson_price, events);
    learn(*std::exchange(status_.shop.lesson, std::nullopt), round_.rules().lesson_levels, events);
}

void Run::learn(Ranking ranking, int levels, EventSink events) {
    status_.lessons[ranking] += levels;
    events.emit(LessonLearned{ranking, status_.lessons[ranking] + 1});
    trigger(Trigger::Lesson, events);
}

void Run::reroll(EventSink events) {
    add_money(Dollars{} - reroll_cost(status_.shop, round_.rules()), events);
    status_.shop.reroll_price += content_->economy.reroll_increase;
    trigger(Trigger::Reroll, events);
    restock(events);
}

void Run::buy_trick(EventSink events) {
    pay_for(status_.shop.trick->price, events);
    gain(std::exchange(status_.shop.trick, nullptr), events);
}

void Run::gain(const TrickSpec* trick, EventSink events) {
    status_.tricks.push_back(trick);
    events.emit(TrickGained{trick});
    refresh_rules(events);
}

void Run::buy_perk(EventSink events) {
    const PerkSpec* perk = std::exchange(status_.shop.perk, nullptr);
    pay_for(perk->price, events);
    status_.perks.push_back(perk);
    last_perk_ante_ = status_.table.ante;
    set_table();
    events.emit(PerkBought{perk});
    announce_allowance(events);
}

void Run::open_pack(EventSink events) {
    const PackSpec* pack = status_.shop.pack;
    pay_for(pack->price, events);
    Random random(status_.seed, "prizes " + std::to_string(status_.finished_tables.size()));
    status_.shop.open_pack(customer(), random);
    events.emit(PackOpened{pack, status_.shop.prizes});
}

void Run::close_pack(std::optional<std::size_t> picked, EventSink events) {
    const Prizes prizes = std::exchange(status_.shop.prizes, {});
    events.emit(PackClosed{picked});
    if (!picked) return;
    std::visit(Overloaded{
                   [&](const JokerSpec* joker) { gain(joker, std::nullopt, events); },
                   [&](const TrickSpec* trick) { gain(trick, events); },
                   [&](Ranking ranking) { learn(ranking, round_.rules().lesson_levels, events); },
                   [&](Card card) { round_.add_to_deck(enrol(card), events); },
               },
               prizes[*picked]);
}

}  // namespace jokerjack
