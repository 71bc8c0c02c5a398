#include "jokerjack/domain/run/shop.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace jokerjack {
namespace {

/// The jokers that a customer may be shown, each once.
class JokerPool {
public:
    JokerPool(const Customer& customer, std::span<const JokerSpec* const> shown) : customer_(customer) {
        for (const JokerSpec& joker : customer.content.jokers) {
            const bool owned = std::ranges::find(customer.jokers, &joker, &Joker::spec) != customer.jokers.end();
            if (owned || joker.unlock_at > customer.experience || std::ranges::find(shown, &joker) != shown.end())
                continue;
            available_[joker.rarity].push_back(&joker);
        }
    }

    /// Null once there are none.
    const JokerSpec* draw(Random& random) {
        // A rarity that has run out gives its share to the others.
        EnumMap<Rarity, int> weights;
        for (const Rarity rarity : all<Rarity>()) {
            const int boost = rarity == Rarity::Common ? 1 : customer_.rules.rarity_boost;
            if (!available_[rarity].empty()) weights[rarity] = customer_.content.economy.rarity_weights[rarity] * boost;
        }
        if (weights == EnumMap<Rarity, int>{}) return nullptr;
        auto& pool = available_.values[random.weighted(weights.values)];
        const JokerSpec* joker = pool[random.below(pool.size())];
        std::erase(pool, joker);
        return joker;
    }

private:
    const Customer& customer_;
    EnumMap<Rarity, std::vector<const JokerSpec*>> available_;
};

Ranking draw_lesson(const Content& content, Random& random) {
    EnumMap<Ranking, int> weights;
    for (const Ranking ranking : all<Ranking>()) weights[ranking] = content.rankings[ranking].lesson_weight;
    return static_cast<Ranking>(random.weighted(weights.values));
}

const TrickSpec* draw_trick(const Content& content, Random& random) {
    return content.tricks.empty() ? nullptr : &content.tricks[random.below(content.tricks.size())];
}

Card draw_enhanced_card(Random& random) {
    Card card;
    card.rank = static_cast<Rank>(random.below(names_of<Rank>.size()));
    card.suit = static_cast<Suit>(random.below(names_of<Suit>.size()));
    card.enhancement = static_cast<Enhancement>(1 + random.below(names_of<Enhancement>.size() - 1));
    return card;
}

}  // namespace

void Shop::stock(const Customer& customer, Random& random) {
    JokerPool pool(customer, {});
    for (const JokerSpec*& offer : offers) offer = pool.draw(random);
    lesson = draw_lesson(customer.content, random);
    trick = draw_trick(customer.content, random);
}

void Shop::open_pack(const Customer& customer, Random& random) {
    const PackSpec& opened = *std::exchange(pack, nullptr);
    const auto wanted =
        std::min(Prizes::capacity, static_cast<std::size_t>(opened.prizes + customer.rules.extra_prizes));
    JokerPool jokers(customer, offers);
    const auto draw = [&]() -> Prize {
        // Where the content has run out of what the pack holds, lessons stand in.
        const JokerSpec* joker = opened.holds == PackKind::Joker ? jokers.draw(random) : nullptr;
        if (joker != nullptr) return joker;
        if (opened.holds == PackKind::Trick && customer.content.tricks.size() > prizes.size()) {
            return draw_trick(customer.content, random);
        }
        if (opened.holds == PackKind::Card) return draw_enhanced_card(random);
        return draw_lesson(customer.content, random);
    };
    while (prizes.size() < wanted) {
        const Prize prize = draw();
        if (std::ranges::find(prizes, prize) == prizes.end()) prizes.push_back(prize);
    }
}

Dollars asking_price(Dollars list_price, const TableRules& rules) {
    return std::max(std::min(list_price, Dollars{1}), list_price - Dollars{rules.discount});
}

Dollars reroll_cost(const Shop& shop, const TableRules& rules) {
    return std::max(Dollars{1}, shop.reroll_price - Dollars{rules.reroll_discount});
}

}  // namespace jokerjack
