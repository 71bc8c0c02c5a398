#pragma once

#include "../parts/widgets.hpp"
#include "acclaim.hpp"

namespace jokerjack::scenes {

/// What the room does about a score that clears the table. Everything in it is worked out from the time since the score
/// landed, and ends in a picture that stays; with reduced motion that picture is there from the start.
class Celebration {
public:
    struct Feat {
        Points score;
        Points target;
        bool in_one_hand = false;
    };

    /// The count has come this far, so the lamps and then the sunburst come on ahead of the score.
    void warm_to(Acclaim acclaim) { acclaim_ = acclaim; }
    void begin(Acclaim acclaim, const Feat& feat);
    bool update(ui::Tick tick);

    /// Before and after the cards.
    void draw_under(Frame& frame) const;
    void draw_over(Frame& frame) const;

    [[nodiscard]] Acclaim acclaim() const { return acclaim_; }
    [[nodiscard]] bool has_reached(Acclaim acclaim) const { return feat_ && acclaim_ >= acclaim; }
    /// Whether the target's bar, on its way out of the sidebar, has come to the dealer's cards.
    [[nodiscard]] bool has_rammed_the_cards() const;

private:
    static constexpr float giant_score_lands = 1.25F;

    void draw_sunburst(Frame& frame) const;
    void draw_lamps(Frame& frame) const;
    void draw_confetti(ui::Canvas& canvas) const;
    void draw_flying_chips(ui::Canvas& canvas) const;
    void draw_ribbon(Frame& frame) const;

    // celebration_absurd.cpp
    void draw_runaway_bar(Frame& frame) const;
    void draw_buried_house(Frame& frame) const;
    void draw_giant_score(ui::Canvas& canvas) const;
    void draw_quip(Frame& frame) const;

    /// From 0 to 1 over these seconds of the celebration, slowing as it arrives.
    [[nodiscard]] float eased(float from, float seconds) const { return ui::ease_out((age_ - from) / seconds); }

    Acclaim acclaim_{};
    std::optional<Feat> feat_;
    float age_ = 0;
    float sunburst_ = 0;
};

}  // namespace jokerjack::scenes
