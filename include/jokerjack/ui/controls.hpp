#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "jokerjack/text/markup.hpp"
#include "jokerjack/ui/input_map.hpp"

namespace jokerjack::ui {

struct Tip {
    static constexpr float widest = 270;

    text::RichText title;
    text::RichText body;
};

/// Something on screen that answers to the player. Scenes declare theirs afresh for every frame, so
/// none can outlive the state that it acts on. One with nothing to call only shows its tip.
struct Control {
    std::string id;
    Rect box;
    std::function<void()> press;
    bool enabled = true;
    bool is_default = false;
    bool advised = false;  ///< The coach means this one.
    InputAction action = InputAction::None;
    Tip tip;

    /// Left and right change its value instead of moving the focus.
    std::function<void(int step)> adjust;
    /// Called with how far it has been dragged, and a last time as it is dropped.
    std::function<void(Vec offset, bool dropped)> drag;
    /// Takes typed text while it has the focus; "\b" rubs out a character.
    std::function<void(const std::string&)> type;
    bool takes_all_typing = false;
    bool takes_digits_only = false;  ///< So Space still presses.

    bool pointer_only = false;  ///< The focus passes it by, since another control does the same.
    bool tip_beside = false;
    float tip_lift = 0;  ///< Further above it, to clear what must stay in sight.

    bool covered = false;
    [[nodiscard]] bool usable() const { return enabled && !covered; }
};

struct ControlState {
    bool hovered = false;
    bool held = false;
    bool focused = false;
    bool takes_enter = false;
};

/// Leads the mouse, the keyboard and the gamepad to the controls of the present frame.
class Controls {
public:
    enum class Result : std::uint8_t { Nothing, FocusMoved, Pressed, Refused };

    void begin();
    ControlState add(Control control);
    /// Answers an action that has no control of its own. It comes before any control that has the same key.
    void add_shortcut(InputAction action, std::function<void()> press);
    /// Hears each key and gamepad button before anything else does, and says whether it has taken it.
    void listen(std::function<bool(const Input&)> listener) { listener_ = std::move(listener); }
    /// Puts the focus on a control, as if the player had steered it there.
    void focus_on(std::string id);
    /// Everything added so far is beneath an overlay, or waiting for an animation.
    void cover();
    /// Ends the frame. True if the pointer or the focus is now on another control, so that the frame
    /// is out of date.
    bool end();
    /// Drops the focus and any press under way, as the screen changes.
    void let_go();

    /// Positions are in the stage's units. The frame must be declared again before the next call.
    Result handle(const Input& input);
    /// True if the listener has taken this press, which is then not to be handled.
    bool overhear(const Input& press);
    /// Whether a text field keeps this key from meaning anything else.
    [[nodiscard]] bool is_typing(Key key) const;
    /// A held key repeats only where that is harmless: never a move at the table.
    [[nodiscard]] bool may_repeat(Key key) const;

    [[nodiscard]] const std::vector<Control>& all() const { return controls_; }
    [[nodiscard]] const Control* at(Vec point) const;
    [[nodiscard]] const Control* enter_target() const;
    /// The one whose tip is due. A control that has come up under a resting pointer keeps its tip until that moves.
    [[nodiscard]] const Control* under_attention() const;
    /// The one to mark with the focus frame.
    [[nodiscard]] const Control* shown_focus() const { return focus_shown_ ? find(focus_) : nullptr; }
    /// Whether all the text of this field is selected, so that what is typed next replaces it.
    [[nodiscard]] bool is_selected(std::string_view id) const { return selected_ == id; }
    [[nodiscard]] bool using_pad() const { return using_pad_; }
    /// The action's key, or its button while a gamepad is in use.
    [[nodiscard]] std::string badge(InputAction action) const;

    InputMap input_map;

private:
    /// The focus follows the default control until the player moves it, and again once what they
    /// pressed can be pressed no more.
    enum class FocusOrigin : std::uint8_t { Default, Chosen, Pressed };

    [[nodiscard]] const Control* find(const std::string& id) const;
    [[nodiscard]] const Control* find_if(const std::function<bool(const Control&)>& matches) const;
    [[nodiscard]] const Control* typing_target() const;
    [[nodiscard]] const Control* neighbour(const Control& from, InputAction direction) const;
    [[nodiscard]] const Control* nearest_from(Rect from, InputAction direction) const;
    static Result activate(const Control* control);
    Result move_pointer(Vec point);
    Result release_pointer(Vec point);
    Result press_enter_target();
    Result press_key(Key key);
    Result act_on(const Input& press);
    Result move_focus(InputAction direction);

    std::vector<Control> controls_;
    std::vector<std::pair<InputAction, std::function<void()>>> shortcuts_;
    std::function<bool(const Input&)> listener_;
    std::optional<Vec> pointer_;
    Vec held_at_;
    std::string hovered_;
    std::string held_;
    std::string focus_;
    std::string selected_;
    FocusOrigin focus_origin_ = FocusOrigin::Default;
    bool focus_shown_ = false;
    bool pointer_moved_ = false;  ///< Since the last frame.
    bool pointed_by_chance_ = false;
    bool dragging_ = false;
    bool using_pad_ = false;
};

}  // namespace jokerjack::ui
