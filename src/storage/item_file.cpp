#include "item_file.hpp"

#include <algorithm>
#include <set>

#include "clause_file.hpp"
#include "jokerjack/domain/shop/shop.hpp"
#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr int most_granted = 5;
/// So that the dealer can always finish a hand, whatever the player has taken.
constexpr std::size_t smallest_dealers_deck = 32;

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

template <class E>
E read_all_but_none(const Node& node) {
    return static_cast<E>(1 + node.choice(std::span(names_of<E>).subspan(1)));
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
        case TrickDetail::Enhancement: return detail("enhancement", trick.enhancement, &read_all_but_none<Enhancement>);
        case TrickDetail::Rank: return detail("rank", trick.rank, &read_choice<Rank>);
        case TrickDetail::OneCard: trick.cards = read_trick_cards(form, 1); return "cards";
        case TrickDetail::Rarity: return detail("rarity", trick.rarity, &read_choice<Rarity>);
        case TrickDetail::Finish: return detail("finish", trick.finish, &read_all_but_none<Finish>);
        case TrickDetail::Sum: return detail("amount", trick.amount, integer_from(1, largest_count));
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

/// Each of the `ranks` in each of the `suits`. Empty if that makes too few or too many.
std::vector<Card> read_whole_deck(Form& form, std::size_t smallest) {
    const std::vector<Rank> ranks = read_members<Rank>(form, "ranks");
    const std::vector<Suit> suits = read_members<Suit>(form, "suits");
    std::vector<Card> cards;
    if (const std::size_t size = ranks.size() * suits.size(); size < smallest || size > largest_deck) {
        form.object("a deck holds " + std::to_string(smallest) + " to " + std::to_string(largest_deck) +
                    " cards, not " + std::to_string(size));
        return cards;
    }
    for (const Suit suit : suits) {
        for (const Rank rank : ranks) cards.emplace_back(rank, suit, static_cast<CardId>(cards.size()));
    }
    return cards;
}

/// What dealers and bosses have in common.
DealerSpec read_character(Form& form) {
    DealerSpec dealer;
    form.need("id", dealer.id, &Node::id);
    form.may("first_ante", dealer.first_ante, integer_from(1, largest_count));
    form.may("stays_on", [&](const Node& total) {
        dealer.stays_on = read_option_value(total, *find_option(Mode::Run, "dealer_stays_on")).whole_part();
    });
    if (form.mentions("ranks") || form.mentions("suits")) dealer.cards = read_whole_deck(form, smallest_dealers_deck);
    dealer.clauses = read_clauses(form, Owner::Boss);
    dealer.rule_changes = read_rule_changes(form, Owner::Boss);
    return dealer;
}

void read_prizes(Form& form, PackSpec& pack) {
    form.need("holds", pack.holds, read_choice<PackKind>);
    form.need("prizes", pack.prizes, integer_from(2, Prizes::capacity));
    form.may("picks", pack.picks, integer_from(1, pack.prizes));
    form.may("rarity_boost", pack.rarity_boost, integer_from(1, 10));
    form.may("rarity", [&](const Node& rarity) {
        if (pack.holds != PackKind::Joker) rarity.fail("only a pack of jokers has a 'rarity'");
        pack.rarity = rarity.choice<Rarity>();
    });
}

/// `{ crystal = ["7", "AS"] }` makes every 7 and the ace of spades crystal.
void enhance_cards(const Node& table, std::vector<Card>& cards, Problems& problems) {
    Form form(table, problems, std::span(names_of<Enhancement>).subspan(1));
    for (const Enhancement enhancement : all<Enhancement>()) {
        form.each(name_of(enhancement), [&](const Node& item) {
            const std::optional<CardPattern> pattern = parse_card(text::trim(item.text()));
            const auto matches = [&](Card card) { return pattern && pattern->matches(card); };
            if (std::ranges::none_of(cards, matches))
                item.fail(text::quote(item.text()) + " is not a card of this deck");
            for (Card& card : cards) {
                if (matches(card)) card.enhancement = enhancement;
            }
        });
    }
}

/// A plain one is given by its id alone.
StartingJoker read_starting_joker(const Node& node) {
    if (node.kind != Node::Kind::Table) return {node.id()};
    node.allow_only(ids("id", "finish", "term"));
    StartingJoker joker{node["id"].id()};
    if (const Node* finish = node.find("finish")) joker.finish = read_all_but_none<Finish>(*finish);
    if (const Node* term = node.find("term")) joker.term = read_all_but_none<Term>(*term);
    return joker;
}

enum class Repeats : bool { Refused, Allowed };

std::vector<std::string> read_ids(Form& form, std::string_view key, Repeats repeats, int most = largest_count) {
    std::vector<std::string> listed;
    form.each(key, [&](const Node& node) {
        if (std::ssize(listed) == most) node.fail(text::quote(key) + " holds " + std::to_string(most) + " at most");
        if (repeats == Repeats::Refused && std::ranges::count(listed, node.id()) > 0)
            node.fail(text::quote(key) + " has " + text::quote(node.id()) + " twice");
        listed.push_back(node.id());
    });
    return listed;
}

}  // namespace

Dollars read_dollars(const Node& node, int least) {
    return {node.whole(least, largest_count)};
}

JokerSpec read_joker(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "rarity", "price", "clauses", "set", "add", "times", "unlock_at", "builds"),
              more_keys);
    JokerSpec joker;
    form.need("id", joker.id, &Node::id);
    form.need("rarity", joker.rarity, read_choice<Rarity>);
    form.need("price", joker.price, read_price);
    form.may("unlock_at", joker.unlock_at, integer_from(0, largest_amount));
    form.each("builds", [&](const Node& build) { joker.builds.insert(build.choice<Archetype>()); });
    joker.clauses = read_clauses(form, Owner::Joker);
    joker.rule_changes = read_rule_changes(form, Owner::Joker);
    require_an_effect(form, "joker");
    return joker;
}

DealerSpec read_boss(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems,
              ids("id", "first_ante", "clauses", "set", "add", "times", "ranks", "suits", "stays_on", "finale"),
              more_keys);
    DealerSpec boss = read_character(form);
    form.may("finale", [&](const Node& flag) { boss.seat = flag.flag() ? Seat::Finale : Seat::Boss; });
    return boss;
}

DealerSpec read_dealer(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems,
              ids("id", "first_ante", "clauses", "set", "add", "times", "ranks", "suits", "stays_on", "high"),
              more_keys);
    DealerSpec dealer = read_character(form);
    dealer.seat = Seat::Usual;
    form.may("high", [&](const Node& flag) { dealer.seat = flag.flag() ? Seat::High : Seat::Usual; });
    return dealer;
}

FavourSpec read_favour(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems,
              ids("id", "first_ante", "money", "levels", "finish", "removals", "pack", "set", "add", "times"),
              more_keys);
    FavourSpec favour;
    form.need("id", favour.id, &Node::id);
    form.may("first_ante", favour.first_ante, integer_from(1, largest_count));
    form.may("money", favour.money, read_price);
    form.may("levels", favour.levels, integer_from(1, most_granted));
    form.may("finish", favour.finish, &read_all_but_none<Finish>);
    form.may("removals", favour.removals, integer_from(1, most_granted));
    form.may("pack", [&](const Node& table) {
        Form pack(table, problems, ids("holds", "prizes", "picks", "rarity_boost", "rarity"));
        read_prizes(pack, favour.pack.emplace());
    });
    favour.rule_changes = read_rule_changes(form, Owner::Perk);
    const auto gifts = ids("money", "levels", "finish", "removals", "pack");
    if (std::ranges::none_of(gifts, [&](std::string_view key) { return form.mentions(key); }))
        require_an_effect(form, "favour");
    return favour;
}

TrickSpec read_trick(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems,
              ids("id", "price", "do", "enhancement", "amount", "rank", "cards", "rarity", "finish", "rare", "forfeit",
                  "set", "add", "times"),
              more_keys);
    TrickSpec trick;
    form.need("id", trick.id, &Node::id);
    form.need("price", trick.price, read_price);
    form.may("rare", trick.rare, &Node::flag);
    form.may("forfeit", trick.forfeit, read_choice<Forfeit>);
    trick.rule_changes = read_rule_changes(form, Owner::Perk);
    if (!form.need("do", trick.effect, read_choice<TrickEffect>)) return trick;
    const std::string_view own_key = read_trick_detail(form, trick);
    for (const std::string_view key : ids("enhancement", "amount", "rank", "cards", "rarity", "finish")) {
        const Node* stray = key == own_key ? nullptr : form.find(key);
        if (stray != nullptr)
            problems.add(*stray, text::quote(name_of(trick.effect)) + " takes no " + text::quote(key));
    }
    const TrickTraits effect = traits(trick.effect);
    if (trick.has_a_price() && effect.target != TrickTarget::Nothing && !effect.edits_cards)
        form.object("a trick with a forfeit or a rule is used in the shop, where " + text::quote(effect.id) +
                    " cannot work");
    return trick;
}

PerkSpec read_perk(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "price", "set", "add", "times", "needs"), more_keys);
    PerkSpec perk;
    form.need("id", perk.id, &Node::id);
    form.need("price", perk.price, read_price);
    form.may("needs", perk.needs, &Node::id);
    perk.rule_changes = read_rule_changes(form, Owner::Perk);
    require_an_effect(form, "perk");
    return perk;
}

PackSpec read_pack(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "price", "holds", "prizes", "picks", "rarity_boost", "rarity"), more_keys);
    PackSpec pack;
    form.need("id", pack.id, &Node::id);
    form.need("price", pack.price, read_price);
    read_prizes(form, pack);
    return pack;
}

DeckSpec read_starting_deck(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems,
              ids("id", "ranks", "suits", "set", "add", "times", "unlock_at", "jokers", "tricks", "enhanced"),
              more_keys);
    DeckSpec deck;
    form.need("id", deck.id, &Node::id);
    form.may("unlock_at", deck.unlock_at, integer_from(0, largest_amount));
    for (const auto& [key, held, most] :
         {std::tuple("jokers", &deck.jokers, most_joker_slots), {"tricks", &deck.tricks, most_trick_slots}}) {
        form.each(key, [list = held, limit = most](const Node& id) {
            if (std::ssize(*list) == limit)
                id.fail("a deck starts with " + std::to_string(limit) + " " + id.key + " at most");
            list->push_back(id.id());
        });
    }
    for (const std::string& id : std::set(deck.jokers.begin(), deck.jokers.end())) {
        if (std::ranges::count(deck.jokers, id) > 1)
            problems.add(node["jokers"], "'jokers' has " + text::quote(id) + " twice");
    }
    deck.rule_changes = read_rule_changes(form, Owner::Setup);
    deck.cards = read_whole_deck(form, smallest_deck);
    if (deck.cards.empty()) return deck;
    form.may("enhanced", [&](const Node& enhanced) { enhance_cards(enhanced, deck.cards, problems); });
    return deck;
}

ChallengeSpec read_challenge(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems,
              ids("id", "poster", "deck", "ranks", "suits", "enhanced", "jokers", "tricks", "perks", "set", "add",
                  "times", "closed", "builds", "bosses", "dealers"),
              more_keys);
    ChallengeSpec challenge;
    form.need("id", challenge.id, &Node::id);
    form.may("poster", challenge.poster, &Node::id);
    form.may("deck", challenge.deck, &Node::id);
    if (form.mentions("ranks") || form.mentions("suits") || form.mentions("enhanced"))
        challenge.cards = read_whole_deck(form, smallest_deck);
    if (!challenge.cards.empty())
        form.may("enhanced", [&](const Node& enhanced) { enhance_cards(enhanced, challenge.cards, problems); });
    form.each("jokers", [&](const Node& item) {
        StartingJoker joker = read_starting_joker(item);
        if (std::ssize(challenge.jokers) == most_joker_slots)
            item.fail("'jokers' holds " + std::to_string(most_joker_slots) + " at most");
        if (find_by_id(challenge.jokers, joker.id) != nullptr)
            item.fail("'jokers' has " + text::quote(joker.id) + " twice");
        challenge.jokers.push_back(std::move(joker));
    });
    challenge.tricks = read_ids(form, "tricks", Repeats::Allowed, most_trick_slots);
    challenge.perks = read_ids(form, "perks", Repeats::Refused);
    challenge.bosses = read_ids(form, "bosses", Repeats::Refused);
    challenge.dealers = read_ids(form, "dealers", Repeats::Refused);
    challenge.rule_changes = read_rule_changes(form, Owner::Setup);
    form.each("closed", [&](const Node& shelf) { challenge.closed.insert(shelf.choice<Shelf>()); });
    form.each("builds", [&](const Node& build) { challenge.builds.insert(build.choice<Archetype>()); });
    return challenge;
}

StakeSpec read_stake(const Node& node, Problems& problems, Keys more_keys) {
    Form form(node, problems, ids("id", "set", "add", "times"), more_keys);
    StakeSpec stake;
    form.need("id", stake.id, &Node::id);
    stake.rule_changes = read_rule_changes(form, Owner::Setup);
    return stake;
}

}  // namespace jokerjack::storage
