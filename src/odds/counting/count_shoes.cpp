#include "count_shoes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "jokerjack/domain/cards/make_cards.hpp"

namespace jokerjack::odds {
namespace {

/// With fewer, a round could run the shoe out.
constexpr double fewest_unseen = 32;
/// The most cards that are on the felt when an index is worked out.
constexpr double most_shown = 5;
/// How far from the neutral count an index is looked for, in true counts of Hi-Lo.
constexpr double index_reach = 10;
constexpr double hi_lo_tag_variance = 10.0 / 13;

std::size_t slot_of(Card card) {
    return static_cast<std::size_t>(hard_value(card.rank) - 1);
}

double cards_in(const ByValue& cards) {
    return std::accumulate(cards.begin(), cards.end(), 0.0);
}

double tags_in(const ByValue& cards, const CountSystem& system) {
    return std::inner_product(cards.begin(), cards.end(), system.tags.begin(), 0.0);
}

}  // namespace

CountShoes::CountShoes(const TableRules& rules, const CountSystem& system) : system_(system) {
    for (const Card card : make_cards(rules.decks, rules.ranks, rules.suits)) ++full_[slot_of(card)];
    const double size = cards_in(full_);
    const double half_way = size * (1 - rules.penetration.to_double() / 2);
    // A fresh shoe has no count to speak of, so the indices of one that is shuffled early are those of a deeper one.
    unseen_ = std::floor(std::min(std::max(std::min(half_way, size * 0.75), fewest_unseen), size - most_shown));
    final_count_ = system.initial_count(rules.decks) + tags_in(full_, system);

    const double mean_tag = tags_in(full_, system) / size;
    double tag_variance = 0;
    for (std::size_t i = 0; i < full_.size(); ++i)
        tag_variance += full_[i] / size * std::pow(system.tags[i] - mean_tag, 2);
    const double counts_per_tag = system.is_balanced() ? cards_in_a_deck / unseen_ : 1;
    mean_count_ = (final_count_ - mean_tag * unseen_) * counts_per_tag;
    deviation_ = std::sqrt(tag_variance * unseen_ * (size - unseen_) / (size - 1)) * counts_per_tag;

    const double reach = index_reach * std::sqrt(tag_variance / hi_lo_tag_variance) *
                         decks_left(static_cast<int>(unseen_)) * counts_per_tag;
    const auto whole = [](double count) {
        return std::clamp(static_cast<int>(std::lround(count)), -widest_count, widest_count);
    };
    neutral_ = whole(mean_count_);
    lowest_ = whole(mean_count_ - reach) - 1;
    highest_ = whole(mean_count_ + reach);
}

double CountShoes::frequency(int count) const {
    const double from = count - mean_count_ - (system_.is_balanced() ? 0 : 0.5);
    const auto below = [this](double distance) { return std::erfc(-distance / deviation_ / std::sqrt(2.0)) / 2; };
    return below(from + 1) - below(from);
}

double CountShoes::unseen_tags(int count) const {
    if (!system_.is_balanced()) return final_count_ - count;
    // Rounding down, a true count stands for those up to the next. Running counts are whole, which takes off a half.
    const double running_per_count = decks_left(static_cast<int>(unseen_));
    return final_count_ - (count + 0.5) * running_per_count + std::min(0.5, running_per_count / 4);
}

// Each card stays in the shoe with a chance that is a logistic function of its tag. That is the likeliest way for so
// many cards to have such a count, and it never asks for more of a value than there are, or for fewer than none.
ByValue CountShoes::average(int count, std::span<const Card> shown) const {
    ByValue rest = full_;
    for (const Card card : shown) --rest[slot_of(card)];
    const auto kept = [&](double level, double tilt) {
        ByValue cards{};
        for (std::size_t i = 0; i < cards.size(); ++i)
            cards[i] = rest[i] / (1 + std::exp(-level - tilt * system_.tags[i]));
        return cards;
    };
    // Newton's method, in steps short enough that a count which no shoe can have ends at the nearest that one can.
    double level = 0;
    double tilt = 0;
    for (int step = 0; step < 24; ++step) {
        const ByValue cards = kept(level, tilt);
        const double cards_short = unseen_ - cards_in(cards);
        const double tags_short = unseen_tags(count) - tags_in(cards, system_);
        if (std::abs(cards_short) + std::abs(tags_short) < 1e-6) break;
        std::array moments{1e-3, 0.0, 1e-3};
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const double slope = rest[i] > 0 ? cards[i] * (1 - cards[i] / rest[i]) : 0;
            const double tag = system_.tags[i];
            moments = {moments[0] + slope, moments[1] + slope * tag, moments[2] + slope * tag * tag};
        }
        const double determinant = moments[0] * moments[2] - moments[1] * moments[1];
        const double more_tilt =
            std::clamp((moments[0] * tags_short - moments[1] * cards_short) / determinant, -0.2, 0.2);
        tilt += more_tilt;
        level += std::clamp((cards_short - moments[1] * more_tilt) / moments[0], -1.0, 1.0);
    }
    return kept(level, tilt);
}

std::vector<Card> CountShoes::rounded(const ByValue& average, int part, int parts) {
    // Rounding the running sum keeps the size, and keeps the low cards and the high cards each within one.
    double sum = (part + 0.5) / parts;
    std::vector<Card> cards;
    for (std::size_t i = 0; i < average.size(); ++i) {
        sum += average[i];
        cards.resize(static_cast<std::size_t>(sum), Card(static_cast<Rank>(i), Suit{}));
    }
    return cards;
}

}  // namespace jokerjack::odds
