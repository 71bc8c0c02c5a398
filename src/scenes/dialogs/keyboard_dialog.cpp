#include "../parts/text_field.hpp"
#include "dialog.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

class KeyboardDialog final : public Dialog {
public:
    KeyboardDialog(Context& context, RichText title, std::string& value, std::size_t limit)
        : Dialog(context, "keyboard", {760, 500}), title_(std::move(title)), value_(value), limit_(limit) {}

private:
    [[nodiscard]] RichText title(const game::Wording& /*already worded*/) const override { return title_; }

    void compose_content(Frame& frame, Rect area) override {
        const bool selected = frame.controls.is_selected("typed");
        const auto type = [this, selected](const std::string& typed) {
            if (selected) value_.clear();
            edit_text(value_, typed, limit_);
        };
        frame.controls.add(
            {.id = "typed", .box = area.row(0, 46), .type = type, .takes_all_typing = true, .pointer_only = true});
        well(frame.canvas, area.row(0, 46));
        if (selected && !value_.empty()) {
            const Vec size = frame.canvas.measure(tail_of(value_, 40), 1e4F, styles::subhead);
            mark_selected(frame.canvas,
                          Rect::around(area.row(0, 46).centre(), {std::min(size.x, area.width - 20), 32}));
        }
        frame.canvas.text(tail_of(value_, 40), area.row(0, 46).inset(10, 0), styles::subhead);

        constexpr auto rows = ids("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-._'");
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < rows[row].size(); ++column) {
                const char small = rows[row][column];
                const std::string typed(1, capitals_ && small >= 'a' ? static_cast<char>(small - 'a' + 'A') : small);
                button(frame, {.id = std::string("key-") + small,
                               .box = area.row(60 + 52 * real(row), 44).cell(column, 10, 8),
                               .label = typed,
                               .press = [type, typed] { type(typed); }});
            }
        }
        const Rect last = area.last_row(44);
        button(frame, {.id = "capitals",
                       .box = last.cell(0, 4, 8),
                       .label = frame.words("keyboard.capitals"),
                       .press = [this] { capitals_ = !capitals_; },
                       .look = capitals_ ? Look::Jade : Look::Lacquer,
                       .action = InputAction::Capitals});
        button(frame, {.id = "space",
                       .box = last.cell(1, 4, 8),
                       .label = frame.words("keyboard.space"),
                       .press = [type] { type(" "); },
                       .action = InputAction::TypeSpace});
        button(frame, {.id = "rub-out",
                       .box = last.cell(2, 4, 8),
                       .label = frame.words("keyboard.rub-out"),
                       .press = [type] { type("\b"); },
                       .action = InputAction::RubOut});
        button(frame, {.id = "paste",
                       .box = last.cell(3, 4, 8),
                       .label = frame.words("keyboard.paste"),
                       .press = [this, type] { type(context().host.clipboard()); }});
    }

    RichText title_;
    std::string& value_;  ///< It belongs to a scene beneath, which outlives this one.
    std::size_t limit_;
    bool capitals_ = false;
};

}  // namespace

ScenePointer keyboard_dialog(Context& context, RichText title, std::string& value, std::size_t limit) {
    return std::make_unique<KeyboardDialog>(context, std::move(title), value, limit);
}

}  // namespace jokerjack::scenes
