#include "drill_cards.hpp"

#include <cmath>
#include <numbers>

namespace jokerjack::scenes::school {
namespace {

constexpr Rect dealers_place{470, 186, 624, 140};
constexpr Rect players_place{470, 384, 624, 140};
/// Split hands may spread over the felt at the left, which the exam leaves free.
constexpr Rect split_place{300, 384, 800, 140};
constexpr Vec shoe_mouth{1040, 250};
constexpr float seconds_between_cards = 0.05F;

Rect place_of_hand(std::size_t hand, std::size_t hands) {
    return hands <= 2 ? players_place.cell(hand, hands, 24) : split_place.cell(hand, hands, 16);
}

Rect place_of_card(Rect hand, std::size_t card, std::size_t cards) {
    const Rect middle = card_box(hand.centre(), std::min(card_size.y, hand.width * 0.62F));
    const float stride = std::min(middle.width + 8, (hand.width - middle.width) / std::max(1.F, real(cards) - 1));
    return middle.moved({stride * (real(card) - real(cards - 1) / 2), 0});
}

RichText total_in_words(const game::Wording& words, std::span<const Card> cards, Counting counting, bool in_play) {
    const Total total = total_of(cards, counting);
    return words(total.soft && in_play ? "felt.soft" : "felt.total", {{"total", total.value}})
        .in(total.bust ? Tone::Mult : Tone::Plain);
}

Cards face_up(std::span<const std::optional<Card>> cards) {
    Cards seen;
    for (const std::optional<Card>& card : cards) {
        if (card) seen.push_back(*card);
    }
    return seen;
}

RichText list_cards(const game::Wording& words, const Cards& cards) {
    RichText listed;
    for (const Card card : cards) listed += (listed.empty() ? "" : ", ") + words.name(card);
    return listed;
}

void draw_total(ui::Canvas& canvas, const RichText& total, Rect hand, bool in_play) {
    const Rect box = Rect::around({hand.centre().x, hand.bottom() + 23},
                                  {std::max(52.F, canvas.measure(total, 1e4F, styles::lead.bold()).x + 24), 30});
    plaque(canvas, box, in_play ? palette::light_brass : palette::dull_brass);
    canvas.text(total, box, styles::lead.bold());
}

}  // namespace

bool DealtCards::lay(const game::Felt& felt, bool goes_on) {
    std::vector<Sprite> lying = std::exchange(sprites_, {});
    if (!goes_on) lying.clear();
    int fresh = 0;
    const auto put = [&](std::optional<Card> face, Rect place, const Sprite* before) {
        if (before == nullptr) {
            sprites_.push_back({face, place, ui::Spring2(shoe_mouth), seconds_between_cards * real(++fresh)});
        } else {
            sprites_.push_back({face, place, before->at, 0, before->face == face ? 1.F : 0.F});
        }
    };
    const std::size_t dealers_before = std::min(lying.size(), felt_.dealer.size());
    for (std::size_t i = 0; i < felt.dealer.size(); ++i)
        put(felt.dealer[i], place_of_card(dealers_place, i, felt.dealer.size()),
            i < dealers_before ? &lying[i] : nullptr);
    for (std::size_t hand = 0; hand < felt.hands.size(); ++hand) {
        const Cards& cards = felt.hands[hand];
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const auto before = std::ranges::find(lying, std::optional(cards[i]), &Sprite::face);
            put(cards[i], place_of_card(place_of_hand(hand, felt.hands.size()), i, cards.size()),
                before == lying.end() ? nullptr : &*before);
        }
    }
    felt_ = felt;
    return fresh > 0;
}

bool DealtCards::update(ui::Tick tick) {
    bool changed = false;
    for (Sprite& sprite : sprites_) {
        changed |= sprite.at.value() != sprite.place.centre() || sprite.turned < 1;
        if (ui::approach(sprite.wait, 0, 1, tick)) continue;
        sprite.at.chase(sprite.place.centre(), tick);
        ui::approach(sprite.turned, 1, 5, tick);
    }
    return changed;
}

void DealtCards::draw(Frame& frame, const RoundRules& rules) const {
    if (felt_.hands.empty()) return;
    ui::Canvas& canvas = frame.canvas;
    const auto heard = canvas.hearing(ui::Heard::Never);
    const std::size_t hands = felt_.hands.size();
    if (felt_.active && hands > 1)
        canvas.outline(place_of_hand(*felt_.active, hands).inset(-6), palette::light_brass, 2, 10);
    for (const Sprite& sprite : sprites_) {
        if (sprite.wait > 0) continue;
        const float narrowing = std::abs(std::cos(sprite.turned * std::numbers::pi_v<float>));
        draw_shaded_card(frame, sprite.turned > 0.5F ? sprite.face : std::nullopt,
                         Rect::around(sprite.at.value(), sprite.place.size()), {.stretch = {narrowing, 1}});
    }
    draw_total(canvas,
               frame.words.of("side", Side::Dealer).in(Tone::Faint) + "  " +
                   total_in_words(frame.words, face_up(felt_.dealer), rules.dealer_counting(), false),
               dealers_place, false);
    for (std::size_t i = 0; i < hands; ++i) {
        draw_total(canvas, total_in_words(frame.words, felt_.hands[i], rules.player_counting(), felt_.active == i),
                   place_of_hand(i, hands), felt_.active == i);
    }
}

RichText DealtCards::in_words(const game::Wording& words, const RoundRules& rules) const {
    if (felt_.hands.empty()) return {};
    RichText told = words("school.text.dealer", {{"cards", list_cards(words, face_up(felt_.dealer))}}) + ". ";
    for (std::size_t i = 0; i < felt_.hands.size(); ++i) {
        const Cards& cards = felt_.hands[i];
        const RichText hand =
            list_cards(words, cards) + "; " + total_in_words(words, cards, rules.player_counting(), felt_.active == i);
        const bool singled_out = felt_.active == i && felt_.hands.size() > 1;
        told += words(singled_out ? "school.text.in-play" : "school.text.you", {{"cards", hand}}) + ". ";
    }
    return told;
}

bool FlashedCards::update(ui::Tick tick, int cards_a_minute, const Context& context) {
    if (!started_ || is_over()) return false;
    const bool arriving = arrived_ < 1;
    ui::approach(arrived_, 1, 12, {tick.real_seconds, tick.still});
    // The gap tells two like cards apart.
    constexpr float share_in_sight = 0.85F;
    const float lasts = (in_sight_ ? share_in_sight : 1 - share_in_sight) * 60 / real(cards_a_minute);
    seconds_ += tick.real_seconds;
    if (seconds_ < lasts) return arriving;
    // A slow frame delays the cards, and never skips one or cuts it short by much.
    seconds_ = std::min(seconds_ - lasts, 0.03F);
    in_sight_ = !in_sight_;
    if (in_sight_) {
        arrived_ = tick.still ? 1 : 0;
        context.play("deal");
    } else {
        ++shown_;
    }
    return true;
}

void FlashedCards::draw(Frame& frame) const {
    if (cards_.empty()) return;
    ui::Canvas& canvas = frame.canvas;
    const Rect place = card_box({classroom.centre().x, 292}, 196);
    const Rect pack = card_box({place.x + 330, place.centre().y}, card_size.y);
    canvas.outline(place.inset(-7), palette::light_brass.faded(0.4F), 2, 12);
    const std::size_t dealt = shown_ + (in_sight_ ? 1 : 0);
    if (dealt < cards_.size()) draw_shaded_card(frame, std::nullopt, pack);
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        const Vec at{place.centre().x + 16 * (real(i) - real(cards_.size() - 1) / 2), place.bottom() + 24};
        canvas.disc(at, 4, i < dealt ? palette::light_brass : palette::black.faded(0.4F));
    }
    if (is_over()) {
        const auto heard = canvas.hearing(ui::Heard::Never);
        canvas.text("?", place, styles::figure.in(palette::light_brass));
    }
    if (!in_sight_) return;
    const float to_come = 1 - ui::ease_out(arrived_);
    draw_shaded_card(frame, cards_[shown_], place.moved((pack.centre() - place.centre()) * (0.5F * to_come)),
                     {.degrees = 8 * to_come});
    canvas.aside(frame.words.name(cards_[shown_]));
}

}  // namespace jokerjack::scenes::school
