#include "controls_dialog.hpp"

#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

constexpr std::array<std::string_view, keymap::group_count> control_groups{"general", "table", "shop", "menus",
                                                                           "dialogs"};

class ControlsDialog final : public Dialog {
public:
    explicit ControlsDialog(Context& context) : Dialog(context, "controls", {1160, 700}) {}

private:
    static constexpr float key_width = 116;
    static constexpr float button_width = 100;

    void compose_content(Frame& frame, Rect area) override {
        if (!return_to_.empty() && &context().scenes.top() == this)
            frame.controls.focus_on(std::exchange(return_to_, {}));
        std::vector<RichText> labels;
        labels.reserve(control_groups.size());
        for (const std::string_view group : control_groups) labels.push_back(frame.words(text::key("controls", group)));
        tabs(frame, area.inset(60, 0).row(6, 36), labels, tab_);
        frame.controls.add_shortcut(InputAction::PreviousPage,
                                    [this] { tab_ = (tab_ + keymap::group_count - 1) % keymap::group_count; });
        frame.controls.add_shortcut(InputAction::NextPage, [this] { tab_ = (tab_ + 1) % keymap::group_count; });

        std::vector<InputAction> actions = keymap::all_actions();
        std::erase_if(actions, [this](InputAction action) { return index_of(traits(action).group) != tab_; });
        const std::size_t rows = (actions.size() + 1) / 2;
        const Rect list = area.row(78, area.height - 78);
        const float pitch = std::min(44.F, list.height / real(rows));
        for (const int half : {0, 1}) {
            const auto hearing = frame.canvas.hearing(ui::Heard::Never);
            const Rect head = area.row(52, 22).cell(half, 2, 44);
            caption(frame.canvas, frame.words("controls.key"), key_box(head));
            caption(frame.canvas, frame.words("controls.button"), head.last_column(button_width).inset(-12, 0));
        }
        for (std::size_t i = 0; i < actions.size(); ++i)
            compose_row(frame, list.cell(i / rows, 2, 44).row(pitch * real(i % rows), pitch - 7), actions[i]);
    }

    static Rect key_box(Rect row) { return row.last_column(key_width + 10 + button_width).column(0, key_width); }

    void compose_row(Frame& frame, Rect row, InputAction action) {
        const ui::InputMap& map = frame.controls.input_map;
        const std::string id(traits(action).id);
        frame.canvas.fill(row, palette::lacquer_sheen.faded(0.5F), 7);
        compose_cell<ui::Key>(frame, "key-" + id, key_box(row), action, map.key_name(action), map.keys);
        compose_cell<ui::Pad>(frame, "pad-" + id, row.last_column(button_width), action, map.button_name(action),
                              map.buttons);
        const auto hearing = frame.canvas.hearing(ui::Heard::Never);
        frame.canvas.text(action_name(frame.words, action), row.column(12, key_box(row).x - row.x - 20),
                          styles::body.aligned(Align::Start));
    }

    template <class Press>
    void compose_cell(Frame& frame, const std::string& id, Rect box, InputAction action, const std::string& sign,
                      const keymap::Bindings<Press>& bindings) {
        const RichText device = frame.words(std::is_same_v<Press, ui::Pad> ? "controls.button" : "controls.key");
        button(frame, {.id = id,
                       .box = box,
                       .label = sign.empty() ? RichText("—", Tone::Faint) : RichText(sign),
                       .spoken = action_name(frame.words, action) + ", " + device + ": " +
                                 (sign.empty() ? frame.words("speech.unbound") : sign),
                       .press =
                           [this, action, id, &controls = frame.controls] {
                               if (controls.shown_focus() != nullptr) return_to_ = id;
                               context().scenes.open(rebind_dialog<Press>(context(), action));
                           },
                       .look = bindings.changed().contains(action) ? Look::Midnight : Look::Lacquer});
    }

    std::vector<Button> buttons(const Frame& frame) override {
        const bool as_usual = frame.settings.keys.changed().empty() && frame.settings.buttons.changed().empty();
        const auto restore = [](game::Settings& settings) {
            settings.keys = {};
            settings.buttons = {};
        };
        return {{.id = "restore-controls",
                 .label = frame.words("controls.restore"),
                 .press = [this, restore] { session().change_settings(restore); },
                 .why_not = as_usual ? frame.words("controls.as-usual") : RichText()},
                close_button(frame, "dialog.close", true)};
    }

    std::size_t tab_ = index_of(keymap::Group::Table);
    std::string return_to_;  ///< Where the focus was when it left to ask for a key.
};

}  // namespace

RichText action_name(const game::Wording& words, InputAction action) {
    // "choice-1" to "choice-9" have one line between them.
    const std::string_view id = traits(action).id;
    const bool is_numbered = id.back() >= '1' && id.back() <= '9';
    if (!is_numbered) return words(text::key("control", id));
    return words(text::key("control", id.substr(0, id.size() - 2)), {{"n", id.back() - '0'}});
}

ScenePointer controls_dialog(Context& context) {
    return std::make_unique<ControlsDialog>(context);
}

}  // namespace jokerjack::scenes
