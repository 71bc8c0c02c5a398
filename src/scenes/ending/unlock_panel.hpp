#pragma once

#include <vector>

#include "../parts/widgets.hpp"

namespace jokerjack::scenes {

/// What a finished run has opened, and how far off the next unlock is.
class UnlockPanel {
public:
    UnlockPanel(const game::PublicSession& session, const RunSetup& setup);
    void compose(Frame& frame, Rect box) const;

private:
    void compose_items(Frame& frame, Rect area) const;

    std::vector<game::Item> earned_;
    std::vector<game::Item> to_come_;
};

}  // namespace jokerjack::scenes
