// The invariants of a game, gathered in one place.

#include <algorithm>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {
namespace {

bool are_same_cards(const std::vector<Card>& sorted, std::vector<Card> others) {
    std::ranges::sort(others);
    return sorted == others;
}

}  // namespace

bool Round::is_sound() const {
    if ((sleeve_ && !rules_.sleeve) || (insured_ && !rules_.insurance)) return false;
    if (phase_ == RoundPhase::Idle) return hands_.empty() && dealer_.empty() && face_down_.empty() && active_ == 0;
    if (active_ >= hands_.size() || dealer_.size() < 2 || std::ssize(hands_) > most_split_hands) return false;
    if (phase_ == RoundPhase::Settled) {
        return face_down_.empty() &&
               std::ranges::all_of(hands_, [](const Hand& hand) { return hand.result && !hand.cards.empty(); });
    }
    for (std::size_t i = 0; i < hands_.size(); ++i) {
        const Hand& hand = hands_[i];
        const bool waiting = i > active_;
        if (hand.result || hand.cards.empty() || (waiting && hand.cards.size() != 1)) return false;
        if (hand.total != total_of(hand.cards, rules_.player_counting())) return false;
    }
    if (hands_[active_].doubled || hands_[active_].surrendered) return false;
    return !dealer_total().bust && (dealer_deck_ || !face_down_.contains(0)) &&
           (phase_ != RoundPhase::Insurance || (rules_.insurance && !insured_ && hands_.size() == 1));
}

bool ClassicTable::is_sound() const {
    const TableRules& rules = round_.rules();
    Decimal staked = round_.insured() ? cost_of(Action::Insure) : Decimal{};
    for (const Hand& hand : round_.hands()) staked += bet_ * Decimal::whole(hand.stakes());
    return rules.mode == Mode::Classic && round_.is_sound() &&
           are_same_cards(round_.census(Side::Player), make_cards(rules.decks, rules.ranks, rules.suits)) &&
           bet_.is_whole() && (bet_ >= one || round_.phase() == RoundPhase::Idle) && staked_ <= bankroll_ &&
           staked_ == (rules.bets && round_.in_play() ? staked : Decimal{});
}

bool Run::deck_is_sound() const {
    std::vector<CardId> ids;
    ids.reserve(player_cards_.size());
    for (const Card card : player_cards_) ids.push_back(card.id);
    std::ranges::sort(ids);
    return ids.size() >= smallest_deck && ids.size() <= largest_deck && ids.back() < borrowed &&
           std::ranges::adjacent_find(ids) == ids.end();
}

bool Run::is_sound() const {
    const auto owns = [this](const JokerSpec* spec) { return std::ranges::count(status_.jokers, spec, &Joker::spec); };
    const auto& offers = status_.shop.offers;
    const bool jokers_sound =
        std::ranges::all_of(status_.jokers, [&](Joker joker) { return owns(joker.spec) == 1 && joker.growth >= 0; }) &&
        std::ranges::all_of(offers, [&](const JokerSpec* offer) {
            return offer == nullptr || (owns(offer) == 0 && std::ranges::count(offers, offer) == 1);
        });

    const TableRecord& table = status_.table;
    const bool cleared = table.score >= table.target;
    const bool settled = round_.phase() == RoundPhase::Settled;
    const EnumMap<RunPhase, bool> phase_fits{{
        !cleared && (round_.in_play() || hands_left() > 0),
        cleared && settled,
        round_.phase() == RoundPhase::Idle && table.score == Points{} && hands_spent_ == 0,
        cleared && settled && table.ante == content_->antes() && table.stage == Stage::Boss,
        !cleared && settled && hands_left() == 0,
    }};
    return base_rules_.mode == Mode::Run && round_.is_sound() && jokers_sound && phase_fits[status_.phase] &&
           status_.money >= Dollars{} &&
           table.target == content_->target(table.ante, table.stage, house_rules(), status_.boss) &&
           round_.rules() == rules_with(status_.jokers) && deck_is_sound() &&
           (status_.phase == RunPhase::Shop || status_.shop == Shop{}) &&
           are_same_cards(round_.census(Side::Player), player_cards_) &&
           are_same_cards(round_.census(Side::Dealer), make_cards());
}

}  // namespace jokerjack
