// How events move the cards.

#include "felt.hpp"

#include "../parts/art.hpp"
#include "../parts/layout.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float hand_gap = 26;
constexpr float lift = 18;

void place_row(Felt::Row& row, Vec from, Vec size, float step) {
    for (std::size_t i = 0; i < row.cards.size(); ++i)
        row.cards[i].place = {from.x + step * real(i), from.y, size.x, size.y};
}

bool move_sprite(Felt::Sprite& sprite, ui::Tick tick) {
    bool moving = sprite.at.chase(sprite.place.centre() - Vec{0, sprite.lifted ? lift : 0}, tick);
    moving |= sprite.width.chase(sprite.place.width, tick);
    moving |= sprite.tilt.chase(sprite.lean, tick);
    moving |= sprite.swell.chase(0, tick, 0.001F);
    return ui::approach(sprite.turned, sprite.face ? 1 : 0, 4, tick) || moving;
}

bool move_row(Felt::Row& row, ui::Tick tick) {
    bool moving = false;
    for (Felt::Sprite& sprite : row.cards) moving |= move_sprite(sprite, tick);
    if (std::ranges::all_of(row.cards, [](const Felt::Sprite& sprite) { return !sprite.face || sprite.shows_face(); }))
        row.shown_total = row.total;
    return moving;
}

}  // namespace

Rect Felt::Row::bounds() const {
    if (cards.empty()) return Rect::around(layout::player_cards.centre(), card_size);
    return cards.front().place.column(0, cards.back().place.right() - cards.front().place.x);
}

Felt::Felt(const RoundView& view) : cards_left(view.cards_left), shared_deck_(view.shared_deck) {
    for (const Hand& hand : view.hands) {
        hands.push_back({.total = hand.total, .doubled = hand.doubled, .result = hand.result});
        for (const Card card : hand.cards) hands.back().cards.push_back(from_deck(Side::Player, card));
    }
    for (const std::optional<Card>& card : view.dealer) dealer.cards.push_back(from_deck(Side::Dealer, card));
    dealer.total = view.dealer_total;
    if (view.in_play()) turn = view.active;
    if (view.sleeve) sleeve = from_deck(Side::Player, view.sleeve);
    update({.still = true});
}

Felt::Sprite Felt::from_deck(Side side, std::optional<Card> face) const {
    const Rect deck = side == Side::Dealer || shared_deck_ ? layout::dealer_deck : layout::player_deck;
    return {.face = face,
            .owner = shared_deck_ ? Side::Player : side,
            .at = ui::Spring2(deck.centre()),
            .width = {deck.width},
            .tilt = {14}};
}

Felt::Sprite* Felt::find(Card card) {
    for (Row& row : hands) {
        const auto held = std::ranges::find(row.cards, card, &Sprite::face);
        if (held != row.cards.end()) return &*held;
    }
    return nullptr;
}

void Felt::sweep(Sprite sprite) {
    sprite.place = sprite.place.moved({40, sprite.place.y < layout::middle.y ? -90.F : 90.F});
    sprite.tilt.velocity = 500;
    sprite.halo.reset();
    sprite.face.reset();
    leaving_.push_back(sprite);
}

float Felt::deal(const CardDealt& dealt, const Context& context) {
    if (dealt.side == Side::Player && dealt.hand == hands.size()) hands.emplace_back();
    Row& row = dealt.side == Side::Dealer ? dealer : hands[dealt.hand];
    row.cards.push_back(dealt.from_sleeve ? *std::exchange(sleeve, std::nullopt) : from_deck(dealt.side, dealt.card));
    row.total = dealt.total;
    cards_left[dealt.side] = dealt.cards_left;
    if (shared_deck_) cards_left.values.fill(dealt.cards_left);
    if (dealt.side == Side::Player && !dealt.from_sleeve && !dealt.conjured) next_card.reset();
    if (dealt.conjured) {
        row.cards.back().at = ui::Spring2(layout::middle.centre());
        row.cards.back().swell = {-1};
    }
    context.play("deal");
    // The dealer's draws decide the round, so each gets a moment.
    return row.cards.size() <= 2 ? 0.16F : dealt.side == Side::Dealer ? 0.5F : 0.26F;
}

float Felt::remove(const CardRemoved& removed, const Context& context) {
    Row& row = hands[removed.hand];
    const auto card = row.cards.begin() + static_cast<std::ptrdiff_t>(removed.position);
    if (removed.to_sleeve) {
        sleeve = *card;
    } else if (!removed.destroyed) {
        sweep(*card);
    }
    row.cards.erase(card);
    row.total = removed.total;
    context.play(removed.destroyed ? "shatter" : "discard");
    return removed.destroyed ? 0.5F : 0.25F;
}

float Felt::take(const CardTaken& taken, const Context& context) {
    Sprite card = dealer.cards.front();
    dealer.cards.erase(dealer.cards.begin());
    dealer.total = taken.dealer_total;
    card.face = taken.card;
    card.tilt.velocity = -600;
    card.swell.velocity = 5;
    hands[taken.hand].cards.push_back(card);
    hands[taken.hand].total = taken.total;
    context.play("whoosh");
    return 0.45F;
}

float Felt::change(const CardChanged& changed, const Context& context) {
    Sprite& card = hands[changed.hand].cards[changed.position];
    card.face = changed.card;
    card.turned = 0;
    card.swell.velocity = 7;
    hands[changed.hand].total = changed.total;
    context.play("flip");
    return 0.35F;
}

float Felt::perform(const Event& event, const Context& context) {
    const float beat =
        std::visit(Overloaded{
                       [&](RoundStarted) {
                           hands.push_back(std::exchange(dealer, {}));
                           for (const Row& row : std::exchange(hands, {})) {
                               for (const Sprite& sprite : row.cards) sweep(sprite);
                           }
                           return leaving_.empty() ? 0.F : 0.2F;
                       },
                       [&](const Shuffled& shuffled) {
                           cards_left[shuffled.side] = shuffled.cards_left;
                           if (shared_deck_) cards_left.values.fill(shuffled.cards_left);
                           shuffled_side_ = shared_deck_ ? Side::Dealer : shuffled.side;
                           shuffling_ = 1;
                           context.play("shuffle");
                           return 0.4F;
                       },
                       [&](const CardDealt& dealt) { return deal(dealt, context); },
                       [&](const CardRevealed& revealed) {
                           dealer.cards[revealed.position].face = revealed.card;
                           dealer.cards[revealed.position].swell.velocity = 4;
                           dealer.total = revealed.total;
                           context.play("flip");
                           return 0.55F;
                       },
                       [&](const CardRemoved& removed) { return remove(removed, context); },
                       [&](const CardTaken& taken) { return take(taken, context); },
                       [&](const CardChanged& changed) { return change(changed, context); },
                       [&](const CardAdded& added) {
                           cards_left[Side::Player] = added.cards_left;
                           return 0.F;
                       },
                       [&](const DeckCardChanged& changed) {
                           // What stays in the hand is only a likeness of the card, as in the domain.
                           if (Sprite* held = find(changed.before)) held->face->id = borrowed;
                           return 0.F;
                       },
                       [&](SleeveLost) {
                           sweep(*std::exchange(sleeve, std::nullopt));
                           return 0.1F;
                       },
                       [&](const HandSplit& split) {
                           const Row second{.cards = {hands[split.hand].cards.back()}, .total = split.second};
                           hands[split.hand].cards.pop_back();
                           hands[split.hand].total = split.first;
                           hands.insert(hands.begin() + static_cast<std::ptrdiff_t>(split.hand) + 1, second);
                           context.play("flip");
                           return 0.3F;
                       },
                       [&](const HandDoubled& doubled) {
                           hands[doubled.hand].doubled = true;
                           return 0.15F;
                       },
                       [&](const HandRecounted& recounted) {
                           hands[recounted.hand].total = recounted.total;
                           return 0.F;
                       },
                       [&](const HandBust& bust) {
                           context.play(bust.can_be_saved ? "question" : "bust");
                           return bust.can_be_saved ? 0.F : 0.35F;
                       },
                       [&](const TurnPassed& passed) {
                           turn = passed.hand;
                           return turn ? 0.1F : 0.3F;
                       },
                       [&](DealerPeeked) {
                           dealer.cards[1].tilt.velocity = -420;
                           dealer.cards[1].swell.velocity = 4;
                           context.play("flip");
                           return 0.55F;
                       },
                       [&](const HandSettled& settled) {
                           hands[settled.hand].result = settled.result;
                           if (settled.result.outcome != Outcome::Bust) context.play(name_of(settled.result.outcome));
                           return 0.45F;
                       },
                       [](const auto&) { return 0.F; },
                   },
                   event);
    lay_out();
    return beat;
}

void Felt::lay_out() {
    constexpr float roomy_step = 1.08F;
    const float dealer_steps = std::max(1.F, real(dealer.cards.size()) - 1);
    const float dealer_step =
        std::min(card_size.x * roomy_step, (layout::dealer_cards.width - card_size.x) / dealer_steps);
    place_row(dealer, {layout::dealer_cards.x, layout::dealer_cards.y}, card_size, dealer_step);

    // Every hand overlaps its cards alike, so a long hand borrows room from short ones.
    const Vec size = card_size * (hands.size() <= 2 ? 1.F : hands.size() <= 4 ? 0.8F : 0.6F);
    const float fixed = real(hands.size()) * (size.x + hand_gap) - hand_gap;
    const auto steps_in = [](const Row& row) { return std::max(1.F, real(row.cards.size()) - 1); };
    float steps = 0;
    for (const Row& row : hands) steps += steps_in(row);
    const float widest_step = size.x * (hands.size() == 1 ? roomy_step : 0.6F);
    const float step = std::min(widest_step, (layout::player_cards.width - fixed) / std::max(1.F, steps));
    Vec from{layout::player_cards.centre().x - (fixed + steps * step) / 2, layout::player_cards.bottom() - size.y};
    for (Row& row : hands) {
        place_row(row, from, size, step);
        from.x += size.x + steps_in(row) * step + hand_gap;
    }
    if (sleeve) {
        sleeve->place = Rect::around(layout::side_spot, card_size * 0.6F);
        sleeve->lifted = false;
        sleeve->halo.reset();
    }
    if (upset) knock_about();
}

void Felt::knock_about() {
    constexpr std::array leans{-9.F, 6.F, -4.F, 11.F, -7.F};
    for (Row& row : hands) {
        for (std::size_t i = 0; i < row.cards.size(); ++i) row.cards[i].lean = leans[i % leans.size()];
    }
    // A long hand is pressed together, to make room for what comes up on either side.
    if (hands.size() == 1) {
        constexpr float room = 440;
        const Rect spread = hands[0].bounds();
        const float squeeze = std::min(1.F, (room - card_size.x) / std::max(1.F, spread.width - card_size.x));
        for (Sprite& card : hands[0].cards) card.place.x += (card.place.centre().x - spread.centre().x) * (squeeze - 1);
    }
    // The dealer's fetch up in a fan against the deck, where their corners can still be read.
    for (std::size_t i = 0; i < dealer.cards.size(); ++i) {
        const float share = real(i + 1) / real(dealer.cards.size());
        dealer.cards[i].place = layout::dealer_deck.moved({-112 + 92 * share, -6});
        dealer.cards[i].lean = -30 + 48 * share;
    }
}

bool Felt::update(ui::Tick tick) {
    lay_out();
    bool moving = shuffling_ > 0 || !leaving_.empty();
    ui::approach(shuffling_, 0, 2.4F, tick);
    for (Row& row : hands) moving |= move_row(row, tick);
    moving |= move_row(dealer, tick);
    if (sleeve) moving |= move_sprite(*sleeve, tick);
    for (Sprite& sprite : leaving_) move_sprite(sprite, tick);
    std::erase_if(leaving_, [](const Sprite& sprite) { return sprite.turned == 0; });
    return moving;
}

bool Felt::agrees_with(const RoundView& view) const {
    const auto same_hand = [](const Row& row, const Hand& hand) {
        return row.total == hand.total && row.doubled == hand.doubled && row.result == hand.result &&
               std::ranges::equal(row.cards, hand.cards,
                                  [](const Sprite& sprite, Card card) { return sprite.face == card; });
    };
    return std::ranges::equal(hands, view.hands, same_hand) &&
           std::ranges::equal(dealer.cards, view.dealer, {}, &Sprite::face) && dealer.total == view.dealer_total &&
           cards_left == view.cards_left && next_card == view.stock.next &&
           (sleeve ? sleeve->face : std::nullopt) == view.sleeve &&
           turn == (view.in_play() ? std::optional(view.active) : std::nullopt);
}

}  // namespace jokerjack::scenes
