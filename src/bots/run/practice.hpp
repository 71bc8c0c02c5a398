#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "hand_judge.hpp"
#include "jokerjack/domain/core/random.hpp"

// The expert learns what a build can do by playing whole tables out with it, by rule of thumb.
namespace jokerjack::bots {

/// Shuffles of one deck. Every build is tried on the same ones, so that luck does not choose between them.
class PracticeDeals {
public:
    struct Deal {
        std::array<Card, 16> cards;
        std::array<Card, 2> dealer;
        float luck = 0;
    };
    static constexpr std::size_t hands_per_table = 6;
    static constexpr std::size_t tables = 64;

    PracticeDeals(std::vector<Card> deck, Random random);

    [[nodiscard]] const Deal& at(std::size_t table, std::size_t hand) const {
        return deals_[(table * hands_per_table + hand) % deals_.size()];
    }

private:
    std::vector<Deal> deals_;
};

/// Averages over the tables of a practice, each played to its last hand.
struct Form {
    static constexpr std::size_t most_hands = 24;

    double log_score = 0;  ///< The mean logarithm, which minds a bad table more than it likes a good one.
    double score = 0;
    std::array<double, most_hands> by_hands_left{};  ///< The score of the hand that leaves so many.
    double chips = 0;                                ///< Of a hand, as is `mult`.
    double mult = 0;
    double dollars = 0;
    std::array<double, most_joker_slots> growth{};
    EnumMap<Ranking, double> levels;
    EnumMap<Ranking, double> share;  ///< Of the score.
};

/// The tables that one build has played. It plays more only when they are asked for.
class Practice {
public:
    /// The content and the deals must outlive it.
    Practice(const ScoringContext& start, const PracticeDeals& deals);
    Practice(const Practice&) = delete;
    Practice& operator=(const Practice&) = delete;
    ~Practice();

    double log_score(std::size_t table);
    /// Over at least so many tables.
    Form form(std::size_t tables);
    /// The mean log score of the same hands with other holdings, which is far quicker than new play.
    double rescored(const Jokers& jokers, const Lessons& lessons, Dollars money, std::size_t tables);

private:
    class Sparring;
    friend double practise_half(const ScoringContext&, const PracticeDeals&, Card, const DealerOdds&);

    std::unique_ptr<Sparring> sparring_;
};
/// The mean score of a half of a split that starts with this card, without discards.
double practise_half(const ScoringContext& start, const PracticeDeals& deals, Card card, const DealerOdds& dealer);

}  // namespace jokerjack::bots
