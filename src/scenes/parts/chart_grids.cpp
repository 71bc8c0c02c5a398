#include "chart_grids.hpp"

#include <algorithm>

#include "house_rules.hpp"

namespace jokerjack::scenes {
namespace {

struct ChartInks {
    Colour heading;
    Colour text;
    Colour note;
    Colour rule;                  ///< Between the cells.
    std::array<Colour, 5> cells;  ///< By action.
};

constexpr ChartInks screen_inks{
    palette::light_brass,
    palette::ivory,
    palette::faint,
    palette::lacquer,
    {palette::jade, palette::oxblood, Colour::hex(0x9A7412), palette::midnight, Colour::hex(0x57534B)}};
constexpr ChartInks paper_inks{
    palette::black,
    palette::black,
    palette::black,
    palette::black,
    {palette::white, Colour::hex(0xE8E8E8), Colour::hex(0xCCCCCC), Colour::hex(0xB0B0B0), Colour::hex(0x949494)}};

class GridPainter {
public:
    GridPainter(ui::Canvas& canvas, const game::ChartSheet& sheet, const ChartInks& inks,
                const std::optional<odds::ChartPlace>& marked)
        : canvas_(canvas), sheet_(sheet), inks_(inks), marked_(marked) {}

    /// `row` is that of the headings, and the others follow it.
    void paint(const game::ChartGrid& grid, Rect row, float label_width) {
        const std::size_t columns = sheet_.columns.size();
        const ui::TextStyle entry = (columns > 13 ? styles::fine : styles::note).bold();
        const auto is_marked = [this](const game::ChartLine& line) { return marked_ && marked_->row == line.row; };
        const bool holds_mark = std::ranges::any_of(grid.lines, is_marked);
        for (std::size_t i = 0; i < columns; ++i) {
            heading(sheet_.headings[i], row.after(label_width).cell(i, columns, 1), entry,
                    holds_mark && marked_->column == sheet_.columns[i]);
        }
        std::optional<Rect> mark;
        for (const game::ChartLine& line : grid.lines) {
            row.y += row.height;
            heading(line.label, row.column(0, label_width - 2), styles::note.bold(), is_marked(line));
            for (std::size_t i = 0; i < columns; ++i) {
                const Rect box = row.after(label_width).cell(i, columns, 1).inset(0, 0.5F);
                const odds::ChartCell cell = line.row->by_dealer[sheet_.columns[i]];
                const bool in_play = is_marked(line) && marked_->column == sheet_.columns[i];
                canvas_.fill(box.inset(-1), inks_.rule);
                canvas_.fill(box, in_play ? palette::ivory : inks_.cells[index_of(cell.action)]);
                canvas_.text(game::sign_of(cell), box, entry.in(in_play ? palette::lacquer : inks_.text));
                if (in_play) mark = box;
            }
        }
        if (mark) canvas_.outline(mark->inset(-3), palette::money, 3);
    }

private:
    void heading(const RichText& words, Rect box, const ui::TextStyle& style, bool lit) {
        if (lit) canvas_.fill(box.inset(0, 1), palette::money, 3);
        canvas_.text(words, box, style.in(lit ? palette::lacquer : inks_.heading));
    }

    ui::Canvas& canvas_;
    const game::ChartSheet& sheet_;
    const ChartInks& inks_;
    const std::optional<odds::ChartPlace>& marked_;
};

}  // namespace

void draw_chart(ui::Canvas& canvas, const game::ChartSheet& sheet, std::span<const game::ChartGrid> grids, Rect area,
                ChartMedium medium, const std::optional<odds::ChartPlace>& marked) {
    const ChartInks& inks = medium == ChartMedium::Paper ? paper_inks : screen_inks;
    const Rect room = area.inset(grids.size() == 1 ? 220 : 0, 0).row(0, area.height - 72);
    std::size_t most_lines = 0;
    for (const game::ChartGrid& grid : grids) most_lines = std::max(most_lines, grid.lines.size());
    const float row_height = std::min(28.F, (room.height - 22) / real(most_lines + 1));
    const float label_width = grids.data() == sheet.long_hands.data() ? 90 : 46;

    GridPainter painter(canvas, sheet, inks, marked);
    for (std::size_t i = 0; i < grids.size(); ++i) {
        const Rect box = room.cell(i, grids.size(), 22);
        canvas.text(grids[i].title, box.row(0, 20), styles::note.bold().in(inks.heading).spaced());
        painter.paint(grids[i], box.row(22, row_height), label_width);
    }
    std::vector<RichText> legend;
    legend.reserve(sheet.legend.size());
    for (const auto& [sign, meaning] : sheet.legend)
        legend.push_back(RichText(sign, medium == ChartMedium::Paper ? Tone::Plain : Tone::Strong) + " = " + meaning);
    draw_house_rules(canvas, legend, area.last_row(64).row(0, 42), inks.text);
    canvas.text(sheet.note, area.last_row(22), styles::note.in(inks.note));
}

}  // namespace jokerjack::scenes
