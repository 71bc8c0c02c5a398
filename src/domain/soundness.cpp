// The invariants of a game, gathered in one place.

#include <algorithm>
#include <bitset>
#include <set>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {
namespace {

bool are_same_cards(const std::vector<Card>& sorted, std::vector<Card> others) {
    std::ranges::sort(others);
    return sorted == others;
}

bool deck_is_sound(const std::vector<Card>& deck) {
    std::bitset<largest_deck> ids;
    for (const Card card : deck) {
        if (index_of(card.id) < ids.size()) ids.set(index_of(card.id));
    }
    return deck.size() >= smallest_deck && ids.count() == deck.size();
}

bool shop_is_sound(const RunStatus& status) {
    const Shop& shop = status.shop;
    return shop.prizes.empty() == (shop.picks == 0) && (shop.free_removals == 0 || shop.removal_price == Dollars{}) &&
           std::ranges::all_of(shop.cards, [&](Card card) {
               return std::ranges::count(status.deck, card) == 1 && std::ranges::count(shop.cards, card) == 1;
           });
}

/// No joker is in two places among the rack and the shelf.
bool jokers_are_sound(const RunStatus& status) {
    std::set<const JokerSpec*> seen;
    return std::ranges::all_of(status.jokers,
                               [&](const Joker& joker) {
                                   return seen.insert(joker.spec).second && joker.growth >= 0 &&
                                          (joker.term == Term::Worn) == (joker.tables_left > 0);
                               }) &&
           std::ranges::all_of(status.shop.shelves[Shelf::Joker], [&](const std::optional<Ware>& ware) {
               return !ware || seen.insert(std::get<Joker>(*ware).spec).second;
           });
}

}  // namespace

bool Round::is_sound() const {
    const RoundState& state = state_;
    Round recounted = *this;
    recounted.take_stock();
    if (recounted.state_ != state || state.awaits_card()) return false;
    if ((state.sleeve && !rules_.sleeve) || (state.insured && !rules_.insurance)) return false;
    if (phase() == RoundPhase::Idle) return state.hands.empty() && dealer_.empty() && state.active == 0;
    if (state.active >= state.hands.size() || dealer_.size() < 2) return false;
    if (phase() == RoundPhase::Settled) {
        return !is_face_down(0) && !is_face_down(1) &&
               std::ranges::all_of(state.hands, [](const Hand& hand) { return hand.result && !hand.cards.empty(); });
    }
    for (std::size_t i = 0; i < state.hands.size(); ++i) {
        const Hand& hand = state.hands[i];
        const bool waiting = i > state.active;
        if (hand.result || hand.cards.empty() || (waiting && hand.cards.size() != 1)) return false;
        if (hand.total != total_of(hand.cards, rules_.player_counting())) return false;
    }
    if (state.hand().doubled || state.hand().surrendered) return false;
    return in_play() && !dealer_total().bust && (dealer_deck_ || !is_face_down(0)) &&
           (phase() != RoundPhase::Insurance || (rules_.insurance && !state.insured && state.hands.size() == 1));
}

bool ClassicTable::is_sound() const {
    const TableRules& rules = round_.rules();
    Decimal staked = round_.state().insured ? cost_of(Action::Insure) : Decimal{};
    for (const Hand& hand : round_.hands()) staked += bet_ * Decimal::whole(hand.stakes());
    return rules.mode == Mode::Classic && round_.is_sound() &&
           are_same_cards(round_.census(Side::Player), make_cards(rules.decks, rules.ranks, rules.suits)) &&
           bet_.is_whole() && (bet_ >= one || round_.phase() == RoundPhase::Idle) && staked_ <= bankroll_ &&
           staked_ == (rules.bets && round_.in_play() ? staked : Decimal{});
}

bool Run::is_sound() const {
    const TableRecord& record = table();
    const bool cleared = record.is_cleared();
    const bool settled = round().phase() == RoundPhase::Settled;
    const bool idle = round().phase() == RoundPhase::Idle;
    const EnumMap<RunPhase, bool> phase_fits{{
        !cleared && (round().in_play() || hands_left() > 0),
        cleared && settled,
        idle && record.score == Points{} && round().state().spent.hands == 0,
        cleared && settled && record.ante == content_->antes() && record.stage == Stage::Boss,
        !cleared && ((!round().in_play() && hands_left() == 0) || record.target.is_at_limit()),
    }};
    return base_rules_.mode == Mode::Run && round().is_sound() && jokers_are_sound(status_) &&
           phase_fits[status_.phase] && status_.money >= Dollars{} && record.target == behind(record.door).target &&
           (record.door == Door::Usual || status_.phase != RunPhase::Shop) &&
           round().rules() == rules_with(status_.jokers) && deck_is_sound(status_.deck) && shop_is_sound(status_) &&
           status_.errands.empty() && (status_.phase == RunPhase::Shop || status_.shop == Shop{}) &&
           are_same_cards(round().census(Side::Player), status_.deck) &&
           are_same_cards(round().census(Side::Dealer), deck_of(dealer()));
}

}  // namespace jokerjack
