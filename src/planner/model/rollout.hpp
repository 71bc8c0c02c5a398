#pragma once

#include <array>
#include <vector>

#include "dealer_model.hpp"
#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/domain/round/round_state.hpp"
#include "jokerjack/domain/scoring/settle.hpp"

// Hands not yet dealt are too many to search. The planner deals a sample of them instead, and plays each through the
// real rules by rule of thumb. That is a rollout.
namespace jokerjack::planner {

/// The luck of one round, fixed in advance. Every build is tried on the same ones, so luck does not choose between
/// them.
struct SampleDeal {
    explicit SampleDeal(Random& random);

    /// Where in the cards left each card lies, in 65,536ths, so that the deal suits a deck of any size.
    std::array<std::uint16_t, smallest_deck> places;
    std::array<std::uint16_t, 2> dealer;
    double luck = 0;  ///< From 0 to 1. It picks one of the ways in which the round can turn out.
};

/// A hand as it was finished, and all that its score depended on but the build.
struct PlayedHand {
    Hand hand;
    const DealerOdds* odds = nullptr;
    TableProgress progress;
    Allowance left;
    std::optional<Card> up_card;
    Wanted wanted;
    double score = 0;          ///< On average over the dealer's endings.
    double sampled_score = 0;  ///< Its share of the round's, in the one way that the deal's luck picked.
};

class Rollout {
public:
    /// It tries the `warm_up` deals to find what a usual hand scores, and whether doubles and splits pay.
    Rollout(const ScoringContext& start, std::vector<Card> deck, DealerModel& dealer,
            std::span<const SampleDeal> warm_up);

    void start_table(const SampleDeal& first);
    [[nodiscard]] int hands_left() const { return round_.left(rules_).hands; }
    /// Adds the round's hands to `played`, and the errands that it leads to to `errands`.
    void play_round(const SampleDeal& deal, std::vector<PlayedHand>& played, std::vector<Errand>& errands);
    [[nodiscard]] const Build& build() const { return context_; }
    /// The mean score of a hand that spends no discard or further hand. It is the half of a split if it has a card.
    double play_plainly(const SampleDeal& deal, std::optional<Card> split_card, const DealerOdds* odds);

private:
    void begin(const SampleDeal& deal);
    /// Returns the score of the hand, if it ended by staying.
    std::optional<double> play_hand();
    Card next_card();
    [[nodiscard]] bool allows(Action action) const { return round_.check({action}, rules_).allowed(); }
    double score_of(const Hand& hand, Settlements& settlements);
    double score_with(Card card);

    Move choose(double score);
    Move best_removal(Action action);
    bool is_safe(int room);

    const TableRules& rules_;
    Standing start_;
    ScoringContext context_;
    DealerModel& dealer_;
    double usual_;
    double usual_bust_ = 0;
    double double_gain_ = 0;
    double split_gain_ = 0;
    int hands_played_ = 0;

    RoundState round_;
    const SampleDeal* deal_ = nullptr;
    const DealerOdds* odds_ = nullptr;
    std::size_t drawn_ = 0;
    std::vector<Card> deck_;
    FixedList<std::uint8_t, smallest_deck> swapped_;  ///< Where each card dealt was, to put the deck back in order.
    Settlements in_play_;
    Settlements imagined_;
};

}  // namespace jokerjack::planner
