// Each question of each cell of the chart has a margin at each count: what saying yes is worth over the best move after
// a no, by the exact solver, over the hands of that cell. An index is where the margin changes its sign.

#include "jokerjack/odds/indices.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <numeric>
#include <tuple>

#include "count_shoes.hpp"
#include "index_cells.hpp"
#include "jokerjack/odds/advice.hpp"
#include "jokerjack/odds/workers.hpp"
#include "questions.hpp"

namespace jokerjack::odds {
namespace {

/// One shoe tells whether a cell is near an index. Several, rounded differently, tell where it is.
constexpr int rough_shoes = 1;
constexpr int fine_shoes = 4;
/// A margin nearer to zero than this may change its sign with the rounding.
constexpr double rough_doubt = 0.004;

struct Margin {
    double value = 0;
    Action after_a_no = Action::Hit;

    [[nodiscard]] bool is_yes() const { return value > 1e-9; }
};

using MoveValues = EnumMap<Action, std::optional<double>>;

/// Finds the indices of one cell.
class CellSearch {
public:
    CellSearch(const TableRules& rules, const CountShoes& shoes, const IndexCell& cell, const std::stop_token& stop)
        : rules_(rules), shoes_(shoes), cell_(cell), stop_(stop) {}

    std::vector<Index> indices() {
        std::vector<Index> found;
        for (const Action asked : questions) {
            const bool is_for_pairs = asked == Action::Split || (asked == Action::Surrender && cell_.is_split);
            if (cell_.hand == IndexHand::Pair && !is_for_pairs) continue;
            if (const std::optional<Index> index = index_on(asked)) found.push_back(*index);
        }
        return found;
    }

private:
    std::optional<Index> index_on(Action asked) {
        if (!values(0, shoes_.neutral(), 0, rough_shoes, false)[asked]) return std::nullopt;
        const std::optional<int> at = first_count_beyond_change(asked);
        if (!at) return std::nullopt;
        const Margin above = margin(asked, *at);
        const Margin below = margin(asked, *at - 1);
        Index index{cell_.hand, cell_.total, cell_.dealer, asked, *at, below.after_a_no};
        if (!above.is_yes()) std::tie(index.move, index.below) = std::pair(above.after_a_no, asked);
        index.gain = gain(asked, *at);
        index.before_peek = asked == Action::Surrender && rules_.early_surrender;
        return index;
    }

    /// Of two changes, on either side of the neutral count, it is the one above.
    std::optional<int> first_count_beyond_change(Action asked) {
        const auto answer = [&](int count) { return margin(asked, count).is_yes(); };
        int low = shoes_.neutral();
        int high = shoes_.highest();
        if (answer(low) == answer(high)) high = std::exchange(low, shoes_.lowest());
        if (answer(low) == answer(high)) return std::nullopt;
        while (high - low > 1) {
            // A margin is nearly a straight line, so the first guess is usually right.
            const double at_low = margin(asked, low).value;
            const double share = at_low / (at_low - margin(asked, high).value);
            const int guess = std::clamp(
                low + static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * (high - low))), low + 1, high - 1);
            (answer(guess) == answer(low) ? low : high) = guess;
        }
        return high;
    }

    /// Over the counts on the far side of the index, with the margin taken as a straight line.
    double gain(Action asked, int at) {
        const bool deviates_above = at > shoes_.neutral();
        const int near = deviates_above ? at : at - 1;
        const int far = deviates_above ? shoes_.highest() : shoes_.lowest();
        const double first = std::abs(margin(asked, near).value);
        const double last = std::abs(margin(asked, far).value);
        double sum = 0;
        for (int count = std::min(near, far); count <= std::max(near, far); ++count)
            sum += shoes_.frequency(count) *
                   std::lerp(first, last, far == near ? 0.0 : 1.0 * (count - near) / (far - near));
        double chance = 0;
        for (const IndexDeal& deal : cell_.deals) chance += meets(deal, asked) ? deal.chance : 0;
        return sum * chance;
    }

    /// Only the choice between hit and stay is weighed over hands of three cards too.
    static bool meets(const IndexDeal& deal, Action asked) { return asked == Action::Stay || deal.hand.size() == 2; }

    Margin margin(Action asked, int count) {
        const Margin rough = margin(asked, count, rough_shoes);
        return std::abs(rough.value) < rough_doubt * doubt_scale() ? margin(asked, count, fine_shoes) : rough;
    }

    /// One card is a larger part of a smaller shoe.
    [[nodiscard]] double doubt_scale() const { return 12.0 / rules_.decks; }

    Margin margin(Action asked, int count, int parts) {
        EnumMap<Action, double> sums;
        SmallSet<Action> weighed;
        double weight = 0;
        for (std::size_t deal = 0; deal < cell_.deals.size(); ++deal) {
            if (!meets(cell_.deals[deal], asked)) continue;
            const double chance = cell_.deals[deal].chance;
            for (int part = 0; part < parts; ++part) {
                const MoveValues& moves = values(deal, count, part, parts, asked == Action::Surrender);
                if (!moves[asked]) continue;
                weight += chance;
                for (const Action action : all<Action>()) {
                    if (!moves[action]) continue;
                    sums[action] += chance * *moves[action];
                    weighed.insert(action);
                }
            }
        }
        Action rival = weighed.contains(Action::Hit) ? Action::Hit : Action::Stay;
        for (const auto* later = std::ranges::find(questions, asked) + 1; later != questions.end(); ++later) {
            if (weighed.contains(*later) && sums[*later] > sums[rival]) rival = *later;
        }
        if (weight == 0) return {};
        // Where insurance is on offer, the rival of an early surrender is to play on, whichever move that leads to.
        if (weighed.contains(Action::Decline))
            return {(sums[asked] - sums[Action::Decline]) / weight, best_after_peek(count)};
        return {(sums[asked] - sums[rival]) / weight, rival};
    }

    Action best_after_peek(int count) {
        const MoveValues& moves = values(0, count, 0, rough_shoes, false);
        return std::ranges::max({Action::Hit, Action::Stay, Action::Double, Action::Split}, {},
                                [&](Action action) { return moves[action]; });
    }

    const MoveValues& values(std::size_t deal, int count, int part, int parts, bool for_surrender) {
        const IndexDeal& dealt = cell_.deals[deal];
        const bool at_insurance = for_surrender && rules_.early_surrender && rules_.insurance && rules_.hole_card &&
                                  dealt.dealer[0].rank == Rank::Ace;
        const auto [known, is_new] = values_.try_emplace({deal, count, part, parts, at_insurance});
        if (!is_new || stop_.stop_requested()) return known->second;

        Cards shown = dealt.hand;
        for (const Card card : dealt.dealer) shown.push_back(card);
        ClassicView view = view_of(dealt, CountShoes::rounded(shoes_.average(count, shown), part, parts));
        if (at_insurance) view.round.phase = RoundPhase::Insurance;
        if (const std::optional<Advice> advice = advise(view, stop_)) {
            for (const MoveValue& value : advice->moves) known->second[value.move.action] = value.expected;
        }
        return known->second;
    }

    [[nodiscard]] ClassicView view_of(const IndexDeal& deal, std::vector<Card> unseen) const {
        const Hand hand{deal.hand, total_of(deal.hand, rules_.player_counting()), deal.hand.size() == 2};
        RoundView round{{.phase = RoundPhase::Playing, .hands = {hand}}, rules_};
        // A pair speaks for its total only where no other cards make it, and then as if it could not be split.
        if (cell_.hand != IndexHand::Pair) round.rules.max_hands = 1;
        round.shared_deck = true;
        round.dealer.assign(deal.dealer.begin(), deal.dealer.end());
        if (rules_.hole_card) round.dealer.emplace_back();
        round.dealer_total = total_of(deal.dealer, rules_.dealer_counting());
        round.cards_to_draw = static_cast<int>(unseen.size()) - (rules_.hole_card ? 1 : 0);
        round.unseen[Side::Player] = std::move(unseen);
        return {.round = std::move(round), .bankroll = starting_bankroll, .bet = one, .staked = one};
    }

    const TableRules& rules_;
    const CountShoes& shoes_;
    const IndexCell& cell_;
    const std::stop_token& stop_;
    std::map<std::tuple<std::size_t, int, int, int, bool>, MoveValues> values_;
};

/// Insurance pays two to one, so it is right once more than a third of the unseen cards are tens.
std::optional<int> insurance_index(const TableRules& rules, const CountShoes& shoes) {
    if (!rules.insurance || !rules.hole_card) return std::nullopt;
    for (int count = shoes.lowest(); count <= shoes.highest(); ++count) {
        const ByValue unseen = shoes.average(count, Cards{Card(Rank::Ace, Suit{})});
        if (3 * unseen.back() > std::accumulate(unseen.begin(), unseen.end(), 0.0)) return count;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Indices> compute_indices(const TableRules& rules, const CountSystem& system, int threads,
                                       const std::stop_token& stop, const Progress& progress) {
    std::optional<StrategyChart> chart = strategy_chart(rules, stop);
    if (!chart) return std::nullopt;
    const CountShoes shoes(rules, system);
    const std::vector<IndexCell> cells = index_cells(rules, *chart);

    std::vector<std::vector<Index>> found(cells.size());
    std::mutex reporting;
    double done = 0;
    share_out(std::ssize(cells), threads, [&](std::int64_t job) {
        const auto cell = static_cast<std::size_t>(job);
        found[cell] = CellSearch(rules, shoes, cells[cell], stop).indices();
        const std::scoped_lock lock(reporting);
        if (progress) progress(++done / static_cast<double>(cells.size()));
    });
    if (stop.stop_requested()) return std::nullopt;

    Indices indices{std::move(*chart), insurance_index(rules, shoes), {}, shoes.lowest(), shoes.highest()};
    for (const std::vector<Index>& of_a_cell : found)
        indices.indices.insert(indices.indices.end(), of_a_cell.begin(), of_a_cell.end());
    return indices;
}

}  // namespace jokerjack::odds
