#pragma once

#include "../parts/layout.hpp"
#include "jokerjack/domain/commands.hpp"
#include "jokerjack/storage/settings.hpp"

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
    Rect backing;  ///< What to cover of the parlour, where the words need more than its own tickets.
};

/// This follows the picture of the parlour. For larger text the pictures give up some of their room to the words.
constexpr ShelfLayout shelf_layout(std::size_t shelf, storage::TextSize text) {
    const bool large = text != storage::TextSize::Normal;
    if (shelf < TrickShelf) {
        const float rise = large ? 62 : 0;
        const Rect ticket{parlour.x + 20 + 182 * real(shelf), parlour.y + 261 - rise, 176, 111 + rise};
        const Vec picture = large ? Vec{70, 98} : Vec{110, 154};
        return {Rect::around({ticket.centre().x, ticket.y - (large ? 6.F : 10.F) - picture.y / 2}, picture),
                ticket.row(0, 22),
                ticket.row(22, 54 + rise).inset(large ? 1 : 3, 0),
                ticket.last_row(32).inset(10, 0),
                Align::Centre,
                large ? ticket.inset(-3, -2) : Rect{}};
    }
    const Rect tray{parlour.x + 22 + 246 * real(shelf - TrickShelf), parlour.y + 392, 228, 114};
    if (large) {
        const Rect card = tray.inset(-1, -5);
        return {card.row(1, 52).column(0, 37),
                card.after(46).row(0, 22),
                card.last_row(69),
                card.after(46).row(24, 29),
                Align::Start,
                card.inset(-6, -2)};
    }
    const Rect ticket = tray.after(78);
    return {Rect::around(tray.column(0, 70).centre(), {70, 98}), ticket.row(0, 20), ticket.row(21, 58),
            ticket.last_row(30).column(0, 146), Align::Start};
}

}  // namespace jokerjack::scenes
