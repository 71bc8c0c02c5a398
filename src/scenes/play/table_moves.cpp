// The row of moves, and choosing a card to give up.

#include "layout.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {
namespace {

struct MoveLook {
    Look look;
    char key;
    Pad pad;
};

constexpr EnumMap<Action, MoveLook> move_looks{{{
    {Look::Jade, 'H', Pad::X},
    {Look::Oxblood, 'S', Pad::Y},
    {Look::Lacquer, 'D', Pad::LeftBumper},
    {Look::Lacquer, 'P', Pad::RightBumper},
    {Look::Lacquer, 'U', Pad::None},
    {Look::Midnight, 'I', Pad::X},
    {Look::Oxblood, 'N', Pad::Y},
    {Look::Midnight, 'X', Pad::None},
    {Look::Midnight, 'V', Pad::None},
    {Look::Midnight, 'V', Pad::None},
}}};

std::vector<Action> actions_on_offer(const TableRules& rules, bool insurance, bool sleeve_full) {
    if (insurance) return {Action::Insure, Action::Decline};
    std::vector actions{Action::Hit, Action::Stay};
    if (rules.doubling != DoubleRule::Never) actions.push_back(Action::Double);
    if (rules.max_hands > 1) actions.push_back(Action::Split);
    if (rules.surrender) actions.push_back(Action::Surrender);
    if (rules.mode == Mode::Run) actions.push_back(Action::Discard);
    if (rules.sleeve) actions.push_back(sleeve_full ? Action::Unsleeve : Action::Sleeve);
    return actions;
}

}  // namespace

bool TableScene::can_remove_a_card() const {
    const Round& engine = session().round();
    return deciding() && (!engine.check({Action::Discard}) || !engine.check({Action::Sleeve}));
}

void TableScene::choose_saving_card() {
    if (!can_remove_a_card() || !round_.hands[round_.active].total.bust) return;
    int best_total = 0;
    for (std::size_t i = 0; i < round_.hands[round_.active].cards.size(); ++i) {
        const Total total = total_without(round_, i);
        if (total.bust || total.value <= best_total) continue;
        best_total = total.value;
        chosen_card_ = i;
    }
}

Button TableScene::move_button(const Frame& frame, Action action) {
    const MoveLook look = move_looks[action];
    const Move move{action, names_a_card(action) ? chosen_card_.value_or(0) : 0};
    const bool rescue = deciding() && chosen_card_ && round_.hands[round_.active].total.bust;
    const Action rescuing = rescue && session().round().check({Action::Discard}) ? Action::Sleeve : Action::Discard;
    Button spec = sending(
        move, {.id = std::string(name_of(action)),
               .label = frame.words.of("action", action),
               .look = look.look,
               .key = letter_key(look.key),
               .pad = look.pad,
               .is_default = rescue ? action == rescuing : action == Action::Stay || action == Action::Decline});
    if (spec.waiting || !spec.why_not.empty()) return spec;

    if (names_a_card(action) && !chosen_card_) {
        spec.why_not = frame.words("felt.choose-card");
        return spec;
    }
    if (action > Action::Stay)
        spec.tip.body = frame.words.of(round_.rules.mode == Mode::Run ? "run-move" : "classic-move", action);
    if (action == Action::Hit && coach_on()) {
        spec.detail = frame.words("felt.bust-chance", {{"chance", game::show_percent(bust_chance(round_))}});
    }
    if (action == Action::Stay && round_.hands[round_.active].total.bust) spec.detail = frame.words("felt.accept-bust");
    if (names_a_card(action))
        spec.detail = frame.words("felt.leaves", {{"total", total_without(round_, move.card).value}});
    if (const odds::MoveValue* value = advice() != nullptr ? advice()->find(move) : nullptr) {
        spec.detail = frame.words.figures(*value, round_.rules.mode);
        if (value == &advice()->best()) spec.look = Look::Brass;
    }
    return spec;
}

void TableScene::compose_moves(Frame& frame) {
    const bool insurance = !busy() && round_.phase == RoundPhase::Insurance;
    const std::vector<Action> actions = actions_on_offer(round_.rules, insurance, felt_.sleeve.has_value());
    const float width = std::min(layout::moves.width, 176 * real(actions.size()));
    Rect row = Rect::around({layout::middle.centre().x, layout::moves.centre().y}, {width, layout::moves.height});
    row.x = std::max(row.x, layout::moves.x);
    for (std::size_t i = 0; i < actions.size(); ++i) {
        Button spec = move_button(frame, actions[i]);
        spec.box = row.cell(i, actions.size(), 12);
        button(frame, spec);
    }
}

void TableScene::compose_card_choice(Frame& frame) {
    hovered_card_.reset();
    if (!deciding()) return;
    const std::vector<Felt::Sprite>& cards = felt_.hands[round_.active].cards;
    const bool removable = can_remove_a_card();
    const bool bust = round_.hands[round_.active].total.bust;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        Rect box = cards[i].place;
        if (i + 1 < cards.size()) box.width = std::min(box.width, cards[i + 1].place.x - box.x);
        ui::Control control{.id = "card-" + std::to_string(i), .box = box, .pointer_only = !removable};
        if (removable) {
            control.press = [this, i] { chosen_card_ = i; };
            control.key = i < 9 ? letter_key(static_cast<char>('1' + i)) : Key::None;
        }
        const bool hovered = frame.controls.add(control).hovered;
        if (hovered) hovered_card_ = i;
        if (!removable) continue;

        // Each card that is worth a thought says what the hand would be without it.
        const Total without = total_without(round_, i);
        const Rect shown = box.moved(cards[i].at.value() - cards[i].place.centre());
        if (chosen_card_ == i) frame.canvas.outline(shown.inset(-3), palette::money, 3, 7);
        if ((bust && !without.bust) || hovered || chosen_card_ == i) {
            const Rect tag =
                Rect::around({shown.centre().x, shown.bottom() - 16}, {std::clamp(box.width, 34.F, 62.F), 26});
            frame.canvas.fill(tag, without.bust ? palette::oxblood : palette::jade, 5);
            frame.canvas.outline(tag, palette::ivory, 1, 5);
            frame.canvas.text((tag.width > 50 ? "→ " : "") + std::to_string(without.value), tag,
                              {.size = 17, .face = Face::Bold});
        }
        if (i < 9 && !frame.controls.using_pad() && box.width > 50) key_cap(frame, shown, std::to_string(i + 1));
    }
}

}  // namespace jokerjack::scenes
