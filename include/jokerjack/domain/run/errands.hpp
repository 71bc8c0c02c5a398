#pragma once

#include <optional>
#include <vector>

#include "jokerjack/domain/scoring/scoring.hpp"

namespace jokerjack {

/// A card is made if there was none before, and destroyed if there is none after.
struct CardEdit {
    std::optional<Card> before;
    std::optional<Card> after;

    /// The trigger that it sets off, if any.
    [[nodiscard]] std::optional<Trigger> trigger() const {
        if (before && after) return std::nullopt;
        return after ? Trigger::CardAdded : Trigger::CardDestroyed;
    }
    [[nodiscard]] Card card() const { return after ? *after : *before; }
};

/// Does to a deck what an errand about a card asks. Nothing comes of any other errand, or of one that would take the
/// deck past its limits or leave it as it is.
std::optional<CardEdit> edit_deck(std::vector<Card>& deck, const Errand& errand, Random& random);

}  // namespace jokerjack
