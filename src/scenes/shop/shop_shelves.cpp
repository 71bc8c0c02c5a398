// What is for sale, and the till.

#include "../parts/art.hpp"
#include "../speech/commentary.hpp"
#include "shop_scene.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect shop_till = parlour.column(768, 184).row(394, 112);
constexpr Rect shop_hint = parlour.column(16, 730).row(0, 80);

struct Offer {
    Ware ware;
    Command command;
    std::string id;
    std::string_view verb;
    InputAction action{};
};

std::optional<Offer> offer_on(std::size_t shelf, const RunView& view) {
    const Buy place = places_shown[shelf];
    const std::optional<Ware> ware = view.shop.at(place);
    if (!ware) return std::nullopt;
    switch (place.shelf) {
        case Shelf::Joker: break;
        case Shelf::Lesson: return Offer{*ware, place, "learn", "shop.learn", InputAction::Learn};
        case Shelf::Trick: return Offer{*ware, place, "buy-trick", "shop.buy", InputAction::BuyTrick};
        case Shelf::Pack: return Offer{*ware, place, "open-pack", "shop.open", InputAction::OpenPack};
        case Shelf::Perk: return Offer{*ware, place, "buy-perk", "shop.buy", InputAction::BuyPerk};
    }
    return Offer{*ware, place, "buy-" + std::to_string(place.offer), "shop.buy", nth_choice(place.offer)};
}

/// The usual price, struck out at the end of the button that has the one being asked.
void draw_list_price(ui::Canvas& canvas, Rect button, Dollars list_price) {
    const Rect box = button.last_column(32).column(0, 27);
    canvas.text(show(list_price), box, styles::fine.in(palette::faint).up_to(13));
    canvas.line(box.centre() + Vec{-11, 4}, box.centre() + Vec{11, -4}, palette::warning, 1.5F);
}

/// The counter holds three unlike things, so each says what it is.
void draw_kind(Frame& frame, std::size_t shelf, Rect picture) {
    constexpr auto kinds = ids("shop.trick", "shop.pack", "shop.perk");
    const Rect tag = picture.inset(4, 0).last_row(18).moved({0, 6});
    plaque(frame.canvas, tag, palette::brass);
    frame.canvas.text(frame.words(kinds[shelf - TrickShelf]), tag.inset(2, 0),
                      styles::fine.bold().in(palette::brass).spaced());
}

/// It stands in place of a ware.
void draw_shelf_sign(Frame& frame, std::size_t shelf, std::string_view key, const ui::TextStyle& style) {
    const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
    const ShelfLayout place = shelf_layout(shelf, storage::TextSize::Normal);
    const Rect tray = place.name.row(0, place.button.bottom() - place.name.y);
    frame.canvas.text(frame.words(key), shelf < TrickShelf ? place.picture : tray,
                      style.display().in(palette::light_brass.faded(0.7F)));
}

/// One size for all the descriptions: the largest that each has room for.
ui::TextStyle description_style(const Frame& frame, const RunView& view) {
    ui::TextStyle style = styles::note.at_top();
    if (frame.settings.text_size == storage::TextSize::Normal) return style;
    for (std::size_t shelf = 0; shelf < Shelves; ++shelf) {
        const std::optional<Ware> ware = view.shop.at(places_shown[shelf]);
        const Rect room = shelf_layout(shelf, frame.settings.text_size).description;
        if (ware) style = style.up_to(frame.canvas.size_to_fit(ware_label(frame, *ware, view).body, room, style));
    }
    return style;
}

}  // namespace

void ShopScene::compose_shelves(Frame& frame) {
    hovered_.reset();
    const ui::TextStyle description = description_style(frame, view_);
    for (std::size_t shelf = 0; shelf < Shelves; ++shelf) compose_shelf(frame, shelf, description);
    compose_till(frame);
    const std::optional<Hint> hint = hint_due();
    if (!hint && !swapping_ && !coach_.is_on()) favour_.compose_rosette(frame);
    if (hint) compose_hint(frame, *hint, shop_hint);
    if (hint == Hint::Doors) frame.canvas.outline(layout::doors(view_.table.stage).inset(-3), palette::money, 3, 6);
}

void ShopScene::compose_till(Frame& frame) {
    const bool sells_bosses = view_.content->economy.boss_price.has_value();
    const bool has_the_door = !offers_two_doors(view_);
    // Reroll takes whatever room the others leave.
    const float others = has_the_door ? (sells_bosses ? 76.F : 70.F) : (sells_bosses ? 63.F : 0.F);
    const Rect rest = shop_till.last_row(others - 12);
    const RichText price(show(reroll_cost(view_.shop, view_.round.rules)), Tone::Money);
    button(frame, sending(Reroll{}, {.id = "reroll",
                                     .box = shop_till.row(0, shop_till.height - others),
                                     .label = frame.words("shop.reroll") + " " + price,
                                     .look = Look::Jade,
                                     .action = InputAction::Reroll,
                                     .tip = {{}, frame.words("shop.reroll-tip")}}));
    if (sells_bosses) compose_boss_change(frame, has_the_door ? rest.row(-6, 30) : rest);
    if (!has_the_door) return;
    button(frame,
           sending(NextTable{}, {.id = "next-table",
                                 .box = sells_bosses ? rest.last_row(32) : rest,
                                 .label = frame.words("shop.next"),
                                 .look = Look::Brass,
                                 .is_default = !swapping_,
                                 .detail = sells_bosses ? RichText() : frame.words.of("stage", view_.table.stage)}));
}

void ShopScene::compose_boss_change(Frame& frame, Rect box) {
    const std::optional<Dollars> price = view_.shop.boss_price;
    const RichText name = frame.words.name(*view_.boss);
    button(frame, sending(ChangeBoss{}, {.id = "change-boss",
                                         .box = box,
                                         .label = price ? frame.words("shop.change-boss", {{"price", show(*price)}})
                                                        : frame.words("shop.boss-changed"),
                                         .action = InputAction::ChangeBoss,
                                         .detail = box.height > 40 ? name : RichText(),
                                         .tip = {{}, frame.words("shop.change-boss-tip", {{"name", name}})}}));
}

void ShopScene::compose_empty_shelf(Frame& frame, std::size_t shelf) {
    if (shelf == PerkShelf) return draw_shelf_sign(frame, shelf, "shop.no-perk", styles::lead);
    draw_shelf_sign(frame, shelf, "shop.sold", styles::heading);
}

void ShopScene::compose_shelf(Frame& frame, std::size_t shelf, const ui::TextStyle& description) {
    const std::optional<Offer> offer = offer_on(shelf, view_);
    const ChallengeSpec* challenge = view_.content->find_challenge(view_.setup.challenge);
    if (challenge != nullptr && challenge->closed.contains(places_shown[shelf].shelf))
        return draw_shelf_sign(frame, shelf, "challenges.closed", styles::heading);
    if (!offer) return compose_empty_shelf(frame, shelf);
    const ShelfLayout place = shelf_layout(shelf, frame.settings.text_size);
    tell_ware(frame, offer->ware, view_, place.button);
    const auto on_the_shelf = frame.canvas.hearing(ui::Heard::Never);
    if (place.backing.width > 0) plaque(frame.canvas, place.backing);
    const Dollars price = view_.price_of(offer->ware);
    const Dollars listed = list_price(offer->ware, *view_.content);
    ui::Tip tip = ware_tip(frame, offer->ware, view_);
    if (price != listed)
        tip.body += "\n" + frame.words("shop.list-price", {{"price", show(price)}, {"usual", show(listed)}});
    coach_.explain(frame, offer->command, tip.body);
    const ui::ControlState state = frame.controls.add({.id = "ware-" + std::to_string(shelf),
                                                       .box = place.picture,
                                                       .tip = tip,
                                                       .pointer_only = true,
                                                       .tip_beside = shelf < TrickShelf});
    if (state.hovered) hovered_ = shelf;

    // What a reroll replaces turns to face the room, one after another.
    const float turned = shelf > TrickShelf ? 1 : ui::ease_out(unveiled_ * 2 - 0.25F * real(shelf));
    const float zoom = 1 + swells_[shelf].value;
    const ui::Pose pose{.stretch = {zoom * turned, zoom}};
    if (shelf < PackShelf) draw_shadow(frame.canvas, place.picture.moved({2, 5}), pose);
    draw_ware(frame, offer->ware, place.picture, pose);
    if (shelf >= TrickShelf && place.picture.width >= 70) draw_kind(frame, shelf, place.picture);
    if (turned == 1) tag_joker(frame, offer->ware, place.picture, *view_.content);
    if (advised() == offer->command && shelf < TrickShelf) mark_advised(frame.canvas, place.picture);
    coach_.tag(frame, offer->command, place.picture);

    const ui::Tip label = ware_label(frame, offer->ware, view_);
    frame.canvas.text(label.title, place.name, styles::body.bold().in(palette::light_brass).aligned(place.align));
    frame.canvas.text(label.body, place.description, description.aligned(place.align));
    const Verdict verdict = busy() ? Verdict{} : session().check(offer->command);
    const bool swaps = verdict.is(Reason::NoFreeSlot) && view_.content->swaps;
    const bool no_room = !swaps && (verdict.is(Reason::NoFreeSlot) || verdict.is(Reason::NoFreeTrickSlot));
    Button buy{.id = offer->id,
               .box = place.button,
               .label = frame.words(swaps     ? "shop.swap"
                                    : no_room ? "shop.no-room"
                                              : offer->verb,
                                    {{"price", show(price)}}),
               .look = Look::Midnight,
               .action = offer->action,
               .tip_lift = place.button.y - place.name.y,
               .key_inside = true};
    buy = swaps ? offering_swap(frame, places_shown[shelf].offer, buy) : sending(offer->command, buy);
    coach_.explain(frame, offer->command, buy);
    {
        const auto hearing = frame.canvas.hearing(ui::Heard::Always);
        button(frame, buy);
    }
    if (price != listed && !no_room) draw_list_price(frame.canvas, place.button, listed);
}

}  // namespace jokerjack::scenes
