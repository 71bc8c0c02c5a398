#include "ramp_editor.hpp"

#include <array>

namespace jokerjack::scenes::school {
namespace {

constexpr std::array bankrolls{25, 50, 100, 150, 200, 300, 400, 500, 600, 800, 1000, 1500, 2000, 3000, 5000, 10'000};

struct RampColumns {
    explicit RampColumns(Rect row)
        : count(row.column(0, 54)),
          bar(row.column(58, 240)),
          units(row.column(300, 32)),
          share(row.column(334, 72)),
          edge(row.after(408)) {}
    Rect count, bar, units, share, edge;
};

void draw_tick_or_cross(ui::Canvas& canvas, Vec at, bool is_tick) {
    canvas.disc(at, 10, is_tick ? palette::jade : palette::mult_plate);
    canvas.line(at + (is_tick ? Vec{-5, 0} : Vec{-4, -4}), at + (is_tick ? Vec{-1, 4} : Vec{4, 4}), palette::white, 2);
    canvas.line(at + (is_tick ? Vec{-2, 4} : Vec{-4, 4}), at + Vec{is_tick ? 5.F : 4.F, -4}, palette::white, 2);
}

}  // namespace

RampEditor::RampEditor(game::School& school, const Context& context) : school_(school), context_(context) {
    work_out();
}

void RampEditor::work_out() {
    rows_ = school_.ramp();
    outlook_ = school_.outlook(context_.session.words());
    fan_.clear();
    for (const std::vector<double>& path : outlook_.paths) {
        const Colour colour = path.back() <= 0             ? palette::mult
                              : path.back() < path.front() ? palette::money
                                                           : palette::good;
        fan_.push_back({path, colour.faded(path.back() < path.front() ? 0.6F : 0.3F)});
    }
}

void RampEditor::set_bet(int count, int units) {
    school_.set_bet(count, units);
    context_.play("chip", std::clamp(units, 0, 12));
    work_out();
}

void RampEditor::compose(Frame& frame, Rect area) {
    ui::Canvas& canvas = frame.canvas;
    const Rect left = area.column(0, 476);
    {
        const auto heard = canvas.hearing(ui::Heard::Never);
        const RampColumns heads(left.row(0, 22));
        const ui::TextStyle style = styles::note.bold().in(palette::brass).up_to(15);
        canvas.text(line(frame, "from-count"), heads.count, style);
        canvas.text(line(frame, "units"), heads.bar, style);
        canvas.text(line(frame, "share"), heads.share, style);
        canvas.text(line(frame, "edge"), heads.edge, style);
    }
    canvas.text(line(frame, "below"), left.row(22, 22), styles::note.in(palette::faint).aligned(Align::Start));
    const float tall = std::min(40.F, 252 / real(rows_.size()));
    for (std::size_t i = 0; i < rows_.size(); ++i) compose_row(frame, rows_[i], left.row(46 + tall * real(i), tall));
    compose_bankroll_and_goals(frame, left.row(302, 126));
    draw_outlook(frame, area.after(left.width + 20).row(0, 428));
    const Rect foot = area.last_row(area.height - 436);
    well(canvas, foot);
    const auto heard = canvas.hearing(ui::Heard::OnRequest);
    canvas.text(outlook_.streaks, foot.inset(12, 4), styles::body.aligned(Align::Start));
}

void RampEditor::compose_row(Frame& frame, const game::RampRow& bet, Rect row) {
    ui::Canvas& canvas = frame.canvas;
    const RampColumns columns(row);
    const Rect bar = columns.bar.inset(0, row.height * 0.16F);
    const std::string id = "ramp-" + std::to_string(bet.count);
    const std::string count = game::show_signed(Decimal::whole(bet.count));
    const std::string share = game::show_share(bet.share);
    const std::string edge = (bet.edge > 0 ? "+" : "") + game::show_share(bet.edge, 1);
    const auto adjust = [this, bet](int way) { set_bet(bet.count, bet.units + way); };
    frame.controls.add({.id = id, .box = bar, .press = [adjust] { adjust(1); }, .adjust = adjust});
    canvas.aside(
        frame.words("school.text.ramp-row", {{"count", count}, {"units", bet.units}, {"share", share}, {"edge", edge}}),
        bar);
    for (int units = 1; units <= game::largest_school_bet; ++units) {
        const Rect notch = bar.cell(units - 1, game::largest_school_bet);
        const ui::ControlState state = frame.controls.add({.id = id + "-at-" + std::to_string(units),
                                                           .box = notch,
                                                           .press = [this, bet, units] { set_bet(bet.count, units); },
                                                           .pointer_only = true});
        const ui::Fill fill = state.hovered        ? ui::Fill(palette::white)
                              : units <= bet.units ? ui::Fill(palette::money, palette::brass)
                                                   : ui::Fill(Colour::hex(0x38302A));
        canvas.fill(notch.inset(1, 0), fill, 2);
    }
    const auto heard = canvas.hearing(ui::Heard::Never);
    canvas.text(count, columns.count, styles::body.bold());
    canvas.text(std::to_string(bet.units), columns.units, styles::body.bold().in(palette::money));
    canvas.text(share, columns.share, styles::body.in(palette::faint));
    canvas.text(edge, columns.edge, styles::body.in(bet.edge > 0 ? palette::good : palette::warning));
}

void RampEditor::compose_bankroll_and_goals(Frame& frame, Rect area) {
    const int bankroll = school_.record().bankroll;
    stepper(frame, {"bankroll", area.row(0, 38), line(frame, "bankroll"), game::show_rounded(bankroll, 0),
                    [this, bankroll](int way) {
                        school_.set_bankroll(stepped<int>(bankrolls, bankroll, way));
                        work_out();
                    }});
    Rect row = area.row(46, 27);
    for (const auto& [goal, met] : outlook_.goals) {
        frame.canvas.aside(frame.words(met ? "school.goal.met" : "school.goal.unmet", {{"goal", goal}}));
        const auto heard = frame.canvas.hearing(ui::Heard::Never);
        draw_tick_or_cross(frame.canvas, row.column(0, 22).centre(), met);
        frame.canvas.text(goal, row.after(32), styles::body.aligned(Align::Start));
        row.y += row.height;
    }
}

void RampEditor::draw_outlook(Frame& frame, Rect area) const {
    Rect row = area.row(0, 25);
    for (const auto& [name, value] : outlook_.figures) {
        frame.canvas.aside(name + ": " + value);
        const auto heard = frame.canvas.hearing(ui::Heard::Never);
        figure_row(frame.canvas, row, name, value.in(Tone::Strong));
        row.y += row.height;
    }
    const auto heard = frame.canvas.hearing(ui::Heard::Never);
    const Rect chart = area.last_row(area.bottom() - row.y - 6);
    line_chart(frame, chart.row(0, chart.height - 38), fan_, [](double units) { return game::show_rounded(units, 0); });
    frame.canvas.text(
        line(frame, "fan",
             {{"paths", static_cast<int>(fan_.size())}, {"rounds", game::show_rounded(outlook_.rounds, 0)}}),
        chart.last_row(36), styles::note.in(palette::faint));
}

}  // namespace jokerjack::scenes::school
