#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "jokerjack/domain/run/run.hpp"

namespace jokerjack::test {

/// Buys whatever most raises the average score of a fixed set of hands. It knows no joker by name.
class GreedyShopper {
public:
    explicit GreedyShopper(const TableRules& rules) : rules_(rules) {
        Random random(Seed{"shopper"}, "hands");
        while (hands_.size() < 200) {
            Deck deck(make_cards(), Random(Seed{std::to_string(random.below(1'000'000))}, "hand"));
            Hand hand;
            while (hand.total.value < 17) {
                hand.cards.push_back(deck.draw());
                hand.total = total_of(hand.cards);
            }
            hand.untouched = hand.cards.size() == 2;
            if (!hand.total.bust) hands_.push_back(hand);
        }
    }

    /// The run must be in the shop.
    [[nodiscard]] Command choose(const Run& run) const {
        const RunView view = run.view();
        if (const std::optional<Reorder> swap = better_order(view)) return *swap;

        const double now = strength(view, view.jokers, view.lessons);
        // Money that earns no more interest is spent more freely.
        const bool rich = view.money > Dollars{28};
        double best_gain = rich ? 0.002 : 0.02;
        Command best = rich ? Command{Reroll{}} : Command{NextTable{}};
        const auto consider = [&](Command command, Dollars price, const Jokers& jokers, const Lessons& lessons) {
            const double gain = (strength(view, jokers, lessons) / now - 1) / static_cast<double>(price.value);
            if (gain <= best_gain) return;
            best_gain = gain;
            best = command;
        };

        for (std::size_t offer = 0; offer < view.shop.offers.size(); ++offer) {
            const JokerSpec* spec = view.shop.offers[offer];
            if (spec == nullptr || spec->price > view.money) continue;
            if (!run.check(Buy{offer})) {
                consider(Buy{offer}, spec->price, with(view.jokers, spec), view.lessons);
                continue;
            }
            for (std::size_t slot = 0; slot < view.jokers.size(); ++slot) {
                Jokers kept = view.jokers;
                kept.take(slot);
                consider(Sell{slot}, spec->price, with(kept, spec), view.lessons);
            }
        }
        if (!run.check(Learn{})) {
            Lessons lessons = view.lessons;
            ++lessons[*view.shop.lesson];
            consider(Learn{}, view.content->economy.lesson_price, view.jokers, lessons);
        }
        return run.check(best) ? NextTable{} : best;
    }

private:
    static bool multiplies(const Joker& joker) {
        return std::ranges::count(joker.spec->clauses, Operation::TimesMult, &Clause::operation) > 0;
    }

    /// Jokers that multiply belong after those that add.
    static std::optional<Reorder> better_order(const RunView& view) {
        for (std::size_t slot = 1; slot < view.jokers.size(); ++slot) {
            if (multiplies(view.jokers[slot - 1]) && !multiplies(view.jokers[slot])) return Reorder{slot, slot - 1};
        }
        return std::nullopt;
    }

    static Jokers with(Jokers jokers, const JokerSpec* spec) {
        const Joker* place = multiplies({spec}) ? jokers.end() : std::ranges::find_if(jokers, multiplies);
        jokers.insert(static_cast<std::size_t>(place - jokers.begin()), {spec});
        return jokers;
    }

    [[nodiscard]] double strength(const RunView& view, const Jokers& jokers, const Lessons& lessons) const {
        const TableRules rules = bent_rules(rules_, jokers, nullptr);
        ScoringContext context{rules, view.content->rankings, lessons, jokers, view.money};
        double total = 0;
        for (std::size_t i = 0; i < hands_.size(); ++i) {
            // Jokers that build get a few hands to show what they will become.
            if (i % 10 == 0) context.jokers = jokers;
            context.dealer_bust = i % 4 == 1;
            context.last_hand = i % 7 == 0;
            const bool wins = context.dealer_bust || hands_[i].total.value >= 19;
            const HandScore scored = score_hand(hands_[i], wins ? Outcome::Win : Outcome::Loss, context);
            context.jokers = scored.jokers;
            total += static_cast<double>(scored.score.value);
        }
        return total * (rules.hands + rules.discards);
    }

    TableRules rules_;
    std::vector<Hand> hands_;
};

}  // namespace jokerjack::test
