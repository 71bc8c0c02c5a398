#include "jokerjack/domain/scoring/settle.hpp"

#include "clause_runner.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {

class Settler {
public:
    Settler(FinishedHands round, const ScoringContext& context, Settlements& settlements, EventSink events)
        : round_(round), last_(round.hands.back()), context_(context), settlements_(settlements), events_(events) {
        settlements.all_.clear();
        settlements.sampled_ = false;
    }

    /// The endings come in order, so those that turn out alike lie side by side.
    void add(const DealerEnding& ending) {
        const Outcome outcome = outcome_of(last_, ending.total);
        const Decimal factor = outcome_factor(last_, outcome, context_.rules, ending.total);
        const bool is_seen_alike = scored_ > 0 && jokers_see_alike(ending.total, outcome);
        if (!is_seen_alike) score(ending.total, outcome);
        std::vector<Settlement>& all = settlements_.all_;
        const bool merges = is_seen_alike && outcome == all.back().outcome && factor == factor_;
        factor_ = factor;

        for (std::size_t way = first_way_; way < scored_; ++way) {
            const Settlements::Scored& scored = settlements_.scored_[way];
            const double chance = ending.chance * scored.likelihood;
            if (merges) {
                all[all.size() - scored_ + way].chance += chance;
                continue;
            }
            // Where the chips and mult are those of another outcome, only the last step need be done again.
            const HandScore& last = scored.last;
            const Points score = is_seen_alike ? last.chips * (last.mult * factor) : last.score;
            all.push_back({chance, outcome, scored.earlier + score, &last});
        }
    }

private:
    [[nodiscard]] Outcome outcome_of(const Hand& hand, Total dealer) const {
        return judge(hand, dealer, false, context_.rules).outcome;
    }

    /// Whether every clause would do against this dealer what it did when the hands were last scored.
    [[nodiscard]] bool jokers_see_alike(Total dealer, Outcome outcome) const {
        const Summary& summary = context_.summary;
        if (summary.minds.contains(Interest::DealerTotal) || summary.told_from[outcome].contains(outcome_) ||
            (summary.minds.contains(Interest::DealerBust) && dealer.bust != dealer_.bust))
            return false;
        return std::ranges::all_of(round_.hands.first(round_.hands.size() - 1), [&](const Hand& hand) {
            return outcome_of(hand, dealer) == outcome_of(hand, dealer_) && dealer.bust == dealer_.bust;
        });
    }

    void score(Total dealer, Outcome outcome) {
        dealer_ = dealer;
        outcome_ = outcome;
        first_way_ = scored_;
        if (context_.luck != nullptr || !context_.summary.minds.contains(Interest::Chance)) {
            score_with(context_.luck).likelihood = 1;
            return;
        }
        Luck luck = Luck::listing(round_.chances_listed);
        do {
            Settlements::Scored& scored = score_with(&luck);
            scored.likelihood = luck.likelihood();
            settlements_.sampled_ = settlements_.sampled_ || luck.drew_some();
        } while (luck.next_way());
    }

    Settlements::Scored& score_with(Luck* luck) {
        std::deque<Settlements::Scored>& memory = settlements_.scored_;
        Settlements::Scored& scored = scored_ < memory.size() ? memory[scored_] : memory.emplace_back();
        ++scored_;
        scored.earlier = {};
        score_half(0, context_, luck, scored);
        return scored;
    }

    void score_half(std::size_t index, const Standing& before, Luck* luck, Settlements::Scored& scored) {
        const Hand& hand = round_.hands[index];
        const Outcome outcome = &hand == &last_ ? outcome_ : outcome_of(hand, dealer_);
        score_into(scored.last, {hand, index, outcome, dealer_, before, luck}, context_, events_);
        if (events_.listens()) announce(scored, before);
        if (&hand != &last_) score_next_half(index + 1, luck, scored);
    }

    JOKERJACK_OUT_OF_LINE void score_next_half(std::size_t index, Luck* luck, Settlements::Scored& scored) {
        scored.earlier += scored.last.score;
        score_half(index, Standing(scored.last.after), luck, scored);
    }

    JOKERJACK_RARE void announce(const Settlements::Scored& scored, const Standing& before) const {
        const HandScore& hand = scored.last;
        const Ranking ranking = hand.ranked.ranking;
        if (hand.after.lessons != before.lessons) events_.emit(LessonLearned{ranking, hand.after.lessons[ranking] + 1});
        events_.emit(HandScored{hand.ranked.hand, hand.score, context_.table_score + scored.earlier + hand.score});
    }

    FinishedHands round_;
    const Hand& last_;
    const ScoringContext& context_;
    Settlements& settlements_;
    EventSink events_;

    // How the hands were last scored, and where the ways that it went begin and end.
    Total dealer_;
    Outcome outcome_{};
    Decimal factor_;
    std::size_t first_way_ = 0;
    std::size_t scored_ = 0;
};

double Settlements::mean_score() const {
    double mean = 0;
    for (const Settlement& settlement : all_) mean += settlement.chance * settlement.score.to_double();
    return mean;
}

JOKERJACK_FLATTEN void settle(FinishedHands round, std::span<const DealerEnding> endings, const ScoringContext& context,
                              Settlements& settlements, EventSink events) {
    static constexpr DealerEnding no_play;
    if (!round.more_follow && !dealer_has_to_play(round.hands, context.rules)) endings = {&no_play, 1};
    Settler settler(round, context, settlements, events);
    for (const DealerEnding& ending : endings) settler.add(ending);
}

}  // namespace jokerjack
