#include "jokerjack/game/collection.hpp"

#include <utility>

namespace jokerjack::game {
namespace {

template <class Spec>
Item item_from(ItemKind kind, const Spec& spec, const Content& content, const Wording& words) {
    Item item{kind, spec.id, words.name(spec)};
    if constexpr (std::is_same_v<Spec, JokerSpec>) {
        item.description = words.describe(Joker{&spec});
        item.rarity = spec.rarity;
    } else if constexpr (std::is_same_v<Spec, TrickSpec>) {
        item.description = words.describe(spec, content);
        if (spec.rare) item.rarity = Rarity::Rare;
    } else if constexpr (std::is_same_v<Spec, FavourSpec>) {
        item.description = words.describe(spec, content);
    } else {
        item.description = words.describe(spec);
    }
    if constexpr (std::is_same_v<Spec, PerkSpec>) {
        if (const PerkSpec* first = find_by_id(content.perks, spec.needs))
            item.description =
                words("collection.needs", {{"description", item.description}, {"perk", words.name(*first)}});
    }
    if constexpr (requires { spec.price; }) item.price = spec.price;
    if constexpr (requires { spec.unlock_at; }) item.unlock_at = spec.unlock_at;
    return item;
}

template <class Spec>
std::vector<Item> items_from(ItemKind kind, const std::vector<Spec>& specs, const Content& content,
                             const Wording& words) {
    std::vector<Item> items;
    items.reserve(specs.size());
    for (const Spec& spec : specs) items.push_back(item_from(kind, spec, content, words));
    return items;
}

std::vector<Item> enhancement_items(const Content& content, const Wording& words) {
    std::vector<Item> items;
    for (const Enhancement enhancement : all<Enhancement>()) {
        if (enhancement == Enhancement::None) continue;
        items.push_back({ItemKind::Enhancement, std::string(name_of(enhancement)), words.name(enhancement),
                         words("collection.enhanced-card", {{"bonus", words.describe(enhancement, content)}})});
    }
    return items;
}

std::vector<Item> finish_items(const Content& content, const Wording& words) {
    std::vector<Item> items;
    for (const Finish finish : all<Finish>()) {
        if (content.finishes[finish].per_thousand == 0) continue;
        items.push_back({ItemKind::Finish, std::string(name_of(finish)), words.name(finish),
                         words.describe(finish, content), std::nullopt, content.finishes[finish].price});
    }
    return items;
}

std::vector<Item> lesson_items(const Content& content, const Wording& words) {
    std::vector<Item> items;
    for (const Ranking ranking : all<Ranking>()) {
        items.push_back({ItemKind::Lesson, std::string(name_of(ranking)), words.lesson_name(ranking),
                         words.describe_lesson(ranking, content), std::nullopt, content.economy.lesson_price});
    }
    return items;
}

}  // namespace

Item item_of(const JokerSpec& joker, const Content& content, const Wording& words) {
    return item_from(ItemKind::Joker, joker, content, words);
}

Item item_of(const DeckSpec& deck, const Content& content, const Wording& words) {
    return item_from(ItemKind::Deck, deck, content, words);
}

std::vector<Item> items_of(ItemKind kind, const Content& content, const Wording& words) {
    switch (kind) {
        case ItemKind::Joker: return items_from(kind, content.jokers, content, words);
        case ItemKind::Boss: return items_from(kind, content.bosses, content, words);
        case ItemKind::Trick: return items_from(kind, content.tricks, content, words);
        case ItemKind::Enhancement: return enhancement_items(content, words);
        case ItemKind::Lesson: return lesson_items(content, words);
        case ItemKind::Perk: return items_from(kind, content.perks, content, words);
        case ItemKind::Pack: return items_from(kind, content.packs, content, words);
        case ItemKind::Deck: return items_from(kind, content.decks, content, words);
        case ItemKind::Stake: return items_from(kind, content.stakes, content, words);
        case ItemKind::Finish: return finish_items(content, words);
        case ItemKind::Dealer: return items_from(kind, content.dealers, content, words);
        case ItemKind::Favour: return items_from(kind, content.favours, content, words);
    }
    return {};
}

const DeckSpec* deck_of(const RunSetup& setup, const Content& content) {
    if (!setup.deck.empty()) return find_by_id(content.decks, setup.deck);
    return content.decks.empty() ? nullptr : &content.decks.front();
}

const StakeSpec* stake_of(const RunSetup& setup, const Content& content) {
    if (setup.stake < 1 || setup.stake > std::ssize(content.stakes)) return nullptr;
    return &content.stakes[static_cast<std::size_t>(setup.stake - 1)];
}

bool can_start(const RunSetup& setup, const Content& content) {
    return (setup.deck.empty() || deck_of(setup, content) != nullptr) &&
           (setup.stake == 1 || stake_of(setup, content) != nullptr) &&
           (setup.challenge.empty() || content.find_challenge(setup.challenge) != nullptr);
}

RichText setup_name(const RunSetup& setup, const Content& content, const Wording& words) {
    if (!setup.challenge.empty()) {
        const ChallengeSpec* challenge = content.find_challenge(setup.challenge);
        return words("challenges.named", {{"name", challenge != nullptr ? words.name(*challenge) : setup.challenge}});
    }
    const DeckSpec* deck = deck_of(setup, content);
    const StakeSpec* stake = stake_of(setup, content);
    RichText level = stake != nullptr ? words.name(*stake) : words("setup.stake-number", {{"stake", setup.stake}});
    if (deck == nullptr && setup.deck.empty()) return level;
    return (deck != nullptr ? words.name(*deck) : setup.deck) + " · " + level;
}

std::vector<RichText> stake_rules(int stake, const Content& content, const Wording& words) {
    std::vector<RichText> rules;
    for (std::size_t i = 0; i < content.stakes.size() && std::cmp_less(i, stake); ++i) {
        // A stake that changes nothing has only a motto, which is untrue of those above it.
        if (!content.stakes[i].rule_changes.empty() || std::cmp_equal(i + 1, stake))
            rules.push_back(words.describe(content.stakes[i]));
    }
    return rules;
}

}  // namespace jokerjack::game
