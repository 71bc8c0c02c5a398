#include "jokerjack/domain/scoring/settle.hpp"

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

class Settler {
public:
    Settler(std::span<const Hand> hands, const ScoringContext& context, Settlements& settlements, EventSink events)
        : hands_(hands), start_(context), summary_(context.summary()), settlements_(settlements), events_(events) {}

    void add(const DealerEnding& ending) {
        const Outcome outcome = outcome_of(hands_.back(), ending.total);
        const Settlement* similar = nullptr;
        for (Settlement& known : settlements_) {
            if (!jokers_see_alike(known, ending.total, outcome)) continue;
            if (known.outcome == outcome) {
                known.chance += ending.chance;
                return;
            }
            similar = &known;
        }
        if (similar == nullptr) return score(ending, outcome);

        // The chips and mult are the same, so only the last step need be done again.
        HandScore last = similar->last;
        const Points earlier = similar->score - last.score;
        last.ranked.factor = outcome_factor(hands_.back(), outcome, start_.rules);
        last.score = last.chips * (last.mult * last.ranked.factor);
        settlements_.emplace_back(ending.chance, ending.total, outcome, last, earlier);
    }

private:
    [[nodiscard]] Outcome outcome_of(const Hand& hand, Total dealer) const {
        return judge(hand, dealer, false, start_.rules).outcome;
    }

    /// Whether every clause would do against this dealer what it did in a settlement already made.
    [[nodiscard]] bool jokers_see_alike(const Settlement& known, Total dealer, Outcome outcome) const {
        if (summary_.minds.contains(Interest::DealerTotal) || summary_.told_from[outcome].contains(known.outcome) ||
            (summary_.minds.contains(Interest::DealerBust) && dealer.bust != known.dealer.bust) ||
            known.score.is_at_limit())
            return false;
        return std::ranges::all_of(hands_.first(hands_.size() - 1), [&](const Hand& hand) {
            return outcome_of(hand, dealer) == outcome_of(hand, known.dealer);
        });
    }

    void score(const DealerEnding& ending, Outcome last_outcome) {
        ScoringContext context = start_;
        context.dealer = ending.total;
        Points earlier;
        for (std::size_t index = 0;; ++index) {
            const bool is_last = index + 1 == hands_.size();
            const Outcome outcome = is_last ? last_outcome : outcome_of(hands_[index], ending.total);
            const HandScore scored = score_hand(hands_[index], outcome, context, events_, index);
            if (events_.listens()) announce(scored, context, earlier);
            if (is_last) {
                settlements_.emplace_back(ending.chance, ending.total, outcome, scored, earlier);
                return;
            }
            earlier += scored.score;
            context.go_on_from(scored.after);
        }
    }

    JOKERJACK_RARE void announce(const HandScore& scored, const ScoringContext& before, Points earlier) const {
        const Ranking ranking = scored.ranked.ranking;
        if (scored.after.lessons != before.lessons)
            events_.emit(LessonLearned{ranking, scored.after.lessons[ranking] + 1});
        events_.emit(HandScored{scored.ranked.hand, scored.score, start_.table_score + earlier + scored.score});
    }

    std::span<const Hand> hands_;
    const ScoringContext& start_;
    Summary summary_;
    Settlements& settlements_;
    EventSink events_;
};

}  // namespace

void settle(FinishedHands round, std::span<const DealerEnding> endings, const ScoringContext& context,
            Settlements& settlements, EventSink events) {
    settlements.clear();
    Settler settler(round.hands, context, settlements, events);
    if (!round.more_follow && !dealer_has_to_play(round.hands, context.rules)) return settler.add({});
    for (const DealerEnding& ending : endings) settler.add(ending);
}

}  // namespace jokerjack
