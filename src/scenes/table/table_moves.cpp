// The row of moves.

#include "../parts/layout.hpp"
#include "../parts/move_looks.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {
namespace {

/// The card that a move would add to the hand, where the player can see it.
std::optional<Card> known_card_from(Action action, const RoundView& round) {
    switch (action) {
        case Action::Hit: return round.stock.next;
        case Action::Take: return round.dealer.front();
        case Action::Unsleeve: return round.sleeve;
        default: return std::nullopt;
    }
}

RichText move_tip(const game::Wording& words, Action action, const TableRules& rules) {
    if (action <= Action::Stay) return {};
    if (rules.mode == Mode::Classic) return words.of("classic-move", action);
    const bool is_free = (action == Action::Double || action == Action::Split) && hands_spent_on(action, rules) == 0;
    return words.of(is_free ? "free-move" : "run-move", action);
}

}  // namespace

Button TableScene::move_button(const Frame& frame, Action action) {
    const MoveLook look = move_looks[action];
    const Move move{action, names_a_card(action) ? chosen_card_.value_or(0) : 0};
    const bool rescue = deciding() && chosen_card_ && round_.hands[round_.active].total.bust;
    const Action rescuing =
        rescue && session().check_rules(Move{Action::Discard}).refused() ? Action::Sleeve : Action::Discard;
    Button spec = sending(
        move, {.id = std::string(name_of(action)),
               .label = frame.words.of("action", action),
               .look = look.look,
               .action = look.action,
               .is_default = rescue ? action == rescuing : action == Action::Stay || action == Action::Decline});
    if (spec.waiting || !spec.why_not.empty()) return spec;

    if (names_a_card(action) && !chosen_card_) {
        spec.why_not = frame.words("felt.choose-card");
        return spec;
    }
    if (advice() == nullptr) spec.tip.body = move_tip(frame.words, action, round_.rules);
    if ((action == Action::Double || action == Action::Split) && round_.rules.mode == Mode::Run)
        spec.detail = frame.words(hands_spent_on(action, round_.rules) == 0 ? "felt.free" : "felt.spends-hand");
    if (action == Action::Hit && coach_on())
        spec.detail = frame.words("felt.bust-chance", {{"chance", game::show_percent(bust_chance(round_))}});
    if (const std::optional<Card> card = known_card_from(action, round_)) {
        Cards cards = hand_in_play().cards;
        cards.push_back(*card);
        const Total total = total_of(cards, round_.rules.player_counting());
        spec.detail = frame.words(total.bust ? "felt.busts" : "felt.makes", {{"total", total.value}});
    }
    if (action == Action::Stay && round_.hands[round_.active].total.bust) spec.detail = frame.words("felt.accept-bust");
    if (names_a_card(action))
        spec.detail = frame.words("felt.leaves", {{"total", total_without(round_, move.card).value}});
    if (const odds::MoveValue* value = advice() != nullptr ? advice()->find(move) : nullptr) {
        spec.detail = frame.words.figures(*value, round_.rules.mode);
        if (action == Action::Stay && advice()->why == odds::Why::SurelyReachesTarget)
            spec.detail = frame.words("coach.certain", {{"score", game::show_rounded(value->expected, 0)}});
        if (spec.advised) spec.look = Look::Brass;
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
        spec.tip_lift = row.y - layout::player_cards.y;
        button(frame, spec);
    }
}

}  // namespace jokerjack::scenes
