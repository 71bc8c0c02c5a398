#include "jokerjack/domain/run/trick.hpp"

namespace jokerjack {

bool TrickSpec::may_rescue() const {
    return effect == TrickEffect::ShiftRank || effect == TrickEffect::SetRank || effect == TrickEffect::Destroy ||
           effect == TrickEffect::Redeal || effect == TrickEffect::AddDiscards ||
           (effect == TrickEffect::Enhance && enhancement == Enhancement::Feather);
}

Cards TrickSpec::changed(Cards hand, std::size_t chosen) const {
    constexpr int ranks = names_of<Rank>.size();
    switch (effect) {
        case TrickEffect::Enhance: hand[chosen].enhancement = enhancement; break;
        case TrickEffect::SetRank: hand[chosen].rank = rank; break;
        case TrickEffect::ShiftRank:
            // The ranks form a ring: above a king is an ace.
            hand[chosen].rank = static_cast<Rank>((static_cast<int>(hand[chosen].rank) + amount + ranks) % ranks);
            break;
        case TrickEffect::SpreadSuit:
            for (Card& card : hand) {
                if (card.id != borrowed) card.suit = hand[chosen].suit;
            }
            break;
        case TrickEffect::Destroy: hand.take(chosen); break;
        case TrickEffect::Conjure: hand.push_back(cards.front()); break;
        default: break;
    }
    return hand;
}

}  // namespace jokerjack
