#pragma once

#include <vector>

#include "wares.hpp"

namespace jokerjack::scenes {

/// What flies about for a moment and means nothing afterwards.
class Effects {
public:
    void pop(RichText words, Vec at, Colour plate, const ui::TextStyle& style);
    void sparks(Vec from, int count, Colour colour, float speed);
    /// A ware leaves one place, is shown for a moment at a second, and fades on its way to a third.
    struct Route {
        Rect from;
        Rect shown;
        Rect to;
    };
    /// As it fades it takes on the tint.
    void fly(const Ware& ware, const Route& route, Colour tint = palette::white);
    /// A ware that is destroyed drifts this far, and chars.
    void burn(const Ware& ware, Rect from, Vec drift);
    /// Shows at this place a card of the deck being changed or destroyed, with a line that says so.
    void edit_card(const DeckCardChanged& changed, const game::Wording& words, Rect at);
    void shake(float strength) { shake_ = std::max(shake_, strength); }

    bool update(ui::Tick tick);
    void draw(Frame& frame) const;
    [[nodiscard]] Vec shake_offset() const;

private:
    struct Popup {
        RichText words;
        Vec at;
        Colour plate;
        ui::TextStyle style;
        float age = 0;
    };
    struct Spark {
        Vec at;
        Vec velocity;
        Colour colour;
        float life = 0;
    };
    struct Flight {
        Ware ware;
        Route route;
        Colour tint;
        float age = 0;
    };

    float between(float least, float most);
    void draw_flight(Frame& frame, const Flight& flight) const;

    std::vector<Popup> popups_;
    std::vector<Spark> sparks_;
    std::vector<Flight> flights_;
    float shake_ = 0;
    bool still_ = false;
    Random random_;  ///< Its own stream: sparks must never move the game's.
};

/// A figure that rolls to each new value.
class Counter {
public:
    void set(Wide value);
    void jump_to(Wide value) { *this = Counter(value); }
    bool update(ui::Tick tick);

    explicit Counter(Wide value = 0) : from_(value), target_(value) {}
    [[nodiscard]] Wide target() const { return target_; }
    [[nodiscard]] Wide shown() const;
    /// From 1 as it changes down to 0.
    [[nodiscard]] float pulse() const { return (1 - progress_) * (1 - progress_); }

private:
    Wide from_;
    Wide target_;
    float progress_ = 1;
};

}  // namespace jokerjack::scenes
