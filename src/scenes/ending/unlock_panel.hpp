#pragma once

#include <vector>

#include "../parts/widgets.hpp"

namespace jokerjack::scenes {

/// What a finished run has opened, and the nearest feat or else the next unlock.
class UnlockPanel {
public:
    UnlockPanel(const game::PublicSession& session, const RunSetup& setup);
    void compose(Frame& frame, Rect box) const;

private:
    void compose_with_feat(Frame& frame, const game::FeatCard& feat, Rect area) const;
    void compose_items(Frame& frame, Rect area) const;

    std::vector<game::Item> earned_;
    std::vector<game::Item> to_come_;
    std::optional<game::FeatCard> nearest_;
};

}  // namespace jokerjack::scenes
