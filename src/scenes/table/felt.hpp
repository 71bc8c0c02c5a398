#pragma once

#include <optional>
#include <vector>

#include "../parts/widgets.hpp"

namespace jokerjack::scenes {

/// The cards as the screen has them so far. Events move them; nothing here knows a rule.
class Felt {
public:
    struct Sprite {
        std::optional<Card> face;
        Side owner{};
        ui::Spring2 at;
        ui::Spring width;
        ui::Spring tilt;
        ui::Spring swell;  ///< Its jump as it scores.
        float lean = 0;    ///< The tilt that it comes to rest at.
        float turned = 0;  ///< From 0, face down, to 1.
        Rect place;        ///< Where it is heading.
        bool lifted = false;
        bool dimmed = false;
        std::optional<Colour> halo;

        [[nodiscard]] bool shows_face() const { return turned > 0.5F; }
    };

    struct Row {
        std::vector<Sprite> cards;
        Total total;
        Total shown_total;  ///< It waits for a card that is being turned over.
        bool doubled = false;
        std::optional<HandResult> result;
        RichText note;  ///< What it scored.
        bool cannot_lose = false;

        [[nodiscard]] Rect bounds() const;
    };

    explicit Felt(const RoundView& view);

    /// Returns the seconds that the event deserves.
    float perform(const Event& event, const Context& context);
    /// Null unless the card is in one of the player's hands.
    [[nodiscard]] Sprite* find(Card card);
    bool update(ui::Tick tick);
    void draw(Frame& frame) const;
    [[nodiscard]] bool agrees_with(const RoundView& view) const;

    std::vector<Row> hands;
    Row dealer;
    std::optional<std::size_t> turn;
    std::optional<Sprite> sleeve;
    EnumMap<Side, std::size_t> cards_left;
    std::optional<Card> next_card;
    EnumMap<Side, Counting> counting;  ///< Where it is not the usual one, the felt says so.
    bool upset = false;  ///< A huge score has shoved the dealer's cards aside, and knocked the player's askew.

private:
    Sprite from_deck(Side side, std::optional<Card> face) const;
    float deal(const CardDealt& dealt, const Context& context);
    float remove(const CardRemoved& removed, const Context& context);
    float take(const CardTaken& taken, const Context& context);
    float change(const CardChanged& changed, const Context& context);
    void sweep(Sprite sprite);
    void lay_out();
    void knock_about();
    void draw_deck(Frame& frame, Side side) const;
    void draw_hand(Frame& frame, const Row& hand) const;
    void draw_dealer_badge(Frame& frame) const;
    void draw_badges(Frame& frame) const;

    bool shared_deck_;
    std::vector<Sprite> leaving_;
    float shuffling_ = 0;
    Side shuffled_side_{};
};

}  // namespace jokerjack::scenes
