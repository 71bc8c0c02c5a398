#pragma once

#include <optional>
#include <vector>

#include "play_scene.hpp"
#include "racks.hpp"

namespace jokerjack::scenes {

/// The tricks held: shown, used and sold, at the table and in the shop alike.
class TrickRack {
public:
    /// What a trick that has been picked up would be used on.
    struct Aim {
        bool at_hand = false;             ///< The table then has the button that uses it.
        std::optional<std::size_t> card;  ///< Among those laid out in the shop.
        RichText why_no_card;
    };

    TrickRack(PlayScene& scene, Racks& racks, const RunView& view);

    float perform(const Event& event);
    bool update(ui::Tick tick);
    void paint_slots(ui::Canvas& canvas) const;
    void compose(Frame& frame, const Aim& aim);

    /// The next trick gained flies in from here.
    void expect_purchase_from(Rect shelf) { shelf_ = shelf; }
    /// Lights up the tricks that would undo a bust.
    void point_at(SmallSet<std::size_t> slots) { rescuers_ = slots; }
    void choose(std::size_t slot);
    [[nodiscard]] std::optional<std::size_t> chosen() const { return racks_.chosen_trick; }
    [[nodiscard]] Tricks tricks() const;

private:
    struct Held {
        const TrickSpec* trick = nullptr;
        ui::Spring2 at;
        ui::Spring swell;
    };

    float spend(const TrickSpent& spent);
    void compose_trick(Frame& frame, std::size_t slot);
    void compose_choices(Frame& frame, std::size_t slot, const Aim& aim);

    PlayScene& scene_;
    Racks& racks_;
    std::shared_ptr<const Content> content_;
    bool at_table_;
    std::vector<Held> held_;
    std::optional<std::size_t> hovered_;
    SmallSet<std::size_t> rescuers_;
    Rect shelf_ = Racks::nowhere;
};

}  // namespace jokerjack::scenes
