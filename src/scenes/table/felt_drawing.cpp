#include <cmath>
#include <numbers>

#include "../parts/art.hpp"
#include "../parts/layout.hpp"
#include "felt.hpp"

namespace jokerjack::scenes {
namespace {

void draw_sprite(Frame& frame, const Felt::Sprite& sprite, bool flips = true) {
    const float zoom = sprite.width.value / sprite.place.width * (1 + sprite.swell.value);
    const float narrowing = flips ? std::abs(std::cos(sprite.turned * std::numbers::pi_v<float>)) : 1;
    const Rect box = Rect::around(sprite.at.value(), sprite.place.size());
    const ui::Pose pose{
        sprite.tilt.value, {zoom * narrowing, zoom}, sprite.dimmed ? Colour::hex(0x80807A) : palette::white};
    if (sprite.halo) {
        draw_shadow(frame.canvas, box.inset(-3), pose, *sprite.halo);
    } else {
        draw_shadow(frame.canvas, box.moved({2, sprite.lifted ? 10.F : 4.F}), pose);
    }
    draw_card(frame, sprite.shows_face() || !flips ? sprite.face : std::nullopt, sprite.owner, box, pose);
}

RichText total_words(const Frame& frame, const Felt::Row& row, bool settled) {
    const bool soft =
        row.shown_total.soft && row.shown_total.value > 11 && row.shown_total.value < twenty_one && !settled;
    return frame.words(soft ? "felt.soft" : "felt.total", {{"total", row.shown_total.value}});
}

void badge(ui::Canvas& canvas, const RichText& words, Vec centre, float widest, Colour edge) {
    const ui::TextStyle style = (widest < 200 ? styles::body : styles::lead).bold();
    const float wide = std::clamp(canvas.measure(words, 1e4F, style).x + 24, 52.F, widest);
    const Rect box = Rect::around(centre, {wide, 30});
    plaque(canvas, box, edge);
    canvas.text(words, box.inset(4, 0), style);
}

}  // namespace

void Felt::draw_deck(Frame& frame, Side side) const {
    const Rect place = side == Side::Dealer ? layout::dealer_deck : layout::player_deck;
    const std::size_t left = cards_left[side];
    const Side back = shared_deck_ ? Side::Player : side;
    const float riffle = side == shuffled_side_ ? 16 * std::sin(shuffling_ * 3 * std::numbers::pi_v<float>) : 0;
    const int layers = left == 0 ? 0 : left < 12 ? 1 : left < 30 ? 2 : 3;
    // Only the edges of the lower cards show, and a plain edge is much cheaper than a picture.
    for (int layer = layers - 1; layer > 0; --layer) {
        const Rect edge = place.moved(Vec{2, 3} * real(layer));
        for (const Rect strip : {edge.last_row(10), edge.last_column(10)})
            frame.canvas.fill(strip, Colour::hex(layer == 1 ? 0xCFC4A8 : 0x9A917C), 4);
    }
    if (riffle != 0) draw_card(frame, std::nullopt, back, place.moved({-riffle, 0}), {.degrees = -riffle / 2});
    if (layers > 0)
        draw_card(frame, side == Side::Player ? next_card : std::nullopt, back, place.moved({riffle, 0}),
                  {.degrees = riffle / 2});
    if (side == Side::Player && next_card)
        caption(frame.canvas, frame.words("felt.next-card"), place.inset(-12, 0).row(-22, 18));
    frame.canvas.text(frame.words("felt.cards-left", {{"cards", static_cast<int>(left)}}),
                      place.inset(-12, 0).row(place.height + 10, 20), styles::body.bold());
}

void Felt::draw_hand(Frame& frame, const Row& hand) const {
    for (const Sprite& sprite : hand.cards) {
        draw_sprite(frame, sprite);
        explain_card(frame, sprite.face, sprite.place);
        // A card that does not count as printed says what it does count.
        const int value = counting[Side::Player].value_of(*sprite.face);
        if (value == hard_value(sprite.face->rank) || sprite.turned < 1) continue;
        const Rect card = Rect::around(sprite.at.value(), sprite.place.size());
        const Rect tag{card.x - 2, card.y + card.height * 0.66F, 30, 20};
        plaque(frame.canvas, tag, palette::light_brass);
        frame.canvas.text("=" + std::to_string(value), tag, styles::note.bold());
    }
}

void Felt::draw_dealer_badge(Frame& frame) const {
    if (dealer.shown_total.value == 0 || upset) return;
    const Rect cards = dealer.bounds();
    const Vec centre{cards.right() + 66, cards.centre().y + 20};
    caption(frame.canvas, frame.words.of("side", Side::Dealer), Rect::around(centre - Vec{0, 28}, {110, 18}));
    badge(frame.canvas, total_words(frame, dealer, !turn).in(dealer.shown_total.bust ? Tone::Mult : Tone::Plain),
          centre, 200, dealer.shown_total.bust ? palette::mult : palette::dull_brass);
    if (const int limit = counting[Side::Dealer].limit; limit != twenty_one) {
        frame.canvas.text(frame.words("felt.limit", {{"limit", limit}}), Rect::around(centre + Vec{0, 28}, {120, 20}),
                          styles::note.bold().in(palette::light_brass));
    }
}

void Felt::draw_badges(Frame& frame) const {
    draw_dealer_badge(frame);
    for (std::size_t i = 0; i < hands.size(); ++i) {
        const Row& hand = hands[i];
        if (hand.shown_total.value == 0) continue;
        constexpr EnumMap<Outcome, Tone> tones{{Tone::Good, Tone::Strong, Tone::Faint, Tone::Mult}};
        RichText words = total_words(frame, hand, hand.result.has_value());
        Colour edge = turn == i ? palette::light_brass : palette::dull_brass;
        if (hand.doubled) words += RichText(" ×2", Tone::Strong);
        const bool crowded = hands.size() > 4;
        if (hand.result) {
            const Tone tone = tones[hand.result->outcome];
            words = crowded ? words.in(tone) : words + "  " + frame.words.of("outcome", hand.result->outcome).in(tone);
            edge = palette::of(tone, edge);
        } else if (hand.shown_total.bust) {
            if (!crowded)
                words +=
                    "  " + (turn == i ? frame.words("felt.bust-question") : frame.words.of("outcome", Outcome::Bust));
            words = words.in(turn == i ? Tone::Money : Tone::Mult);
            edge = turn == i ? palette::money : palette::mult;
        } else if (hand.cannot_lose && hands.size() <= 2) {
            words += "  " + frame.words("felt.cannot-lose").in(Tone::Good);
        }
        const Rect cards = hand.bounds();
        badge(frame.canvas, words, {cards.centre().x, layout::hand_badges + 15},
              hands.size() <= 2 ? 260 : std::min(199.F, cards.width + 22), edge);
        if (!hand.note.empty() && hands.size() > 1 && !crowded) {
            badge(frame.canvas, hand.note, {cards.centre().x, cards.bottom() - 22}, std::min(199.F, cards.width + 22),
                  palette::brass);
        }
    }
}

void Felt::draw(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    draw_deck(frame, Side::Dealer);
    if (!shared_deck_) draw_deck(frame, Side::Player);
    if (turn && hands.size() > 1) canvas.outline(hands[*turn].bounds().inset(-8), palette::light_brass, 2, 10);

    for (Sprite sprite : leaving_) {
        canvas.opacity = sprite.turned;
        draw_sprite(frame, sprite, false);
    }
    canvas.opacity = 1;
    for (const Sprite& sprite : dealer.cards) draw_sprite(frame, sprite);
    for (const Row& hand : hands) draw_hand(frame, hand);
    if (sleeve) {
        draw_sprite(frame, *sleeve);
        explain_card(frame, sleeve->face, sleeve->place);
    }
    draw_badges(frame);
}

}  // namespace jokerjack::scenes
