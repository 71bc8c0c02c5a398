#pragma once

#include "../parts/widgets.hpp"
#include "jokerjack/game/habits.hpp"

namespace jokerjack::scenes {

/// The page of the statistics with streaks, favourites and the share of best moves.
class HabitsPage {
public:
    explicit HabitsPage(const game::PublicSession& session);
    void compose(Frame& frame, Rect area) const;

private:
    const storage::Statistics& totals_;
    std::vector<game::Favourite> jokers_;
    std::vector<game::Favourite> rankings_;
};

}  // namespace jokerjack::scenes
