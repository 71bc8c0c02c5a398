#include "jokerjack/domain/shop/shop.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace jokerjack {
namespace {

/// The jokers that a customer may be shown, each once.
class JokerPool {
public:
    JokerPool(const Customer& customer, const Shop& shop) : customer_(customer) {
        for (const JokerSpec& joker : customer.content.jokers) {
            const bool owned = std::ranges::find(customer.jokers, &joker, &Joker::spec) != customer.jokers.end();
            if (owned || joker.unlock_at > customer.experience || shop.shows(&joker)) continue;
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

EnumMap<Shelf, Places> empty_shelves() {
    EnumMap<Shelf, Places> shelves;
    for (Places& places : shelves.values) places.push_back(std::nullopt);
    while (!shelves[Shelf::Joker].full()) shelves[Shelf::Joker].push_back(std::nullopt);
    return shelves;
}

std::vector<Buy> Shop::offers() const {
    std::vector<Buy> offers;
    for (const Shelf shelf : all<Shelf>()) {
        for (std::size_t place = 0; place < shelves[shelf].size(); ++place) {
            if (shelves[shelf][place]) offers.push_back({place, shelf});
        }
    }
    return offers;
}

bool Shop::shows(const Ware& ware) const {
    const auto holds_it = [&](const auto& places) {
        return std::find(places.begin(), places.end(), ware) != places.end();
    };
    return holds_it(prizes) || std::ranges::any_of(shelves.values, holds_it);
}

Ware Shop::take(Buy place) {
    return *std::exchange(shelves[place.shelf][place.offer], std::nullopt);
}

void Shop::stock(const Customer& customer, Random& random) {
    const auto ware = [](const auto* spec) { return spec != nullptr ? std::optional<Ware>(spec) : std::nullopt; };
    JokerPool pool(customer, {});
    for (std::optional<Ware>& place : shelves[Shelf::Joker]) place = ware(pool.draw(random));
    shelves[Shelf::Lesson][0] = draw_lesson(customer.content, random);
    shelves[Shelf::Trick][0] = ware(draw_trick(customer.content, random));
}

void Shop::offer_pack(const Content& content, Random& random) {
    if (!content.packs.empty()) shelves[Shelf::Pack][0] = &content.packs[random.below(content.packs.size())];
}

void Shop::offer_perk(const Content& content, const TableRules& house_rules, std::span<const PerkSpec* const> owned,
                      Random& random) {
    std::vector<const PerkSpec*> perks;
    for (const PerkSpec& perk : content.perks) {
        // A deck may already have taken an option to its limit, and then the perk would be money for nothing.
        TableRules bent = house_rules;
        bend(bent, perk.rule_changes);
        if (bent != house_rules && std::ranges::find(owned, &perk) == owned.end()) perks.push_back(&perk);
    }
    if (!perks.empty()) shelves[Shelf::Perk][0] = perks[random.below(perks.size())];
}

void Shop::open(const PackSpec& opened, const Customer& customer, Random& random) {
    const auto wanted =
        std::min(Prizes::capacity, static_cast<std::size_t>(opened.prizes + customer.rules.extra_prizes));
    JokerPool jokers(customer, *this);
    const auto draw = [&]() -> Ware {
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
        const Ware prize = draw();
        if (std::ranges::find(prizes, prize) == prizes.end()) prizes.push_back(prize);
    }
}

std::string id_of(const Ware& ware) {
    return std::visit(Overloaded{[](const auto* spec) { return spec->id; },
                                 [](Ranking lesson) { return std::string(name_of(lesson)); },
                                 [](Card card) { return to_string(card); }},
                      ware);
}

Dollars list_price(const Ware& ware, const Content& content) {
    return std::visit(Overloaded{[](const auto* spec) { return spec->price; },
                                 [&](Ranking) { return content.economy.lesson_price; }, [](Card) { return Dollars{}; }},
                      ware);
}

Dollars asking_price(const Ware& ware, const Content& content, const ShopRules& rules) {
    const Dollars listed = list_price(ware, content);
    return std::max(std::min(listed, Dollars{1}), listed - Dollars{rules.discount});
}

Dollars reroll_cost(const Shop& shop, const ShopRules& rules) {
    return std::max(Dollars{1}, shop.reroll_price - Dollars{rules.reroll_discount});
}

}  // namespace jokerjack
