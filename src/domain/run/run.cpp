// Starting a run, and setting each of its tables.

#include "jokerjack/domain/run/run.hpp"

#include <string>
#include <utility>

namespace jokerjack {

Run::Run(std::shared_ptr<const Content> content, const TableRules& rules, const Seed& seed, const Jokers& jokers,
         const RunSetup& setup)
    : content_(std::move(content)), base_rules_(rules), boss_random_(seed, "bosses") {
    status_.seed = seed;
    status_.setup = setup;
    status_.jokers = jokers;
    if (setup.deck.empty() && !content_->decks.empty()) status_.setup.deck = content_->decks.front().id;
    const DeckSpec* deck = find_by_id(content_->decks, status_.setup.deck);
    status_.deck = deck != nullptr ? deck->cards : make_cards();
    status_.cards_at_start = status_.deck.size();
    if (deck != nullptr) equip(*deck);
    table_.luck() = Luck(Random(seed, "luck"));
    status_.money = {house_rules().starting_money};
    choose_boss(1);
    set_table(1, Stage::Small);
}

// An id that the rulebook lacks is passed over, so that a mod's deck plays under any.
void Run::equip(const DeckSpec& deck) {
    for (const std::string& id : deck.jokers) {
        const JokerSpec* joker = content_->find_joker(id);
        if (joker != nullptr && !status_.jokers.full() && std::ranges::count(status_.jokers, joker, &Joker::spec) == 0)
            status_.jokers.push_back({joker});
    }
    for (const std::string& id : deck.tricks) {
        const TrickSpec* trick = find_by_id(content_->tricks, id);
        if (trick != nullptr && !status_.tricks.full()) status_.tricks.push_back(trick);
    }
}

RunView Run::view() const {
    const Allowance left = round().left();
    return {status_,        content_,   table(),       table_.progress(), table_.wanted(),
            round().view(), left.hands, left.discards, house_rules(),     legal_commands()};
}

TableRules Run::house_rules() const {
    TableRules rules = base_rules_;
    bend(rules, content_->rule_changes);
    if (const DeckSpec* deck = find_by_id(content_->decks, status_.setup.deck)) bend(rules, deck->rule_changes);
    for (std::size_t i = 0; i < content_->stakes.size() && std::cmp_less(i, status_.setup.stake); ++i) {
        bend(rules, content_->stakes[i].rule_changes);
    }
    for (const PerkSpec* perk : status_.perks) bend(rules, perk->rule_changes);
    for (const TrickSpec* trick : status_.debts) bend(rules, trick->rule_changes);
    return rules;
}

TableRules Run::rules_with(const Jokers& jokers) const {
    return bent_rules(house_rules(), jokers, table_.boss());
}

void Run::choose_boss(int ante) {
    const auto waiting = [&] {
        std::vector<const BossSpec*> bosses;
        for (const BossSpec& boss : content_->bosses) {
            const bool met = std::ranges::find(bosses_met_, &boss) != bosses_met_.end();
            if (boss.first_ante <= ante && !met) bosses.push_back(&boss);
        }
        return bosses;
    };
    if (waiting().empty()) bosses_met_.clear();
    const std::vector<const BossSpec*> bosses = waiting();
    status_.boss = bosses[boss_random_.below(bosses.size())];
    bosses_met_.push_back(status_.boss);
}

Wanted Run::wanted_at(const std::string& table_number) const {
    Random random(status_.seed, "wanted " + table_number);
    const DeckSpec* deck = find_by_id(content_->decks, status_.setup.deck);
    return draw_wanted(deck != nullptr ? deck->cards : status_.deck, random);
}

void Run::set_table(int ante, Stage stage) {
    const TableRules house = house_rules();
    // A boss has no say in the shop before its table.
    const BossSpec* boss = stage == Stage::Boss && status_.phase != RunPhase::Shop ? status_.boss : nullptr;
    // Random streams for each table: two players with one seed get the same shuffles however they played before.
    const std::string number = std::to_string(status_.finished_tables.size());
    Round round(bent_rules(house, status_.jokers, boss), Deck(status_.deck, Random(status_.seed, "player " + number)),
                Deck(make_cards(), Random(status_.seed, "dealer " + number)));
    // Not by `number`, which has moved on when a table that has just ended is restored from a save.
    const Wanted wanted =
        wanted_at(std::to_string(static_cast<std::size_t>(ante - 1) * names_of<Stage>.size() + index_of(stage)));
    table_ = Table(*content_, {ante, stage, content_->target(ante, stage, house, status_.boss)}, boss, wanted,
                   std::move(round), table_.luck());
    table_.change_rules(table_.round().rules(), status_.tricks, {});
}

}  // namespace jokerjack
