#pragma once

#include <array>

#include "../parts/play_scene.hpp"
#include "shop_coach.hpp"

namespace jokerjack::scenes {

/// An open pack, laid out over the shop's shelves. The racks stay in reach, so that room can be made for a prize.
class PackChoice {
public:
    /// The prizes are those of the view's shop.
    PackChoice(PlayScene& scene, const RunView& view, const ShopCoach& coach)
        : scene_(scene), view_(view), coach_(coach) {}

    /// Brings the pack from its shelf and tears it open. Returns the seconds that this takes.
    float open(const PackSpec& pack, Rect shelf);
    /// A favour's prizes come with no wrapper. Returns the seconds that they take to land.
    float spill();
    /// A prize has been taken, and another may be.
    float go_on();
    bool update(ui::Tick tick);
    void compose(Frame& frame);

    [[nodiscard]] bool is_open() const { return !view_.shop.prizes.empty(); }
    [[nodiscard]] Rect place_of(std::size_t prize) const;

private:
    /// Null for a pack that was bought.
    [[nodiscard]] const FavourSpec* favour() const;
    void compose_title(Frame& frame) const;
    [[nodiscard]] Rect column_of(std::size_t prize) const;
    void compose_prize(Frame& frame, std::size_t prize, bool is_default);

    PlayScene& scene_;
    const RunView& view_;
    const ShopCoach& coach_;
    float sealed_for_ = 0;  ///< Seconds.
    float dealt_ = 1;
    bool picked_ = false;
    std::optional<std::size_t> hovered_;
    std::array<ui::Spring, Prizes::capacity> swells_;
};

}  // namespace jokerjack::scenes
