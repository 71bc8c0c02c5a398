#pragma once

#include <functional>
#include <vector>

#include "jokerjack/scenes/ambience.hpp"
#include "jokerjack/scenes/scene.hpp"

namespace jokerjack::scenes {

/// One scene with overlays stacked on it. Changes wait until input and updates are over, so that no
/// scene is destroyed while its own code is running.
class SceneManager {
public:
    /// Replaces the scene and its overlays, behind a pair of doors.
    void switch_to(ScenePointer scene);
    void open(ScenePointer overlay);
    void close_overlay();
    /// Carries out the waiting changes. True if there were any.
    bool apply_changes(const ui::Canvas& canvas);

    bool update(ui::Tick tick);
    void compose(Frame& frame);
    /// Without what lies beneath it.
    void compose_top(Frame& frame) { stack_.back()->compose(frame); }
    [[nodiscard]] bool busy() const;
    void hurry();
    /// What was on screen before the doors began to close no longer fits the window.
    void forget_last_picture() { doors_ = std::max(doors_, 0.F); }

    [[nodiscard]] const Scene& scene() const { return *stack_.front(); }
    [[nodiscard]] const Scene& top() const { return *stack_.back(); }

    Ambience ambience;

private:
    struct Change {
        ScenePointer scene;  ///< Null to close an overlay.
        bool replaces_all = false;
    };

    void draw_doors(ui::Canvas& canvas) const;

    std::vector<ScenePointer> stack_;
    std::vector<Change> changes_;
    /// From -1, open on the old scene, through 0, shut, to 1, open on the new.
    float doors_ = 1;
    ui::Layer last_picture_;
};

/// A frame that asks for it is drawn again whenever it moves.
inline const Ambience& ambience_of(const Frame& frame) {
    Ambience& ambience = frame.context.scenes.ambience;
    ambience.is_on_show = true;
    return ambience;
}

}  // namespace jokerjack::scenes
