#include "jokerjack/domain/classic/classic_table.hpp"

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {

ClassicTable::ClassicTable(const TableRules& rules, const Seed& seed, Decimal bankroll, Tally tally)
    : round_(rules, Deck(make_cards(rules.decks, rules.ranks, rules.suits), Random(seed, "shoe"))),
      bankroll_(bankroll),
      tally_(tally) {}

Verdict ClassicTable::check(const Command& command) const {
    const bool bets = round_.rules().bets;
    const Verdict between_rounds = round_.in_play() ? refuse(Reason::HandInPlay) : Verdict{};
    const Verdict may_bet = bets ? between_rounds : refuse(Reason::NotAtThisTable);
    return std::visit(
        Overloaded{
            [&](Move move) { return check_move(move); },
            [&](Deal) { return bets && !between_rounds ? refuse(Reason::BetNeeded) : between_rounds; },
            [&](PlaceBet bet) { return may_bet ? may_bet : check_bet(bet.amount); },
            [&](NewBankroll) { return may_bet || bankroll_ < one ? may_bet : refuse(Reason::StillSolvent); },
            [](const auto&) { return refuse(Reason::NotAtThisTable); },
        },
        command);
}

Verdict ClassicTable::check_move(Move move) const {
    if (const Verdict refusal = round_.check(move)) return refusal;
    const Decimal cost = cost_of(move.action);
    if (round_.rules().bets && staked_ + cost > bankroll_) return Refusal{Reason::NotEnoughBankroll, cost};
    return {};
}

Verdict ClassicTable::check_bet(Decimal amount) const {
    if (amount < one) return refuse(Reason::BetTooSmall, 1);
    if (amount > bankroll_) return Refusal{Reason::BetOverBankroll, bankroll_};
    return amount.is_whole() ? Verdict{} : refuse(Reason::BetNotWhole);
}

Decimal ClassicTable::cost_of(Action action) const {
    if (action == Action::Double || action == Action::Split) return bet_;
    return action == Action::Insure ? bet_ * one_half : Decimal{};
}

Verdict ClassicTable::apply(const Command& command, EventSink events) {
    if (const Verdict refusal = check(command)) return refusal;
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
    if (round_.insured()) {
        const Decimal premium = cost_of(Action::Insure);
        const Cards& dealer = round_.dealer_cards();
        paid.insurance_net = are_ace_and_ten(dealer[0].rank, dealer[1].rank) ? premium + premium : -premium;
        paid.net = *paid.insurance_net;
    }
    for (const Hand& hand : round_.hands()) paid.net += bet_ * winnings(hand, round_.rules());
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
    std::vector<Command> commands{Deal{}, PlaceBet{check_bet(bet_) ? one : bet_}, NewBankroll{}};
    for (const Move move : round_.candidate_moves()) commands.emplace_back(move);
    std::erase_if(commands, [this](const Command& command) { return check(command).has_value(); });
    return commands;
}

ClassicView ClassicTable::view() const {
    ClassicView view{round_.view(), bankroll_, bet_, staked_, tally_, std::nullopt};
    if (round_.phase() == RoundPhase::Settled) view.payment = payment();
    return view;
}

}  // namespace jokerjack
