#pragma once

#include "jokerjack/odds/key_table.hpp"

#include "table_prospects.hpp"

namespace jokerjack::bots {

/// A short expectimax over the hand in play. It tells suits apart only while a flush is in sight, and tries a
/// discard beyond the next move only on a bust.
class HandSearch {
public:
    /// The hand in play, and what can still be done with it.
    struct Line {
        Hand hand;
        Allowance left;
        TableProspects::Halves halves;
        std::optional<Card> sleeve;
        bool may_sleeve = false;
        int draws = 0;
        int horizon = 2;  ///< The search draws this many cards, and one more where that cannot bust.
    };

    HandSearch(const RunView& view, const TableProspects& prospects, const PracticeDeals& deals);

    [[nodiscard]] const Line& present() const { return present_; }
    /// The move must be legal, and no Take.
    double worth(Move move, int horizon);
    /// With the best play from here.
    double worth(const Line& line);

private:
    struct Draw {
        Card card;
        int copies = 0;
    };
    using Draws = FixedList<Draw, 2 * names_of<Rank>.size()>;

    [[nodiscard]] Draws draws_for(const Hand& hand) const;
    [[nodiscard]] bool may_draw(const Line& line) const;
    [[nodiscard]] std::uint64_t key_of(const Line& line) const;
    struct Stay {
        double worth = 0;
        bool surely_clears = true;
    };
    Stay stay(const Line& line);
    double after(Line line, Move move);
    double after_draw(const Line& line);

    const RunView& view_;
    const TableRules& rules_;
    const TableProspects& prospects_;
    const PracticeDeals& deals_;
    HandJudge judge_;
    DealerOdds dealer_;
    double lacking_;
    Line present_;
    EnumMap<Rank, EnumMap<Suit, int>> pile_;
    odds::KeyTable<double> known_;
};

}  // namespace jokerjack::bots
