#pragma once

#include <set>
#include <string>

#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/game/player_input.hpp"
#include "support/shelves.hpp"

namespace jokerjack::test {

/// All that a player can see of a run and do next. The recordings of released rulebooks hold digests of this text, so
/// it must never change.
inline std::string state_text(const Run& run) {
    const RunView view = run.view();
    std::string text;
    const auto word = [&](std::string_view more) { text.append(more).append(";"); };
    const auto number = [&](auto value) { word(std::to_string(static_cast<long long>(value))); };
    const auto card = [&](Card one) { word(to_string(one).append(name_of(one.enhancement))); };

    word(name_of(view.phase));
    word(view.boss->id);
    number(view.table.target.value);
    number(view.table.score.value);
    number(view.money.value);
    number(view.hands_left);
    number(view.discards_left);
    for (const Joker& joker : view.jokers) word(joker.spec->id + std::to_string(joker.growth));
    for (const TrickSpec* trick : view.tricks) word(trick->id);
    for (const PerkSpec* perk : view.perks) word(perk->id);
    for (const int lessons : view.lessons.values) number(lessons);
    for (const Card owned : view.deck) card(owned);
    for (const Hand& hand : run.round().hands()) {
        for (const Card held : hand.cards) card(held);
        if (hand.result) word(name_of(hand.result->cause));
    }
    for (const Card dealt : run.round().dealer_cards()) card(dealt);
    const Shelves shelves(view.shop);
    for (const JokerSpec* offer : shelves.offers) word(offer != nullptr ? offer->id : "");
    word(shelves.lesson ? name_of(*shelves.lesson) : "");
    word(shelves.trick ? shelves.trick->id : "");
    word(shelves.pack ? shelves.pack->id : "");
    word(shelves.perk ? shelves.perk->id : "");
    std::set<std::string> legal;
    for (const Command& command : run.legal_commands()) legal.insert(game::notation(command));
    for (const std::string& line : legal) word(line);
    return text;
}

}  // namespace jokerjack::test
