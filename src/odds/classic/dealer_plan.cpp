#include "dealer_plan.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <unordered_map>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::odds::classic {
namespace {

std::uint16_t place_of(int card, int drawn_before) {
    return static_cast<std::uint16_t>(card * twenty_one + drawn_before);
}

}  // namespace

DealerPlan::DealerPlan(const TableRules& rules, Sum start, Holes holes) : unfinished_(1) {
    struct Set {
        Shoe cards;
        Sum sum;
        double orders = 0;
    };
    std::vector<Set> sets{{Shoe{}, start, 1}};
    std::unordered_map<std::uint64_t, std::size_t> places;

    // Breadth first, so that all the orders of a set are counted before it is extended.
    for (std::size_t from = 0; from < sets.size(); ++from) {
        const Set set = sets[from];
        for (const int card : card_values) {
            const Sum sum = set.sum.plus(card);
            if (sum.bust()) break;
            if (from == 0 && holes.hidden() && !holes.contains(card)) continue;
            const Shoe cards = set.cards.with(card);
            const Draw draw{static_cast<std::uint16_t>(from), place_of(card, set.cards.count(card)),
                            static_cast<std::uint16_t>(cards.size())};
            int& most = most_copies_[static_cast<std::size_t>(card)];
            most = std::max(most, cards.count(card));
            const Total total = sum.total(rules.soft_aces);
            if (dealer_must_draw(total, rules)) {
                const auto [place, is_new] = places.try_emplace(cards.key(), sets.size());
                if (is_new) {
                    sets.push_back({cards, sum});
                    unfinished_.push_back(draw);
                }
                sets[place->second].orders += set.orders;
            } else {
                std::vector<Ending>& endings = endings_[static_cast<std::size_t>(total.value)];
                const auto [place, is_new] = places.try_emplace(cards.key(), endings.size());
                if (is_new) endings.push_back({draw});
                endings[place->second].orders += set.orders;
            }
        }
    }
    chances_.resize(unfinished_.size());
}

DealerPlan::Finish DealerPlan::finish(int total, const Shoe& shoe) {
    for (const int card : card_values) {
        const int count = shoe.count(card);
        for (int drawn = 0; drawn < most_copies_[static_cast<std::size_t>(card)]; ++drawn) {
            left_[place_of(card, drawn)] = count - drawn;
        }
    }
    std::array<double, twenty_one + 1> per_card{};  // By the number of cards drawn.
    for (int drawn = 0; drawn <= unfinished_.back().size && drawn < shoe.size(); ++drawn) {
        per_card[static_cast<std::size_t>(drawn)] = 1.0 / (shoe.size() - drawn);
    }
    // A set that the shoe lacks meets a factor of 0 before any negative one.
    const auto chance_of = [&](Draw draw) { return chances_[draw.from] * left_[draw.copy]; };

    chances_[0] = per_card[0];
    for (std::size_t i = 1; i < unfinished_.size(); ++i) {
        chances_[i] = chance_of(unfinished_[i]) * per_card[unfinished_[i].size];
    }
    Finish result;
    for (int reached = total; reached <= twenty_one; ++reached) {
        const std::vector<Ending>& endings = endings_[static_cast<std::size_t>(reached)];
        if (endings.empty()) continue;
        (reached == total ? result.level : result.above) +=
            std::transform_reduce(endings.begin(), endings.end(), 0.0, std::plus{},
                                  [&](const Ending& ending) { return ending.orders * chance_of(ending.draw); });
    }
    return result;
}

}  // namespace jokerjack::odds::classic
