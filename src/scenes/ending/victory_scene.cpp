// A won run: the curtains part, and the jokers take their bows one by one.

#include <cmath>

#include "ending_scene.hpp"
#include "finery.hpp"
#include "run_summary.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect marquee{290, 20, 700, 104};
constexpr Rect last_win_ribbon{330, 132, 620, 32};
constexpr Rect bowing_row{170, 182, 940, 203};
constexpr Rect boards{0, 366, 1280, 68};
constexpr Rect apron{40, 450, 1200, 166};

// In seconds from the start.
constexpr float curtains_open_by = 0.9F;
constexpr float bows_from = 0.8F;
constexpr float bows_until = 2.1F;
constexpr float figures_counted_by = 3;

class VictoryScene final : public EndingScene {
public:
    VictoryScene(Context& context, Callback go_endless) : EndingScene(context, std::move(go_endless)) {
        context.play("triumph");
    }

    [[nodiscard]] bool busy() const override { return time_ < figures_counted_by; }
    void hurry() override { time_ = std::max(time_, figures_counted_by); }

    bool update(ui::Tick tick) override {
        const float before = time_;
        // The speed setting shortens the wait, but paper falls no faster for it.
        const float step = busy() ? tick.seconds : tick.real_seconds;
        time_ = tick.still ? finery::seconds : std::min(time_ + step, finery::seconds);
        const auto reached = [&](float moment) { return !tick.still && before < moment && moment <= time_; };
        for (std::size_t slot = 0; slot < view().jokers.size(); ++slot) {
            if (reached(bow_of(slot))) context().play("score-mult", 2 * static_cast<int>(slot));
        }
        if (reached(figures_counted_by)) context().play("cleared");
        return time_ != before;
    }

private:
    [[nodiscard]] float bow_of(std::size_t slot) const {
        return bows_from + (bows_until - bows_from) * real(slot) / real(view().jokers.size());
    }

    void compose_scene(Frame& frame, Medium medium) const override {
        ui::Canvas& canvas = frame.canvas;
        const float time = medium == Medium::Picture ? finery::seconds : time_;
        // A picture catches the paper in the air.
        const float finery_time = medium == Medium::Picture ? 3.9F : time_;
        const bool high = view().won_at_high_finale();
        canvas.backdrop(high ? "high-victory" : "victory", [&] { paint_theatre(canvas, high); });
        finery::draw_fireworks(canvas, {90, 120, 1100, 190}, finery_time);
        finery::draw_confetti(canvas, boards.inset(20, 8), finery_time);
        compose_line_up(frame, time);
        compose_figures(frame, time, medium);
        finery::draw_curtains(canvas, time / curtains_open_by);
        compose_marquee(frame, time);
    }

    static void paint_theatre(ui::Canvas& canvas, bool high) {
        const Rect window = canvas.viewport().whole_window();
        finery::paint_sunburst(canvas, {boards.centre().x, boards.y}, Colour::hex(high ? 0x4F8FE8 : 0xF0A830));
        const auto across = [&window](float top, float tall) { return Rect{window.x, top, window.width, tall}; };
        canvas.fill(across(boards.y, boards.height), {Colour::hex(0x5A2E16), Colour::hex(0x2A140B)});
        canvas.glow(boards.centre(), {560, 34}, palette::money.faded(0.5F), palette::money.faded(0));
        canvas.fill(across(boards.y, 2), palette::light_brass);
        const Vec drape{200, boards.y + 30 - window.y};
        canvas.scenery("endings/drape", {window.x, window.y, drape.x, drape.y});
        canvas.scenery("endings/drape", {window.right() - drape.x, window.y, drape.x, drape.y}, {.stretch = {-1, 1}});
        canvas.tile("endings/valance", across(window.y, 64), {128, 64});
        canvas.fill(across(boards.bottom(), window.bottom() - boards.bottom()),
                    {Colour::hex(0x5E121C), Colour::hex(0x22070B)});
        canvas.fill(across(boards.bottom(), 6), {palette::light_brass, palette::brass});
    }

    void compose_marquee(Frame& frame, float time) const {
        ui::Canvas& canvas = frame.canvas;
        const float lowered = ui::ease_out(time / curtains_open_by);
        canvas.shift = {0, -170 * (1 - lowered)};
        canvas.fill(marquee.inset(-3), {palette::light_brass, palette::brass}, 18);
        canvas.fill(marquee, {Colour::hex(0x2A1A14), palette::lacquer}, 16);
        canvas.outline(marquee.inset(20, 20), palette::brass, 1, 6);
        finery::draw_bulbs(canvas, marquee.inset(22, 10), time);
        const ui::TextStyle lights = styles::figure.display().in(palette::money).spaced();
        canvas.text(frame.words("run-end.won"), marquee.inset(56, 22), lights);
        for (const float x : {marquee.x - 12, marquee.right() + 12})
            canvas.picture(emblem_of_win(view()), Rect::around({x, marquee.centre().y}, {112, 112}));

        const bool high = view().won_at_high_finale();
        const RichText beaten =
            frame.words(high ? "run-end.beaten-high" : "run-end.beaten",
                        {{"boss", frame.words.name(*view().boss)}, {"score", frame.words.score_of(view().table)}});
        canvas.fill(last_win_ribbon, high ? palette::midnight : palette::lacquer, 8);
        canvas.outline(last_win_ribbon, palette::light_brass, high ? 2 : 1, 8);
        canvas.text(beaten, last_win_ribbon.inset(10, 2), styles::body.bold());
        canvas.shift = {};
    }

    void compose_line_up(Frame& frame, float time) const {
        const Jokers& jokers = view().jokers;
        if (jokers.empty()) {
            frame.canvas.picture(emblem_of_win(view()), Rect::around(bowing_row.centre(), {190, 190}));
            name_plate(frame, frame.words("run-end.no-jokers"),
                       Rect::around(bowing_row.centre(), {260, bowing_row.height}));
        }
        for (std::size_t slot = 0; slot < jokers.size(); ++slot) {
            const float since = time - bow_of(slot);
            if (since <= 0) continue;
            const Rect place = place_in_line_up(bowing_row, slot, jokers.size());
            // It springs up from the boards, and rocks until it is still.
            const float unsettled = std::max(0.F, 1 - since);
            const float rocking = unsettled * unsettled * std::sin(since * 13);
            const float grown = ui::ease_out(since * 4) + 0.12F * rocking;
            frame.canvas.glow(place.centre(), place.size(), palette::white.faded(unsettled), palette::white.faded(0));
            compose_held(frame, view(), slot, place.moved({0, place.height / 2 * (1 - grown)}),
                         {.degrees = (slot % 2 == 0 ? 9.F : -9.F) * rocking, .stretch = {grown, grown}});
            name_plate(frame, frame.words.name(jokers[slot]), place.inset(-place.width * 0.05F, 0));
        }
    }

    static void name_plate(Frame& frame, const RichText& name, Rect poster) {
        const Rect plate = poster.row(poster.height + 6, 36);
        plaque(frame.canvas, plate, palette::brass);
        frame.canvas.text(name, plate.inset(4, 1),
                          (plate.width > 130 ? styles::body : styles::note).bold().in(palette::light_brass));
    }

    void compose_figures(Frame& frame, float time, Medium medium) const {
        const float arrived = ui::ease_out((time - bows_until + 0.4F) * 3);
        // A picture has no buttons to leave room for.
        const Rect plates = medium == Medium::Picture ? apron.row(10, 230) : apron;
        frame.canvas.opacity = arrived;
        frame.canvas.shift = {0, 30 * (1 - arrived)};
        compose_best_hand(frame, view(), plates.cell(0, 3, 12),
                          ui::ease_out((time - bows_until) / (figures_counted_by - bows_until)));
        const Rect middle = plates.cell(1, 3, 12);
        compose_setup(frame, view(), middle.row(0, 54));
        compose_chart(frame, view(), middle.last_row(middle.height - 60));
        compose_corner(frame, plates.cell(2, 3, 12), medium);
        frame.canvas.opacity = 1;
        frame.canvas.shift = {};
    }

    float time_ = 0;
};

}  // namespace

ScenePointer victory_scene(Context& context, Callback go_endless) {
    return std::make_unique<VictoryScene>(context, std::move(go_endless));
}

}  // namespace jokerjack::scenes
