#include "text_field.hpp"

#include "../screens.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {

void edit_text(std::string& value, const std::string& typed, std::size_t limit) {
    std::u32string characters = text::decode(value);
    if (typed != "\b") {
        const std::u32string added = text::decode(text::one_line(typed));
        characters += added.size() > 1 ? text::decode(text::trim(text::encode(added))) : added;
    } else if (!characters.empty()) {
        characters.pop_back();
    }
    value = text::encode(characters.substr(0, limit));
}

void mark_selected(ui::Canvas& canvas, Rect text) {
    canvas.fill(text.inset(-2, 0), palette::chips_plate);
}

void text_field(Frame& frame, const Field& spec) {
    const auto open_keyboard = [&context = frame.context, title = spec.title, &value = spec.value, limit = spec.limit] {
        context.scenes.open(keyboard_dialog(context, title, value, limit));
    };
    const Rect box = spec.box.column(0, spec.box.width - 50);
    const bool selected = frame.controls.is_selected(spec.id);
    const ui::ControlState state =
        frame.controls.add({.id = spec.id,
                            .box = box,
                            .press = frame.controls.using_pad() ? Callback(open_keyboard) : Callback(),
                            .type =
                                [&value = spec.value, limit = spec.limit, selected,
                                 digits = spec.typing == Typing::Digits](const std::string& typed) {
                                    // Letters are the table's shortcuts. A sign or a point is let in, to be refused
                                    // with the reason.
                                    const bool is_shortcut = digits && text::decode(typed).size() == 1 &&
                                                             typed.find_first_of("0123456789.,-\b") != 0;
                                    if (is_shortcut) return;
                                    if (selected) value.clear();
                                    edit_text(value, typed, limit);
                                },
                            .takes_all_typing = spec.typing != Typing::WhenFocused,
                            .takes_digits_only = spec.typing == Typing::Digits});
    ui::Canvas& canvas = frame.canvas;
    canvas.aside(spec.title, box);
    const bool typing = state.focused || spec.typing == Typing::Always;
    canvas.fill(box, Colour::hex(0x080706));
    canvas.outline(box, typing || state.hovered ? palette::light_brass : palette::dull_brass);

    const Rect inside = box.inset(10, 2);
    const ui::TextStyle style = styles::lead.bold().aligned(Align::Start);
    std::size_t shown = 40;
    while (shown > 1 && canvas.measure(tail_of(spec.value, shown), 1e4F, style).x > inside.width) --shown;
    const std::string visible = tail_of(spec.value, shown);
    if (selected && !visible.empty())
        mark_selected(canvas, inside.inset(0, 5).column(0, canvas.measure(visible, 1e4F, style).x));
    canvas.text(visible, inside, style);
    if (spec.value.empty())
        canvas.text(spec.placeholder, inside.after(4), styles::body.in(palette::faint).aligned(Align::Start));
    if (typing) {
        const float end = canvas.measure(visible, 1e4F, style).x + (visible.ends_with(' ') ? 5.F : 0.F);
        canvas.fill({inside.x + end + 1, box.centre().y - 10, 2, 20}, palette::light_brass);
    }
    button(frame, {.id = spec.id + "-keys",
                   .box = spec.box.last_column(46),
                   .label = "…",
                   .spoken = frame.words("keyboard.open"),
                   .press = open_keyboard,
                   .tip = {{}, frame.words("keyboard.open")}});
}

}  // namespace jokerjack::scenes
