#include "feat_art.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float prize_width = 60;

/// The prizes stand in a row at the right end of the area.
Rect place_of_prize(const game::FeatCard& feat, std::size_t index, Rect area) {
    const Rect row = area.last_column(prize_width * real(feat.opens.size()));
    return item_box(feat.opens[index].kind, row.column(prize_width * real(index), prize_width).inset(2, 0));
}

Rect beside_prizes(const game::FeatCard& feat, Rect area) {
    return area.column(0, area.width - prize_width * real(feat.opens.size()) - 10);
}

}  // namespace

void compose_feat(Frame& frame, const game::FeatCard& feat, Rect box) {
    ui::Canvas& canvas = frame.canvas;
    plaque(canvas, box, feat.done ? palette::light_brass : palette::dull_brass);
    const Rect inside = box.inset(12, 7);
    const Rect story = beside_prizes(feat, inside);
    explain(frame, "feat-" + feat.id, story,
            {feat.name, feat.opens.empty() ? feat.task : frame.words("feats.opens", {{"items", feat.names_opened()}})});
    canvas.text(
        feat.name, story.row(0, 24),
        styles::lead.bold().up_to(20).in(feat.done ? palette::light_brass : palette::ivory).aligned(Align::Start));
    canvas.text(feat.task, story.row(25, story.height - 44), styles::note.up_to(15).aligned(Align::Start).at_top());
    const Rect foot = story.last_row(18);
    const ui::TextStyle figures = styles::note.up_to(14).in(feat.done ? palette::good : palette::faint);
    const float bar = std::clamp(foot.width - canvas.measure(feat.progress, foot.width, figures).x - 14, 20.F, 120.F);
    meter(canvas, foot.column(0, bar).inset(0, 5), real(feat.share()),
          feat.done ? ui::Fill{palette::good, palette::jade} : ui::Fill{palette::light_brass, palette::brass});
    canvas.text(feat.progress, foot.after(bar + 10), figures.aligned(Align::Start));

    const game::Unlocks unlocks = frame.context.session.unlocks();
    for (std::size_t i = 0; i < feat.opens.size(); ++i) {
        const game::Item& prize = feat.opens[i];
        const Rect place = place_of_prize(feat, i, inside);
        draw_item(frame, prize, place, unlocks.lock_on(prize) ? Shade::Dim : Shade::Full);
        explain(frame, "prize-" + prize.id, place, item_tip(frame.words, prize));
    }
}

void draw_feat_news(Frame& frame, const game::FeatCard& feat, Rect box) {
    ui::Canvas& canvas = frame.canvas;
    canvas.glow(box.centre(), box.size() * 0.8F, palette::money.faded(0.45F), palette::money.faded(0));
    panel(canvas, box);
    const Rect inside = box.inset(20, 13);
    const Rect story = beside_prizes(feat, inside);
    canvas.text(frame.words("feats.announced") + ": " + feat.name, story.row(0, 28),
                styles::subhead.up_to(22).in(palette::light_brass).aligned(Align::Start));
    const RichText opened =
        feat.opens.empty() ? "" : "\n" + frame.words("feats.opens", {{"items", feat.names_opened()}});
    canvas.text(feat.task + opened.in(Tone::Good), story.last_row(story.height - 29),
                styles::body.up_to(16).aligned(Align::Start));
    for (std::size_t i = 0; i < feat.opens.size(); ++i)
        draw_item(frame, feat.opens[i], place_of_prize(feat, i, inside));
}

}  // namespace jokerjack::scenes
