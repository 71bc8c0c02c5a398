#include "dealer_model.hpp"

#include <algorithm>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::bots {

DealerModel::DealerModel(const TableRules& rules, std::span<const Card> unseen) {
    std::array<float, 11> share{};
    for (const Card card : unseen)
        share[static_cast<std::size_t>(hard_value(card.rank))] += 1.0F / static_cast<float>(unseen.size());
    if (unseen.empty()) share.back() = 1;

    for (std::size_t hard = odds_.size(); hard-- > 0;) {
        for (std::size_t aces = 0; aces <= most_aces; ++aces) {
            Total total{static_cast<int>(hard)};
            for (std::size_t ace = 0; rules.soft_aces && ace < aces && total.value + 10 <= rules.dealer_limit; ++ace) {
                total = {total.value + 10, true};
            }
            DealerOdds& odds = odds_[hard][aces];
            if (!dealer_must_draw(total, rules)) {
                const int end = total.value > rules.dealer_limit ? DealerOdds::bust : total.value;
                odds.chance[static_cast<std::size_t>(end - DealerOdds::lowest)] = 1;
                continue;
            }
            for (std::size_t value = 1; value < share.size(); ++value) {
                const DealerOdds& then =
                    odds_[std::min(hard + value, odds_.size() - 1)][std::min(aces + (value == 1 ? 1 : 0), most_aces)];
                for (std::size_t end = 0; end < odds.chance.size(); ++end)
                    odds.chance[end] += share[value] * then.chance[end];
            }
        }
    }
}

const DealerOdds& DealerModel::showing(std::span<const Card> cards) const {
    const auto hard = static_cast<std::size_t>(total_of(cards, {.soft_aces = false}).value);
    const auto aces = static_cast<std::size_t>(std::ranges::count(cards, Rank::Ace, &Card::rank));
    return odds_[std::min(hard, odds_.size() - 1)][std::min(aces, most_aces)];
}

}  // namespace jokerjack::bots
