#include "mod_mark.hpp"

#include "jokerjack/storage/mod.hpp"

namespace jokerjack::scenes {

void draw_mod_mark(Frame& frame, const storage::Mod* mod, Rect picture) {
    if (mod == nullptr) return;
    constexpr auto style = styles::fine.bold().in(palette::white).up_to(13);
    const auto width_of = [&](const std::string& name) { return frame.canvas.measure(name, 1e4F, style).x + 12; };
    const float room = std::max(picture.width + 24, 104.F);
    std::size_t characters = 24;
    while (characters > 2 && width_of(head_of(mod->title(), characters)) > room) --characters;

    const std::string name = head_of(mod->title(), characters);
    const Rect ribbon = Rect::around({picture.centre().x, picture.y + 6}, {width_of(name), 18});
    frame.canvas.fill(ribbon, palette::midnight, 4);
    frame.canvas.outline(ribbon, palette::light_brass, 1, 4);
    frame.canvas.text(name, ribbon, style);
}

ui::Tip with_mod_named(ui::Tip tip, const storage::Mod* mod, const game::Wording& words) {
    if (mod == nullptr) return tip;
    const std::string name = head_of(mod->title(), storage::mod_limits::title_length);
    tip.body += RichText("\n") + words("mods.item", {{"name", name}}).in(Tone::Faint);
    return tip;
}

}  // namespace jokerjack::scenes
