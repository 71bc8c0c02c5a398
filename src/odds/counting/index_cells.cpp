#include "index_cells.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "jokerjack/domain/cards/make_cards.hpp"

namespace jokerjack::odds {
namespace {

constexpr std::size_t most_longer_hands = 8;

class CellLister {
public:
    CellLister(const TableRules& rules, const StrategyChart& chart) : rules_(rules), chart_(chart) {
        for (const Card card : make_cards(rules.decks, rules.ranks, rules.suits)) {
            ++in_shoe_[hard_value(card.rank)];
            ++shoe_size_;
        }
    }

    std::vector<IndexCell> cells() {
        for (const auto& [column, dealer] : dealers()) {
            for (int first = 1; first <= 10; ++first) {
                for (int second = first; second <= 10; ++second)
                    add_start({card_of(first), card_of(second)}, dealer, column);
            }
        }
        std::vector<IndexCell> listed;
        for (auto& [key, cell] : cells_) {
            keep_the_commonest(cell.deals);
            listed.push_back(std::move(cell));
        }
        return listed;
    }

private:
    static Card card_of(int value) { return {static_cast<Rank>(value - 1), Suit{}}; }

    /// Of being dealt next, in this order.
    [[nodiscard]] double chance_of(const Cards& cards, Cards gone) const {
        double chance = 1;
        for (const Card card : cards) {
            const auto left = in_shoe_.at(hard_value(card.rank)) - std::ranges::count(gone, card);
            chance *= static_cast<double>(std::max<std::int64_t>(left, 0)) /
                      static_cast<double>(shoe_size_ - std::ssize(gone));
            gone.push_back(card);
        }
        return chance;
    }

    /// Where both of the dealer's cards show, the likeliest two stand for their total.
    [[nodiscard]] std::map<int, IndexDeal> dealers() const {
        std::map<int, IndexDeal> by_column;
        for (int up = 1; up <= 10; ++up) {
            if (rules_.hole_card) by_column[up] = {{}, {card_of(up)}, chance_of({card_of(up)}, {})};
            for (int other = 1; other <= 10 && !rules_.hole_card; ++other) {
                const Cards cards{card_of(up), card_of(other)};
                if (rules_.naturals && is_ace_and_ten(cards)) continue;
                IndexDeal& column = by_column[total_of(cards, rules_.dealer_counting()).value];
                if (column.dealer.empty() || chance_of(cards, {}) > chance_of(column.dealer, {})) column.dealer = cards;
                column.chance += chance_of(cards, {});
            }
        }
        return by_column;
    }

    void add_start(const Cards& hand, const IndexDeal& dealer, int column) {
        const bool is_pair = hand[0] == hand[1];
        const IndexDeal deal{hand, dealer.dealer, dealer.chance * chance_of(hand, dealer.dealer) * (is_pair ? 1 : 2)};
        const Total total = total_of(hand, rules_.player_counting());
        const SmallSet<Action> moves{Action::Hit, Action::Stay, Action::Double, Action::Split};
        const Action move = chart_move(chart_, {hand, column, moves});
        if (deal.chance == 0 || total.value == twenty_one || (rules_.naturals && is_ace_and_ten(hand))) return;

        if (is_pair && !chart_.pairs.empty()) {
            const int value = hard_value(hand[0].rank);
            cells_[{IndexHand::Pair, value, column}] = {IndexHand::Pair, value, column, move == Action::Split, {deal}};
        }
        if (move != Action::Split) add(deal, column);
        if (move != Action::Hit || rules_.dealer_draws_on_hit) return;
        Cards gone = hand;
        for (const Card card : deal.dealer) gone.push_back(card);
        for (int drawn = 1; drawn <= 10; ++drawn) {
            IndexDeal longer{hand, deal.dealer, deal.chance * chance_of({card_of(drawn)}, gone)};
            longer.hand.push_back(card_of(drawn));
            std::ranges::sort(longer.hand);
            add(longer, column);
        }
    }

    void add(const IndexDeal& deal, int column) {
        const Total total = total_of(deal.hand, rules_.player_counting());
        // Below these no count makes it right to stay.
        const bool may_stay = total.value >= (total.soft ? 17 : 12);
        if (total.value >= twenty_one || deal.chance == 0 || (deal.hand.size() > 2 && !may_stay)) return;
        const IndexHand kind = total.soft ? IndexHand::Soft : IndexHand::Hard;
        std::vector<IndexDeal>& deals =
            cells_.try_emplace({kind, total.value, column}, IndexCell{kind, total.value, column}).first->second.deals;
        const auto same = std::ranges::find(deals, deal.hand, &IndexDeal::hand);
        if (same == deals.end()) return deals.push_back(deal);
        same->chance += deal.chance;
    }

    /// The hands of three cards that are kept take on the chance of the others.
    static void keep_the_commonest(std::vector<IndexDeal>& deals) {
        std::ranges::sort(deals, {}, [](const IndexDeal& deal) {
            return std::tuple(deal.hand.size(), -deal.chance, deal.hand[0].rank, deal.hand[1].rank);
        });
        const auto longer = std::ranges::find_if(deals, [](const IndexDeal& deal) { return deal.hand.size() > 2; });
        const std::span<IndexDeal> longer_hands(longer, deals.end());
        if (longer_hands.size() <= most_longer_hands) return;
        double all = 0;
        double kept = 0;
        for (const IndexDeal& deal : longer_hands) all += deal.chance;
        for (const IndexDeal& deal : longer_hands.first(most_longer_hands)) kept += deal.chance;
        for (IndexDeal& deal : longer_hands) deal.chance *= all / kept;
        deals.erase(longer + most_longer_hands, deals.end());
    }

    const TableRules& rules_;
    const StrategyChart& chart_;
    std::map<int, int> in_shoe_;
    int shoe_size_ = 0;
    std::map<std::tuple<IndexHand, int, int>, IndexCell> cells_;
};

}  // namespace

std::vector<IndexCell> index_cells(const TableRules& rules, const StrategyChart& chart) {
    return CellLister(rules, chart).cells();
}

}  // namespace jokerjack::odds
