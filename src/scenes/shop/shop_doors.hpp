#pragma once

#include "../parts/doors_layout.hpp"
#include "../parts/play_scene.hpp"
#include "shop_coach.hpp"

namespace jokerjack::scenes {

/// The two ways out of the shop, down the sidebar. Each shows all that waits behind it.
class ShopDoors {
public:
    /// The doors are those of the view.
    ShopDoors(PlayScene& scene, const RunView& view, const ShopCoach& coach);

    /// The doors or the jokers may have changed.
    void follow();
    /// Turns the portraits to show a new boss. Returns the seconds that this takes.
    float show_new_boss();
    bool update(ui::Tick tick);
    /// `by_default` gives Enter to the usual door.
    void compose(Frame& frame, bool by_default);

private:
    /// How a dealer would play against the jokers held. It is kept, since the chance takes a while to work out.
    struct Play {
        const DealerSpec* dealer = nullptr;
        TableRules rules;
        double busts = 0;
    };

    [[nodiscard]] Rect place_of(Door door) const;
    [[nodiscard]] ui::Tip dealer_tip(const game::Wording& words, const TableOffer& offer) const;
    void compose_dealer(Frame& frame, const TableOffer& offer, Rect head, Rect habit);
    void compose_deck(Frame& frame, const TableOffer& offer, Rect box);
    void compose_favour(Frame& frame, const FavourSpec& favour, Rect box) const;
    void compose_target(Frame& frame, const TableOffer& offer, Rect box) const;
    void compose_way_in(Frame& frame, const TableOffer& offer, Rect box, bool is_default);
    void compose_toll(Frame& frame) const;

    PlayScene& scene_;
    const RunView& view_;
    const ShopCoach& coach_;
    EnumMap<Door, Play> plays_;
    float turned_ = 1;
};

}  // namespace jokerjack::scenes
