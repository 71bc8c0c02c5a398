// Starting a run, and setting each of its tables.

#include "jokerjack/domain/run/run.hpp"

#include <string>
#include <utility>

namespace jokerjack {
namespace {

/// Null if the content has no decks, and the challenge no cards.
const std::vector<Card>* starting_cards(const RunSetup& setup, const Content& content) {
    const ChallengeSpec* challenge = content.find_challenge(setup.challenge);
    if (challenge != nullptr && !challenge->cards.empty()) return &challenge->cards;
    const DeckSpec* deck = find_by_id(content.decks, setup.deck);
    return deck != nullptr ? &deck->cards : nullptr;
}

/// A challenge is the same for everyone, whatever else was chosen or is still locked.
RunSetup setup_for(const ChallengeSpec& challenge, const Content& content) {
    return {.deck = find_by_id(content.decks, challenge.deck) != nullptr ? challenge.deck : "",
            .challenge = challenge.id};
}

}  // namespace

Run::Run(std::shared_ptr<const Content> content, const TableRules& rules, const Seed& seed, const Jokers& jokers,
         const RunSetup& setup)
    : content_(std::move(content)), base_rules_(rules), boss_random_(seed, "bosses") {
    status_.seed = seed;
    const ChallengeSpec* challenge = content_->find_challenge(setup.challenge);
    status_.setup = challenge != nullptr ? setup_for(*challenge, *content_) : setup;
    status_.jokers = jokers;
    if (status_.setup.deck.empty() && !content_->decks.empty()) status_.setup.deck = content_->decks.front().id;
    const DeckSpec* deck = find_by_id(content_->decks, status_.setup.deck);
    const std::vector<Card>* cards = starting_cards(status_.setup, *content_);
    status_.deck = cards != nullptr ? *cards : make_cards();
    status_.cards_at_start = status_.deck.size();
    if (challenge != nullptr) equip(*challenge);
    if (deck != nullptr) equip(deck->jokers, deck->tricks);
    equip(status_.setup.jokers, status_.setup.tricks);
    table_.luck() = Luck(Random(seed, "luck"));
    status_.money = {house_rules().starting_money};
    status_.boss = find_by_id(content_->bosses, status_.setup.opponent);
    const Stage stage = status_.boss != nullptr ? Stage::Boss : Stage::Small;
    if (status_.boss == nullptr) choose_boss(1);
    set_table({1, stage});
}

// An id that the rulebook lacks is passed over, so that a mod's deck plays under any.
void Run::equip(const std::vector<std::string>& jokers, const std::vector<std::string>& tricks) {
    for (const std::string& id : jokers) {
        const JokerSpec* joker = content_->find_joker(id);
        if (joker != nullptr && !status_.jokers.full() && std::ranges::count(status_.jokers, joker, &Joker::spec) == 0)
            status_.jokers.push_back({joker});
    }
    for (const std::string& id : tricks) {
        const TrickSpec* trick = find_by_id(content_->tricks, id);
        if (trick != nullptr && !status_.tricks.full()) status_.tricks.push_back(trick);
    }
}

void Run::equip(const ChallengeSpec& challenge) {
    for (const std::string& id : challenge.perks) {
        if (const PerkSpec* perk = find_by_id(content_->perks, id)) status_.perks.push_back(perk);
    }
    for (const StartingJoker& given : challenge.jokers) {
        Joker joker{.spec = content_->find_joker(given.id), .finish = given.finish, .term = given.term};
        if (joker.term == Term::Worn) joker.tables_left = static_cast<std::uint8_t>(house_rules().worn_tables);
        if (joker.spec != nullptr && !status_.jokers.full()) status_.jokers.push_back(joker);
    }
    equip({}, challenge.tricks);
}

RunView Run::view() const {
    const Allowance left = round().left();
    RunView view{status_,    content_,      table(),       table_.progress(), table_.wanted(), round().view(),
                 left.hands, left.discards, house_rules(), legal_commands(),  dealer()};
    if (table().door == Door::High) view.favour = behind(Door::High).favour;
    if (status_.phase != RunPhase::Shop) return view;
    view.doors.push_back(behind(Door::Usual));
    if (has_high_tables(*content_)) view.doors.push_back(behind(Door::High));
    return view;
}

TableRules Run::house_rules() const {
    TableRules rules = base_rules_;
    bend(rules, content_->rule_changes);
    if (const DeckSpec* deck = find_by_id(content_->decks, status_.setup.deck)) bend(rules, deck->rule_changes);
    for (std::size_t i = 0; i < content_->stakes.size() && std::cmp_less(i, status_.setup.stake); ++i) {
        bend(rules, content_->stakes[i].rule_changes);
    }
    if (const ChallengeSpec* challenge = content_->find_challenge(status_.setup.challenge))
        bend(rules, challenge->rule_changes);
    for (const PerkSpec* perk : status_.perks) bend(rules, perk->rule_changes);
    for (const TrickSpec* trick : status_.debts) bend(rules, trick->rule_changes);
    for (const FavourSpec* favour : status_.favours) bend(rules, favour->rule_changes);
    const std::int64_t rise = std::int64_t{rules.usual_table_percent} * status_.usual_doors;
    rules.target_percent += static_cast<int>(rules.target_percent * rise / 100);
    return rules;
}

TableRules Run::rules_with(const Jokers& jokers) const {
    return bent_rules(house_rules(), jokers, dealer());
}

void Run::choose_boss(int ante, const DealerSpec* instead_of) {
    std::vector<const DealerSpec*> bosses = bosses_for(ante, *content_, status_.setup);
    std::erase(bosses, instead_of);
    const auto is_met = [&](const DealerSpec* boss) { return std::ranges::count(bosses_met_, boss) > 0; };
    if (std::ranges::all_of(bosses, is_met)) {
        for (const DealerSpec* boss : bosses) std::erase(bosses_met_, boss);
    }
    std::erase_if(bosses, is_met);
    status_.boss = bosses[boss_random_.below(bosses.size())];
    bosses_met_.push_back(status_.boss);
}

Wanted Run::wanted_at(TablePlace place) const {
    Random random(status_.seed, "wanted " + std::to_string(table_number(place.ante, place.stage)));
    const std::vector<Card>* cards = starting_cards(status_.setup, *content_);
    return draw_wanted(cards != nullptr ? *cards : status_.deck, random);
}

TableOffer Run::behind(Door door) const {
    return offer_table({table().ante, table().stage, door}, *content_, status_, house_rules());
}

void Run::set_table(TablePlace place) {
    const TableRules house = house_rules();
    const TableOffer offer = offer_table(place, *content_, status_, house);
    const DealerSpec* dealer = status_.phase != RunPhase::Shop ? offer.dealer : nullptr;
    // Random streams for each table: two players with one seed get the same shuffles however they played before.
    const std::string number = std::to_string(status_.finished_tables.size());
    Round round(bent_rules(house, status_.jokers, dealer), Deck(status_.deck, Random(status_.seed, "player " + number)),
                Deck(deck_of(dealer), Random(status_.seed, "dealer " + number)));
    table_ = Table(*content_, {place.ante, place.stage, offer.target, {}, place.door}, dealer, wanted_at(place),
                   std::move(round), table_.luck());
    table_.change_rules(table_.round().rules(), status_.tricks, {});
}

}  // namespace jokerjack
