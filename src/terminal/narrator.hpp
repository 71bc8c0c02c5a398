#pragma once

#include <iosfwd>
#include <span>
#include <string>

#include "jokerjack/game/session.hpp"

namespace jokerjack::terminal {

/// "ace of spades": a screen reader would spell out "AS".
std::string spoken(Card card);
/// "1,200 of 3,400"
std::string score_of_target(Points score, Points target);
/// "Thirty Deck, Tin Stake"
std::string spoken(const RunSetup& setup, const Content& content, const game::Wording& words);
std::string describe_step(const ScoreStep& step, const Cards& cards, const BossSpec* boss, const game::Wording& words);

/// Tells a game in whole sentences, with no drawing made of characters, so that it can be read aloud.
class Narrator {
public:
    Narrator(const game::Session& session, std::ostream& out) : session_(session), out_(out) {}

    void introduce();
    /// Call it straight after the command that caused the events.
    void tell(std::span<const Event> events);
    /// Where things stand, and what can be done.
    void prompt();
    /// "help", "deck" and the like, which are no moves.
    static bool is_question(std::string_view word);
    void answer(std::string_view question);

private:
    void tell_round(const Event& event);
    void tell_run(const Event& event);
    void tell_goods(const Event& event);
    void tell_unlocks();
    void show_setup();
    void show_table();
    void show_hands(const RoundView& round);
    void show_preview(const RunView& view);
    void show_shop(const RunView& view);
    void show_prizes(const RunView& view);
    void show_tricks();
    void show_perks();
    void show_moves();
    void show_jokers();
    void show_deck();
    void show_rankings();
    void show_rules();
    [[nodiscard]] game::Wording words() const { return session_.words().unabridged(); }

    const game::Session& session_;
    std::ostream& out_;
    HandRanked scoring_;
    bool buying_ = false;
    bool using_trick_ = false;  ///< Money that a trick brings has no step of scoring to tell of it.
};

}  // namespace jokerjack::terminal
