#include "level_list.hpp"

#include "../parts/doors_layout.hpp"
#include "../parts/run_sidebar.hpp"
#include "../parts/wares.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect level_strip{layout::parlour.x, 146, 844, 37};

bool lesson_on_show(Ranking ranking, const Shop& shop) {
    return shop.prizes.empty() ? shop.shows(ranking) : std::ranges::count(shop.prizes, Ware(ranking)) > 0;
}

}  // namespace

Rect place_of_level(Ranking ranking, const RunView& view) {
    if (!offers_two_doors(view)) return RunSidebar::free_area.inset(4, 0).row(19.6F * real(index_of(ranking)), 19.6F);
    // One name is much longer than the others.
    constexpr float extra = 34;
    const Rect cell =
        level_strip.column(0, level_strip.width - extra).cell(index_of(ranking), names_of<Ranking>.size());
    if (ranking == Ranking::StraightFlush) return cell.column(0, cell.width + extra);
    return cell.moved({ranking > Ranking::StraightFlush ? extra : 0, 0});
}

void compose_levels(Frame& frame, const RunView& view) {
    ui::Canvas& canvas = frame.canvas;
    const bool in_strip = offers_two_doors(view);
    if (in_strip) plaque(canvas, level_strip);
    for (const Ranking ranking : all<Ranking>()) {
        const Rect place = place_of_level(ranking, view);
        const int lessons = view.lessons[ranking];
        frame.controls.add(
            {.id = "level-" + std::string(name_of(ranking)),
             .box = place,
             .tip = {frame.words.name(ranking) + " · " + frame.words("run.level", {{"level", lessons + 1}}),
                     ranking_needs(frame.words, ranking, view.round.rules)},
             .pointer_only = true,
             .tip_beside = true});
        if (lesson_on_show(ranking, view.shop))
            canvas.fill(in_strip ? place.inset(1) : place.inset(-4, 0), palette::brass.faded(0.22F));

        const BaseScore base = view.content->rankings[ranking].at_level(lessons + 1);
        const RichText name = frame.words.name(ranking).in(lessons > 0 ? Tone::Plain : Tone::Faint) +
                              RichText(lessons > 0 ? " " + std::to_string(lessons + 1) : "", Tone::Good);
        const RichText figures =
            RichText(show(base.chips), Tone::Chips) + " × " + RichText(game::show_mult(base.mult), Tone::Mult);
        if (in_strip) {
            canvas.text(name, place.inset(1, 0).row(2, 16), styles::fine);
            canvas.text(figures, place.inset(1, 0).row(17, 18), styles::note.bold());
        } else {
            figure_row(canvas, place, name, figures, styles::note);
        }
    }
}

}  // namespace jokerjack::scenes
