#pragma once

#include "jokerjack/scenes/scene.hpp"

namespace jokerjack::scenes {

/// At a practice table, keeps an eye on the files of the mods, and says along the foot of the screen what it finds.
class ModWatch {
public:
    /// True if the screen looks different now.
    bool update(Context& context, float seconds);
    void compose(Frame& frame) const;

private:
    float since_look_ = 0;
    float good_news_left_ = 0;  ///< In seconds.
};

}  // namespace jokerjack::scenes
