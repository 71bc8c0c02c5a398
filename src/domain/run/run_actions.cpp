// What each command does to a run.

#include <string>
#include <utility>

#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {

/// It has a call for each command, so a new one does not compile until it is handled.
struct Run::Actions {
    Run& run;
    EventSink events;
    RunStatus& status = run.status_;
    Table& table = run.table_;
    const Content& content = *run.content_;

    // At the table

    void operator()(Deal /*unused*/) const { table.deal(events); }
    void operator()(Move move) const { table.play(move, status, events); }
    void operator()(PlaceBet /*refused*/) const {}
    void operator()(NewBankroll /*refused*/) const {}

    void finish_round() const {
        const ScoredHand best = table.score_round(status, events);
        if (best.score > status.best_hand.value_or(ScoredHand{}).score) status.best_hand = best;
        if (!table.record().is_cleared()) {
            if (run.hands_left() == 0) lose();
            return;
        }
        events.emit(TableCleared{table.progress().hands_scored == 1});
        status.finished_tables.push_back(table.record());
        status.pay = table.work_out_pay(status, events);
        const bool won = table.boss() != nullptr && table.record().ante == content.antes();
        status.phase = won ? RunPhase::Won : RunPhase::CashOut;
        if (won) events.emit(RunEnded{true});
    }

    void lose() const {
        status.finished_tables.push_back(table.record());
        status.phase = RunPhase::Lost;
        events.emit(RunEnded{false});
    }

    // Between table and shop

    void operator()(GoEndless /*unused*/) const {
        status.endless = true;
        status.phase = RunPhase::CashOut;
    }

    void operator()(Collect /*unused*/) const {
        status.earn(total_pay(std::exchange(status.pay, {})), events);
        status.phase = RunPhase::Shop;
        const TableRecord last = table.record();
        if (last.stage == Stage::Boss) {
            run.choose_boss(last.ante + 1);
            run.set_table(last.ante + 1, Stage::Small);
        } else {
            run.set_table(last.ante, static_cast<Stage>(index_of(last.stage) + 1));
        }

        run.shop_random_ = stream_for("shop");
        status.shop.reroll_price = content.economy.reroll_price;
        if (run.last_perk_ante_ != table.record().ante) {
            Random random(status.seed, "perk " + std::to_string(table.record().ante));
            status.shop.offer_perk(content, run.house_rules(), status.perks, random);
        }
        Random random = stream_for("pack");
        status.shop.offer_pack(content, random);
        restock();
    }

    void operator()(NextTable /*unused*/) const {
        status.phase = RunPhase::Table;
        status.shop = {};
        run.set_table(table.record().ante, table.record().stage);
        events.emit(TableStarted{});
        if (table.record().target.is_at_limit()) lose();
    }

    // In the shop

    /// Each visit has streams of its own, so rerolling here does not change what a later shop opens with.
    [[nodiscard]] Random stream_for(const std::string& purpose) const {
        return {status.seed, purpose + " " + std::to_string(status.finished_tables.size())};
    }
    [[nodiscard]] Customer customer() const {
        return {content, run.round().rules(), status.jokers, status.setup.experience};
    }

    void restock() const {
        status.shop.stock(customer(), run.shop_random_);
        events.emit(ShopStocked{status.shop});
    }

    void operator()(Reroll /*unused*/) const {
        ScoringContext context = table.context(status);
        context.earn(Dollars{} - reroll_cost(status.shop, context.rules), events);
        context.set_off(Trigger::Reroll, events);
        status.update(context);
        status.shop.reroll_price += content.economy.reroll_increase;
        restock();
    }

    void operator()(Buy place) const {
        const Ware ware = status.shop.take(place);
        events.emit(WareBought{place});
        status.earn(Dollars{} - asking_price(ware, content, run.round().rules()), events);
        std::visit([this](auto bought) { this->gain(bought); }, ware);
    }

    void operator()(Pick pick) const {
        const Ware prize = std::exchange(status.shop.prizes, {})[pick.prize];
        events.emit(PackClosed{pick.prize});
        std::visit([this](auto won) { this->gain(won); }, prize);
    }

    void operator()(SkipPack /*unused*/) const {
        status.shop.prizes.clear();
        events.emit(PackClosed{});
    }

    void gain(const JokerSpec* joker) const {
        status.jokers.push_back({joker});
        events.emit(JokerGained{{joker}});
        refresh_rules();
    }
    void gain(const TrickSpec* trick) const {
        status.tricks.push_back(trick);
        events.emit(TrickGained{trick});
        refresh_rules();
    }
    void gain(Ranking lesson) const {
        ScoringContext context = table.context(status);
        context.learn(lesson, context.rules.lesson_levels, events);
        status.update(context);
    }
    void gain(Card card) const { table.add_card(card, status, events); }
    void gain(const PackSpec* pack) const {
        Random random = stream_for("prizes");
        status.shop.open(*pack, customer(), random);
        events.emit(PackOpened{pack, status.shop.prizes});
    }
    void gain(const PerkSpec* perk) const {
        status.perks.push_back(perk);
        run.last_perk_ante_ = table.record().ante;
        run.set_table(table.record().ante, table.record().stage);
        events.emit(PerkBought{perk});
        refresh_rules();
    }

    // With the holdings, at any time

    void refresh_rules() const { table.change_rules(run.rules_with(status.jokers), status.tricks, events); }

    void operator()(Sell sale) const {
        const Joker joker = status.jokers.take(sale.slot);
        events.emit(JokerSold{sale.slot, joker});
        status.earn(joker.spec->sale_price(), events);
        refresh_rules();
    }

    void operator()(Reorder order) const {
        status.jokers = reordered(status.jokers, order);
        events.emit(JokerMoved{order.from, order.to});
        if (run.rules_with(status.jokers) != run.round().rules()) refresh_rules();
    }

    void operator()(UseTrick use) const {
        const TrickSpec* trick = status.tricks.take(use.slot);
        events.emit(TrickSpent{use.slot, trick});
        table.use(*trick, use.card, status, events);
        refresh_rules();
    }

    void operator()(SellTrick sale) const {
        const TrickSpec* trick = status.tricks.take(sale.slot);
        events.emit(TrickSpent{sale.slot, trick, true});
        status.earn(trick->sale_price(), events);
        refresh_rules();
    }
};

Verdict Run::apply(const Command& command, EventSink events) {
    if (const Verdict verdict = check(command); verdict.refused()) return verdict;
    // Not only a move can end a round: so can a trick, or selling the joker that kept a hand alive.
    const bool in_round = round().in_play() || std::holds_alternative<Deal>(command);
    const Actions actions{*this, events};
    std::visit(actions, command);
    if (in_round && !round().in_play()) actions.finish_round();
    return allow();
}

}  // namespace jokerjack
