#include "table_scene.hpp"

#include "layout.hpp"

namespace jokerjack::scenes {

TableScene::TableScene(Context& context) : PlayScene(context), round_(session().round().view()), felt_(round_) {}

void TableScene::before_issuing(const Command& /*command*/) {
    advice_.forget();
    advice_shown_ = false;
    chosen_card_.reset();
    hovered_card_.reset();
    for (Felt::Row& hand : felt_.hands) {
        for (Felt::Sprite& card : hand.cards) card.lifted = false;
        if (hand.result) continue;
        for (Felt::Sprite& card : hand.cards) card.halo.reset();
    }
}

void TableScene::caught_up() {
    round_ = session().round().view();
    felt_.next_card = round_.next_card;
    choose_saving_card();
}

bool TableScene::animate(ui::Tick tick) {
    const bool advice_arrived = !advice_shown_ && advice_.answer() != nullptr;
    if (advice_arrived) {
        advice_shown_ = true;
        if (const Move best = advice_.answer()->best().move; names_a_card(best.action)) chosen_card_ = best.card;
    }
    if (deciding()) {
        std::vector<Felt::Sprite>& cards = felt_.hands[round_.active].cards;
        for (std::size_t i = 0; i < cards.size(); ++i) cards[i].lifted = chosen_card_ == i || hovered_card_ == i;
    }
    const bool moving = felt_.update(tick);
    // One more frame after the last movement shows the cards at rest.
    return std::exchange(was_moving_, moving) || moving || advice_arrived;
}

void TableScene::paint_markings(ui::Canvas& canvas) {
    const Colour print = palette::light_brass.faded(0.16F);
    const Vec centre = layout::middle.centre();
    canvas.picture("ornaments/fan", Rect::around(centre - Vec{0, 4}, {200, 100}), {.tint = print});
    for (const float side : {-1.F, 1.F}) {
        for (const float step : {0.F, 1.F, 2.F}) {
            const float y = centre.y + 44 - 10 * step;
            canvas.line({centre.x + side * 112, y}, {centre.x + side * (290 - 56 * step), y}, print, 2);
        }
    }
}

void TableScene::compose(Frame& frame) {
    ui::Canvas& canvas = frame.canvas;
    const std::string language(name_of(session().language()));
    canvas.backdrop(backdrop_name() + language, [&] { paint_backdrop(frame); });

    if (busy() || round_.in_play()) {
        // Once the player has finished, the moves make way for the scoring.
        canvas.opacity = felt_.turn ? 1 : 0;
        compose_moves(frame);
        compose_coach(frame);
        canvas.opacity = 1;
    } else {
        compose_between_rounds(frame);
    }
    canvas.shift = effects().shake_offset();
    felt_.draw(frame);
    compose_card_choice(frame);
    if (advice() != nullptr) {
        compose_advice(frame, *advice());
    } else {
        compose_middle(frame);
    }
    canvas.shift = {};

    for (const Side side : all<Side>()) {
        if (round_.shared_deck && side == Side::Player) continue;
        frame.controls.add({.id = "deck-" + std::string(name_of(side)),
                            .box = side == Side::Dealer ? layout::dealer_deck : layout::player_deck,
                            .press = [this, side] { context().scenes.open(deck_dialog(context(), side)); },
                            .tip = {{}, frame.words("felt.deck-tip")},
                            .pointer_only = true});
    }
    compose_surroundings(frame);
    compose_toolbar(frame);
    effects().draw(canvas);
}

}  // namespace jokerjack::scenes
