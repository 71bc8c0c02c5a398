#include "jokerjack/domain/classic/classic_table.hpp"

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {

ClassicTable::ClassicTable(const TableRules& rules, const Seed& seed, Decimal bankroll, Tally tally)
    : round_(rules, Deck(make_cards(rules.decks, rules.ranks, rules.suits), Random(seed, "shoe"))),
      bankroll_(bankroll),
      tally_(tally) {}

Verdict ClassicTable::check(const Command& command) const {
    const bool bets = round_.rules().bets;
    if (const auto* move = std::get_if<Move>(&command)) return check_move(*move);
    const auto* bet = std::get_if<PlaceBet>(&command);
    const bool deals = std::holds_alternative<Deal>(command);
    const bool is_about_money = bet != nullptr || std::holds_alternative<NewBankroll>(command);
    if (!deals && !(bets && is_about_money)) return refuse(Reason::NotAtThisTable);
    if (round_.in_play()) return refuse(Reason::HandInPlay);
    if (deals) return bets ? refuse(Reason::BetNeeded) : allow();
    if (bet != nullptr) return check_bet(bet->amount);
    return bankroll_ < Decimal::whole(round_.rules().min_bet) ? allow() : refuse(Reason::StillSolvent);
}

Verdict ClassicTable::check_move(Move move) const {
    if (const Verdict verdict = round_.check(move); verdict.refused()) return verdict;
    const Decimal cost = cost_of(move.action);
    if (round_.rules().bets && staked_ + cost > bankroll_) return Refusal{Reason::NotEnoughBankroll, cost};
    return allow();
}

Verdict ClassicTable::check_bet(Decimal amount) const {
    const BetRules& rules = round_.rules();
    if (amount < Decimal::whole(rules.min_bet)) return refuse(Reason::BetTooSmall, rules.min_bet);
    if (rules.max_bet > 0 && amount > Decimal::whole(rules.max_bet)) return refuse(Reason::BetOverLimit, rules.max_bet);
    if (amount > bankroll_) return Refusal{Reason::BetOverBankroll, bankroll_};
    return amount.is_whole() ? Verdict{} : refuse(Reason::BetNotWhole);
}

Decimal ClassicTable::cost_of(Action action) const {
    if (action == Action::Double || action == Action::Split) return bet_;
    return action == Action::Insure ? bet_ * one_half : Decimal{};
}

Verdict ClassicTable::apply(const Command& command, EventSink events) {
    if (const Verdict verdict = check(command); verdict.refused()) return verdict;
    if (std::holds_alternative<NewBankroll>(command)) {
        bankroll_ = starting_bankroll;
        events.emit(StakeChanged{staked_, bankroll_});
        return {};
    }
    if (const auto* move = std::get_if<Move>(&command)) {
        add_stake(cost_of(move->action), events);
        round_.play(*move, events);
    } else {
        const auto* bet = std::get_if<PlaceBet>(&command);
        bet_ = bet != nullptr ? bet->amount : one;
        add_stake(bet_, events);
        round_.deal(events);
    }
    if (round_.phase() == RoundPhase::Settled) pay(events);
    return {};
}

void ClassicTable::add_stake(Decimal amount, EventSink events) {
    if (!round_.rules().bets || amount == Decimal{}) return;
    staked_ += amount;
    events.emit(StakeChanged{staked_, bankroll_});
}

RoundPaid ClassicTable::payment() const {
    RoundPaid paid{.bankroll = bankroll_, .tally = tally_};
    if (round_.state().insured) {
        paid.insurance_net = bet_ * round_.insurance_winnings();
        paid.net = *paid.insurance_net;
    }
    paid.net += bet_ * round_.winnings();
    return paid;
}

void ClassicTable::pay(EventSink events) {
    for (const Hand& hand : round_.hands()) {
        switch (hand.result->outcome) {
            case Outcome::Win: ++tally_.player_wins; break;
            case Outcome::Push: ++tally_.pushes; break;
            case Outcome::Loss:
            case Outcome::Bust: ++tally_.dealer_wins; break;
        }
    }
    RoundPaid paid = payment();
    if (round_.rules().bets) bankroll_ += paid.net;
    staked_ = {};
    paid.bankroll = bankroll_;
    events.emit(paid);
}

std::vector<Command> ClassicTable::legal_commands() const {
    const Decimal least = Decimal::whole(round_.rules().min_bet);
    std::vector<Command> commands{Deal{}, PlaceBet{check_bet(bet_).refused() ? least : bet_}, NewBankroll{}};
    for (const Move move : round_.state().legal_moves(round_.rules())) commands.emplace_back(move);
    std::erase_if(commands, [this](const Command& command) { return check(command).refused(); });
    return commands;
}

ClassicView ClassicTable::view() const {
    ClassicView view{round_.view(), bankroll_, bet_, staked_, tally_, std::nullopt};
    if (round_.phase() == RoundPhase::Settled) view.payment = payment();
    // Had the peek found a blackjack, the round would be over.
    const TableRules& rules = round_.rules();
    if (round_.in_play() && round_.state().insured && rules.peek && rules.naturals)
        view.lost_insurance = cost_of(Action::Insure);
    return view;
}

}  // namespace jokerjack
