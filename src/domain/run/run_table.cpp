// One table of a run: setting it, playing its hands, scoring them and paying out.

#include <algorithm>
#include <string>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {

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
    status_.table.target = content_->target(status_.table.ante, status_.table.stage, house_rules(), status_.boss);
    status_.table.score = {};
    status_.progress = {};
    hands_spent_ = 0;
    // Streams for each table: two players with one seed get the same shuffles however they played before.
    const std::string number = std::to_string(status_.finished_tables.size());
    round_ = Round(rules_with(status_.jokers), Deck(player_cards_, Random(status_.seed, "player " + number)),
                   Deck(make_cards(), Random(status_.seed, "dealer " + number)));
}

void Run::announce_allowance(EventSink events) const {
    events.emit(AllowanceChanged{hands_left(), round_.discards_left()});
}

void Run::grant(Allowance more) {
    if (more.hands > 0) hands_spent_ = std::min(hands_spent_, round_.rules().hands) - more.hands;
    if (more.discards > 0) round_.grant_discards(more.discards);
}

void Run::deal(EventSink events) {
    ++hands_spent_;
    announce_allowance(events);
    round_.deal(events);
    if (!round_.in_play()) score_round(events);
}

void Run::play(Move move, EventSink events) {
    if (hands_spent_on(move.action, round_.rules()) > 0) {
        ++hands_spent_;
        announce_allowance(events);
    }
    if (move.action == Action::Discard) {
        events.emit(AllowanceChanged{hands_left(), round_.discards_left() - 1});
        trigger(Trigger::Discard, events);
    }
    round_.play(move, events);
    if (!round_.in_play()) score_round(events);
}

void Run::score_round(EventSink events) {
    TableRecord& table = status_.table;
    ScoringContext scoring = context();
    const Total dealer = total_of(round_.dealer_cards(), round_.rules().dealer_counting());
    for (std::size_t index = 0; index < round_.hands().size(); ++index) {
        const Hand& hand = round_.hands()[index];
        scoring.face(hand, dealer);
        const HandScore scored = score_hand(hand, hand.result->outcome, scoring, events, index);
        scoring.advance(scored);
        if (scored.levels_gained > 0) {
            events.emit(LessonLearned{scored.ranked.ranking, scoring.lessons[scored.ranked.ranking] + 1});
        }
        if (scored.refund != Allowance{}) {
            grant(scored.refund);
            announce_allowance(events);
        }
        table.score += scored.score;
        if (scored.score > status_.best_hand.value_or(ScoredHand{}).score) {
            status_.best_hand = {hand.cards, scored.ranked.ranking, scored.score};
        }
        events.emit(HandScored{index, scored.score, table.score});
    }

    status_.jokers = scoring.jokers;
    status_.money = scoring.money;
    status_.lessons = scoring.lessons;
    status_.progress = scoring.progress;

    if (table.score >= table.target) {
        events.emit(TableCleared{status_.progress.hands_scored == 1});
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
    const TableRules& rules = round_.rules();
    const Dollars interest{status_.money.value / economy.interest_step.value};
    status_.pay = {
        {PayKind::Table, std::max(Dollars{}, content_->stages[table.stage].reward + Dollars{rules.extra_pay})},
        {PayKind::UnusedHands, economy.per_unused_hand * hands_left()},
        {PayKind::Interest, std::min(economy.most_interest(rules), interest)},
    };
    if (rules.discard_pay > 0) {
        status_.pay.push_back({PayKind::UnusedDiscards, Dollars{rules.discard_pay} * round_.discards_left()});
    }
    ScoringContext after = context();
    for (std::size_t slot = 0; slot < after.jokers.size(); ++slot) {
        Dollars paid = after.trigger(Trigger::TableCleared, slot, events);
        if (table.stage == Stage::Boss) paid += after.trigger(Trigger::BossCleared, slot, events);
        if (paid != Dollars{}) status_.pay.push_back({PayKind::Joker, paid, after.jokers[slot].spec});
    }
    status_.jokers = after.jokers;

    const bool won = table.stage == Stage::Boss && table.ante == content_->antes();
    status_.phase = won ? RunPhase::Won : RunPhase::CashOut;
    if (won) events.emit(RunEnded{true});
}

}  // namespace jokerjack
