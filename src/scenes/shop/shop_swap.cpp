// Buying a joker with a full rack, by selling another.

#include "shop_scene.hpp"

namespace jokerjack::scenes {

Button ShopScene::offering_swap(Frame& frame, std::size_t offer, Button spec) {
    // Any one sale that makes the purchase possible will do.
    Swap swap{offer, 0};
    for (std::size_t slot = 0; slot < hud_.jokers.jokers().size(); ++slot) {
        if (session().check(Swap{offer, slot}).allowed()) swap.slot = slot;
    }
    spec.tip = {{}, frame.words("shop.swap-tip")};
    spec = sending(swap, spec);
    spec.advised = advised_to<Swap>() && advised_to<Swap>()->offer == offer;
    spec.press = [this, offer] {
        hud_.racks.put_down();
        swapping_ = swapping_ == offer ? std::nullopt : std::optional(offer);
    };
    return spec;
}

void ShopScene::compose_swap(Frame& frame, std::size_t offer) {
    const game::Wording& words = frame.words;
    const RichText name = words.name_of_ware(*view_.shop.at({offer}));
    const Rect banner = layout::shop_advice;
    frame.canvas.fill(banner, palette::lacquer, 6);
    plaque(frame.canvas, banner, palette::money);
    frame.canvas.text(words("shop.swap-which", {{"name", name}}), banner.inset(130, 6), styles::subhead);
    frame.canvas.outline(shelf_layout(offer, frame.settings.text_size).picture.inset(-3), palette::money, 3, 9);
    button(frame, {.id = "keep-jokers",
                   .box = layout::shop_advice_button,
                   .label = words("dialog.cancel"),
                   .press = [this] { swapping_.reset(); },
                   .action = InputAction::Back,
                   .is_default = true});

    const Jokers jokers = hud_.jokers.jokers();
    for (std::size_t slot = 0; slot < jokers.size(); ++slot) {
        const Rect place = hud_.jokers.place_of(slot);
        const std::string sale = show(jokers[slot].sale_price());
        button(frame,
               sending(Swap{offer, slot},
                       {.id = "swap-" + std::to_string(slot),
                        .box = place.row(place.height + 8, 34),
                        .label = place.width < 76 ? RichText(sale, Tone::Money) : words("rack.sell", {{"price", sale}}),
                        .look = Look::Oxblood,
                        .tip = {{},
                                words("shop.swap-this",
                                      {{"old", words.name(jokers[slot])}, {"sale", sale}, {"name", name}})}}));
    }
}

}  // namespace jokerjack::scenes
