#pragma once

#include "support/rig.hpp"

namespace jokerjack::test {

/// The first hand of a run, with the jokers and the cards chosen.
struct ArrangedHand {
    std::vector<std::string> jokers;
    std::string player;
    std::string dealer = "10 7";
    TableRules rules = rules_of("run");
    std::optional<int> rulebook;  ///< Or else the rig's.

    /// Leaves the window at the table, with two cards dealt to each side, at normal speed and with no hints.
    void deal(Rig& rig) const {
        rig.client.reset();
        rig.session.start_run(rules, Seed{"encore"}, {.jokers = jokers}, rulebook);
        // The session has no way to stack a run's decks, since no player may.
        Run& run = const_cast<Run&>(rig.session.run());
        if (run.status().jokers.size() != jokers.size() || run.stack(Side::Player, game::parse_cards(player)) ||
            run.stack(Side::Dealer, game::parse_cards(dealer)))
            throw std::runtime_error("the content lacks a joker or a card of this hand");
        rig.session.override_settings([](game::Settings& settings) {
            settings.speed = one;
            for (const storage::Hint hint : all<storage::Hint>()) settings.hints_seen.insert(hint);
        });
        rig.launch();
        rig.must_click("continue");
    }
    /// Hits until the hand has all its cards, and leaves it to be stayed on.
    void draw_all(Rig& rig) const {
        deal(rig);
        for (std::size_t held = 2; held < game::parse_cards(player).size(); ++held) rig.must_click("hit");
    }
};

/// A chain of over 200 steps on a full rack, with the greatest celebration.
inline ArrangedHand largest_show() {
    ArrangedHand hand{
        {"locomotive", "kaleidoscope", "duchess", "cupid", "raven", "gramophone", "cuckoo-clock", "maestro"},
        "2H 2S 3H 3S 4H 4S 2D",
        "6 6 7"};
    hand.rules.joker_slots = static_cast<int>(hand.jokers.size());
    hand.rulebook = 2;
    return hand;
}

}  // namespace jokerjack::test
