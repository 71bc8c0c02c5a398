#include "jokerjack/domain/run/shop.hpp"

#include <algorithm>
#include <vector>

namespace jokerjack {

void Shop::stock(const Content& content, const Jokers& owned, Random& random) {
    EnumMap<Rarity, std::vector<const JokerSpec*>> available;
    for (const JokerSpec& joker : content.jokers) {
        if (std::ranges::find(owned, &joker, &Joker::spec) == owned.end()) available[joker.rarity].push_back(&joker);
    }
    for (const JokerSpec*& offer : offers) {
        // A rarity that has run out gives its share to the others.
        EnumMap<Rarity, int> weights;
        for (const Rarity rarity : all<Rarity>()) {
            if (!available[rarity].empty()) weights[rarity] = content.economy.rarity_weights[rarity];
        }
        offer = nullptr;
        if (weights == EnumMap<Rarity, int>{}) continue;
        auto& pool = available.values[random.weighted(weights.values)];
        offer = pool[random.below(pool.size())];
        std::erase(pool, offer);
    }

    EnumMap<Ranking, int> weights;
    for (const Ranking ranking : all<Ranking>()) weights[ranking] = content.rankings[ranking].lesson_weight;
    lesson = static_cast<Ranking>(random.weighted(weights.values));
}

}  // namespace jokerjack
