#include "charts.hpp"

#include <cmath>

namespace jokerjack::scenes {
namespace {

constexpr float axis_width = 62;

Rect plot_area(ui::Canvas& canvas, Rect box) {
    well(canvas, box);
    return {box.x + axis_width, box.y + 14, box.width - axis_width - 14, box.height - 28};
}

void grid_line(ui::Canvas& canvas, Rect plot, float y, const std::string& label, bool strong = false) {
    canvas.fill({plot.x, y, plot.width, 1}, palette::faint.faded(strong ? 0.6F : 0.2F));
    canvas.text(label, {plot.x - axis_width + 3, y - 8, axis_width - 9, 16},
                styles::fine.in(palette::faint).aligned(Align::End));
}

/// 1, 2 or 5 times a power of ten, giving about four steps over the range.
double round_step(double range) {
    const double power = std::pow(10, std::floor(std::log10(range / 4)));
    return power * (range / power > 20 ? 10 : range / power > 8 ? 5 : range / power > 4 ? 2 : 1);
}

}  // namespace

void line_chart(Frame& frame, Rect box, std::span<const ChartLine> lines,
                const std::function<std::string(double)>& label) {
    ui::Canvas& canvas = frame.canvas;
    const Rect plot = plot_area(canvas, box);
    if (lines.front().values.empty())
        return canvas.text(frame.words("statistics.nothing"), box, {.colour = palette::faint});

    double least = 0;
    double most = 0;
    for (const ChartLine& line : lines) {
        least = std::min(least, std::ranges::min(line.values));
        most = std::max(most, std::ranges::max(line.values));
    }
    if (most - least < 0.04) most = least + (most == least ? 1 : 0.04);
    const double step = round_step(most - least);
    const auto lowest = static_cast<int>(std::floor(least / step));
    const auto highest = static_cast<int>(std::ceil(most / step));
    const auto height_of = [&](double value) {
        return plot.bottom() - plot.height * real((value / step - lowest) / (highest - lowest));
    };
    for (int mark = lowest; mark <= highest; ++mark)
        grid_line(canvas, plot, height_of(mark * step), label(mark * step), mark == 0);

    for (const ChartLine& line : lines) {
        const auto point = [&](std::size_t i) {
            return Vec{plot.x + plot.width * real(i) / std::max(1.F, real(line.values.size()) - 1),
                       height_of(line.values[i])};
        };
        const std::size_t last = line.values.size() - 1;
        const std::size_t stride = 1 + last / 200;
        for (std::size_t i = 0; i < last; i += stride)
            canvas.line(point(i), point(std::min(last, i + stride)), line.colour, 2);
        canvas.disc(point(last), 4, line.colour);
    }
}

void score_chart(Frame& frame, Rect box, std::span<const TableRecord> tables) {
    constexpr std::size_t most_bars = 60;
    constexpr std::size_t fewest_places = 9;
    ui::Canvas& canvas = frame.canvas;
    Rect plot = plot_area(canvas, box);
    plot.height -= 10;
    tables = tables.last(std::min(tables.size(), most_bars));

    const auto magnitude = [](Points points) { return std::log10(std::max(10.F, real(points.value))) - 1; };
    float top = 2;
    for (const TableRecord& table : tables) top = std::max(top, magnitude(std::max(table.score, table.target)));
    const auto height_of = [&](Points points) { return plot.bottom() - plot.height * magnitude(points) / top; };
    const float most_marks = std::clamp(plot.height / 24, 1.F, 6.F);
    const int skip = 1 + static_cast<int>(top / most_marks);
    Points mark{10};
    for (int power = 0; real(power) <= top; ++power, mark = mark * 10) {
        if (power % skip == 0) grid_line(canvas, plot, height_of(mark), game::show_briefly(mark));
    }

    const std::size_t places = std::max(tables.size(), fewest_places);
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const TableRecord& table = tables[i];
        const Rect place = plot.cell(i, places);
        const Rect bar =
            place.inset(place.width * 0.16F, 0).last_row(std::max(1.F, plot.bottom() - height_of(table.score)));
        const Colour colour = table.is_cleared() ? palette::jade : palette::mult_plate;
        canvas.fill(bar, {colour.towards(palette::white, 0.2F), colour.towards(palette::black, 0.4F)});
        canvas.fill({place.x + 1, height_of(table.target) - 1, place.width - 2, 2}, palette::light_brass);
        if (table.stage == Stage::Small) {
            canvas.text(std::to_string(table.ante), Rect::around({place.centre().x, plot.bottom() + 11}, {44, 16}),
                        styles::fine.in(palette::faint));
        }
        frame.controls.add(
            {.id = "bar-" + std::to_string(i),
             .box = place,
             .tip = {{},
                     frame.words("run.place", {{"ante", table.ante}, {"stage", frame.words.of("stage", table.stage)}}) +
                         "\n" + frame.words.score_of(table)},
             .pointer_only = true});
    }
}

}  // namespace jokerjack::scenes
