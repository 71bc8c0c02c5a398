// Step 6: a whole shoe at the real table. The count is put right after every round, so that one slip in it does not
// spoil the marks for bets and play too.

#include <algorithm>

#include "counts.hpp"
#include "hands.hpp"
#include "marked_drill.hpp"
#include "ramp.hpp"

namespace jokerjack::game::school {
namespace {

bool has_shuffle(const Events& events) {
    return std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<Shuffled>(event); });
}

/// Whether the index chooses between these two moves for this hand.
bool decides(const odds::Index& index, const RoundView& round, Action right, Action given) {
    if (index.move == Action::Insure) return right == Action::Insure || given == Action::Insure;
    const Hand& hand = round.hand();
    const bool is_pair = hand.cards.size() == 2 && hard_value(hand.cards[0].rank) == hard_value(hand.cards[1].rank);
    const bool same_hand =
        index.hand == odds::IndexHand::Pair
            ? is_pair && index.total == hard_value(hand.cards[0].rank)
            : index.total == hand.total.value && (index.hand == odds::IndexHand::Soft) == hand.total.soft;
    return same_hand && index.dealer == odds::decision_in(round).dealer &&
           SmallSet{index.move, index.below} == SmallSet{right, given};
}

class Exam final : public MarkedDrill {
public:
    explicit Exam(Classroom room)
        : MarkedDrill(std::move(room), SchoolStep::Exam, {Skill::Count, Skill::Play, Skill::Bets}),
          ramp_(ramp_in_use(work(), record())),
          table_(school_seat(work().rules, seed())),
          view_(table_.view()),
          brought_(table_.bankroll()),
          before_round_(count().running) {
        begin(next());
    }

    [[nodiscard]] RichText prompt(const Wording& words) const override {
        if (rounds_ == 0) return words("school.ask.first-bet", {{"count", show_count(before_round_)}});
        if (question().ask != Ask::RunningCount) return MarkedDrill::prompt(words);
        return words("school.ask.after-round", {{"net", show_signed(view_.payment->net)}});
    }

    [[nodiscard]] std::vector<RichText> report(const Wording& words) const override {
        std::vector<RichText> lines = MarkedDrill::report(words);
        lines.push_back(
            words("school.exam-money", {{"rounds", rounds_}, {"net", show_signed(table_.bankroll() - brought_)}}));
        return lines;
    }

private:
    [[nodiscard]] ShoeCount count() const { return count_of(work().system, view_.round); }

    [[nodiscard]] Correction judge(const Answer& given, const Wording& words) const override {
        if (question().ask == Ask::Move) return judge_move(std::get<Action>(given), words);
        const ShoeCount now = count();
        if (question().ask == Ask::Bet)
            return judge_bet(work(), ramp_, now.running, now.cards_unseen, whole_answer(given), words);

        std::vector<Card> shown;
        for (const Hand& hand : view_.round.hands) shown.insert(shown.end(), hand.cards.begin(), hand.cards.end());
        for (const std::optional<Card>& card : view_.round.dealer) shown.push_back(card.value());
        return {whole_answer(given) == now.running, Decimal::whole(now.running),
                explain_running_count(work().system, before_round_, shown, words)};
    }

    [[nodiscard]] Correction judge_move(Action given, const Wording& words) const {
        const RoundView& round = view_.round;
        const ShoeCount now = count();
        const FairCounts counts = fair_counts(work(), now.running, now.cards_unseen);
        const odds::Decision decision = odds::decision_in(round);
        const Action right = odds::counted_move(work().as_taught, decision, counts.exact);
        for (int fair = counts.least; fair <= counts.most; ++fair) {
            // Knowing more indices than were taught is no mistake.
            for (const odds::Indices* known : {&work().as_taught, &work().with_every_index}) {
                if (odds::counted_move(*known, decision, fair) == given) return {true, right};
            }
        }
        const auto index = std::ranges::find_if(work().taught, [&](const odds::Index& taught) {
            return taught.move_at(counts.exact) == right && decides(taught, round, right, given);
        });
        if (index == work().taught.end()) return {false, right, reason_for_move(view_, right, given, words)};
        return {false, right, explain_deviation(*index, counts.exact, words)};
    }

    /// The player's answer is played, right or wrong.
    void follow(const Answer& given, const Correction& /*correction*/) override {
        counted_ = question().ask == Ask::RunningCount;
        if (counted_) {
            before_round_ = count().running;
            return;
        }
        const bool bets = question().ask == Ask::Bet;
        rounds_ += bets ? 1 : 0;
        Events events;
        table_.apply(bets ? Command{PlaceBet{std::get<Decimal>(given)}} : Move{std::get<Action>(given)}, events);
        ran_out_ = has_shuffle(events);
        view_ = table_.view();
    }

    std::optional<Question> next() override {
        if (ran_out_ || (counted_ && cut_card_is_out())) return std::nullopt;
        const RoundView& round = view_.round;
        Question asked{.ask = Ask::Bet, .felt = felt_of(round), .numbers = bets_on_offer(work())};
        if (round.in_play()) {
            asked = move_question(round);
        } else if (!counted_) {
            asked.ask = Ask::RunningCount;
            asked.numbers = running_counts(work(), before_round_);
        }
        // Every card seen is in it, so that what it lacks is what the count is divided by.
        asked.tray = Tray{work().shoe_size() - count().cards_unseen, work().shoe_size()};
        return asked;
    }

    /// Asks a copy of the table, which alone knows when it shuffles.
    [[nodiscard]] bool cut_card_is_out() const {
        ClassicTable trial = table_;
        Events events;
        trial.apply(PlaceBet{one}, events);
        return has_shuffle(events);
    }

    Ramp ramp_;
    ClassicTable table_;
    ClassicView view_;
    Decimal brought_;
    int before_round_;
    int rounds_ = 0;
    bool counted_ = true;   ///< Since the last card was dealt.
    bool ran_out_ = false;  ///< In the middle of a round, at a table with hardly a card behind the cut.
};

}  // namespace

std::unique_ptr<Drill> exam_drill(const Classroom& room) {
    return std::make_unique<Exam>(room);
}

}  // namespace jokerjack::game::school
