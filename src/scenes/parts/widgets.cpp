#include "widgets.hpp"

#include <array>

#include "jokerjack/text/unicode.hpp"
#include "keyword_notes.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float button_cut = 7;

Colour body_colour(Look look) {
    constexpr std::array colours{Colour::hex(0x2A2420), Colour::hex(0xD3AC52), palette::jade, palette::oxblood,
                                 palette::midnight};
    return colours[index_of(look)];
}

std::string shortcut_name(const ui::Controls& controls, InputAction action, bool takes_enter) {
    if (!takes_enter) return controls.badge(action);
    const std::string own = controls.using_pad() ? "" : controls.badge(action);
    return own + (own.empty() ? "" : " · ") + controls.badge(InputAction::Confirm);
}

void arrow(Frame& frame, const Stepper& spec, Rect box, int step) {
    const ui::ControlState state = frame.controls.add({.id = spec.id + (step < 0 ? "-less" : "-more"),
                                                       .box = box,
                                                       .press = [change = spec.change, step] { change(step); },
                                                       .pointer_only = true});
    const Vec centre = box.centre();
    const float tip = 6 * real(step);
    frame.canvas.polygon(std::array{centre + Vec{tip, 0}, centre + Vec{-tip, 8}, centre + Vec{-tip, -8}},
                         state.hovered ? palette::ivory : palette::brass);
}

/// It grows less than other text, or it would cover the label that it stands by.
constexpr ui::TextStyle key_style = styles::fine.bold().in(palette::light_brass).up_to(13.5F);

Vec size_of_cap(const ui::Canvas& canvas, const std::string& name) {
    return canvas.measure(name, 200, key_style) + Vec{10, 0};
}

void paint_cap(ui::Canvas& canvas, const KeyCap& cap) {
    const auto hearing = canvas.hearing(ui::Heard::Never);
    canvas.fill(cap.box, palette::lacquer);
    canvas.outline(cap.box, palette::dull_brass);
    canvas.text(cap.name, cap.box, key_style);
}

void add_cap(Frame& frame, const KeyCap& cap) {
    paint_cap(frame.canvas, cap);
    frame.key_caps.push_back(cap);
}

/// Returns the room that it leaves for the label.
Rect key_cap_inside(Frame& frame, Rect inside, InputAction action) {
    const std::string name = frame.controls.badge(action);
    if (name.empty()) return inside;
    const Vec size = size_of_cap(frame.canvas, name);
    add_cap(frame, {Rect::around(inside.column(0, size.x).centre(), size), name});
    return inside.inset(size.x + 2, 0);
}

void draw_focus(Frame& frame, const ui::Control& focus) {
    const Rect ring = focus.box.inset(-4);
    frame.canvas.outline(ring, palette::white, 2, 8);
    for (const KeyCap& cap : frame.key_caps) {
        if (cap.box.overlaps(ring)) paint_cap(frame.canvas, cap);
    }
}

}  // namespace

void key_cap(Frame& frame, Rect control, InputAction action, bool takes_enter) {
    const std::string name = shortcut_name(frame.controls, action, takes_enter);
    if (name.empty()) return;
    const Vec size = size_of_cap(frame.canvas, name);
    add_cap(frame, {{control.right() - size.x - 9, control.y - size.y + 5, size.x, size.y}, name});
}

void mark_advised(ui::Canvas& canvas, Rect box) {
    canvas.outline(box.inset(-7), palette::good.faded(0.3F), 3, 11);
    canvas.outline(box.inset(-4), palette::good, 3, 9);
}

void foot_tag(ui::Canvas& canvas, Rect picture, const RichText& words, Colour plate) {
    const ui::TextStyle style = styles::body.bold().in(palette::white);
    const float width = std::min(canvas.measure(words, 1e4F, style).x + 18, std::max(picture.width, 78.F));
    const Rect tag = Rect::around({picture.centre().x, picture.bottom() - 18}, {width, 26});
    canvas.fill(tag, plate, 5);
    canvas.outline(tag, palette::ivory, 1, 5);
    canvas.text(words, tag.inset(3, 0), style);
}

void button(Frame& frame, const Button& spec) {
    const bool enabled = spec.why_not.empty() && !spec.waiting;
    const ui::ControlState state =
        frame.controls.add({.id = spec.id,
                            .box = spec.box,
                            .press = spec.press,
                            .enabled = enabled,
                            .is_default = spec.is_default,
                            .advised = spec.advised,
                            .action = spec.action,
                            .tip = spec.why_not.empty() ? spec.tip : ui::Tip{{}, spec.why_not},
                            .tip_lift = spec.tip_lift});
    ui::Canvas& canvas = frame.canvas;
    const Rect box = spec.box.moved({0, enabled && state.held ? 2.F : 0.F});
    const Colour body =
        enabled ? body_colour(spec.look).towards(palette::white, state.hovered ? 0.14F : 0) : Colour::hex(0x161A17);
    if (spec.advised) mark_advised(canvas, spec.box);
    if (enabled) canvas.fill(spec.box.last_row(12).moved({0, 3}), palette::black.faded(0.45F), 6);
    canvas.fill(box, {body.towards(palette::white, enabled ? 0.1F : 0), body.towards(palette::black, 0.3F)},
                button_cut);
    const Colour edge = !enabled                                    ? Colour::hex(0x3E3C2E)
                        : state.hovered || spec.look == Look::Brass ? palette::light_brass
                                                                    : palette::brass;
    canvas.outline(box, edge, 1, button_cut);

    const Colour ink = !enabled ? Colour::hex(0x83816F) : spec.look == Look::Brass ? palette::lacquer : palette::ivory;
    // Tones are made for dark grounds, and would not show on brass or dim when disabled.
    const auto inked = [&](const RichText& words) {
        return enabled && spec.look != Look::Brass ? words : RichText(words.plain());
    };
    const Rect inside =
        enabled && spec.key_inside ? key_cap_inside(frame, box.inset(7, 3), spec.action) : box.inset(7, 3);
    const ui::TextStyle& style = box.height >= 52 ? styles::subhead : box.height >= 42 ? styles::lead : styles::body;
    canvas.text(canvas.is_transcribing() && !spec.spoken.empty() ? spec.spoken : inked(spec.label),
                spec.detail.empty() ? inside : inside.row(1, inside.height - 19), style.bold().in(ink));
    canvas.text(inked(spec.detail), inside.last_row(19).moved({0, -1}), styles::note.in(ink));
    if (enabled && !spec.key_inside) key_cap(frame, box, spec.action, state.takes_enter);
}

void explain(Frame& frame, std::string id, Rect box, ui::Tip tip) {
    frame.controls.add({.id = std::move(id), .box = box, .tip = std::move(tip)});
}

std::string_view units_of(const TableRules& rules) {
    return rules.mode == Mode::Classic && !rules.bets ? "no-bets" : name_of(rules.mode);
}

void meter(ui::Canvas& canvas, Rect bar, float share, ui::Fill fill) {
    canvas.fill(bar, palette::lacquer_sheen);
    if (share > 0) canvas.fill(bar.column(0, bar.width * std::min(share, 1.F)), fill);
    canvas.outline(bar, palette::dull_brass);
}

void report_failure(Frame& frame, Rect box, std::string_view key, const std::string& cause) {
    plaque(frame.canvas, box, palette::warning);
    frame.canvas.text(frame.words(key), box.inset(10, 4), styles::body);
    explain(frame, std::string(key), box, {{}, tail_of(cause, 200)});
}

void stepper(Frame& frame, const Stepper& spec) {
    const Rect chooser = spec.box.last_column(spec.compact ? 200 : 220);
    const ui::TextStyle style = spec.compact ? styles::body : styles::lead;
    frame.controls.add({.id = spec.id,
                        .box = chooser,
                        .press = [change = spec.change] { change(1); },
                        .tip = {{}, spec.tip},
                        .adjust = spec.change});
    frame.canvas.aside(spec.label, chooser);
    well(frame.canvas, chooser);
    frame.canvas.text(spec.value, chooser.inset(36, 2), style.bold().in(palette::light_brass));
    arrow(frame, spec, chooser.column(0, 40), -1);
    arrow(frame, spec, chooser.last_column(40), 1);
    const auto hearing = frame.canvas.hearing(ui::Heard::Never);
    frame.canvas.text(spec.label, spec.box.column(0, spec.box.width - chooser.width - 10), style.aligned(Align::Start));
}

std::string head_of(const std::string& content, std::size_t characters) {
    const std::u32string whole = text::decode(content);
    return whole.size() <= characters ? content : text::encode(whole.substr(0, characters - 1)) + "…";
}

std::string tail_of(const std::string& content, std::size_t characters) {
    const std::u32string whole = text::decode(content);
    return whole.size() <= characters ? content : "…" + text::encode(whole.substr(whole.size() - characters));
}

void panel(ui::Canvas& canvas, Rect box) {
    canvas.fill(box, {Colour::hex(0x1C1816), palette::lacquer});
    canvas.outline(box, palette::brass, 2);
    canvas.outline(box.inset(5), palette::dull_brass);
    const Rect corners = box.inset(5 + 14);
    const std::array<Vec, 4> centres{{{corners.x, corners.y},
                                      {corners.right(), corners.y},
                                      {corners.right(), corners.bottom()},
                                      {corners.x, corners.bottom()}}};
    for (std::size_t i = 0; i < centres.size(); ++i) {
        canvas.picture("ornaments/corner", Rect::around(centres[i], {28, 28}), {.degrees = 90 * real(i)});
    }
}

void plaque(ui::Canvas& canvas, Rect box, Colour edge) {
    const float cut = std::min(8.F, box.height / 4);
    canvas.fill(box, Colour::hex(0x0D1210), cut);
    canvas.outline(box, edge, 1, cut);
}

void well(ui::Canvas& canvas, Rect box) {
    canvas.fill(box, Colour::hex(0x070606), 5);
    canvas.outline(box, Colour::hex(0x3A3120), 1, 5);
}

void caption(ui::Canvas& canvas, const RichText& words, Rect box, Align align) {
    canvas.text(words, box, styles::note.bold().in(palette::brass).aligned(align).spaced());
}

void figure_row(ui::Canvas& canvas, Rect row, const RichText& name, const RichText& figure,
                const ui::TextStyle& style) {
    const ui::TextStyle bold = style.bold().aligned(Align::End);
    const float wide = std::min(row.width * 0.62F, canvas.measure(figure, 1e4F, bold).x);
    canvas.text(name, row.column(0, row.width - wide - 8), style.aligned(Align::Start));
    canvas.text(figure, row.last_column(wide), bold);
}

void draw_focus_and_tip(Frame& frame) {
    ui::Canvas& canvas = frame.canvas;
    if (const ui::Control* focus = frame.controls.shown_focus()) draw_focus(frame, *focus);
    const ui::Control* control = frame.controls.under_attention();
    if (control == nullptr || control->tip.body.empty()) return;

    // A very long tip is set wider, so that it fits on the screen and leaves its control in sight.
    const bool is_long = canvas.measure(control->tip.body, ui::Tip::widest, styles::body).y > ui::stage.height / 3;
    const float widest = ui::Tip::widest * (is_long ? 2.F : 1.F);
    constexpr float margin = 12;
    const ui::TextStyle title_style = styles::lead.display().in(palette::light_brass);
    const ui::TextStyle body_style = styles::body;
    const Vec title =
        control->tip.title.empty() ? Vec{} : canvas.measure(control->tip.title, widest, title_style) + Vec{0, 4};
    const Vec body = canvas.measure(control->tip.body, widest, body_style);
    Rect tip =
        Rect::around(control->box.centre(), {std::max(title.x, body.x) + 2 * margin, title.y + body.y + 2 * margin});
    const float above = control->box.y - tip.height - 14 - control->tip_lift;
    if (control->tip_beside) {
        tip.x = control->box.right() + 12;
    } else {
        tip.y = above > 6 ? above : control->box.bottom() + 40;
    }
    tip.x = std::clamp(tip.x, 6.F, ui::stage.width - tip.width - 6);
    tip.y = std::max(6.F, std::min(tip.y, ui::stage.height - tip.height - 6));

    canvas.fill(tip.moved({3, 4}), palette::black.faded(0.4F), 8);
    plaque(canvas, tip, palette::brass);
    canvas.text(control->tip.title, tip.inset(margin).row(0, title.y), title_style);
    canvas.text(control->tip.body, tip.inset(margin).last_row(body.y), body_style);
    draw_keyword_notes(frame, *control, tip);
}

}  // namespace jokerjack::scenes
