#include "item_file.hpp"

#include <algorithm>

#include "clause_file.hpp"
#include "jokerjack/domain/shop/shop.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr int most_granted = 5;

Dollars read_price(const Node& node) {
    return read_dollars(node, 1);
}

/// An effect that is there but faulty has its own problem.
void require_an_effect(Form& form, std::string_view kind) {
    const auto says_something = [&](std::string_view key) {
        const Node* node = form.find(key);
        return node == nullptr ? form.mentions(key) : node->kind == Node::Kind::Value || !node->children.empty();
    };
    if (std::ranges::none_of(ids("clauses", "set", "add", "times"), says_something)) {
        form.object("this " + std::string(kind) + " does nothing");
    }
}

std::vector<Card> read_trick_cards(Form& form, std::size_t most) {
    std::vector<Card> cards;
    form.need("cards", [&](const Node& list) {
        if (!list.items().empty() && list.items().size() <= most) return;
        list.fail(most == 1 ? "'cards' must hold one card"
                            : "'cards' must hold 1 to " + std::to_string(most) + " cards");
    });
    form.each("cards", [&](const Node& item) {
        const auto card = parse_card(text::trim(item.text()));
        if (!card || !card->suit) item.fail(text::quote(item.text()) + " is not a card with a suit, such as AS or 10H");
        cards.emplace_back(card->rank, *card->suit);
    });
    return cards;
}

Enhancement read_enhancement(const Node& node) {
    return static_cast<Enhancement>(1 + node.choice(std::span(names_of<Enhancement>).subspan(1)));
}

/// Each effect takes one key of its own at most, which is returned.
std::string_view read_trick_detail(Form& form, TrickSpec& trick) {
    const auto detail = [&](std::string_view key, auto& value, const auto& read) {
        form.need(key, value, read);
        return key;
    };
    switch (traits(trick.effect).detail) {
        case TrickDetail::None: break;
        case TrickDetail::Count: return detail("amount", trick.amount, integer_from(1, most_granted));
        case TrickDetail::Shift: return detail("amount", trick.amount, integer_from(-12, 12));
        case TrickDetail::Enhancement: return detail("enhancement", trick.enhancement, &read_enhancement);
        case TrickDetail::Rank: return detail("rank", trick.rank, &read_choice<Rank>);
        case TrickDetail::OneCard: trick.cards = read_trick_cards(form, 1); return "cards";
        case TrickDetail::SomeCards: trick.cards = read_trick_cards(form, 8); return "cards";
    }
    return {};
}

/// Every member, unless the form lists some. One listed twice counts twice.
template <class E>
std::vector<E> read_members(Form& form, std::string_view key) {
    constexpr auto every = all<E>();
    if (form.find(key) == nullptr) return {every.begin(), every.end()};
    std::vector<E> members;
    form.each(key, [&](const Node& item) {
        E& member = members.emplace_back();  // One that is misspelt still counts towards the deck's size.
        member = item.choice<E>();
    });
    return members;
}

}  // namespace

Dollars read_dollars(const Node& node, int least) {
    return {node.whole(least, largest_count)};
}

JokerSpec read_joker(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "rarity", "price", "clauses", "set", "add", "times", "unlock_at"), more_keys);
    JokerSpec joker;
    form.need("id", joker.id, &Node::id);
    form.need("rarity", joker.rarity, read_choice<Rarity>);
    form.need("price", joker.price, read_price);
    form.may("unlock_at", joker.unlock_at, integer_from(0, largest_amount));
    joker.clauses = read_clauses(form, Owner::Joker);
    joker.rule_changes = read_rule_changes(form, Owner::Joker);
    require_an_effect(form, "joker");
    return joker;
}

BossSpec read_boss(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "first_ante", "clauses", "set", "add", "times"), more_keys);
    BossSpec boss;
    form.need("id", boss.id, &Node::id);
    form.may("first_ante", boss.first_ante, integer_from(1, largest_count));
    boss.clauses = read_clauses(form, Owner::Boss);
    boss.rule_changes = read_rule_changes(form, Owner::Boss);
    return boss;
}

TrickSpec read_trick(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "price", "do", "enhancement", "amount", "rank", "cards"), more_keys);
    TrickSpec trick;
    form.need("id", trick.id, &Node::id);
    form.need("price", trick.price, read_price);
    if (!form.need("do", trick.effect, read_choice<TrickEffect>)) return trick;
    const std::string_view own_key = read_trick_detail(form, trick);
    for (const std::string_view key : ids("enhancement", "amount", "rank", "cards")) {
        const Node* stray = key == own_key ? nullptr : form.find(key);
        if (stray != nullptr)
            problems.add(*stray, text::quote(name_of(trick.effect)) + " takes no " + text::quote(key));
    }
    return trick;
}

PerkSpec read_perk(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "price", "set", "add", "times"), more_keys);
    PerkSpec perk;
    form.need("id", perk.id, &Node::id);
    form.need("price", perk.price, read_price);
    perk.rule_changes = read_rule_changes(form, Owner::Perk);
    require_an_effect(form, "perk");
    return perk;
}

PackSpec read_pack(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "price", "holds", "prizes"), more_keys);
    PackSpec pack;
    form.need("id", pack.id, &Node::id);
    form.need("price", pack.price, read_price);
    form.need("holds", pack.holds, read_choice<PackKind>);
    form.need("prizes", pack.prizes, integer_from(2, Prizes::capacity));
    return pack;
}

DeckSpec read_starting_deck(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "ranks", "suits", "set", "add", "times", "unlock_at"), more_keys);
    DeckSpec deck;
    form.need("id", deck.id, &Node::id);
    form.may("unlock_at", deck.unlock_at, integer_from(0, largest_amount));
    deck.rule_changes = read_rule_changes(form, Owner::Setup);
    const std::vector<Rank> ranks = read_members<Rank>(form, "ranks");
    const std::vector<Suit> suits = read_members<Suit>(form, "suits");
    if (const std::size_t size = ranks.size() * suits.size(); size < smallest_deck || size > largest_deck) {
        form.object("a deck holds " + std::to_string(smallest_deck) + " to " + std::to_string(largest_deck) +
                    " cards, not " + std::to_string(size));
        return deck;
    }
    for (const Suit suit : suits) {
        for (const Rank rank : ranks) deck.cards.emplace_back(rank, suit, static_cast<CardId>(deck.cards.size()));
    }
    return deck;
}

StakeSpec read_stake(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "set", "add", "times"), more_keys);
    StakeSpec stake;
    form.need("id", stake.id, &Node::id);
    stake.rule_changes = read_rule_changes(form, Owner::Setup);
    return stake;
}

}  // namespace jokerjack::storage
