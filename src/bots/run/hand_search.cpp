#include "hand_search.hpp"

#include <algorithm>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::bots {
namespace {

DealerOdds dealer_odds(const RoundView& round) {
    Cards shown;
    for (const std::optional<Card>& card : round.dealer) {
        if (card) shown.push_back(*card);
    }
    return DealerModel(round.rules, round.unseen[Side::Dealer]).showing(shown);
}

}  // namespace

HandSearch::HandSearch(const RunView& view, const TableProspects& prospects, const PracticeDeals& deals)
    : view_(view),
      rules_(view.round.rules),
      prospects_(prospects),
      deals_(deals),
      judge_(scoring_context(view)),
      dealer_(dealer_odds(view.round)),
      lacking_(static_cast<double>((view.table.target - view.table.score).value)),
      present_{.hand = view.round.hands[view.round.active],
               .left = {view.hands_left, view.discards_left},
               .sleeve = view.round.sleeve,
               .may_sleeve = rules_.sleeve && !view.sleeve_used && !view.round.sleeve} {
    const RoundView& round = view.round;
    for (const Card card : round.unseen[Side::Player].empty() ? round.used : round.unseen[Side::Player])
        ++pile_[card.rank][card.suit];
    for (std::size_t half = 0; half < round.hands.size(); ++half) {
        const Hand& hand = round.hands[half];
        // An earlier half may yet lose, so it is counted a little short.
        if (half < round.active) lacking_ -= 0.8 * judge_.mean_score(hand, dealer_);
        if (half <= round.active) continue;
        ++present_.halves.count;
        present_.halves.score += practise_half(judge_.context, deals, hand.cards[0], dealer_);
    }
    lacking_ = std::max(lacking_, 0.1 * static_cast<double>((view.table.target - view.table.score).value));
}

HandSearch::Draws HandSearch::draws_for(const Hand& hand) const {
    const auto suits_hand = [&](Suit suit) {
        return std::ranges::all_of(hand.cards, [&](Card card) {
            return rules_.flush_by_colour ? is_red(card.suit) == is_red(suit) : card.suit == suit;
        });
    };
    EnumMap<Suit, bool> keeps_flush;
    for (const Suit suit : all<Suit>()) keeps_flush[suit] = suits_hand(suit);

    Draws draws;
    for (const Rank rank : all<Rank>()) {
        std::array<Draw, 2> kinds;
        for (std::size_t i = 0; i < names_of<Suit>.size(); ++i) {
            // The suits take turns to stand for a rank, so that none is favoured.
            const auto suit = static_cast<Suit>((index_of(rank) + i) % names_of<Suit>.size());
            if (pile_[rank][suit] == 0) continue;
            Draw& kind = kinds[keeps_flush[suit] ? 1 : 0];
            kind = {{rank, suit}, kind.copies + pile_[rank][suit]};
        }
        for (const Draw& kind : kinds) {
            if (kind.copies > 0) draws.push_back(kind);
        }
    }
    return draws;
}

bool HandSearch::may_draw(const Line& line) const {
    const Hand& hand = line.hand;
    if (hand.total.bust || std::ssize(hand.cards) >= rules_.max_cards) return false;
    return line.draws < line.horizon + (hand.total.value + 10 <= rules_.bust_limit ? 1 : 0);
}

std::uint64_t HandSearch::key_of(const Line& line) const {
    const auto key_of_card = [](Card card) {
        return odds::extend(0, index_of(card.rank) << 8U | index_of(card.suit) << 4U | index_of(card.enhancement));
    };
    odds::Key key = line.sleeve ? odds::extend(1, key_of_card(*line.sleeve)) : 0;
    for (const Card card : line.hand.cards) key += key_of_card(card);
    std::uint64_t details = 0;
    for (const int detail : {line.left.hands, line.left.discards, line.draws, line.horizon, line.halves.count,
                             int{line.may_sleeve}, int{line.hand.untouched}, int{line.hand.doubled}}) {
        details = details << 8U | static_cast<std::uint8_t>(detail);
    }
    return odds::extend(key, details);
}

HandSearch::Stay HandSearch::stay(const Line& line) {
    ScoringContext& context = judge_.context;
    context.last_hand = line.left.hands == 0;
    context.discards_left = line.left.discards;
    Stay stay;
    for (const Fate& fate : judge_.fates(line.hand, dealer_)) {
        stay.surely_clears = stay.surely_clears && static_cast<double>(fate.score) >= lacking_;
        stay.worth += static_cast<double>(fate.chance) * prospects_.worth(lacking_ - static_cast<double>(fate.score),
                                                                          line.left + fate.refund, line.halves,
                                                                          static_cast<double>(fate.dollars));
    }
    return stay;
}

double HandSearch::after_draw(const Line& line) {
    Line drawn = line;
    ++drawn.draws;
    const auto with = [&](Card card) {
        drawn.hand = line.hand;
        add_card(drawn.hand, card, rules_);
        return worth(drawn);
    };
    if (line.draws == 0 && view_.round.next_card) return with(*view_.round.next_card);
    double sum = 0;
    int copies = 0;
    for (const Draw& draw : draws_for(line.hand)) {
        --pile_[draw.card.rank][draw.card.suit];
        sum += draw.copies * with(draw.card);
        ++pile_[draw.card.rank][draw.card.suit];
        copies += draw.copies;
    }
    return copies == 0 ? 0 : sum / copies;
}

double HandSearch::after(Line line, Move move) {
    Hand& hand = line.hand;
    line.left.hands -= hands_spent_on(move.action, rules_);
    switch (move.action) {
        case Action::Double: hand.doubled = true; [[fallthrough]];
        case Action::Hit: hand.untouched = false; return after_draw(line);
        case Action::Split:
            line.halves = {line.halves.count + 1,
                           line.halves.score + practise_half(judge_.context, deals_, hand.cards.take(1), dealer_)};
            hand.from_split = true;
            return after_draw(line);
        case Action::Unsleeve:
            add_card(hand, *std::exchange(line.sleeve, std::nullopt), rules_);
            hand.untouched = false;
            return worth(line);
        case Action::Sleeve:
            line.sleeve = hand.cards[move.card];
            line.may_sleeve = false;
            break;
        case Action::Discard: --line.left.discards; break;
        default: return stay(line).worth;
    }
    hand = without_card(hand, move.card, rules_);
    return worth(line);
}

double HandSearch::worth(Move move, int horizon) {
    Line line = present_;
    line.horizon = horizon;
    return after(line, move);
}

double HandSearch::worth(const Line& line) {
    const odds::Key key = key_of(line);
    if (const double* known = known_.find(key)) return *known;

    const Hand& hand = line.hand;
    const Stay stayed = stay(line);
    double best = stayed.worth;
    const auto consider = [&](Move move) { best = std::max(best, after(line, move)); };
    // A hand that is sure to clear the table could only earn a little more.
    if (!hand.doubled && !stayed.surely_clears) {
        const bool is_full = std::ssize(hand.cards) >= rules_.max_cards;
        if (may_draw(line)) {
            consider({Action::Hit});
            const bool may_double = (hand.untouched || rules_.double_any_time) && may_double_on(hand.total, rules_);
            if (may_double && line.left.hands >= hands_spent_on(Action::Double, rules_)) consider({Action::Double});
        }
        if (line.sleeve && !hand.total.bust && !is_full) consider({Action::Unsleeve});
        if ((hand.total.bust || is_full) && (line.may_sleeve || line.left.discards > 0) &&
            std::ssize(hand.cards) >= rules_.discard_from) {
            for (std::size_t card = 0; card < hand.cards.size(); ++card)
                consider({line.may_sleeve ? Action::Sleeve : Action::Discard, card});
        }
    }
    known_.insert(key, best);
    return best;
}

}  // namespace jokerjack::bots
