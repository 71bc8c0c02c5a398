#include "card_tray.hpp"

#include "../parts/art.hpp"
#include "../parts/layout.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect card_tray = layout::parlour.column(757, 206).row(236, 138);
constexpr Rect tray_cards = card_tray.inset(7, 0).row(28, 67);
constexpr Rect tray_button = card_tray.inset(12, 0).row(100, 32);
constexpr float chosen_lift = 5;

}  // namespace

Rect CardTray::place_of(std::size_t position) const {
    const float width = tray_cards.height * card_size.x / card_size.y;
    const float gaps = real(view_.shop.cards.size()) - 1;
    const float step = std::min(width + 2, (tray_cards.width - width) / std::max(1.F, gaps));
    return tray_cards.column((tray_cards.width - width - step * gaps) / 2 + step * real(position), width);
}

void CardTray::show_change_to(const Cards& cards) {
    const Cards& before = view_.shop.cards;
    for (std::size_t position = 0; position < before.size(); ++position) {
        if (std::ranges::count(cards, before[position]) == 0)
            scene_.effects().sparks(place_of(position).centre(), 14, palette::light_brass, 320);
    }
    chosen_.reset();
}

void CardTray::compose_card(Frame& frame, std::size_t position, std::optional<std::size_t> aimed) {
    const Card card = view_.shop.cards[position];
    const Rect place = place_of(position);
    const bool is_last = position + 1 == view_.shop.cards.size();
    const Verdict verdict =
        aimed && !scene_.busy() ? scene_.context().session.check_rules(UseTrick{*aimed, position}) : Verdict{};
    const RichText bonus = card_tip(frame.words, card, *view_.content).body;
    const RichText help =
        verdict.refused() ? frame.words.describe(verdict.refusal()) : frame.words("shop.cards-tip").in(Tone::Faint);
    const std::optional<UseTrick> use = scene_.advised_to<UseTrick>();
    const bool advised = (use && use->card == position) || scene_.advised_to<RemoveCard>() == RemoveCard{position};
    const ui::ControlState state = frame.controls.add(
        {.id = "card-" + std::to_string(position),
         .box = is_last ? place : place.column(0, std::min(place.width, place_of(position + 1).x - place.x)),
         .press = [this, position] { chosen_ = chosen_ == position ? std::nullopt : std::optional(position); },
         .advised = advised,
         .tip = {frame.words.name(card), bonus.empty() ? help : bonus + "\n" + help},
         .tip_lift = 28});
    const auto hearing = frame.canvas.hearing(aimed || chosen_ == position ? ui::Heard::Always : ui::Heard::OnRequest);
    frame.canvas.aside(frame.words.name(card), place.column(0, 2));
    if (chosen_ == position) frame.canvas.aside(frame.words("speech.chosen"), place.column(0, 2));
    const Rect box = place.moved({0, chosen_ == position ? -chosen_lift : state.hovered ? -3.F : 0.F});
    const bool dimmed = verdict.refused() || (chosen_ && chosen_ != position);
    draw_card(frame, card, Side::Player, box, {.tint = dimmed ? Colour::hex(0x9A958C) : palette::white});
    frame.canvas.outline(box, palette::lacquer, 1, 3);
    if (advised) mark_advised(frame.canvas, box);
}

void CardTray::compose_removal(Frame& frame) {
    const std::optional<Dollars> price = view_.shop.removal_price;
    if (!price) return frame.canvas.text(frame.words("shop.removed"), tray_button, styles::note.in(palette::faint));
    const bool is_free = view_.shop.free_removals > 0;
    Button remove =
        scene_.sending(RemoveCard{chosen_.value_or(0)},
                       {.id = "remove-card",
                        .box = tray_button,
                        .label = frame.words(is_free ? "shop.remove-free" : "shop.remove", {{"price", show(*price)}}),
                        .look = Look::Oxblood,
                        .tip = {{}, frame.words(is_free ? "shop.remove-free-tip" : "shop.remove-tip")},
                        .tip_lift = tray_button.y - card_tray.y});
    if (!chosen_) {
        remove.advised = false;
        if (remove.why_not.empty()) remove.why_not = frame.words("shop.choose-card-first");
    }
    button(frame, remove);
}

void CardTray::compose(Frame& frame, std::optional<std::size_t> aimed) {
    if (view_.shop.cards.empty()) return;
    const bool asks = aimed && !chosen_;
    const int free_removals = view_.shop.free_removals;
    const bool beckons = asks || free_removals > 0;
    frame.canvas.fill(card_tray, palette::lacquer, 6);
    plaque(frame.canvas, card_tray, beckons ? palette::money : palette::brass);
    frame.canvas.text(frame.words(asks                ? "shop.choose-card"
                                  : free_removals > 0 ? "shop.free-removals"
                                                      : "shop.cards",
                                  {{"count", free_removals}}),
                      card_tray.inset(6, 0).row(2, 20),
                      styles::body.bold().in(beckons ? palette::money : palette::light_brass));
    for (std::size_t position = 0; position < view_.shop.cards.size(); ++position) compose_card(frame, position, aimed);
    if (chosen_) {
        frame.controls.add_shortcut(InputAction::Back, [this] { chosen_.reset(); });
        const Rect box = place_of(*chosen_).moved({0, -chosen_lift});
        draw_card(frame, view_.shop.cards[*chosen_], Side::Player, box);
        frame.canvas.outline(box.inset(-1), palette::money, 3, 4);
    }
    compose_removal(frame);
}

}  // namespace jokerjack::scenes
