#include "controls_dialog.hpp"
#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

/// Where the keyboard and the gamepad differ.
template <class Press>
struct Device;

template <>
struct Device<ui::Key> {
    static constexpr std::string_view words = "rebind.key";
    static constexpr auto bindings = &game::Settings::keys;
    static constexpr bool is_pad = false;

    static std::optional<ui::Key> press_in(const ui::Input& input) {
        const auto* press = std::get_if<ui::KeyPressed>(&input);
        return press == nullptr ? std::nullopt : std::optional(press->key);
    }
    static std::string name(const ui::InputMap& /*all alike*/, ui::Key key) { return sign(key); }
};

template <>
struct Device<ui::Pad> {
    static constexpr std::string_view words = "rebind.pad";
    static constexpr auto bindings = &game::Settings::buttons;
    static constexpr bool is_pad = true;

    static std::optional<ui::Pad> press_in(const ui::Input& input) {
        const auto* press = std::get_if<ui::PadPressed>(&input);
        return press == nullptr ? std::nullopt : std::optional(press->button);
    }
    static std::string name(const ui::InputMap& map, ui::Pad button) { return sign(button, map.make); }
};

/// It listens until a press will do, or would displace something, or is a direction: the way to its own buttons for
/// a player who has no other device.
template <class Press>
class RebindDialog final : public Dialog {
public:
    RebindDialog(Context& context, InputAction action) : Dialog(context, "rebind", {720, 400}), action_(action) {}

private:
    using Bindings = keymap::Bindings<Press>;
    static constexpr Press none{};

    [[nodiscard]] RichText title(const game::Wording& words) const override { return action_name(words, action_); }
    [[nodiscard]] const Bindings& present() const { return session().settings().*Device<Press>::bindings; }
    static RichText say(const Frame& frame, std::string_view key, const text::Arguments& arguments = {}) {
        return frame.words(text::key(Device<Press>::words, key), arguments);
    }
    static RichText sign_for(const Frame& frame, Press press) {
        return {press == none ? "—" : Device<Press>::name(frame.controls.input_map, press), Tone::Strong};
    }

    void compose_content(Frame& frame, Rect area) override {
        if (contested_) return frame.canvas.text(conflict(frame, *contested_), area.inset(10, 0), styles::lead);
        const Rect cap = Rect::around(area.row(10, 56).centre(), {170, 56});
        well(frame.canvas, cap);
        frame.canvas.text(sign_for(frame, present().of(action_)), cap.inset(8, 2), styles::subhead);
        if (!listening_) return;
        frame.controls.add({.id = "listening", .box = cap, .is_default = true});
        frame.controls.listen([this](const ui::Input& input) { return hear(input); });
        frame.canvas.text(say(frame, "press"), area.row(78, 34), styles::lead.bold());
        frame.canvas.text(say(frame, "way-out"), area.row(112, 40), styles::body.in(palette::faint));
        if (refused_)
            frame.canvas.text(refusal(frame, *refused_), area.last_row(60), styles::body.in(palette::warning));
    }

    [[nodiscard]] RichText conflict(const Frame& frame, Press wanted) const {
        const typename Bindings::Proposal proposal = present().propose(action_, wanted);
        RichText lines;
        for (const InputAction other : proposal.displaced) {
            const Press instead = proposal.result.of(other);
            if (!lines.empty()) lines += "\n";
            lines += say(frame, instead == none ? "loses" : "trades",
                         {{"name", sign_for(frame, wanted)},
                          {"action", action_name(frame.words, other).in(Tone::Strong)},
                          {"instead", sign_for(frame, instead)}});
        }
        return lines;
    }

    [[nodiscard]] RichText refusal(const Frame& frame, Press wanted) const {
        const std::optional<keymap::Objection> objection = present().propose(action_, wanted).objection;
        if (wanted == none || !objection || objection->other == InputAction::None) return frame.words("rebind.unfit");
        return frame.words(objection->kind == keymap::Objection::Kind::Reserved ? "rebind.reserved" : "rebind.needed",
                           {{"name", sign_for(frame, wanted)}, {"action", action_name(frame.words, objection->other)}});
    }

    bool hear(const ui::Input& input) {
        const std::optional<Press> press = Device<Press>::press_in(input);
        if (!press) return false;
        const typename Bindings::Proposal proposal = present().propose(action_, *press);
        const bool is_reserved = proposal.objection && proposal.objection->kind == keymap::Objection::Kind::Reserved;
        const InputAction meaning = is_reserved ? proposal.objection->other : InputAction::None;
        if (meaning == InputAction::Back) {
            close();
        } else if (meaning >= InputAction::FocusLeft && meaning <= InputAction::FocusDown) {
            listening_ = false;
        } else if (*press == none || proposal.objection) {
            refused_ = press;
            context().play("refuse");
        } else if (!proposal.displaced.empty()) {
            contested_ = press;
            listening_ = false;
        } else {
            bind(*press);
            context().play("click");
        }
        return true;
    }

    void bind(Press press) const {
        session().change_settings([result = present().propose(action_, press).result](game::Settings& settings) {
            settings.*Device<Press>::bindings = result;
        });
        close();
    }

    std::vector<Button> buttons(const Frame& frame) override {
        Button cancel = close_button(frame, "dialog.cancel", !listening_ && !contested_);
        if (contested_) {
            return {cancel,
                    {.id = "confirm",
                     .label = frame.words("rebind.change"),
                     .press = [this, wanted = *contested_] { bind(wanted); },
                     .is_default = true}};
        }
        // Its badge would name a press that is about to be taken for the answer.
        if (listening_ && frame.controls.using_pad() == Device<Press>::is_pad) cancel.action = InputAction::None;
        const bool is_needed = present().propose(action_, none).objection.has_value();
        std::vector<Button> row{{.id = "unbind",
                                 .label = say(frame, "clear"),
                                 .press = [this] { bind(none); },
                                 .why_not = is_needed ? frame.words("rebind.cannot-clear") : RichText()},
                                cancel};
        if (listening_) return row;
        row.insert(row.begin(), {.id = "listen", .label = frame.words("rebind.again"), .press = [this] {
                                     listening_ = true;
                                     refused_.reset();
                                 }});
        return row;
    }

    InputAction action_;
    bool listening_ = true;
    std::optional<Press> refused_;
    std::optional<Press> contested_;  ///< Some other action has it.
};

}  // namespace

template <class Press>
ScenePointer rebind_dialog(Context& context, InputAction action) {
    return std::make_unique<RebindDialog<Press>>(context, action);
}

template ScenePointer rebind_dialog<ui::Key>(Context& context, InputAction action);
template ScenePointer rebind_dialog<ui::Pad>(Context& context, InputAction action);

}  // namespace jokerjack::scenes
