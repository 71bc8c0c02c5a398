// Choosing a card of the hand, to give it up or to aim a trick at it.

#include "../parts/art.hpp"
#include "../parts/layout.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {
namespace {

void draw_total_tag(ui::Canvas& canvas, Rect card, Total total) {
    const Rect tag = Rect::around({card.centre().x, card.bottom() - 16}, {std::clamp(card.width, 34.F, 62.F), 26});
    canvas.fill(tag, total.bust ? palette::oxblood : palette::jade, 5);
    canvas.outline(tag, palette::ivory, 1, 5);
    canvas.text((tag.width > 50 ? "→ " : "") + std::to_string(total.value), tag, styles::body.bold());
}

}  // namespace

std::optional<Total> TableScene::total_after_choosing(std::size_t card, std::optional<std::size_t> trick) const {
    if (!deciding()) return std::nullopt;
    if (!trick) {
        if (session().check_rules(Move{Action::Discard, card}).refused() &&
            session().check_rules(Move{Action::Sleeve, card}).refused())
            return std::nullopt;
        return total_without(round_, card);
    }
    if (session().check_rules(UseTrick{*trick, card}).refused()) return std::nullopt;
    return hand_after(session().run_view(), {*trick, card}).total;
}

std::optional<std::size_t> TableScene::saving_card(std::optional<std::size_t> trick) const {
    if (!deciding() || !hand_in_play().total.bust) return std::nullopt;
    std::optional<std::size_t> best;
    int best_total = -1;
    for (std::size_t card = 0; card < hand_in_play().cards.size(); ++card) {
        const std::optional<Total> total = total_after_choosing(card, trick);
        if (!total || total->bust || total->value <= best_total) continue;
        best_total = total->value;
        best = card;
    }
    return best;
}

void TableScene::compose_card(Frame& frame, std::size_t position) {
    const std::vector<Felt::Sprite>& cards = felt_.hands[round_.active].cards;
    const Felt::Sprite& sprite = cards[position];
    Rect box = sprite.place;
    if (position + 1 < cards.size()) box.width = std::min(box.width, cards[position + 1].place.x - box.x);

    const std::optional<std::size_t> trick = aimed_trick();
    const std::optional<Total> after = total_after_choosing(position, trick);
    ui::Control control{.id = "card-" + std::to_string(position), .box = box, .tip = card_tip(frame, *sprite.face)};
    control.advised = advised_card() == position;
    control.pointer_only = !after && control.tip.body.empty();
    if (after) {
        control.press = [this, position] { chosen_card_ = position; };
        control.action = nth_choice(position);
    } else if (const Verdict verdict = trick ? session().check_rules(UseTrick{*trick, position}) : Verdict{};
               verdict.refused()) {
        control.tip = {{}, frame.words.describe(verdict.refusal())};
    }
    const bool hovered = frame.controls.add(control).hovered;
    if (hovered) hovered_card_ = position;
    const Rect shown = box.moved(sprite.at.value() - sprite.place.centre());
    if (control.advised) mark_advised(frame.canvas, shown);
    if (!after) return;

    // Each card that is worth a thought says what the hand would come to.
    const Total now = hand_in_play().total;
    const bool chosen = chosen_card_ == position;
    if (chosen && !control.advised) frame.canvas.outline(shown.inset(-3), palette::money, 3, 7);
    if (trick ? *after != now : (now.bust && !after->bust) || hovered || chosen)
        draw_total_tag(frame.canvas, shown, *after);
    if (box.width > 50) key_cap(frame, shown, control.action);
}

void TableScene::compose_card_choice(Frame& frame) {
    hovered_card_.reset();
    if (!deciding()) return;
    for (std::size_t position = 0; position < hand_in_play().cards.size(); ++position) compose_card(frame, position);
}

void TableScene::compose_aim(Frame& frame, std::size_t trick) {
    const Rect row = Rect::around({layout::middle.centre().x, layout::moves.centre().y}, {480, layout::moves.height});
    const TrickSpec& spec = *session().run_status().tricks[trick];
    const RichText name = frame.words.name(spec);
    const bool ready = session().check_rules(UseTrick{trick, chosen_card_}).allowed();
    RichText outcome;
    if (ready) {
        const Total total = hand_after(session().run_view(), {trick, chosen_card_}).total;
        if (total != hand_in_play().total) outcome = frame.words("felt.makes", {{"total", total.value}});
    }
    button(frame, sending(UseTrick{trick, chosen_card_}, {.id = "use-trick",
                                                          .box = row.column(0, 300),
                                                          .label = frame.words("run.use-trick", {{"name", name}}),
                                                          .look = Look::Brass,
                                                          .action = InputAction::UseAimedTrick,
                                                          .is_default = ready,
                                                          .detail = outcome}));
    button(frame, {.id = "keep-trick",
                   .box = row.after(312),
                   .label = frame.words("dialog.cancel"),
                   .press = [this] { stop_aiming(); },
                   .action = InputAction::Back,
                   .is_default = !ready});
}

}  // namespace jokerjack::scenes
