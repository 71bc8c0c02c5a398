#pragma once

#include <vector>

#include "wares.hpp"

namespace jokerjack::scenes {

/// What flies about for a moment and means nothing afterwards.
class Effects {
public:
    void pop(RichText words, Vec at, Colour plate, const ui::TextStyle& style);
    void sparks(Vec from, int count, Colour colour, float speed);
    /// A ring that spreads to this radius.
    void ripple(Vec from, float radius, Colour colour);
    /// A flash from one thing to another that it acts on.
    void beam(Vec from, Vec to, Colour colour);
    /// A die tumbles and lands on a six.
    void roll_die(Vec at);
    /// A ware leaves one place, is shown for a moment at a second, and fades on its way to a third.
    struct Route {
        Rect from;
        Rect shown;
        Rect to;
    };
    /// As it fades it takes on the tint.
    void fly(const Ware& ware, const Route& route, Colour tint = palette::white);
    /// A ware that is destroyed drifts this far, chars, and sheds splinters.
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
        bool is_splinter = false;
    };
    struct Flash {
        enum class Kind : std::uint8_t { Ripple, Beam, Die };

        Kind kind{};
        Vec at;
        Vec reach;
        Colour colour;
        float age = 0;
    };
    struct Flight {
        Ware ware;
        Route route;
        Colour tint;
        float age = 0;
    };

    float between(float least, float most);
    void draw_flight(Frame& frame, const Flight& flight) const;
    void add(const Flash& flash);
    static void draw_flash(ui::Canvas& canvas, const Flash& flash);

    std::vector<Flash> flashes_;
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
