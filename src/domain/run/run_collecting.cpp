// From a cleared table into the shop: the pay, the wear on the jokers, and a high table's favour.

#include <utility>

#include "run_actions.hpp"

namespace jokerjack {

void Run::Actions::operator()(Collect /*collect*/) {
    const TableRecord last = table.record();
    status.earn(total_pay(std::exchange(status.pay, {})), events);
    wear_jokers();

    const TableRules house = run.house_rules();
    const FavourSpec* favour = last.door == Door::High ? run.behind(Door::High).favour : nullptr;
    const bool was_chosen = has_high_tables(content) && status.finished_tables.size() > 1;
    if (favour != nullptr) status.favours.push_back(favour);
    if (favour == nullptr && was_chosen && house.usual_table_percent > 0) ++status.usual_doors;

    status.phase = RunPhase::Shop;
    if (last.stage == Stage::Boss) {
        run.choose_boss(last.ante + 1);
        run.set_table({last.ante + 1, Stage::Small});
    } else {
        run.set_table({last.ante, static_cast<Stage>(index_of(last.stage) + 1)});
    }
    open_shop();
    if (favour == nullptr) return;
    if (is_of_use(*favour, status, house)) return grant(*favour);
    events.emit(FavourGranted{favour, content.high_tables->cash});
    status.earn(content.high_tables->cash, events);
}

void Run::Actions::wear_jokers() {
    for (std::size_t slot = status.jokers.size(); slot-- > 0;) {
        Joker& joker = status.jokers[slot];
        if (joker.term != Term::Worn) continue;
        if (--joker.tables_left > 0) {
            events.emit(JokerChanged{slot, joker});
        } else {
            events.emit(JokerDestroyed{slot, status.jokers.take(slot)});
        }
    }
}

void Run::Actions::open_shop() {
    Shop& shop = status.shop;
    run.shop_random_ = stream_for("shop");
    shop.reroll_price = content.economy.reroll_price;
    shop.boss_price = content.economy.boss_price;
    if (run.last_perk_ante_ != table.record().ante) {
        Random random(status.seed, "perk " + std::to_string(table.record().ante));
        shop.offer_perk(content, run.house_rules(), status.perks, random);
    }
    shop.offer_pack(customer(), stream_for("pack"));
    shop.lay_out_cards(content, status.deck, stream_for("cards"));
    restock();
}

void Run::Actions::grant(const FavourSpec& favour) {
    events.emit(FavourGranted{&favour});
    ScoringContext context = table.context(status);
    context.earn(favour.money, events);
    if (favour.levels > 0) context.learn_all(favour.levels, events);
    if (favour.finish != Finish::None) context.finish_joker(favour.finish, events);
    status.update(context);

    Shop& shop = status.shop;
    if (favour.removals > 0) {
        shop.free_removals = favour.removals;
        shop.removal_price = Dollars{};
    }
    if (favour.pack) {
        shop.open(*favour.pack, customer(), stream_for("favour"));
        // It has been earned, so the prize sells as if it had been bought.
        for (const Ware& prize : shop.prizes) shop.pack_price = std::max(shop.pack_price, list_price(prize, content));
        events.emit(PackOpened{nullptr, shop.prizes});
    }
}

}  // namespace jokerjack
