#include "table_scene.hpp"

#include "../parts/art.hpp"
#include "../parts/layout.hpp"
#include "../parts/light.hpp"
#include "../speech/commentary.hpp"

namespace jokerjack::scenes {

TableScene::TableScene(Context& context) : PlayScene(context), round_(session().round_view()), felt_(round_) {}

void TableScene::before_issuing(const Command& command) {
    advice_goes_on_ = advice() != nullptr && advice()->first == command;
    advice_.forget();
    advice_shown_ = false;
    chosen_card_.reset();
    hovered_card_.reset();
    last_aimed_.reset();
    for (Felt::Row& hand : felt_.hands) {
        for (Felt::Sprite& card : hand.cards) card.lifted = false;
        hand.cannot_lose = false;
        if (hand.result) continue;
        for (Felt::Sprite& card : hand.cards) card.halo.reset();
    }
}

float TableScene::perform(const Event& event) {
    seat_.perform(event);
    return felt_.perform(event, context());
}

void TableScene::caught_up() {
    seat_.caught_up();
    round_ = session().round_view();
    aftermaths_.clear();
    felt_.next_card = round_.stock.next;
    felt_.counting = {{round_.rules.player_counting(), round_.rules.dealer_counting()}};
    bust_pays_ = weigh_bust();
    chosen_card_ = offered_card(std::nullopt);
    if (std::exchange(advice_goes_on_, false) && round_.in_play()) ask_coach();
}

bool TableScene::animate(ui::Tick tick) {
    const bool advice_arrived = !advice_shown_ && advice_.asked() && !advice_.pending();
    if (advice_arrived) {
        advice_shown_ = true;
    }
    // A bust is answered with another card as a trick is picked up or put down. Otherwise the choice stands if it can.
    const bool aim_changed = std::exchange(last_aimed_, aimed_trick()) != aimed_trick();
    if (aim_changed && deciding() &&
        (hand_in_play().total.bust || !total_after_choosing(chosen_card_.value_or(0), last_aimed_))) {
        chosen_card_ = offered_card(last_aimed_);
    }
    if ((advice_arrived || aim_changed) && advised_card() &&
        advised_to<UseTrick>().has_value() == last_aimed_.has_value())
        chosen_card_ = advised_card();
    bool lift_changed = false;
    if (deciding()) {
        std::vector<Felt::Sprite>& cards = felt_.hands[round_.active].cards;
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const bool lifted = chosen_card_ == i || hovered_card_ == i;
            lift_changed |= std::exchange(cards[i].lifted, lifted) != lifted;
        }
    }
    const bool moving = felt_.update(tick) || lift_changed;
    const bool dealer_stirs = seat_.update(tick);
    // One more frame after the last movement shows the cards at rest.
    return std::exchange(was_moving_, moving) || moving || advice_arrived || aim_changed || dealer_stirs;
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

void TableScene::compose_light(Frame& frame) {
    draw_drifting_light(frame);
}

void TableScene::compose(Frame& frame) {
    ui::Canvas& canvas = frame.canvas;
    const std::string language(name_of(session().language()));
    tell_table(frame);
    canvas.backdrop(backdrop_name() + language, [&] {
        const auto hearing = canvas.hearing(ui::Heard::OnRequest);
        paint_backdrop(frame);
    });
    compose_light(frame);

    const std::optional<std::size_t> aimed = aimed_trick();
    if (!busy() && !round_.in_play()) {
        compose_between_rounds(frame);
    } else if (!aimed) {
        // Once the player has finished, the moves make way for the scoring.
        canvas.opacity = felt_.turn ? 1 : 0;
        compose_moves(frame);
        compose_coach(frame);
        canvas.opacity = 1;
    }
    canvas.shift = effects().shake_offset();
    {
        const auto hearing = canvas.hearing(ui::Heard::OnRequest);
        seat_.compose(frame, round_.rules);
        if (!felt_.upset) seat_.draw_speech(frame);
        felt_.draw(frame);
    }
    compose_card_choice(frame);
    if (advice() != nullptr && !aimed) {
        compose_advice(frame, *advice());
    } else if (advice_.failure() != nullptr && !aimed) {
        report_failure(frame, Rect::around(layout::middle.centre(), {500, 64}), "coach.failed", *advice_.failure());
    } else {
        compose_middle(frame);
    }
    canvas.shift = {};

    compose_decks(frame);
    {
        const auto hearing = canvas.hearing(ui::Heard::OnRequest);
        compose_surroundings(frame);
    }
    compose_toolbar(frame);
    // After the toolbar, so that Esc puts the trick down before it opens the menu.
    if (aimed) compose_aim(frame, *aimed);
    compose_guidance(frame);
    effects().draw(frame);
    compose_curtain(frame);
}

void TableScene::compose_decks(Frame& frame) {
    for (const Side side : all<Side>()) {
        if (round_.shared_deck && side == Side::Player) continue;
        ui::Tip tip = side == Side::Player && felt_.next_card ? card_tip(frame, *felt_.next_card) : ui::Tip{};
        tip.body += RichText(tip.body.empty() ? "" : "\n") + frame.words("felt.deck-tip");
        frame.controls.add({.id = "deck-" + std::string(name_of(side)),
                            .box = side == Side::Dealer ? layout::dealer_deck : layout::player_deck,
                            .press = [this, side] { context().scenes.open(deck_dialog(context(), side)); },
                            .tip = tip,
                            .pointer_only = true});
    }
}

}  // namespace jokerjack::scenes
