#include "jokerjack/odds/count_gauge.hpp"

#include <algorithm>

#include "jokerjack/domain/cards/make_cards.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/odds/classic.hpp"

namespace jokerjack::odds {
namespace {

int cards_in_shoe(const RoundRules& rules) {
    return rules.decks * rules.ranks * rules.suits;
}

}  // namespace

bool shuffle_is_next(const RoundView& view) {
    const int cards = cards_in_shoe(view.rules);
    return !view.in_play() && cut_card_is_out(cards - std::ssize(view.unseen[Side::Player]), cards, view.rules);
}

ShoeCount live_count(const CountSystem& system, const RoundView& view) {
    if (!shuffle_is_next(view)) return count_of(system, view);
    const int running = system.initial_count(view.rules.decks);
    const int cards = cards_in_shoe(view.rules);
    return {running, cards, system.playing_count(running, cards)};
}

std::optional<CountGauge> CountGauge::of(const TableRules& rules, const CountSystem& system,
                                         const std::stop_token& stop) {
    const std::vector<Card> shoe = make_cards(rules.decks, rules.ranks, rules.suits);
    const std::optional<double> full = round_value(rules, 1, stop);
    if (!full) return std::nullopt;
    CountGauge gauge;
    gauge.full_shoe_ = *full;
    gauge.cards_ = cards_in_shoe(rules);
    gauge.mean_tag_ = static_cast<double>(system.sum_of(shoe)) / gauge.cards_;
    gauge.initial_count_ = system.initial_count(rules.decks);

    double covariance = 0;
    double variance = 0;
    for (int value = 1; value <= 10; ++value) {
        const auto has_value = [value](Card card) { return hard_value(card.rank) == value; };
        std::vector<Card> left = shoe;
        const auto removed = std::ranges::find_if(left, has_value);
        const double tag = system.tag(removed->rank) - gauge.mean_tag_;
        left.erase(removed);
        const std::optional<ShoeValue> without = shoe_value(rules, left, 1, stop);
        if (!without) return std::nullopt;
        const auto copies = static_cast<double>(std::ranges::count_if(shoe, has_value));
        covariance += copies * tag * (without->value - *full);
        variance += copies * tag * tag;
    }
    if (variance > 0) gauge.slope_ = covariance / variance * (gauge.cards_ - 1);
    return gauge;
}

double CountGauge::estimate(ShoeCount count) const {
    const double usual = initial_count_ + mean_tag_ * (cards_ - count.cards_unseen);
    return full_shoe_ + slope_ * (count.running - usual) / std::max(count.cards_unseen, 1);
}

}  // namespace jokerjack::odds
