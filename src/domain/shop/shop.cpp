#include "jokerjack/domain/shop/shop.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace jokerjack {
namespace {

constexpr int hundred = 100;
/// A second tier is offered only once its first is owned, so it has this many times the odds of another perk.
constexpr std::size_t second_tier_odds = 3;
constexpr Dollars rented_price{1};

/// The jokers that a customer may be shown, each once.
class JokerPool {
public:
    JokerPool(const Customer& customer, const Shop& shop) : customer_(customer) {
        std::vector<const JokerSpec*> taken;
        for (const Joker& joker : customer.jokers) taken.push_back(joker.spec);
        const auto note = [&](const std::optional<Ware>& ware) {
            if (const auto* joker = ware ? std::get_if<Joker>(&*ware) : nullptr) taken.push_back(joker->spec);
        };
        std::ranges::for_each(shop.shelves[Shelf::Joker], note);
        std::ranges::for_each(shop.prizes, note);
        for (const JokerSpec& joker : customer.content.jokers) {
            if (customer.challenge != nullptr && !customer.challenge->admits(joker)) continue;
            const bool is_open =
                joker.unlock_at <= customer.experience || std::ranges::count(customer.opened, joker.id) > 0;
            if (is_open && std::ranges::find(taken, &joker) == taken.end()) available_[joker.rarity].push_back(&joker);
        }
    }

    /// Empty once there are none.
    std::optional<Ware> draw(Random& random, int pack_boost = 1) {
        // A rarity that has run out gives its share to the others.
        EnumMap<Rarity, int> weights;
        for (const Rarity rarity : all<Rarity>()) {
            const int boost = rarity == Rarity::Common ? 1 : customer_.rules.rarity_boost * pack_boost;
            if (!available_[rarity].empty()) weights[rarity] = customer_.content.economy.rarity_weights[rarity] * boost;
        }
        if (weights == EnumMap<Rarity, int>{}) return std::nullopt;
        Joker joker = *draw(static_cast<Rarity>(random.weighted(weights.values)), random);
        joker.finish = draw_finish(random);
        joker.term = draw_term(joker, random);
        if (joker.term == Term::Worn) joker.tables_left = static_cast<std::uint8_t>(customer_.rules.worn_tables);
        return joker;
    }

    std::optional<Joker> draw(Rarity rarity, Random& random) {
        std::vector<const JokerSpec*>& pool = available_[rarity];
        if (pool.empty()) return std::nullopt;
        const JokerSpec* joker = pool[random.below(pool.size())];
        std::erase(pool, joker);
        return Joker{joker};
    }

private:
    Finish draw_finish(Random& random) const {
        constexpr int thousand = 1000;
        EnumMap<Finish, int> weights;
        int coated = 0;
        for (const Finish finish : all<Finish>())
            coated += weights[finish] = customer_.content.finishes[finish].per_thousand * customer_.rules.finish_boost;
        if (coated == 0) return Finish::None;
        weights[Finish::None] = std::max(0, thousand - coated);
        return static_cast<Finish>(random.weighted(weights.values));
    }

    Term draw_term(const Joker& joker, Random& random) const {
        const ShopRules& rules = customer_.rules;
        const int bound = rules.bolted_percent + rules.worn_percent + rules.rented_percent;
        if (bound == 0) return Term::None;
        const EnumMap<Term, int> weights{
            {std::max(0, hundred - bound), rules.bolted_percent, rules.worn_percent, rules.rented_percent}};
        const auto term = static_cast<Term>(random.weighted(weights.values));
        // A joker that is there to be sold would be no use without that.
        return term != Term::None && joker.does(Operation::AddValue) ? Term::None : term;
    }

    const Customer& customer_;
    EnumMap<Rarity, std::vector<const JokerSpec*>> available_;
};

std::optional<Ware> draw_trick(const Content& content, int rare_percent, Random& random) {
    const bool rare = rare_percent > 0 && static_cast<int>(random.below(hundred)) < rare_percent;
    std::vector<const TrickSpec*> tricks;
    for (const TrickSpec& trick : content.tricks) {
        // A rulebook that offers no rare tricks of its own takes a mod's for ordinary ones.
        if (trick.rare == rare || content.economy.rare_trick_percent == 0) tricks.push_back(&trick);
    }
    return tricks.empty() ? std::nullopt : std::optional<Ware>(tricks[random.below(tricks.size())]);
}

/// Where a pack's prizes are sold singly. Cards never are.
Shelf shelf_of(PackKind prizes) {
    constexpr EnumMap<PackKind, Shelf> shelves{{Shelf::Joker, Shelf::Trick, Shelf::Lesson, Shelf::Pack}};
    return shelves[prizes];
}

}  // namespace

Ranking draw_lesson(const Content& content, Random& random) {
    EnumMap<Ranking, int> weights;
    for (const Ranking ranking : all<Ranking>()) weights[ranking] = content.rankings[ranking].lesson_weight;
    return static_cast<Ranking>(random.weighted(weights.values));
}

std::optional<Ware> make_trick(const Content& content, Random& random) {
    return draw_trick(content, 0, random);
}

Card random_enhanced_card(Random& random) {
    Card card;
    card.rank = static_cast<Rank>(random.below(names_of<Rank>.size()));
    card.suit = static_cast<Suit>(random.below(names_of<Suit>.size()));
    card.enhancement = static_cast<Enhancement>(1 + random.below(names_of<Enhancement>.size() - 1));
    return card;
}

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

Dollars Shop::take_removal(const Economy& economy) {
    const Dollars price = *std::exchange(removal_price, std::nullopt);
    if (free_removals > 0) removal_price = --free_removals > 0 ? Dollars{} : economy.removal_price;
    return price;
}

void Shop::stock(const Customer& customer, Random& random) {
    JokerPool pool(customer, {});
    for (std::optional<Ware>& place : shelves[Shelf::Joker]) place = pool.draw(random);
    shelves[Shelf::Lesson][0] = draw_lesson(customer.content, random);
    shelves[Shelf::Trick][0] = draw_trick(customer.content, customer.content.economy.rare_trick_percent, random);
    for (const Shelf shelf : all<Shelf>()) {
        if (!customer.may_buy_from(shelf)) std::ranges::fill(shelves[shelf], std::nullopt);
    }
}

void Shop::offer_pack(const Customer& customer, Random random) {
    std::vector<const PackSpec*> packs;
    for (const PackSpec& pack : customer.content.packs) {
        if (customer.may_buy_from(shelf_of(pack.holds))) packs.push_back(&pack);
    }
    if (!packs.empty()) shelves[Shelf::Pack][0] = packs[random.below(packs.size())];
}

void Shop::lay_out_cards(const Content& content, std::vector<Card> deck, Random random) {
    for (std::size_t i = 0; std::cmp_less(i, content.economy.cards_laid_out); ++i) {
        std::swap(deck[i], deck[i + random.below(deck.size() - i)]);
        cards.push_back(deck[i]);
    }
    if (!cards.empty()) removal_price = content.economy.removal_price;
}

bool Shop::replace_card(Card card, std::optional<Card> by) {
    const auto position = static_cast<std::size_t>(std::ranges::find(cards, card) - cards.begin());
    if (position == cards.size()) return false;
    cards.take(position);
    if (by) cards.insert(position, *by);
    return true;
}

std::optional<Ware> Shop::make_joker(Rarity rarity, const Customer& customer, Random& random) const {
    return JokerPool(customer, *this).draw(rarity, random);
}

void Shop::offer_perk(const Content& content, const TableRules& house_rules, std::span<const PerkSpec* const> owned,
                      Random& random) {
    std::vector<const PerkSpec*> perks;
    for (const PerkSpec& perk : content.perks) {
        // A deck may already have taken an option to its limit, and then the perk would be money for nothing.
        TableRules bent = house_rules;
        bend(bent, perk.rule_changes);
        if (bent == house_rules || std::ranges::count(owned, &perk) > 0) continue;
        const bool follows = std::ranges::count(owned, perk.needs, &PerkSpec::id) > 0;
        if (perk.needs.empty() || follows) perks.insert(perks.end(), follows ? second_tier_odds : 1, &perk);
    }
    if (!perks.empty()) shelves[Shelf::Perk][0] = perks[random.below(perks.size())];
}

void Shop::open(const PackSpec& pack, const Customer& customer, Random random) {
    const Content& content = customer.content;
    const auto wanted = std::min(Prizes::capacity, static_cast<std::size_t>(pack.prizes + customer.rules.extra_prizes));
    JokerPool jokers(customer, *this);
    const auto draw = [&]() -> std::optional<Ware> {
        switch (pack.holds) {
            case PackKind::Joker:
                if (pack.rarity) return jokers.draw(*pack.rarity, random);
                return jokers.draw(random, pack.rarity_boost);
            case PackKind::Trick:
                if (content.tricks.size() <= prizes.size()) break;
                return draw_trick(
                    content, std::min(hundred / 2, content.economy.rare_trick_percent * pack.rarity_boost), random);
            case PackKind::Card: return random_enhanced_card(random);
            case PackKind::Lesson: break;
        }
        return std::nullopt;
    };
    while (prizes.size() < wanted) {
        // Where the content has run out of what the pack holds, lessons stand in.
        const std::optional<Ware> drawn = draw();
        const Ware prize = drawn ? *drawn : draw_lesson(content, random);
        if (std::ranges::find(prizes, prize) == prizes.end()) prizes.push_back(prize);
    }
    picks = pack.picks + customer.rules.extra_picks;
}

std::string id_of(const Ware& ware) {
    return std::visit(
        Overloaded{[](const auto* spec) { return spec->id; }, [](const Joker& joker) { return joker.spec->id; },
                   [](Ranking lesson) { return std::string(name_of(lesson)); },
                   [](Card card) { return to_string(card); }},
        ware);
}

Dollars list_price(const Ware& ware, const Content& content) {
    return std::visit(Overloaded{[](const auto* spec) { return spec->price; },
                                 [&](const Joker& joker) {
                                     return joker.term == Term::Rented
                                                ? rented_price
                                                : joker.spec->price + content.finishes[joker.finish].price;
                                 },
                                 [&](Ranking) { return content.economy.lesson_price; }, [](Card) { return Dollars{}; }},
                      ware);
}

Dollars asking_price(const Ware& ware, const Content& content, const ShopRules& rules) {
    const Dollars listed = list_price(ware, content);
    // Each trick that is picked sells for a dollar.
    const auto* pack = std::get_if<const PackSpec*>(&ware);
    const bool resells = content.no_resale_profit && pack != nullptr && (*pack)->holds == PackKind::Trick;
    const Dollars least{resells ? (*pack)->picks + rules.extra_picks : 1};
    return std::max(std::min(listed, least), listed - Dollars{rules.discount});
}

Dollars reroll_cost(const Shop& shop, const ShopRules& rules) {
    return std::max(Dollars{1}, shop.reroll_price - Dollars{rules.reroll_discount});
}

}  // namespace jokerjack
