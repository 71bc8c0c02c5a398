#include "jokerjack/domain/cards/stock.hpp"

namespace jokerjack {

Stock::Stock(std::span<const Card> unseen, std::span<const Card> used) {
    for (const Card card : unseen) add(card);
    for (const Card card : used) put_used(card);
}

Draws Stock::draws(std::span<const Card> deck) const {
    Draws draws;
    if (next) {
        draws.push_back({*next, 1});
        return draws;
    }
    const Ids& pile = unseen_.any() ? unseen_ : used_;
    for (const Card card : deck) {
        if (!pile[place_of(card)]) continue;
        if (draws.empty() || !draws.back().card.looks_like(card)) draws.push_back({card});
        ++draws[draws.size() - 1].copies;
    }
    return draws;
}

}  // namespace jokerjack
