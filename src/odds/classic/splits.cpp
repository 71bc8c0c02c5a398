// What split hands are worth.
//
// A hand played by a fixed strategy does not change, on average, what the hands after it are worth, just as burning
// cards would not. So each hand can be valued as if it were played first. All that ties the hands together is which
// of their second cards made a pair again, since that decides how many hands there are.

#include "splits.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "split_half.hpp"

namespace jokerjack::odds::classic {
namespace {

Sum half_of(int card, bool may_double) {
    return Sum{.cannot_double = !may_double || card == ace}.plus(card);
}

/// The worth of halves of one value that are split again whenever they can be.
class Resplits {
public:
    Resplits(const Half& half, const Table& table, int card, int most_hands)
        : half_(half), table_(table), card_(card), most_(most_hands) {}

    /// One hand that is never split again.
    double single() { return term(0).any; }

    /// Goes through the ways that the second cards can fall: so far `pairs` have paired, and `others` have not.
    double worth(int waiting, int hands, int pairs = 0, int others = 0) {
        if (waiting > 0 && hands < most_) {
            return worth(waiting + 1, hands + 1, pairs + 1, others) + worth(waiting - 1, hands, pairs, others + 1);
        }
        const double unpaired = others == 0 ? 0.0 : others * beside(pairs, others - 1).unpaired;
        return unpaired + (waiting == 0 ? 0.0 : waiting * beside(pairs, others).any);
    }

private:
    /// A hand's worth times the chance of some event: over any second card, and over those that do not pair it.
    struct Term {
        double any = 0;
        double unpaired = 0;
    };

    /// The event is that the other hands drew so many pair cards and so many others. "Another card" is "any card",
    /// which changes nothing, less "a pair card"; so only shoes that lack pair cards are ever solved.
    Term beside(int pairs, int others) {
        if (others == 0) return term(pairs);
        const Term with_any = beside(pairs, others - 1);
        const Term with_pair = beside(pairs + 1, others - 1);
        return {with_any.any - with_pair.any, with_any.unpaired - with_pair.unpaired};
    }

    Term term(int pairs) {
        if (pairs > table_.shoe.count(card_)) return {};
        std::optional<Term>& known = terms_[static_cast<std::size_t>(pairs)];
        if (known) return *known;
        Table table = table_;
        double chance = 1;
        for (int i = 0; i < pairs; ++i) {
            chance *= table.shoe.chance(card_);
            table = table.without(card_);
        }
        const auto [any, paired] = half_.worth(table);
        known = Term{chance * any, chance * (any - paired)};
        return *known;
    }

    const Half& half_;
    Table table_;
    int card_;
    int most_;
    std::array<std::optional<Term>, ample_bets> terms_;
};

/// For where there is no exact way. Each hand is played as well as it can be, as though no other had drawn a card;
/// the splits and the money are counted in full.
class SplitEstimate {
public:
    SplitEstimate(HandSolver& solver, const Table& table, const Shoe& undealt)
        : solver_(solver), table_(table), undealt_(undealt) {}

    /// Not weighted.
    double worth(Waiting waiting) {
        if (waiting.cards.empty()) return 0;
        const int usable_bets =
            static_cast<int>(waiting.cards.size()) + 2 * (solver_.rules().max_hands - waiting.hands);
        waiting.spare_bets = std::min(waiting.spare_bets, usable_bets);
        int key = waiting.hands * (ample_bets + 1) + waiting.spare_bets;
        for (const int card : waiting.cards) key = key * (ten + 1) + card;
        const std::pair place{waiting.cards.size(), key};
        if (const auto known = known_.find(place); known != known_.end()) return known->second;
        return known_[place] = next_hand(waiting);
    }

private:
    /// Under some rules, solving every half afresh would take minutes. It is then dealt from the shoe of the unsplit
    /// hands, whose values are known, unless the shoe is so small that a few cards more would mislead.
    [[nodiscard]] Table table_for(int first) const {
        constexpr int small_shoe = 12;
        const bool costly = solver_.rules().dealer_draws_on_hit || solver_.rules().split_unlike;
        Table table = table_;
        if (costly && table.shoe.size() > small_shoe && undealt_.count(first) > 0) table.shoe = undealt_.without(first);
        return table.weight() > 0 ? table : table_;
    }

    /// A half with its second card. The values are multiplied by its chance.
    struct Start {
        int second = 0;  ///< 0 if there was no card to give it.
        double chance = 0;
        double played = 0;
        std::optional<double> doubled;
        bool can_play = false;
    };

    const std::vector<Start>& starts_of(int first) {
        std::vector<Start>& starts = starts_[static_cast<std::size_t>(first)];
        if (!starts.empty()) return starts;
        const Table table = table_for(first);
        if (!solver_.can_draw(table)) return starts = {{0, 1, solver_.stay(Sum{}.plus(first), table) / table.weight()}};
        solver_.for_each_card(table, [&](int second, double chance, const Table& from) {
            const Sum hand = half_of(first, solver_.rules().double_after_split).plus(second);
            const Table after = from.without(second);
            const double scale = chance / table.weight();
            Start start{second, scale * after.weight()};
            start.can_play = solver_.may_hit(hand, after);
            const bool draws = start.can_play && (first != ace || solver_.rules().hit_split_aces);
            start.played = scale * (draws ? solver_.choice(hand, after).best() : solver_.stay(hand, after));
            if (draws && solver_.may_double(hand, after)) start.doubled = scale * solver_.doubled(hand, after);
            starts.push_back(start);
        });
        return starts;
    }

    double next_hand(Waiting later) {
        const int first = later.cards.take(0);
        const double rest = worth(later);
        const double rest_after_double = later.spare_bets > 0 ? worth(later.after_double()) : 0.0;
        double sum = 0;
        for (const Start& start : starts_of(first)) {
            double best = start.played + start.chance * rest;
            if (start.doubled && later.spare_bets > 0) {
                best = std::max(best, *start.doubled + start.chance * rest_after_double);
            }
            if (start.can_play && later.may_split(first, start.second, solver_.rules())) {
                best = std::max(best, start.chance * worth(later.split(first, start.second)));
            }
            sum += best;
        }
        return sum;
    }

    HandSolver& solver_;
    Table table_;
    Shoe undealt_;
    std::array<std::vector<Start>, ten + 1> starts_;
    std::map<std::pair<std::size_t, int>, double> known_;
};

}  // namespace

Waiting Waiting::split(int first, int second) const {
    Waiting after{cards, hands + 1, spare_bets - 1};
    after.cards.insert(0, second);
    after.cards.insert(0, first);
    return after;
}

bool Waiting::may_split(int first, int second, const TableRules& rules) const {
    if (first == ace && hands > 1 && !rules.resplit_aces) return false;
    return (first == second || rules.split_unlike) && hands < rules.max_hands && spare_bets > 0;
}

bool hands_are_independent(const TableRules& rules, const Table& table, int hands, int pips_held) {
    // Nobody draws to a hard 21, nor the dealer to the total to stay on.
    const int most_pips = hands * (twenty_one - 1 + ten) + (rules.dealer_stays_on - 1 + ten);
    return !rules.dealer_draws_on_hit && pips_held + table.dealer.hard + table.shoe.pips() >= most_pips;
}

Worth waiting_worth(HandSolver& solver, const Table& table, const Shoe& undealt, const Waiting& waiting) {
    if (waiting.cards.empty() || table.weight() == 0) return {};
    const TableRules& rules = solver.rules();
    const int count = static_cast<int>(waiting.cards.size());
    const bool only_aces = std::ranges::count(waiting.cards, ace) == count;
    const int resplits =
        only_aces && !rules.resplit_aces ? 0 : std::min(rules.max_hands - waiting.hands, waiting.spare_bets);
    const bool doubles =
        !only_aces && rules.double_after_split && rules.doubling != DoubleRule::Never && waiting.spare_bets > 0;
    const bool money_may_run_out = doubles && waiting.spare_bets < count + 2 * resplits;
    const int pips = std::accumulate(waiting.cards.begin(), waiting.cards.end(), 0);

    if (money_may_run_out || (rules.split_unlike && resplits > 0) ||
        !hands_are_independent(rules, table, count + resplits, pips)) {
        return {SplitEstimate(solver, table, undealt).worth(waiting) * table.weight(), false};
    }
    if (rules.split_unlike) {
        double sum = 0;
        for (const int card : waiting.cards)
            sum += Half(solver, table, undealt, half_of(card, doubles)).worth(table).any;
        return {sum};
    }
    const Half half(solver, table, undealt, half_of(waiting.cards[0], doubles));
    Resplits halves(half, table, waiting.cards[0], waiting.hands + resplits);
    return {std::max(count * halves.single(), halves.worth(count, waiting.hands))};
}

}  // namespace jokerjack::odds::classic
