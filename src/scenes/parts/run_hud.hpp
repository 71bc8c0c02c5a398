#pragma once

#include "joker_rack.hpp"
#include "run_sidebar.hpp"
#include "trick_rack.hpp"

namespace jokerjack::scenes {

/// What stays in sight all through a run, at the table and in the shop: the racks and the sidebar.
class RunHud {
public:
    RunHud(PlayScene& scene, const RunView& view);

    float perform(const Event& event);
    void before_issuing(const Command& command);
    /// Takes over the rules, which no event tells of.
    void catch_up(const RunView& view);
    bool update(ui::Tick tick);
    void paint(Frame& frame) const;
    void compose(Frame& frame, const TrickRack::Aim& aim);

    [[nodiscard]] bool agrees_with(const RunView& view) const;
    /// Differs whenever `paint` would.
    [[nodiscard]] std::string backdrop_name() const;

    Racks racks;
    JokerRack jokers;
    TrickRack tricks;
    RunSidebar sidebar;
};

}  // namespace jokerjack::scenes
