#pragma once

#include <optional>

#include "layout.hpp"

namespace jokerjack::scenes {

/// What the racks of jokers and of tricks share: one strip of the screen, and the player's one hand to pick with.
struct Racks {
    /// Where a thing appears that comes from no shelf and no joker.
    static constexpr Rect nowhere = Rect::around(layout::middle.centre(), {100, 140});

    int joker_slots = 0;
    int trick_slots = 0;
    std::optional<std::size_t> chosen_joker;
    std::optional<std::size_t> chosen_trick;

    /// From one slot to the next. Everything shrinks alike as slots are added.
    [[nodiscard]] float step() const {
        return std::min(100.F, (layout::rack.width - 14) / real(std::max(1, joker_slots + trick_slots)));
    }
    [[nodiscard]] Vec size() const { return Vec{0.9F, 1.26F} * step(); }
    [[nodiscard]] Rect joker(std::size_t slot) const { return slot_at(step() * real(slot)); }
    [[nodiscard]] Rect trick(std::size_t slot) const {
        return slot_at(layout::rack.width - size().x - step() * (real(trick_slots) - 1 - real(slot)));
    }
    /// For the buttons of whatever has been picked up from this place.
    [[nodiscard]] static Rect choices_under(Rect place) {
        Rect row = Rect::around({place.centre().x, layout::rack.bottom() + 26}, {204, 34});
        row.x = std::clamp(row.x, layout::rack.x, layout::rack.right() - row.width);
        return row;
    }
    void put_down() { chosen_joker = chosen_trick = std::nullopt; }

private:
    [[nodiscard]] Rect slot_at(float from_left) const {
        return layout::rack.column(from_left, size().x).last_row(size().y);
    }
};

}  // namespace jokerjack::scenes
