#include "house_rules.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float endless_line = 1e4F;

RichText packed_rules(const ui::Canvas& canvas, std::span<const RichText> rules, float width,
                      const ui::TextStyle& style) {
    RichText done;
    RichText line;
    for (const RichText& rule : rules) {
        RichText longer = line.empty() ? rule : line + "  ·  " + rule;
        if (line.empty() || canvas.measure(longer, endless_line, style).x <= width) {
            line = std::move(longer);
        } else {
            done += std::exchange(line, rule) + "\n";
        }
    }
    return done + line;
}

}  // namespace

void draw_house_rules(ui::Canvas& canvas, std::span<const RichText> rules, Rect box, Colour ink, Align align) {
    // The setting for larger text is followed for as long as there is room.
    constexpr std::array sizes{styles::body, styles::body.up_to(16), styles::note.up_to(14), styles::fine.up_to(12)};
    for (const ui::TextStyle& style : sizes) {
        const RichText lines = packed_rules(canvas, rules, box.width, style);
        if (&style == &sizes.back() || canvas.measure(lines, box.width, style).y <= box.height)
            return canvas.text(lines, box, style.in(ink).aligned(align).at_top());
    }
}

}  // namespace jokerjack::scenes
