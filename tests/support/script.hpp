#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/shipped.hpp"

// Games written as short text: cards as "AS 10H", moves as "hit, discard 3, stay".
namespace jokerjack {

inline void PrintTo(Decimal number, std::ostream* out) {
    *out << number.to_string();
}

}  // namespace jokerjack

namespace jokerjack::test {

inline Decimal number(std::string_view digits) {
    return Decimal::parse(digits).value();
}

inline std::vector<CardPattern> patterns(std::string_view cards) {
    std::vector<CardPattern> parsed;
    for (const std::string& word : text::split(cards, U" ")) parsed.push_back(parse_card(word).value());
    return parsed;
}

/// A card without a suit is a spade.
inline Hand hand_of(std::string_view cards) {
    Hand hand;
    for (const CardPattern card : patterns(cards)) hand.cards.push_back({card.rank, card.suit.value_or(Suit::Spades)});
    hand.total = total_of(hand.cards);
    hand.untouched = hand.cards.size() == 2;
    return hand;
}

inline std::string written(std::span<const Card> cards) {
    std::vector<std::string> words;
    for (const Card card : cards) words.push_back(to_string(card));
    return text::join(words, " ");
}

inline Jokers jokers_of(std::string_view ids, const Content& content = *shipped().content()) {
    Jokers jokers;
    for (const std::string& id : text::split(ids, U" ")) {
        if (content.find_joker(id) == nullptr) throw std::invalid_argument("no joker " + id);
        jokers.push_back({content.find_joker(id)});
    }
    return jokers;
}

/// A table's rules with settings such as "decks=1 surrender=false".
inline TableRules rules_of(std::string_view table, std::string_view settings) {
    TableRules rules = rules_of(table);
    for (const std::string& setting : text::split(settings, U" ")) storage::apply_setting(rules, setting);
    return rules;
}

/// The run's rules with fixed values for those that balancing may move, and then these settings.
inline TableRules fixed_rules(std::string_view settings = "") {
    return rules_of("run",
                    "hands=5 discards=3 joker_slots=5 trick_slots=2 starting_money=4 max_cards=8 win_scores=2 "
                    "push_scores=1 loss_scores=0.5 bust_scores=0 " +
                        std::string(settings));
}

inline Command command_of(std::string_view line) {
    const std::vector<std::string> words = text::split(line, U" ");
    const auto place = [&](std::size_t word) { return word < words.size() ? std::stoul(words[word]) - 1 : 0; };
    const std::string& verb = words.at(0);
    if (verb == "deal") return Deal{};
    if (verb == "bet") return PlaceBet{number(words.at(1))};
    if (verb == "collect") return Collect{};
    if (verb == "next") return NextTable{words.size() > 1 ? from_name<Door>(words[1]).value() : Door::Usual};
    if (verb == "change-boss") return ChangeBoss{};
    if (verb == "sell") return Sell{place(1)};
    if (verb == "use") return UseTrick{place(1), words.size() > 2 ? std::optional(place(2)) : std::nullopt};
    if (verb == "sell-trick") return SellTrick{place(1)};
    if (verb == "buy") return Buy{place(1)};
    if (verb == "learn") return Buy{0, Shelf::Lesson};
    if (verb == "reroll") return Reroll{};
    if (verb == "skip") return SkipPack{};
    if (verb == "endless") return GoEndless{};
    if (verb == "buy-trick") return Buy{0, Shelf::Trick};
    if (verb == "buy-perk") return Buy{0, Shelf::Perk};
    if (verb == "open-pack") return Buy{0, Shelf::Pack};
    if (verb == "pick") return Pick{place(1)};
    if (verb == "swap") return Swap{place(1), place(2)};
    if (verb == "remove") return RemoveCard{place(1)};
    if (verb == "move") return Reorder{place(1), place(2)};
    return Move{from_name<Action>(verb).value(), place(1)};
}

/// The reason's id, or "allowed".
inline std::string_view reason_of(const Verdict& verdict) {
    return verdict.refused() ? name_of(verdict.refusal().reason) : "allowed";
}

/// Every move must be allowed and leave the game sound.
template <class Game>
Events play(Game& game, std::string_view moves) {
    Events events;
    for (const std::string& move : text::split(moves, U",")) {
        EXPECT_EQ(reason_of(game.apply(command_of(move), events)), "allowed") << move << " in " << moves;
        EXPECT_TRUE(game.is_sound()) << move << " in " << moves;
    }
    return events;
}

template <class E>
std::vector<E> only(const Events& events) {
    std::vector<E> found;
    for (const Event& event : events) {
        if (const auto* wanted = std::get_if<E>(&event)) found.push_back(*wanted);
    }
    return found;
}

inline ClassicTable stacked_table(const TableRules& rules, std::string_view cards,
                                  Decimal bankroll = starting_bankroll) {
    ClassicTable table(rules, {"stacked"}, bankroll);
    EXPECT_FALSE(table.stack(patterns(cards))) << cards;
    return table;
}

inline void stack(Run& run, std::string_view player, std::string_view dealer) {
    EXPECT_FALSE(run.stack(Side::Player, patterns(player))) << player;
    EXPECT_FALSE(run.stack(Side::Dealer, patterns(dealer))) << dealer;
}

/// The shipped content with other targets.
inline std::shared_ptr<Content> content_with_targets(std::vector<Points> targets, int rulebook = 1) {
    auto content = std::make_shared<Content>(*shipped(rulebook).content());
    content->ante_targets = std::move(targets);
    content->opening_targets.clear();
    return content;
}

/// Wins one hand with three sevens, which score 2,156 without jokers.
inline Events win_with_sevens(Run& run) {
    stack(run, "7S 7H 7D", "10 10");
    return play(run, "deal, hit, stay");
}

}  // namespace jokerjack::test
