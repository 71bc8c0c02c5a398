#pragma once

#include <optional>

#include "jokerjack/scenes/scene.hpp"

namespace jokerjack::scenes {

/// Announces each feat that is done, one at a time, over whatever scene is on. It takes no input.
class FeatBanner {
public:
    /// While `held`, the move that did a feat is still being shown, so the news waits. True if it looks different now.
    bool update(const Context& context, ui::Tick tick, bool held);
    void compose(Frame& frame) const;

private:
    std::size_t announced_ = 0;
    std::optional<game::FeatCard> card_;
    float seconds_left_ = 0;
    ui::Spring arrival_;
};

}  // namespace jokerjack::scenes
