#pragma once

#include "../parts/play_scene.hpp"
#include "jokerjack/game/guided_step.hpp"

namespace jokerjack::scenes {

/// What the guided table adds to an ordinary one: the step's words, a pointer at the control to use, the list of
/// points, and the way out.
class GuidedPanel {
public:
    explicit GuidedPanel(PlayScene& scene) : scene_(scene) {}

    /// The game has gone on to another step, and the screen has caught up with it.
    void catch_up();
    /// Says why this command is not the one, until the next step.
    void object_to(const Command& command);
    /// Only the step's own button is the default. A wrong one can still be pressed, so that it can be answered.
    void adapt(Button& spec, const Command& command) const;
    bool update(ui::Tick tick);
    /// After every other control, since it points at the default one.
    void compose(Frame& frame);
    /// The button that follows the last step.
    void compose_way_on(Frame& frame, Button forward) const;

    /// Whether this asks to skip the table, which does not wait for an animation to end.
    [[nodiscard]] static bool asks_to_skip(const ui::Input& input, const ui::InputMap& map,
                                           const ui::Viewport& viewport);

private:
    void compose_points(Frame& frame) const;
    void compose_words(Frame& frame) const;
    void compose_spotlight(Frame& frame) const;
    void compose_pointer(Frame& frame) const;

    PlayScene& scene_;
    game::GuidedStep step_;  ///< While events are being shown, the one that led to them.
    std::optional<Command> refused_;
    float age_ = 0;  ///< Seconds since the step began or a move was refused.
};

}  // namespace jokerjack::scenes
