#pragma once

#include "../screens.hpp"
#include "unlock_panel.hpp"

namespace jokerjack::scenes {

/// What a victory and a defeat share: the whole screen, the ways on from it, and being saved as a picture.
class EndingScene : public Scene {
public:
    [[nodiscard]] std::string_view name() const final { return "run-end"; }
    [[nodiscard]] bool fills_screen() const final { return true; }
    void compose(Frame& frame) final;

protected:
    /// `go_endless` is needed only by a run that has just been won.
    EndingScene(Context& context, Callback go_endless);

    /// A picture shows the scene once it has come to rest, with the game's name in place of the player's own affairs.
    enum class Medium : std::uint8_t { Screen, Picture };
    virtual void compose_scene(Frame& frame, Medium medium) const = 0;

    [[nodiscard]] const RunView& view() const { return view_; }
    /// The unlocks; or in a picture or a replay, the game's name.
    void compose_corner(Frame& frame, Rect box, Medium medium) const;

private:
    std::vector<Button> buttons(const Frame& frame);
    void compose_picture_news(Frame& frame) const;
    void open_review();
    void save_picture();

    RunView view_;
    Callback go_endless_;
    UnlockPanel unlocks_;
    std::string picture_file_;
    std::string picture_fault_;
};

ScenePointer victory_scene(Context& context, Callback go_endless);
ScenePointer defeat_scene(Context& context);

}  // namespace jokerjack::scenes
