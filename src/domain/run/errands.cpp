#include "jokerjack/domain/run/errands.hpp"

#include <utility>

#include "jokerjack/domain/run/holdings.hpp"

namespace jokerjack {

std::optional<CardEdit> edit_deck(std::vector<Card>& deck, const Errand& errand, Random& random) {
    const auto add = [&](Card card) -> std::optional<CardEdit> {
        if (check_deck_room(deck, 1).refused()) return std::nullopt;
        return CardEdit{.after = enrol(deck, card)};
    };
    if (errand.operation == Operation::MakeCard) return add(errand.into.applied_to(random_enhanced_card(random)));
    if (errand.operation == Operation::CopyCard) return add(errand.card);

    // By its id, since an earlier errand may have changed it. A card taken from the dealer is not found.
    const auto card = std::ranges::find_if(deck, [&](Card other) { return other.id == errand.card.id; });
    if (card == deck.end()) return std::nullopt;
    if (errand.operation == Operation::ChangeCard && errand.into.applied_to(*card) != *card) {
        const Card before = std::exchange(*card, errand.into.applied_to(*card));
        return CardEdit{before, *card};
    }
    if (errand.operation != Operation::DestroyCard || deck.size() <= smallest_deck) return std::nullopt;
    const Card before = *card;
    deck.erase(card);
    return CardEdit{before};
}

}  // namespace jokerjack
