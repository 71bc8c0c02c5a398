#include "deals.hpp"

#include "jokerjack/domain/cards/deck.hpp"

namespace jokerjack::odds::classic {
namespace {

double chance_of_two(const Shoe& shoe, int low, int high) {
    if (shoe.count(low) == 0) return 0;
    return shoe.chance(low) * shoe.without(low).chance(high) * (low == high ? 1 : 2);
}

}  // namespace

Shoe full_shoe(const TableRules& rules) {
    return Shoe(make_cards(rules.decks, rules.ranks, rules.suits));
}

std::vector<DealerStart> dealer_starts(const TableRules& rules, const Shoe& shoe) {
    const Table bare{shoe};
    std::vector<DealerStart> starts;
    for (const int low : card_values) {
        if (shoe.count(low) == 0) continue;
        const Table table = bare.dealer_takes(low);
        if (rules.hole_card) {
            starts.push_back({table.given(Holes::any()), bare.shoe.chance(low)});
            continue;
        }
        for (int high = low; high <= ten; ++high) {
            const double chance = chance_of_two(shoe, low, high);
            if (chance > 0) starts.push_back({table.dealer_takes(high), chance});
        }
    }
    return starts;
}

std::vector<PlayerStart> player_starts(const Table& table) {
    std::vector<PlayerStart> starts;
    for (const int low : card_values) {
        for (int high = low; high <= ten; ++high) {
            const double chance = chance_of_two(table.shoe, low, high);
            if (chance > 0) starts.push_back({Position::dealt(table, low, high), chance});
        }
    }
    return starts;
}

}  // namespace jokerjack::odds::classic
