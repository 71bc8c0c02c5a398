#pragma once

#include "../parts/widgets.hpp"

namespace jokerjack::scenes {

/// The first screen: a way into each game, and to everything that lies outside them.
class MenuScene final : public Scene {
public:
    explicit MenuScene(Context& context);
    [[nodiscard]] std::string_view name() const override { return "menu"; }
    bool update(ui::Tick /*nothing moves*/) override { return false; }

    void compose(Frame& frame) override;

private:
    void run_buttons(Frame& frame);
    void setup_tile(Frame& frame, Rect box);
    void daily_button(Frame& frame, Rect box);
    void challenges_button(Frame& frame, Rect box);
    void table_tiles(Frame& frame);
    void profile_button(Frame& frame);
    void small_buttons(Frame& frame);
};

}  // namespace jokerjack::scenes
