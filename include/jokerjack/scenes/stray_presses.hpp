#pragma once

#include <optional>
#include <string>

#include "jokerjack/ui/controls.hpp"

namespace jokerjack::scenes {

/// Tells when a press was meant for what has just gone. One press too many must neither sweep away a result that has
/// only now appeared, nor make a move on a hand that the player has not seen.
class StrayPresses {
public:
    void update(float seconds, bool busy);
    /// A press has hurried an animation. A click has a pixel.
    void note_hurry(std::optional<ui::Vec> pixel);
    /// A key other than Confirm says just what it means, and so does whatever follows it.
    void note_other_key() { last_ = Last::Deliberate; }

    /// These two also take note of the press. The target is null if there is none.
    bool is_stray_click(const ui::Control* target, ui::Vec pixel);
    bool is_stray_confirm(const ui::Control* target);

private:
    enum class Last : std::uint8_t { Deliberate, WentOn, Hurried };

    [[nodiscard]] bool is_too_soon_for(const ui::Control& target) const;
    void note_press(const ui::Control& target);

    Last last_{};
    ui::Vec last_pixel_;
    std::string last_id_;
    float since_busy_ = 0;
    float since_confirm_ = 0;
};

}  // namespace jokerjack::scenes
