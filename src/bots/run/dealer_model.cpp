#include "dealer_model.hpp"

#include <algorithm>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::bots {

DealerModel::DealerModel(const TableRules& rules, std::span<const Card> unseen) {
    std::array<float, 11> share{};
    for (const Card card : unseen)
        share[static_cast<std::size_t>(hard_value(card.rank))] += 1.0F / static_cast<float>(unseen.size());
    if (unseen.empty()) share.back() = 1;

    using Chances = std::array<float, bust + 1>;
    std::array<std::array<Chances, most_aces + 1>, bust + 1> chances{};
    for (std::size_t hard = bust + 1; hard-- > 0;) {
        for (std::size_t aces = 0; aces <= most_aces; ++aces) {
            Total total{static_cast<int>(hard)};
            for (std::size_t ace = 0; rules.soft_aces && ace < aces && total.value + 10 <= rules.dealer_limit; ++ace) {
                total = {total.value + 10, true};
            }
            Chances& ends = chances[hard][aces];
            const bool draws = dealer_must_draw(total, rules);
            if (!draws) ends[total.value > rules.dealer_limit ? bust : static_cast<std::size_t>(total.value)] = 1;
            for (std::size_t value = 1; draws && value < share.size(); ++value) {
                const Chances& then =
                    chances[std::min(hard + value, bust)][std::min(aces + (value == 1 ? 1 : 0), most_aces)];
                for (std::size_t end = 0; end <= bust; ++end) ends[end] += share[value] * then[end];
            }
            DealerOdds& odds = odds_[hard][aces];
            if (ends[bust] > 0) odds.push_back({{.value = static_cast<int>(bust), .bust = true}, ends[bust]});
            for (std::size_t end = 0; end < bust; ++end) {
                if (ends[end] > 0) odds.push_back({{static_cast<int>(end)}, ends[end]});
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
