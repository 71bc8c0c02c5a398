#pragma once

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/round/result.hpp"
#include "jokerjack/domain/round/table_rules.hpp"

// The rules that depend on the cards alone. They are inline because simulated play spends much of its time here.
namespace jokerjack {

inline bool is_blackjack(const Hand& hand, const RoundRules& rules) {
    return is_ace_and_ten(hand.cards) && hand.untouched && (!hand.from_split || rules.split_hands_are_new) &&
           (rules.mode == Mode::Classic || hand.total.value == twenty_one);
}

constexpr bool may_split(Card first, Card second, const RoundRules& rules) {
    return rules.split_unlike || rules.player_counting().value_of(first) == rules.player_counting().value_of(second);
}

/// A half that began with an ace, at a table where that restricts it.
inline bool is_split_ace(const Hand& hand, const RoundRules& rules) {
    return hand.from_split && hand.cards[0].rank == Rank::Ace && !rules.split_hands_are_new;
}

/// Whether the dealer's peek waits for the first move, so that it may be an early surrender. Where insurance is
/// offered, that is the moment to surrender.
constexpr bool peek_waits(Rank up, const RoundRules& rules) {
    return rules.early_surrender && rules.naturals && rules.hole_card && rules.peek &&
           (!rules.insurance || up != Rank::Ace);
}

/// Whether a shoe of so many cards, of which so many are dealt, is shuffled before the next round.
constexpr bool cut_card_is_out(std::int64_t dealt, std::int64_t shoe, const RoundRules& rules) {
    return dealt > 0 && dealt * Decimal::scale >= rules.penetration.millionths() * shoe;
}

/// How many of a table's hands the move spends in a run.
constexpr int hands_spent_on(Action action, const RoundRules& rules) {
    const bool spends =
        (action == Action::Double && !rules.free_double) || (action == Action::Split && !rules.free_split);
    return spends && rules.mode == Mode::Run ? 1 : 0;
}

constexpr bool dealer_must_draw(Total dealer, const RoundRules& rules) {
    return dealer.value < rules.dealer_stays_on || (rules.hit_soft_17 && dealer.soft && dealer.value == 17);
}

constexpr bool stops_by_itself(Total player, const RoundRules& rules) {
    return player.value == twenty_one &&
           (rules.on_21 == TwentyOneRule::Stays || rules.on_21 == TwentyOneRule::WinsAtOnce);
}

/// Whether the hand's outcome hangs on what the dealer draws.
inline bool awaits_dealer(const Hand& hand, const RoundRules& rules) {
    const bool has_won = (rules.naturals && is_blackjack(hand, rules)) ||
                         (rules.on_21 == TwentyOneRule::WinsAtOnce && hand.total.value == twenty_one);
    return !hand.total.bust && !hand.surrendered && !has_won;
}

inline bool dealer_has_to_play(std::span<const Hand> hands, const RoundRules& rules) {
    // `any_of` is unrolled for long lists, which costs more than the one hand that there usually is.
    for (const Hand& hand : hands) {  // NOLINT(readability-use-anyofallof)
        if (awaits_dealer(hand, rules)) return true;
    }
    return false;
}

/// Where only some hard totals may be doubled.
constexpr int least_total_to_double(const RoundRules& rules) {
    return rules.doubling == DoubleRule::TenToEleven ? 10 : 9;
}
constexpr int most_total_to_double(const RoundRules& rules) {
    return rules.doubling == DoubleRule::NineToTen ? 10 : 11;
}

constexpr bool may_double_on(Total player, const RoundRules& rules) {
    if (rules.doubling == DoubleRule::Any || rules.doubling == DoubleRule::Never) {
        return rules.doubling == DoubleRule::Any;
    }
    return !player.soft && player.value >= least_total_to_double(rules) && player.value <= most_total_to_double(rules);
}

/// `dealer_natural`: the dealer holds a blackjack, at a table where that counts.
inline HandResult judge(const Hand& hand, Total theirs, bool dealer_natural, const RoundRules& rules) {
    const Total mine = hand.total;
    const auto ends = [&](Outcome outcome, Cause cause) {
        return HandResult{outcome, cause, mine.value, theirs.value};
    };
    const bool natural = rules.naturals && is_blackjack(hand, rules);

    if (mine.bust) return ends(Outcome::Bust, theirs.bust ? Cause::BothBust : Cause::PlayerBust);
    if (hand.surrendered && rules.early_surrender) return ends(Outcome::Loss, Cause::Surrendered);
    if (natural && dealer_natural) return ends(Outcome::Push, Cause::BothBlackjack);
    if (natural) return ends(Outcome::Win, Cause::Blackjack);
    if (dealer_natural) return ends(Outcome::Loss, Cause::DealerBlackjack);
    if (hand.surrendered) return ends(Outcome::Loss, Cause::Surrendered);
    if (rules.on_21 >= TwentyOneRule::Wins && mine.value == twenty_one && !theirs.bust) {
        return ends(Outcome::Win, Cause::TwentyOne);
    }
    if ((rules.wins_from > 0 || rules.cards_to_win > 0) && !theirs.bust && mine.value <= theirs.value) {
        if (rules.wins_from > 0 && mine.value >= rules.wins_from) return ends(Outcome::Win, Cause::HighEnough);
        if (rules.cards_to_win > 0 && std::ssize(hand.cards) >= rules.cards_to_win) {
            return ends(Outcome::Win, Cause::ManyCards);
        }
    }
    if (mine.value != theirs.value || theirs.bust) {
        // Looked up, since a branch on it would be guessed wrongly half the time.
        static constexpr std::array causes{Cause::Lower, Cause::Higher, Cause::DealerBust, Cause::DealerBust};
        const auto index = std::size_t{mine.value > theirs.value} + 2 * std::size_t{theirs.bust};
        return ends(index == 0 ? Outcome::Loss : Outcome::Win, causes[index]);
    }
    if (rules.ties == TieRule::Player) return ends(Outcome::Win, Cause::TieWon);
    if (rules.ties == TieRule::Dealer) return ends(Outcome::Loss, Cause::TieLost);
    return ends(Outcome::Push, Cause::Tie);
}

inline HandResult judge(const Hand& hand, const Cards& dealer, const RoundRules& rules) {
    return judge(hand, total_of(dealer, rules.dealer_counting()), rules.naturals && is_ace_and_ten(dealer), rules);
}

/// What a judged hand nets at a classic table, per unit bet.
inline Decimal winnings(const Hand& hand, const BetRules& rules) {
    if (hand.result->cause == Cause::Blackjack) return rules.natural_pays;
    if (hand.result->cause == Cause::Surrendered) return -one_half;
    static constexpr EnumMap<Outcome, std::int64_t> per_stake{
        {one.millionths(), 0, -one.millionths(), -one.millionths()}};
    return Decimal::from_millionths(per_stake[hand.result->outcome] * hand.stakes());
}

}  // namespace jokerjack
