#pragma once

#include <optional>

#include "../parts/joker_rack.hpp"
#include "celebration.hpp"
#include "felt.hpp"
#include "tempo.hpp"

namespace jokerjack::scenes {

/// Scoring, a beat at a time: the card or joker jumps, its number pops, the counter rolls, and each
/// tick sounds a little higher than the last. It all grows with the score's share of the target.
class ScoreShow {
public:
    /// `before` is kept as the run stood before the command whose events are being shown.
    ScoreShow(PlayScene& scene, const RunView& before, Felt& felt, JokerRack& rack)
        : scene_(scene), before_(before), felt_(felt), rack_(rack) {}

    /// After Continue, shows again what the round on the felt scored.
    void recall(std::span<const storage::PlayedHand> hands_played);
    /// `asked` is the beat that the rest of the table wants for the event. Returns the one that it gets.
    float perform(const Event& event, float asked);
    bool update(ui::Tick tick);
    /// In the middle of the table: who won and why, then the sum.
    void compose(Frame& frame) const;

    /// The hand being scored, or scored last.
    [[nodiscard]] const std::optional<HandRanked>& ranked() const { return ranked_; }
    [[nodiscard]] const Celebration& celebration() const { return celebration_; }
    void draw_counters(ui::Canvas& canvas, Rect box) const;

private:
    /// What a look at the events ahead has found.
    struct Plan {
        Acclaim acclaim{};
        Points table_score;  ///< Before this round.
        bool in_one_hand = false;
        int steps = 0;
    };

    void look_ahead();
    float begin(const HandRanked& ranked);
    float step(const ScoreStep& step);
    /// Makes whoever acts jump, and returns where their figure pops.
    Vec jolt(const ScoreStep& step, float strength);
    void sound_off(std::string_view sound);
    void warm_up(const ScoreStep& step);
    float land(const HandScored& scored);
    float celebrate();

    // score_plaque.cpp
    void compose_result(Frame& frame) const;
    void compose_total(Frame& frame) const;
    void draw_factors(Frame& frame, const Felt::Row& hand, Rect box, Colour colour) const;
    [[nodiscard]] ui::TextStyle score_style() const;

    PlayScene& scene_;
    const RunView& before_;
    Felt& felt_;
    JokerRack& rack_;
    Tempo tempo_;
    Celebration celebration_;
    std::optional<Plan> plan_;
    std::optional<HandRanked> ranked_;
    Counter chips_;
    WideDecimal mult_;
    float mult_pulse_ = 0;
    std::optional<Counter> score_;
    Points round_score_;
    std::optional<Ranking> recalled_;
    std::optional<std::size_t> last_card_;
    int steps_ = 0;
    int repeats_ = 0;
    float since_tick_ = 0;
    bool scoring_ = false;  ///< A joker can also act on a hit or a discard.
};

}  // namespace jokerjack::scenes
