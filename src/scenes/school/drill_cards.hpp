#pragma once

#include "school_scene.hpp"

// The cards of a drill, as the screen has them so far.
namespace jokerjack::scenes::school {

/// The hands of a question, which slide in from the shoe.
class DealtCards {
public:
    /// If the round `goes_on`, the cards that already lie there are not dealt again. True if any is new.
    bool lay(const game::Felt& felt, bool goes_on);
    bool update(ui::Tick tick);
    void draw(Frame& frame, const RoundRules& rules) const;
    /// The same for the ear.
    [[nodiscard]] RichText in_words(const game::Wording& words, const RoundRules& rules) const;

private:
    struct Sprite {
        std::optional<Card> face;
        Rect place;
        ui::Spring2 at;
        float wait = 0;    ///< Seconds until it leaves the shoe.
        float turned = 1;  ///< From 0, face down, to 1.
    };

    game::Felt felt_;
    std::vector<Sprite> sprites_;  ///< The dealer's come first.
};

/// Shows cards one at a time, in real time whatever the speed of animations.
class FlashedCards {
public:
    explicit FlashedCards(std::vector<Card> cards = {}) : cards_(std::move(cards)) {}

    [[nodiscard]] bool is_waiting() const { return !cards_.empty() && !started_; }
    [[nodiscard]] bool is_over() const { return shown_ == cards_.size(); }
    void start() { started_ = true; }
    bool update(ui::Tick tick, int cards_a_minute, const Context& context);
    void draw(Frame& frame) const;

private:
    std::vector<Card> cards_;
    std::size_t shown_ = 0;  ///< And gone again.
    bool started_ = false;
    bool in_sight_ = false;
    float seconds_ = 0;  ///< Since a card last came or went.
    float arrived_ = 1;
};

}  // namespace jokerjack::scenes::school
