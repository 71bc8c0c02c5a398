#pragma once

#include <iosfwd>
#include <span>
#include <string>

#include "jokerjack/game/session.hpp"

namespace jokerjack::terminal {

/// "ace of spades": a screen reader would spell out "AS".
std::string spoken(Card card);
std::string spoken(const Cards& cards);
/// "1,200 of 3,400"
std::string score_of_target(Points score, Points target);
/// Its name, and what it brings.
std::string spoken(const FavourSpec& favour, const RunView& view, const game::Wording& words);
/// The habit, the total to stay on and the deck. `rules` are those of the dealer's table.
std::string describe_dealer(const DealerSpec& dealer, const TableRules& rules, const game::Wording& words);
/// "Thirty Deck, Tin Stake"
std::string spoken(const RunSetup& setup, const Content& content, const game::Wording& words);
/// "Wanted: hearts, a total of 18.", naming only what these jokers or the dealer look for; empty if that is nothing.
std::string spoken(Wanted wanted, const Jokers& jokers, const DealerSpec* dealer);
std::string describe_step(const ScoreStep& step, const Cards& cards, const Jokers& rack, const DealerSpec* dealer,
                          const game::Wording& words);
/// "Win, doubled, ×4"
std::string describe_outcome(const Hand& hand, Outcome outcome, Total dealer, const ScoringRules& rules,
                             const game::Wording& words);
/// " Here the dealer busts over 20.", where a changed limit explains the result; otherwise empty.
std::string limits_behind(const HandResult& result, const RoundRules& rules);
std::string describe_chance(const ChanceTaken& chance, const Jokers& rack, const DealerSpec* dealer,
                            const game::Wording& words);

/// Tells a game in whole sentences, with no drawing made of characters, so that it can be read aloud.
class Narrator {
public:
    Narrator(const game::Session& session, std::ostream& out) : session_(session), out_(out) {}

    void introduce();
    /// Call it straight after the command that caused the events, with the rack as it was before.
    void tell(std::span<const Event> events, const Jokers& rack);
    /// Where things stand, and what can be done.
    void prompt();
    /// "help", "deck" and the like, which are no moves.
    static bool is_question(std::string_view word);
    void answer(std::string_view question);

private:
    void tell_round(const Event& event);
    void tell_run(const Event& event);
    void tell_goods(const Event& event);
    void tell_changes(const Event& event);
    /// Returns how many of the first events were one rise of every ranking, which it has told in a line.
    std::size_t tell_every_lesson(std::span<const Event> events);
    void tell_debrief();
    void tell_new_feats();
    void tell_unlocks();
    void show_setup();
    void show_table();
    void show_hands(const RoundView& round);
    void show_preview(const RunView& view);
    void show_shop(const RunView& view);
    void show_doors(const RunView& view);
    void show_dealer(const DealerSpec& dealer, const TableRules& rules, std::string_view indent);
    void show_favour(const FavourSpec& favour, const RunView& view, std::string_view indent);
    void show_holdings(const RunView& view);
    void show_prizes(const RunView& view);
    void show_tricks();
    void show_perks();
    void show_moves();
    void show_jokers();
    void show_deck();
    void show_dealers();
    void show_favours();
    void show_cards(std::string_view title, std::span<const Card> cards);
    void show_rankings();
    void show_rules();
    [[nodiscard]] game::Wording words() const;
    /// The name of the joker that the event being told comes from, or else nothing.
    [[nodiscard]] std::string actor() const { return actor_ != nullptr ? words().name(*actor_).plain() : ""; }

    const game::Session& session_;
    std::ostream& out_;
    std::size_t feats_told_ = 0;
    HandRanked scoring_;
    Jokers rack_;  ///< At the event being told.
    const JokerSpec* actor_ = nullptr;
    bool buying_ = false;
    bool using_trick_ = false;
    bool after_step_ = false;  ///< Money that comes with a step of scoring has been told of already.
};

}  // namespace jokerjack::terminal
