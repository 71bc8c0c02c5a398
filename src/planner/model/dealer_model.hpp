#pragma once

#include <array>
#include <optional>
#include <vector>

#include "jokerjack/domain/round/dealer_odds.hpp"

namespace jokerjack::planner {

/// The domain's exact odds of the dealer, for rounds not yet dealt from a full deck. Each is worked out once.
class DealerModel {
public:
    DealerModel(const RoundRules& rules, std::vector<Card> deck) : rules_(rules), deck_(std::move(deck)) {}

    [[nodiscard]] bool serves(const RoundRules& rules, const std::vector<Card>& deck) const {
        const auto habits = [](const RoundRules& of) {
            return std::tuple(of.dealer_stays_on, of.dealer_limit, of.hit_soft_17, of.soft_aces);
        };
        return habits(rules) == habits(rules_) && deck == deck_;
    }

    [[nodiscard]] const std::vector<Card>& deck() const { return deck_; }

    /// The reference lasts as long as the model.
    const DealerOdds& showing(const std::array<std::optional<Card>, 2>& dealt) {
        const auto value = [](std::optional<Card> card) { return card ? hard_value(card->rank) : 0; };
        const auto [low, high] = std::minmax({value(dealt[0]), value(dealt[1])});
        DealerOdds& odds = known_[static_cast<std::size_t>(low)][static_cast<std::size_t>(high)];
        if (odds.empty()) {
            std::vector<Card> unseen = deck_;
            for (const std::optional<Card>& card : dealt) {
                const auto seen = std::ranges::find(unseen, value(card), value);
                if (seen != unseen.end()) unseen.erase(seen);
            }
            odds = dealer_odds(dealt, unseen, {}, rules_);
        }
        return odds;
    }

private:
    RoundRules rules_;
    std::vector<Card> deck_;
    std::array<std::array<DealerOdds, 11>, 11> known_{};  ///< By the values shown, with 0 for a face-down card.
};

}  // namespace jokerjack::planner
