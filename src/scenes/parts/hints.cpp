#include "hints.hpp"

#include "../guided_navigation.hpp"

namespace jokerjack::scenes {

std::optional<Hint> due_hint(const game::PublicSession& session, std::span<const Hint> fitting) {
    if (session.watching() || session.guiding()) return std::nullopt;
    for (const Hint hint : fitting) {
        if (!session.settings().hints_seen.contains(hint)) return hint;
    }
    return std::nullopt;
}

void mark_seen(game::PublicSession& session, Hint hint) {
    session.change_settings([hint](game::Settings& settings) { settings.hints_seen.insert(hint); });
}

void compose_hint(Frame& frame, Hint hint, Rect box) {
    game::PublicSession& session = frame.context.session;
    // The offer stands in for the first hint, and like any hint it leaves the table's controls free.
    const bool offers = hint == Hint::Goal && session.offers_guided_table();
    if (offers) box.width += 120;
    plaque(frame.canvas, box, offers ? palette::good : palette::light_brass);
    const Rect inside = box.inset(14, 6);
    Rect room = inside.column(0, inside.width - 122);
    if (offers) {
        button(frame, {.id = "guided",
                       .box = Rect::around(room.last_column(140).centre(), {140, 68}),
                       .label = frame.words("guided.accept"),
                       .press = [&context = frame.context] { go_to_guided_table(context); },
                       .look = Look::Brass,
                       .action = InputAction::Learn});
        room.width -= 152;
    }
    frame.canvas.text(offers ? frame.words("guided.offer") : frame.words.of("hint", hint), room,
                      (offers ? styles::lead : styles::body).aligned(Align::Start));
    const Rect buttons = Rect::around(inside.last_column(112).centre(), {112, 68});
    button(frame,
           {.id = "hint-seen", .box = buttons.row(0, 30), .label = frame.words("hint.seen"), .press = [&session, hint] {
                mark_seen(session, hint);
            }});
    button(frame,
           {.id = "hint-skip", .box = buttons.last_row(30), .label = frame.words("hint.skip"), .press = [&session] {
                session.change_settings([](game::Settings& settings) {
                    for (const Hint each : all<Hint>()) settings.hints_seen.insert(each);
                });
            }});
}

}  // namespace jokerjack::scenes
