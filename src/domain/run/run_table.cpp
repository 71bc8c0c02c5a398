// One table of a run: setting it, playing its hands, scoring them and paying out.

#include <algorithm>
#include <string>

#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {

TableRules Run::rules_with(const Jokers& jokers) const {
    const bool boss_present = status_.phase != RunPhase::Shop && status_.table.stage == Stage::Boss;
    return bent_rules(base_rules_, jokers, boss_present ? status_.boss : nullptr);
}

void Run::choose_boss() {
    const auto waiting = [this] {
        std::vector<const BossSpec*> bosses;
        for (const BossSpec& boss : content_->bosses) {
            const bool met = std::ranges::find(bosses_met_, &boss) != bosses_met_.end();
            if (boss.first_ante <= status_.table.ante && !met) bosses.push_back(&boss);
        }
        return bosses;
    };
    if (waiting().empty()) bosses_met_.clear();
    const std::vector<const BossSpec*> bosses = waiting();
    status_.boss = bosses[boss_random_.below(bosses.size())];
    bosses_met_.push_back(status_.boss);
}

void Run::set_table() {
    status_.table.target = content_->target(status_.table.ante, status_.table.stage);
    status_.table.score = {};
    hands_spent_ = 0;
    // Streams for each table: two players with one seed get the same shuffles however they played before.
    const std::string number = std::to_string(status_.finished_tables.size());
    round_ = Round(rules_with(status_.jokers), Deck(player_cards_, Random(status_.seed, "player " + number)),
                   Deck(make_cards(), Random(status_.seed, "dealer " + number)));
}

void Run::announce_allowance(EventSink events) const {
    events.emit(AllowanceChanged{hands_left(), round_.discards_left()});
}

void Run::deal(EventSink events) {
    ++hands_spent_;
    announce_allowance(events);
    round_.deal(events);
    if (!round_.in_play()) score_round(events);
}

void Run::play(Move move, EventSink events) {
    if (move.action == Action::Double || move.action == Action::Split) {
        ++hands_spent_;
        announce_allowance(events);
    }
    if (move.action == Action::Discard) {
        events.emit(AllowanceChanged{hands_left(), round_.discards_left() - 1});
        for (std::size_t slot = 0; slot < status_.jokers.size(); ++slot) {
            add_money(trigger_joker(Trigger::Discard, slot, status_.jokers, status_.money, events), events);
        }
    }
    round_.play(move, events);
    if (!round_.in_play()) score_round(events);
}

void Run::score_round(EventSink events) {
    TableRecord& table = status_.table;
    for (std::size_t index = 0; index < round_.hands().size(); ++index) {
        const Hand& hand = round_.hands()[index];
        const ScoringContext context{.rules = round_.rules(),
                                     .rankings = content_->rankings,
                                     .lessons = status_.lessons,
                                     .jokers = status_.jokers,
                                     .money = status_.money,
                                     .last_hand = hands_left() == 0,
                                     .dealer_bust = hand.result->dealer_total > twenty_one};
        const HandScore scored = score_hand(hand, hand.result->outcome, context, events, index);
        status_.jokers = scored.jokers;
        status_.money = scored.money;
        table.score += scored.score;
        if (scored.score > status_.best_hand.value_or(ScoredHand{}).score) {
            status_.best_hand = {hand.cards, scored.ranked.ranking, scored.score};
        }
        events.emit(HandScored{index, scored.score, table.score});
    }

    if (table.score >= table.target) {
        events.emit(TableCleared{hands_spent_ == round_.hands()[0].stakes()});
        clear_table(events);
    } else if (hands_left() == 0) {
        status_.finished_tables.push_back(table);
        status_.phase = RunPhase::Lost;
        events.emit(RunEnded{false});
    }
}

void Run::clear_table(EventSink events) {
    const Economy& economy = content_->economy;
    const TableRecord& table = status_.table;
    status_.finished_tables.push_back(table);
    status_.pay = {
        {PayKind::Table, content_->stages[table.stage].reward},
        {PayKind::UnusedHands, economy.per_unused_hand * hands_left()},
        {PayKind::Interest, std::min(economy.interest_cap, Dollars{status_.money.value / economy.interest_step.value})},
    };
    for (std::size_t slot = 0; slot < status_.jokers.size(); ++slot) {
        const Dollars paid = trigger_joker(Trigger::TableCleared, slot, status_.jokers, status_.money, events);
        if (paid > Dollars{}) status_.pay.push_back({PayKind::Joker, paid, status_.jokers[slot].spec});
    }
    const bool won = table.stage == Stage::Boss && table.ante == content_->antes();
    status_.phase = won ? RunPhase::Won : RunPhase::CashOut;
    if (won) events.emit(RunEnded{true});
}

}  // namespace jokerjack
