#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {

bool is_blackjack(const Hand& hand, const TableRules& rules) {
    return hand.untouched && is_ace_and_ten(hand.cards) && (!hand.from_split || rules.split_hands_are_new);
}

HandResult judge(const Hand& hand, const Cards& dealer, const TableRules& rules) {
    const Total mine = hand.total;
    const Total theirs = total_of(dealer, rules.dealer_counting());
    const auto ends = [&](Outcome outcome, Cause cause) {
        return HandResult{outcome, cause, mine.value, theirs.value};
    };
    const bool natural = rules.naturals && is_blackjack(hand, rules);
    const bool dealer_natural = rules.naturals && is_ace_and_ten(dealer);

    if (mine.bust) return ends(Outcome::Bust, theirs.bust ? Cause::BothBust : Cause::PlayerBust);
    if (natural && dealer_natural) return ends(Outcome::Push, Cause::BothBlackjack);
    if (natural) return ends(Outcome::Win, Cause::Blackjack);
    if (dealer_natural) return ends(Outcome::Loss, Cause::DealerBlackjack);
    if (hand.surrendered) return ends(Outcome::Loss, Cause::Surrendered);
    if (theirs.bust) return ends(Outcome::Win, Cause::DealerBust);
    if (mine.value == twenty_one && rules.on_21 >= TwentyOneRule::Wins) return ends(Outcome::Win, Cause::TwentyOne);
    if (mine.value > theirs.value) return ends(Outcome::Win, Cause::Higher);
    if (mine.value < theirs.value) return ends(Outcome::Loss, Cause::Lower);
    if (rules.ties == TieRule::Player) return ends(Outcome::Win, Cause::TieWon);
    if (rules.ties == TieRule::Dealer) return ends(Outcome::Loss, Cause::TieLost);
    return ends(Outcome::Push, Cause::Tie);
}

}  // namespace jokerjack
