#include "dealer_plan.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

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
                lowest_ending_ = std::min(lowest_ending_, total.value);
            }
        }
    }
    chances_.resize(unfinished_.size());
}

void DealerPlan::ask(int total, const Shoe& shoe, Finish& answer) {
    questions_[static_cast<std::size_t>(std::max(total, lowest_ending_ - 1))].push_back({shoe, total, &answer});
    asked_ = true;
}

JOKERJACK_WIDE void DealerPlan::answer(std::span<const Question> questions) {
    // How many cards of a value, or in all, each shoe holds.
    const auto each = [questions](auto count, Lanes& lanes) {
        for (std::size_t lane = 0; lane < questions.size(); ++lane) lanes.set(lane, count(questions[lane].shoe));
    };
    Lanes held;
    for (const int card : card_values) {
        each([card](const Shoe& shoe) { return shoe.count(card); }, held);
        for (int drawn = 0; drawn < most_copies_[static_cast<std::size_t>(card)]; ++drawn) {
            left_[place_of(card, drawn)] = held - drawn;
        }
    }
    each([](const Shoe& shoe) { return shoe.size(); }, held);

    // A set that a shoe lacks meets a factor of 0 before any negative one.
    int size = 0;
    Lanes per_card = chances_[0] = held.inverse();
    for (std::size_t i = 1; i < unfinished_.size(); ++i) {
        const Draw draw = unfinished_[i];
        if (draw.size != size) per_card = (held - (size = draw.size)).inverse();
        chances_[i] = chances_[draw.from] * (left_[draw.copy] * per_card);
    }

    // From the top down, so that what lies above a total is known when its question's turn comes.
    Lanes above;
    std::size_t open = questions.size();
    for (int total = twenty_one; open > 0; --total) {
        Lanes level;
        for (const auto& [draw, orders] : endings_[static_cast<std::size_t>(total)]) {
            level = level + chances_[draw.from] * left_[draw.copy] * orders;
        }
        for (; open > 0 && (questions[open - 1].total == total || total < lowest_ending_); --open) {
            *questions[open - 1].answer = {level[open - 1], above[open - 1]};
        }
        above = above + level;
    }
}

void DealerPlan::answer_all() {
    std::array<Question, Lanes::count> batch;
    std::size_t filled = 0;
    for (std::vector<Question>& questions : questions_) {
        for (const Question& question : questions) {
            batch[filled++] = question;
            if (filled == batch.size()) answer({batch.data(), std::exchange(filled, 0)});
        }
        questions.clear();
    }
    if (filled > 0) answer({batch.data(), filled});
    asked_ = false;
}

}  // namespace jokerjack::odds::classic
