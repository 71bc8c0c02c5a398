// What happened.

#include <ostream>

#include "narrator.hpp"

namespace jokerjack::terminal {

using game::show;

std::string spoken(Card card) {
    constexpr auto ranks = ids("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king");
    return std::string(ranks[index_of(card.rank)]) + " of " + std::string(name_of(card.suit));
}

std::string describe_step(const ScoreStep& step, const Cards& cards, const Jokers& jokers, const game::Wording& words) {
    std::string source = step.joker ? words.name(*jokers[*step.joker].spec).plain() : "The";
    if (step.card) source += (step.joker ? " for the " : " ") + spoken(cards[*step.card]);
    return source + ": " + words.describe(step).plain() + ", making " + show(step.chips) + " × " +
           game::show_mult(step.mult) + ".";
}

void Narrator::tell(std::span<const Event> events) {
    for (const Event& event : events) {
        tell_round(event);
        tell_run(event);
    }
}

void Narrator::tell_round(const Event& event) {
    const auto label = [this](std::size_t hand) {
        return session_.round().hands().size() > 1 ? "Hand " + std::to_string(hand + 1) + ": " : "";
    };
    std::visit(
        Overloaded{
            [&](RoundStarted) { out_ << '\n'; },
            [&](const Shuffled& shuffled) {
                out_ << (shuffled.side == Side::Dealer ? "The dealer's cards are" : "The cards are") << " shuffled.\n";
            },
            [&](const CardDealt& dealt) {
                out_ << (dealt.side == Side::Dealer ? "The dealer gets " : label(dealt.hand) + "You get ")
                     << (dealt.card ? "the " + spoken(*dealt.card) : "a card face down") << ".\n";
            },
            [&](const CardRevealed& turned) { out_ << "The dealer turns the " << spoken(turned.card) << ".\n"; },
            [&](const CardRemoved& removed) {
                out_ << "The " << spoken(removed.card)
                     << (removed.to_sleeve ? " goes up your sleeve.\n" : " is discarded.\n");
            },
            [&](const HandBust& bust) {
                out_ << label(bust.hand) << (bust.can_be_saved ? "Bust, unless you give up a card.\n" : "Bust.\n");
            },
            [&](DealerPeeked) { out_ << "The dealer peeks at the hole card.\n"; },
            [&](const HandSettled& settled) {
                out_ << label(settled.hand) << words().winner(settled.result.outcome, session_.nickname()).plain()
                     << ". " << words().why(settled.result).plain() << ".\n";
            },
            [&](const RoundPaid& paid) {
                if (paid.insurance_net) out_ << "Insurance: " << game::show_signed(*paid.insurance_net) << ".\n";
                out_ << "Net " << game::show_signed(paid.net) << ". Wins for " << session_.nickname() << ": "
                     << paid.tally.player_wins << ", for the dealer: " << paid.tally.dealer_wins
                     << ", pushes: " << paid.tally.pushes << ".\n";
            },
            [](const auto&) {},
        },
        event);
}

void Narrator::tell_run(const Event& event) {
    if (session_.mode() != Mode::Run) return;
    const RunStatus& status = session_.run().status();
    const Hands& hands = session_.round().hands();
    std::visit(
        Overloaded{
            [&](const HandRanked& ranked) {
                scoring_ = ranked;
                if (ranked.factor == Decimal{}) return;
                out_ << words().name(ranked.ranking).plain() << ", level " << ranked.level << ": "
                     << show(ranked.base.chips) << " chips × " << show(ranked.base.mult) << " mult.\n";
            },
            [&](const ScoreStep& step) {
                if (scoring_.factor == Decimal{} && step.operation != Operation::AddMoney) return;
                out_ << "  " << describe_step(step, hands[scoring_.hand].cards, status.jokers, words()) << '\n';
            },
            [&](const HandScored& scored) {
                out_ << words().of("outcome", hands[scored.hand].result->outcome).plain()
                     << (hands[scored.hand].doubled ? ", doubled, " : " ") << game::show_factor(scoring_.factor)
                     << ": the hand scores " << show(scored.score) << ". You have " << show(scored.table_score)
                     << " of " << show(status.table.target) << ".\n";
            },
            [&](const TableCleared& cleared) {
                out_ << (cleared.in_one_hand ? "Target beaten in one hand!\n" : "Target reached.\n");
                for (const PayItem& item : status.pay)
                    out_ << "  " << words().name(item).plain() << ": " << show(item.amount) << ".\n";
            },
            [&](const JokerBought& bought) { out_ << "You buy " << words().name(*bought.joker.spec).plain() << ".\n"; },
            [&](const JokerSold& sold) {
                out_ << "You sell " << words().name(*sold.joker.spec).plain() << " for "
                     << show(sold.joker.spec->sale_price()) << ".\n";
            },
            [&](JokerMoved) { show_jokers(); },
            [&](const LessonLearned& lesson) {
                out_ << words().name(lesson.ranking).plain() << " is now level " << lesson.level << ".\n";
            },
            [&](TableStarted) { show_table(); },
            [&](const RunEnded& ended) {
                out_ << (ended.won ? "You win the run!"
                                   : "The run is lost in ante " + std::to_string(status.table.ante) + ".")
                     << " Seed: " << status.seed.text << '\n';
            },
            [](const auto&) {},
        },
        event);
}

}  // namespace jokerjack::terminal
