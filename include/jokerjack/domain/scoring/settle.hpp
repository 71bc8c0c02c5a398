#pragma once

#include <deque>
#include <span>
#include <vector>

#include "jokerjack/domain/round/dealer_odds.hpp"
#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack {

/// One way in which a round can turn out.
struct Settlement {
    double chance = 0;
    Outcome outcome{};  ///< Of the last hand.
    Points score;       ///< Of all the hands together.
    /// The last hand up to its outcome, which settlements may share. It says where the round leaves the player.
    const HandScore* last = nullptr;
};

/// It keeps its memory from one settling to the next.
class Settlements {
public:
    Settlements() = default;
    Settlements(const Settlements&) = delete;
    Settlements& operator=(const Settlements&) = delete;

    [[nodiscard]] const Settlement* begin() const { return all_.data(); }
    [[nodiscard]] const Settlement* end() const { return all_.data() + all_.size(); }
    [[nodiscard]] const Settlement& front() const { return all_.front(); }
    [[nodiscard]] double mean_score() const;
    /// The jokers took more chances than were listed, so these are a sample.
    [[nodiscard]] bool are_sampled() const { return sampled_; }

private:
    friend class Settler;

    struct Scored {
        HandScore last;
        Points earlier;
        double likelihood = 1;
    };
    std::vector<Settlement> all_;
    std::deque<Scored> scored_;
    bool sampled_ = false;
};

/// The finished hands of a round, from left to right.
struct FinishedHands {
    std::span<const Hand> hands;
    bool more_follow = false;  ///< Halves of a split, for which the dealer will play even if these are all bust.
    /// Where the context has no luck, each way in which the first so many of the jokers' chances can fall is a
    /// settlement of its own.
    int chances_listed = 3;
};

/// Judges and scores the hands, in order, against each way in which the dealer may end. Real play passes the one ending
/// that came, and a preview or a search passes them all. Endings that turn out alike are merged.
///
/// It changes nothing but `settlements`, which it overwrites, and the context's luck.
void settle(FinishedHands round, std::span<const DealerEnding> endings, const ScoringContext& context,
            Settlements& settlements, EventSink events = {});

}  // namespace jokerjack
