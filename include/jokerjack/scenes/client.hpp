#pragma once

#include <optional>
#include <string>

#include "jokerjack/scenes/feat_banner.hpp"
#include "jokerjack/scenes/mod_watch.hpp"
#include "jokerjack/scenes/reader.hpp"
#include "jokerjack/scenes/scene_manager.hpp"
#include "jokerjack/scenes/stray_presses.hpp"

namespace jokerjack::scenes {

/// What the flags ask to open with, instead of the menu.
struct Opening {
    std::string seed;
    std::optional<game::TableSpec> table;
    std::optional<storage::Replay> replay;
    std::optional<RunSetup> practice;  ///< Needs a `table` that is a run's.
    std::string challenge;
};

/// The whole graphical game without the window: input and time go in, and drawings come out.
class Client {
public:
    Client(game::PublicSession session, Host& host, ui::Fonts& fonts, ui::Vec pixels, const Opening& opening = {});

    /// Positions are window pixels.
    void handle(const ui::Input& input);
    void update(float seconds);
    /// Whether anything has changed since `draw`.
    [[nodiscard]] bool needs_drawing() const { return needs_drawing_; }
    const ui::Drawing& draw();
    /// Nothing has been touched for a while, or the window is not in front.
    [[nodiscard]] bool player_is_away() const { return scenes_.ambience.player_is_away(); }

    /// The JSON of --ui-dump, for the frame last drawn.
    [[nodiscard]] std::string dump() const;
    [[nodiscard]] const SceneManager& scenes() const { return scenes_; }
    [[nodiscard]] const ui::Controls& controls() const { return controls_; }
    [[nodiscard]] const ui::Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const ui::Canvas& canvas() const { return canvas_; }

private:
    bool is_stray(const ui::Input& input);
    void dispatch(ui::Input input);
    void refresh_controls();
    void compose();
    void compose_notices(Frame& frame) const;
    void read_aloud(bool is_moving);
    void invalidate();
    void apply_scene_changes();

    game::PublicSession session_;
    SceneManager scenes_;
    Context context_;
    ui::Fonts& fonts_;
    ui::Canvas canvas_;
    ui::Controls controls_;
    ui::Viewport viewport_;
    std::size_t notices_shown_ = 0;
    bool stale_ = true;
    bool needs_drawing_ = true;
    bool key_was_a_shortcut_ = false;
    StrayPresses strays_;
    FeatBanner feat_banner_;
    ModWatch mod_watch_;
    Reader reader_{context_, fonts_};
    float since_save_attempt_ = 0;
};

}  // namespace jokerjack::scenes
