// A lost run: the room after closing time, and the house's bill for the evening.

#include "../parts/portrait.hpp"
#include "ending_scene.hpp"
#include "jokerjack/game/debrief.hpp"
#include "run_summary.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect winners_side{30, 20, 370, 596};
constexpr Rect bill{424, 20, 432, 596};
constexpr Rect losers_side{880, 20, 370, 596};

constexpr Colour night = Colour::hex(0x0A101E);
constexpr Colour moonlight = Colour::hex(0xA9C0E0);
constexpr Colour bill_paper = Colour::hex(0xEFE6CF);
constexpr Colour bill_ink = Colour::hex(0x1E1A17);
constexpr Colour faded_ink = Colour::hex(0x5C5346);

game::Debrief debrief_of(const game::PublicSession& session, const RunView& view) {
    using Hands = std::span<const storage::PlayedHand>;
    return game::debrief(view, session.watching() ? Hands() : Hands(session.played_record()->hands), session.words());
}

class DefeatScene final : public EndingScene {
public:
    explicit DefeatScene(Context& context) : EndingScene(context, {}), debrief_(debrief_of(session(), view())) {}

    bool update(ui::Tick tick) override {
        const bool arriving = arrived_ < 1;
        ui::approach(arrived_, 1, 1.1F, tick);
        return arriving;
    }

private:
    void compose_scene(Frame& frame, Medium medium) const override {
        ui::Canvas& canvas = frame.canvas;
        const float arrived = medium == Medium::Picture ? 1 : arrived_;
        canvas.backdrop("defeat", [&] { paint_room(canvas); });
        canvas.opacity = ui::ease_out(arrived * 2);
        compose_winner(frame);
        compose_belongings(frame, medium);
        canvas.shift = {0, -60 * (1 - canvas.opacity)};
        compose_bill(frame, ui::ease_out(arrived));
        canvas.shift = {};
        canvas.opacity = 1;
        if (medium == Medium::Picture)
            canvas.picture("ornaments/divider", Rect::around({bill.centre().x, 676}, {420, 24}), {.tint = moonlight});
    }

    static void paint_room(ui::Canvas& canvas) {
        const Rect window = canvas.viewport().whole_window();
        canvas.fill(window, {Colour::hex(0x16223C), night});
        canvas.tile("endings/rain", window, {160, 160});
        canvas.glow({winners_side.centre().x, 220}, {330, 330}, moonlight.faded(0.18F), moonlight.faded(0));
        canvas.fill({window.x, 634, window.width, window.bottom() - 634}, {Colour::hex(0x05080F), night});
        canvas.fill({window.x, 634, window.width, 1}, moonlight.faded(0.25F));
        canvas.picture("endings/closing-time", winners_side.row(56, 370));
    }

    void compose_winner(Frame& frame) const {
        ui::Canvas& canvas = frame.canvas;
        canvas.text(frame.words(view().endless ? "run-end.endless" : "run-end.lost"), winners_side.row(0, 50),
                    styles::title.in(moonlight));
        const Rect seat = Rect::around(winners_side.row(156, portrait_size.y).centre(), portrait_size);
        if (const DealerSpec* dealer = view().dealer) {
            draw_portrait(frame, *dealer, seat, Expression::Pleased);
            explain(frame, "winner", seat, {frame.words.name(*dealer), frame.words.describe(*dealer)});
        } else {
            draw_portrait(canvas, "stand-in", seat, Expression::Pleased);
        }
        compose_win_kept(frame);
    }

    /// A run that was won and played on is still won.
    void compose_win_kept(Frame& frame) const {
        if (!view().endless) return;
        const Rect note = winners_side.row(392, 44).inset(30, 0);
        plaque(frame.canvas, note, palette::money);
        frame.canvas.picture(emblem_of_win(view()), Rect::around(note.column(0, 44).centre(), {56, 56}));
        frame.canvas.text(frame.words("run-end.still-won"), note.after(54).inset(4, 2),
                          styles::body.bold().in(palette::money));
    }

    void compose_belongings(Frame& frame, Medium medium) const {
        const Rect shelf = losers_side.row(0, 152);
        plaque(frame.canvas, shelf);
        caption(frame.canvas, frame.words("run-end.build"), shelf.inset(14, 10).row(0, 20), Align::Start);
        const Rect row = shelf.inset(14, 12).last_row(104);
        const std::size_t held = view().jokers.size();
        if (held == 0) frame.canvas.text(frame.words("run-end.no-jokers"), row, styles::lead.in(palette::faint));
        for (std::size_t slot = 0; slot < held; ++slot) {
            const Rect place = place_in_line_up(row, slot, held);
            compose_held(frame, view(), slot, place.moved({0, row.centre().y - place.centre().y}));
        }
        compose_best_hand(frame, view(), losers_side.row(160, 140));
        compose_setup(frame, view(), losers_side.row(308, 54));
        compose_chart(frame, view(), losers_side.last_row(226));
        compose_corner(frame, winners_side.last_row(156), medium);
    }

    static void paint_paper(ui::Canvas& canvas) {
        constexpr int teeth = 24;
        const Rect sheet = bill.row(0, bill.height - 9);
        canvas.fill(sheet.moved({6, 8}), palette::black.faded(0.45F));
        canvas.fill(sheet, {Colour::hex(0xF8F2E2), bill_paper});
        for (int tooth = 0; tooth < teeth; ++tooth) {
            const Rect edge = bill.last_row(10).cell(tooth, teeth);
            canvas.polygon(
                std::array{Vec{edge.x, edge.y}, Vec{edge.right(), edge.y}, Vec{edge.centre().x, edge.bottom()}},
                bill_paper);
        }
        canvas.outline(sheet.inset(8), faded_ink.faded(0.5F));
    }

    /// Tones are made for dark grounds, so everything on the paper is plain.
    void compose_bill(Frame& frame, float filled) const {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        const TableRecord& table = view().table;
        const Rect page = bill.inset(28, 20);
        paint_paper(canvas);
        canvas.text(place_of(table, words).plain(), page.row(0, 22), styles::note.bold().spaced().in(faded_ink));
        canvas.text(debrief_.opponent.plain(), page.row(22, 34), styles::heading.in(bill_ink));
        canvas.text(debrief_.shortfall.plain(), page.row(58, 52), styles::figure.in(palette::oxblood));
        if (table.target.is_at_limit())
            return canvas.text(words("end.beyond-limit").plain(), page.row(130, 120), styles::lead.in(bill_ink));

        const Rect bar = page.row(116, 14);
        canvas.fill(bar, palette::oxblood.faded(0.22F));
        const float share = real(as_double(table.score.value) / as_double(table.target.value));
        // However near it came, a gap is left to see.
        canvas.fill(bar.column(0, std::min(bar.width * share, bar.width - 4) * filled), palette::midnight);
        canvas.outline(bar, bill_ink);
        canvas.text(words.score_of(table).plain(), page.row(132, 26), styles::body.bold().in(bill_ink));

        const RichText heading = words("debrief.next-time");
        const ui::TextStyle heading_style = styles::note.bold().spaced().in(palette::oxblood);
        const Rect rule = page.row(168, 20);
        const float side = (rule.width - canvas.measure(heading, 1e4F, heading_style).x) / 2 - 12;
        for (const Rect line : {rule.column(0, side), rule.last_column(side)}) canvas.fill(line.row(10, 1), faded_ink);
        canvas.text(heading, rule, heading_style);
        compose_takeaways(canvas, page.row(196, 356));
    }

    void compose_takeaways(ui::Canvas& canvas, Rect area) const {
        constexpr float gap = 16;
        const Rect column = area.after(30);
        ui::TextStyle fact = styles::lead.bold().in(bill_ink).aligned(Align::Start);
        ui::TextStyle advice = styles::body.in(bill_ink).aligned(Align::Start);
        const auto height_of = [&](const RichText& words, const ui::TextStyle& style) {
            return canvas.measure(words.plain(), column.width - 2, style).y;
        };
        const auto height_of_all = [&] {
            float height = -gap;
            for (const game::Takeaway& each : debrief_.takeaways)
                height += height_of(each.fact, fact) + height_of(each.advice, advice) + gap;
            return height;
        };
        // Larger text gives way only as far as the paper makes it.
        for (float size = 21; size >= styles::body.size && height_of_all() > area.height; --size) {
            fact = fact.up_to(size);
            advice = advice.up_to(size);
        }
        float top = 0;
        const float spare = std::clamp((area.height - height_of_all()) / 4, 0.F, 20.F);
        for (const game::Takeaway& each : debrief_.takeaways) {
            top += spare;
            canvas.picture("suits/diamonds", {area.x + 2, area.y + top + 4, 18, 18}, {.tint = palette::oxblood});
            for (const auto& [words, style] : {std::pair{each.fact, fact}, {each.advice, advice}}) {
                canvas.text(words.plain(), column.row(top, height_of(words, style)), style);
                top += height_of(words, style);
            }
            top += gap;
        }
    }

    game::Debrief debrief_;
    float arrived_ = 0;
};

}  // namespace

ScenePointer defeat_scene(Context& context) {
    return std::make_unique<DefeatScene>(context);
}

}  // namespace jokerjack::scenes
