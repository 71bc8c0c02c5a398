#include "number_line.hpp"

#include "../parts/text_field.hpp"

namespace jokerjack::scenes::school {
namespace {

/// A range of up to so many is shown whole, and a longer one through a window.
constexpr std::int64_t longest_row = game::largest_school_bet;
constexpr std::int64_t window_places = 17;
constexpr std::size_t longest_number = 5;

}  // namespace

NumberLine::NumberLine(const game::Question& question)
    : ask_(question.ask),
      range_(question.numbers),
      in_view_(places() <= longest_row ? places() : window_places),
      pointed_(place_of(range_.start)) {
    scroll_to(pointed_ - in_view_ / 2);
}

std::int64_t NumberLine::place_of(Decimal number) const {
    return (number - range_.least).millionths() / range_.step.millionths();
}

Decimal NumberLine::number_at(std::int64_t place) const {
    return range_.least + range_.step * Decimal::whole(place);
}

std::optional<Decimal> NumberLine::in_hand() const {
    if (typed_.empty()) return number_at(pointed_);
    std::string plain = typed_.substr(typed_.starts_with('+') ? 1 : 0);
    std::ranges::replace(plain, ',', '.');
    return Decimal::parse(plain.starts_with('.') ? "0" + plain : plain);
}

void NumberLine::scroll_to(std::int64_t first) {
    first_ = std::clamp<std::int64_t>(first, 0, places() - in_view_);
}

void NumberLine::point_at(std::int64_t place) {
    pointed_ = std::clamp<std::int64_t>(place, 0, places() - 1);
    scroll_to(std::clamp(first_, pointed_ - in_view_ + 1, pointed_));
}

void NumberLine::type(const std::string& typed) {
    if (typed.find_first_not_of("0123456789+-.,\b") != std::string::npos) return;
    edit_text(typed_, typed, longest_number);
    if (const std::optional<Decimal> number = in_hand()) point_at(place_of(*number));
}

void NumberLine::compose(Frame& frame, Rect row, Rect plate, const Give& give) {
    compose_row(frame, row, give);
    const std::optional<Decimal> number = in_hand();
    const auto press = [this, give, number] {
        // So that a number which is refused can be typed afresh.
        typed_.clear();
        if (number) give(*number);
    };
    const auto adjust = [this](int way) {
        typed_.clear();
        point_at(pointed_ + way);
    };
    const ui::ControlState state = frame.controls.add({.id = "answer",
                                                       .box = plate,
                                                       .press = press,
                                                       .is_default = true,
                                                       .adjust = adjust,
                                                       .type = [this](const std::string& typed) { type(typed); },
                                                       .takes_all_typing = true,
                                                       .takes_digits_only = true});
    ui::Canvas& canvas = frame.canvas;
    canvas.fill(plate,
                {state.hovered ? palette::light_brass : palette::brass, palette::brass.towards(palette::black, 0.25F)},
                7);
    canvas.outline(plate, palette::light_brass, 1, 7);
    canvas.text(line(frame, "answer"), plate.column(10, plate.width - 150), styles::subhead.in(palette::lacquer));
    const Rect figure = plate.last_column(140).inset(8, 7);
    well(canvas, figure);
    canvas.text(typed_.empty() ? game::show_answer(ask_, number_at(pointed_), frame.words) : RichText(typed_), figure,
                styles::heading.bold());
    key_cap(frame, plate, InputAction::None, state.takes_enter);
    const auto heard = canvas.hearing(ui::Heard::OnRequest);
    canvas.text(line(frame, frame.controls.using_pad() ? "steer" : "type"),
                {plate.right() + 16, plate.y, row.right() - plate.right() - 16, plate.height},
                styles::note.aligned(Align::Start));
}

void NumberLine::compose_row(Frame& frame, Rect row, const Give& give) {
    ui::Canvas& canvas = frame.canvas;
    const auto heard = canvas.hearing(ui::Heard::Never);
    const auto key = [&](std::string id, Rect box, const RichText& label, bool marked, Callback press) {
        const ui::ControlState state =
            frame.controls.add({.id = std::move(id), .box = box, .press = std::move(press), .pointer_only = true});
        const Colour body = marked ? palette::jade : palette::lacquer_sheen;
        canvas.fill(
            box, {body.towards(palette::white, state.hovered ? 0.25F : 0.08F), body.towards(palette::black, 0.3F)}, 6);
        canvas.outline(box, marked || state.hovered ? palette::ivory : palette::dull_brass, marked ? 2 : 1, 6);
        canvas.text(label, box.inset(2), styles::lead.bold());
    };
    const bool scrolls = in_view_ < places();
    const std::int64_t cells = in_view_ + (scrolls ? 2 : 0);
    row = Rect::around(row.centre(), {std::min(row.width, 72 * real(cells)), row.height});
    for (std::int64_t i = 0; i < in_view_; ++i) {
        const Decimal number = number_at(first_ + i);
        key("number-" + number.to_string(), row.cell(i + (scrolls ? 1 : 0), cells, 4),
            game::show_answer(ask_, number, frame.words), number == in_hand(), [give, number] { give(number); });
    }
    if (first_ > 0) key("lower", row.cell(0, cells, 4), "←", false, [this] { scroll_to(first_ - in_view_ / 2); });
    if (first_ + in_view_ < places())
        key("higher", row.cell(cells - 1, cells, 4), "→", false, [this] { scroll_to(first_ + in_view_ / 2); });
}

}  // namespace jokerjack::scenes::school
