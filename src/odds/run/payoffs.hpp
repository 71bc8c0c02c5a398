#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "dealer_endings.hpp"
#include "position.hpp"

namespace jokerjack::odds::run {

struct Payoff {
    double chance = 0;
    double score = 0;
    Allowance refund;
};

double mean_score(std::span<const Payoff> payoffs);

/// What a finished hand scores against each of the dealer's endings, by the domain's own `judge` and
/// `score_hand`. Each hand is scored once and remembered.
class Payoffs {
public:
    /// `earlier` are the halves of a split already played. Their scores are included.
    Payoffs(const RunView& view, DealerEndings dealer, std::span<const Hand> earlier = {});

    /// `left` is what remains when the hand ends. The span lasts until the next call.
    std::span<const Payoff> of(const Hand& hand, Allowance left);
    /// Equal for hands that are sure to score alike.
    [[nodiscard]] Key key_of(const Hand& hand) const;
    [[nodiscard]] const Interests& interests() const { return interests_; }
    [[nodiscard]] std::int64_t hands_scored() const { return hands_scored_; }

private:
    /// Where scoring stands when it comes to the hand in play.
    struct Opening {
        const DealerEnding* dealer = nullptr;
        ScoringContext context;
        Points score;
        bool like_previous = false;  ///< It differs from the one before in the dealer's total alone.
    };
    /// Discards made since the view, whether it is the last hand, and whether the dealer draws.
    using Circumstances = std::tuple<int, bool, bool>;
    struct Stretch {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    [[nodiscard]] bool awaits_dealer(const Hand& hand) const;
    std::vector<Opening>& openings(Circumstances circumstances);
    Stretch score(const Hand& hand, Circumstances circumstances);

    const RunView& view_;
    DealerEndings dealer_;
    std::span<const Hand> earlier_;
    Interests interests_;
    std::map<Circumstances, std::vector<Opening>> openings_;
    KeyTable<Stretch> known_;
    std::vector<Payoff> payoffs_;
    std::int64_t hands_scored_ = 0;
};

}  // namespace jokerjack::odds::run
