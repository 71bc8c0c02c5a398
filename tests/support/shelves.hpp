#pragma once

#include <array>

#include "jokerjack/domain/shop/shop.hpp"

namespace jokerjack::test {

/// A shop's wares by their own types, which is handier for a test. What has been bought is null or empty.
struct Shelves {
    explicit Shelves(const Shop& shop) {
        for (const Buy place : shop.offers()) {
            std::visit(Overloaded{[&](Joker ware) { offers.at(place.offer) = ware.spec; },
                                  [&](Ranking ware) { lesson = ware; }, [&](const TrickSpec* ware) { trick = ware; },
                                  [&](const PackSpec* ware) { pack = ware; },
                                  [&](const PerkSpec* ware) { perk = ware; }, [](Card) {}},
                       *shop.at(place));
        }
    }

    std::array<const JokerSpec*, 3> offers{};
    std::optional<Ranking> lesson;
    const TrickSpec* trick = nullptr;
    const PackSpec* pack = nullptr;
    const PerkSpec* perk = nullptr;
};

}  // namespace jokerjack::test
