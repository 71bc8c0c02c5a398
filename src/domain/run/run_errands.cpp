// Making, changing and destroying things for the jokers.

#include "run_actions.hpp"

namespace jokerjack {

void Run::Actions::run_errands() {
    // An errand can lead to more, which join the same list. It is never emptied within a command, so it bounds the
    // chain.
    Errands& errands = status.errands;
    while (errands_done < errands.size()) run_errand(Errand(errands[errands_done++]));
}

void Run::Actions::run_errand(const Errand& errand) {
    Random& random = table.luck().stream();
    const auto make = [&](const std::optional<Ware>& ware) {
        if (!ware || status.check_room(*ware, run.round().rules()).refused()) return;
        events.emit(JokerActed{errand.by, errand.operation});
        // It is free, and selling it is part of what its maker is good for.
        gain(*ware, list_price(*ware, content));
    };
    if (errand.operation == Operation::MakeTrick) return make(make_trick(content, random));
    if (errand.operation == Operation::MakeJoker)
        return make(status.shop.make_joker(errand.rarity, customer(), random));
    if (errand.operation == Operation::MakeLesson) return make(draw_lesson(content, random));
    if (errand.victim != nullptr) {
        const auto* victim = std::ranges::find(status.jokers, errand.victim, &Joker::spec);
        if (victim == status.jokers.end()) return;
        const auto slot = static_cast<std::size_t>(victim - status.jokers.begin());
        events.emit(JokerActed{errand.by, errand.operation});
        events.emit(JokerDestroyed{slot, status.jokers.take(slot)});
        return refresh_rules();
    }
    if (const std::optional<CardEdit> edit = edit_deck(status.deck, errand, random)) {
        events.emit(JokerActed{errand.by, errand.operation});
        follow(*edit, errand.by);
    }
}

void Run::Actions::follow(const CardEdit& edit, const JokerSpec* by) {
    if (!edit.before) {
        table.follow({.added = {*edit.after}}, events);
    } else {
        table.replace(*edit.before, edit.after);
        events.emit(DeckCardChanged{*edit.before, edit.after, by});
        if (status.shop.replace_card(*edit.before, edit.after)) events.emit(ShopCardsChanged{status.shop.cards});
    }
    if (!edit.after) {
        // Its id is free again, and must not lead a later errand to another card.
        for (Errand& errand : status.errands) {
            if (errand.card.id == edit.before->id) errand.card.id = borrowed;
        }
    }
    if (const std::optional<Trigger> trigger = edit.trigger()) set_off(*trigger, edit.card());
}

}  // namespace jokerjack
