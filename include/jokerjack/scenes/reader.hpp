#pragma once

#include <map>
#include <optional>
#include <string>

#include "jokerjack/scenes/scene.hpp"

namespace jokerjack::scenes {

class SpokenPage;

/// Reads the window aloud: a screen as it opens, and from then on only what is new on it, each event as it is shown,
/// and the control that the player has come to. A press cuts short whatever is being said.
class Reader {
public:
    Reader(Context& context, ui::Fonts& fonts) : context_(context), canvas_(fonts) {}

    /// Before the input takes effect.
    void note_input(bool is_press);
    /// True if it was one of the reader's own keys.
    bool answer(const ui::Input& press, const ui::InputMap& keys);
    void note_refusal(const ui::Input& input) { refused_ = input; }
    void note_new_screen() { is_new_screen_ = is_due_ = true; }

    /// Tells what has been shown in this step of time. True if the screen should now be `read`.
    bool update(bool is_moving);
    /// `compose` puts together what is on top.
    void read(ui::Controls controls, ui::Viewport viewport, const std::function<void(Frame&)>& compose);

    /// Speech is on, and there is nothing to speak with.
    [[nodiscard]] bool lacks_a_voice() const { return lacks_a_voice_; }

private:
    /// How much a reading takes in.
    enum class Extent : std::uint8_t { News, State, Everything };

    void say(const std::string& line);
    void follow_setting();
    void tell_events();
    void read_lines(const SpokenPage& page, const ui::Control* kept_for_last);
    void read_attended(const SpokenPage& page, const ui::Control& control);
    void read_default(const SpokenPage& page, const ui::Control& control, const std::string& confirm_key);
    void read_refusal(const SpokenPage& page, const ui::Controls& controls);

    Context& context_;
    ui::Canvas canvas_;
    bool is_on_ = false;
    bool lacks_a_voice_ = false;
    bool greets_ = false;
    bool is_due_ = false;
    bool is_new_screen_ = true;
    bool was_moving_ = false;
    bool was_thinking_ = false;
    bool is_dealing_ = false;  ///< A round's first cards, which are told together once they lie.
    bool cuts_in_ = false;
    Extent extent_ = Extent::News;
    int presses_since_state_ = 2;  ///< Asking again at once is asking for more.
    std::optional<ui::Input> refused_;

    /// The lines of the last reading, each with whether it could be used.
    std::map<std::string, bool> known_;
    std::string attended_id_;
    std::string attended_offer_;
    std::string attended_help_;
    std::string default_offer_;
};

}  // namespace jokerjack::scenes
