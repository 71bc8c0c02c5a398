#include "../parts/text_field.hpp"
#include "dialog.hpp"
#include "jokerjack/text/hangul.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

enum class KeyLayout : std::uint8_t { Latin, Hangul, Accents };
constexpr auto layout_samples = ids("ABC", "한글", "ÄÖÜ");

struct KeyRows {
    std::array<std::u32string_view, 4> small;
    std::array<std::u32string_view, 4> capital;
};

/// Hangul's keys are the Latin ones that stand for its jamo, and lie as on the real keyboard.
constexpr std::array<KeyRows, 3> key_rows{{
    {{U"1234567890", U"abcdefghij", U"klmnopqrst", U"uvwxyz-._'"},
     {U"1234567890", U"ABCDEFGHIJ", U"KLMNOPQRST", U"UVWXYZ-._'"}},
    {{U"1234567890", U"qwertyuiop", U"asdfghjkl-", U"zxcvbnm._'"},
     {U"1234567890", U"QWERTYUIOP", U"ASDFGHJKL-", U"ZXCVBNM._'"}},
    {{U"äöüßàáâãåæ", U"çèéêëìíîïñ", U"òóôõøùúûýœ", U"/\\:~!?&+()"},
     {U"ÄÖÜßÀÁÂÃÅÆ", U"ÇÈÉÊËÌÍÎÏÑ", U"ÒÓÔÕØÙÚÛÝŒ", U"/\\:~!?&+()"}},
}};

class KeyboardDialog final : public Dialog {
public:
    KeyboardDialog(Context& context, RichText title, std::string& value, std::size_t limit)
        : Dialog(context, "keyboard", {760, 572}), title_(std::move(title)), value_(value), limit_(limit) {}

private:
    [[nodiscard]] RichText title(const game::Wording& /*already worded*/) const override { return title_; }

    void compose_content(Frame& frame, Rect area) override {
        selected_ = frame.controls.is_selected("typed");
        compose_typed(frame, area.row(0, 46));
        compose_layouts(frame, area.inset(130, 0).row(66, 38));
        const KeyRows& rows = key_rows[index_of(layout_)];
        for (std::size_t row = 0; row < rows.small.size(); ++row) {
            for (std::size_t column = 0; column < rows.small[row].size(); ++column) {
                compose_key(frame, area.row(116 + 52 * real(row), 44).cell(column, 10, 8),
                            text::encode(rows.small[row].substr(column, 1)),
                            text::encode((capitals_ ? rows.capital : rows.small)[row].substr(column, 1)));
            }
        }
        const Rect last = area.last_row(44);
        button(frame, {.id = "capitals",
                       .box = last.cell(0, 4, 8),
                       .label = layout_ == KeyLayout::Hangul ? RichText("ㄲ ㅆ ㅖ") : frame.words("keyboard.capitals"),
                       .press = [this] { capitals_ = !capitals_; },
                       .look = capitals_ ? Look::Jade : Look::Lacquer,
                       .action = InputAction::Capitals});
        button(frame, {.id = "space",
                       .box = last.cell(1, 4, 8),
                       .label = frame.words("keyboard.space"),
                       .press = [this] { type(" "); },
                       .action = InputAction::TypeSpace});
        button(frame, {.id = "rub-out",
                       .box = last.cell(2, 4, 8),
                       .label = frame.words("keyboard.rub-out"),
                       .press = [this] { type("\b"); },
                       .action = InputAction::RubOut});
        button(frame,
               {.id = "paste", .box = last.cell(3, 4, 8), .label = frame.words("keyboard.paste"), .press = [this] {
                    type(context().host.clipboard());
                }});
    }

    void compose_typed(Frame& frame, Rect box) {
        frame.controls.add({.id = "typed",
                            .box = box,
                            .type = [this](const std::string& typed) { type(typed); },
                            .takes_all_typing = true,
                            .pointer_only = true});
        well(frame.canvas, box);
        if (selected_ && !value_.empty()) {
            const Vec size = frame.canvas.measure(tail_of(value_, 40), 1e4F, styles::subhead);
            mark_selected(frame.canvas, Rect::around(box.centre(), {std::min(size.x, box.width - 20), 32}));
        }
        std::size_t shown = 40;
        while (shown > 1 && frame.canvas.measure(tail_of(value_, shown), 1e4F, styles::subhead).x > box.width - 20)
            --shown;
        frame.canvas.text(tail_of(value_, shown), box.inset(10, 0), styles::subhead);
    }

    void compose_layouts(Frame& frame, Rect row) {
        for (std::size_t i = 0; i < key_rows.size(); ++i) {
            const bool is_next = i == (index_of(layout_) + 1) % key_rows.size();
            button(frame, {.id = "layout-" + std::to_string(i),
                           .box = row.cell(i, key_rows.size(), 8),
                           .label = layout_samples[i],
                           .press =
                               [this, i] {
                                   layout_ = static_cast<KeyLayout>(i);
                                   jamo_keys_.clear();
                               },
                           .look = i == index_of(layout_) ? Look::Jade : Look::Lacquer,
                           .action = is_next ? InputAction::NextLayout : InputAction::None});
        }
    }

    void compose_key(Frame& frame, Rect box, const std::string& small, const std::string& typed) {
        const std::optional<char32_t> jamo = jamo_of(typed);
        button(frame, {.id = "key-" + small,
                       .box = box,
                       .label = jamo ? text::encode({&*jamo, 1}) : typed,
                       .press = [this, typed] {
                           type(typed);
                           // Two doubled jamo never come together.
                           capitals_ &= layout_ != KeyLayout::Hangul;
                       }});
        if (jamo) frame.canvas.text(small, box.column(5, 14).last_row(20), styles::fine.in(palette::faint).up_to(13));
    }

    [[nodiscard]] std::optional<char32_t> jamo_of(const std::string& typed) const {
        return layout_ == KeyLayout::Hangul && typed.size() == 1 ? text::two_set_jamo(typed[0]) : std::nullopt;
    }

    void type(const std::string& typed) {
        if (std::exchange(selected_, false)) {
            value_.clear();
            jamo_keys_.clear();
        }
        if (jamo_keys_.empty()) before_jamo_ = value_;
        if (jamo_of(typed)) return retype(jamo_keys_ + typed);
        if (typed == "\b" && !jamo_keys_.empty()) return retype(jamo_keys_.substr(0, jamo_keys_.size() - 1));
        jamo_keys_.clear();
        edit_text(value_, typed, limit_);
    }

    /// A jamo is let in as long as the syllables fit, so that the last of them can be finished.
    void retype(const std::string& keys) {
        const std::string whole = before_jamo_ + text::type_two_set(keys);
        if (keys.size() > jamo_keys_.size() && text::decode(whole).size() > limit_) return;
        jamo_keys_ = keys;
        value_ = whole;
    }

    RichText title_;
    std::string& value_;  ///< It belongs to a scene beneath, which outlives this one.
    std::size_t limit_;
    KeyLayout layout_ = KeyLayout::Latin;
    bool capitals_ = false;
    bool selected_ = false;
    /// The word of Hangul being typed is made afresh from its keys each time, after what was there before it.
    std::string jamo_keys_;
    std::string before_jamo_;
};

}  // namespace

ScenePointer keyboard_dialog(Context& context, RichText title, std::string& value, std::size_t limit) {
    return std::make_unique<KeyboardDialog>(context, std::move(title), value, limit);
}

}  // namespace jokerjack::scenes
