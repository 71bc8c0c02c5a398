#pragma once

#include "../parts/layout.hpp"
#include "jokerjack/domain/commands.hpp"

namespace jokerjack::scenes {

using layout::parlour;

/// The jokers and the lesson stand in the alcoves, and the rest lie on the counter.
enum Spot : std::uint8_t { LessonShelf = 3, TrickShelf, PackShelf, PerkShelf, Shelves };

/// The place in the shop that each spot shows.
inline constexpr std::array<Buy, Shelves> places_shown{
    {{0}, {1}, {2}, {0, Shelf::Lesson}, {0, Shelf::Trick}, {0, Shelf::Pack}, {0, Shelf::Perk}}};

struct ShelfLayout {
    Rect picture;
    Rect name;
    Rect description;
    Rect button;
    Align align;
};

/// This follows the picture of the parlour.
constexpr ShelfLayout shelf_layout(std::size_t shelf) {
    if (shelf < TrickShelf) {
        const Rect ticket{parlour.x + 20 + 182 * real(shelf), parlour.y + 261, 176, 111};
        return {Rect::around({ticket.centre().x, parlour.y + 174}, {110, 154}), ticket.row(0, 22),
                ticket.row(22, 52).inset(3, 0), ticket.last_row(32).inset(10, 0), Align::Centre};
    }
    const Rect tray{parlour.x + 22 + 246 * real(shelf - TrickShelf), parlour.y + 392, 228, 114};
    const Rect ticket = tray.after(78);
    return {Rect::around(tray.column(0, 70).centre(), {70, 98}), ticket.row(0, 20), ticket.row(21, 58),
            ticket.last_row(30).column(0, 146), Align::Start};
}

}  // namespace jokerjack::scenes
