#pragma once

#include <optional>

#include "../parts/joker_rack.hpp"
#include "felt.hpp"

namespace jokerjack::scenes {

/// Scoring, a beat at a time: the card or joker jumps, its number pops, the counter rolls, and each
/// tick sounds a little higher than the last.
class ScoreShow {
public:
    ScoreShow(PlayScene& scene, Felt& felt, JokerRack& rack) : scene_(scene), felt_(felt), rack_(rack) {}

    /// After Continue, shows again what the round on the felt scored.
    void recall(std::span<const storage::PlayedHand> hands_played);
    float perform(const Event& event);
    bool update(ui::Tick tick);
    /// In the middle of the table: who won and why, then the sum.
    void compose(Frame& frame) const;

    /// The hand being scored, or scored last.
    [[nodiscard]] const std::optional<HandRanked>& ranked() const { return ranked_; }
    void draw_counters(ui::Canvas& canvas, Rect box) const;

private:
    void compose_total(Frame& frame) const;
    float begin(const HandRanked& ranked);
    float step(const ScoreStep& step);
    /// Makes whoever acts jump, and returns where their figure pops.
    Vec jolt(const ScoreStep& step, float strength);
    float land(const HandScored& scored);
    float celebrate(const TableCleared& cleared);

    PlayScene& scene_;
    Felt& felt_;
    JokerRack& rack_;
    std::optional<HandRanked> ranked_;
    Counter chips_;
    WideDecimal mult_;
    float mult_pulse_ = 0;
    std::optional<Counter> score_;
    Points round_score_;
    std::optional<Ranking> recalled_;
    std::optional<std::size_t> last_card_;
    int steps_ = 0;
    bool bust_pays_more_ = false;
    bool scoring_ = false;  ///< A joker can also act on a hit or a discard.
};

}  // namespace jokerjack::scenes
