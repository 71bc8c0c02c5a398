#pragma once

#include "jokerjack/domain/events.hpp"
#include "jokerjack/domain/run/run_view.hpp"
#include "prose.hpp"

// Phrases and sentences that several commands have in common.
namespace jokerjack::terminal {

/// "ace of spades": a screen reader would spell out "AS".
RichText spoken(Card card, const game::Wording& words);
RichText spoken(const Cards& cards, const game::Wording& words);
/// "Thirty Deck, Tin Stake"
RichText spoken(const RunSetup& setup, const Content& content, const game::Wording& words);
/// "Wanted: hearts, a total of 18", naming only what these jokers or the dealer look for; empty if that is nothing.
RichText spoken(Wanted wanted, const Jokers& jokers, const DealerSpec* dealer, const game::Wording& words);
/// The habit, the total to stay on and the deck. `rules` are those of the dealer's table.
std::string describe_dealer(const DealerSpec& dealer, const TableRules& rules, const game::Wording& words);
RichText describe_step(const ScoreStep& step, const Cards& cards, const Jokers& rack, const DealerSpec* dealer,
                       const game::Wording& words);
RichText describe_chance(const ChanceTaken& chance, const Jokers& rack, const DealerSpec* dealer,
                         const game::Wording& words);
/// "Win, doubled, ×4: the hand scores 800"
RichText describe_score(const Hand& hand, Outcome outcome, Points score, Total dealer, const ScoringRules& rules,
                        const game::Wording& words);
/// "Pair, level 2: 30 chips × 3 mult"
RichText describe_base(Ranking ranking, int level, BaseScore base, const game::Wording& words);

}  // namespace jokerjack::terminal
