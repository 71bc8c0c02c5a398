// The casual player knows the usual blackjack chart, undoes a bust with a discard, keeps the jokers that it has seen
// pay, and always takes the usual table. It calculates nothing and uses no trick.
#include <cmath>
#include <map>
#include <numeric>
#include <vector>

#include "players.hpp"

namespace jokerjack::bots {
namespace {

/// What it makes of a joker that it has not seen score, as the logarithm of the factor that it would bring.
constexpr double guess_per_dollar = 0.04;
constexpr double guess_for_multiplying = 0.15;
constexpr double guess_for_building = 0.1;
constexpr double hands_a_guess_is_worth = 3;
constexpr std::size_t hands_remembered = 10;
constexpr double margin_to_replace = 0.12;

constexpr std::size_t jokers_before_lessons = 3;
constexpr std::int64_t favourite_rankings = 4;
constexpr Dollars rich{25};
constexpr Dollars cushion{15};
constexpr Dollars kept_after_reroll{20};

/// Whether its description would have a multiplication sign.
bool multiplies(const Joker& joker) {
    return joker.has(Role::Multiplier) || std::ranges::any_of(joker.spec->rule_changes, [](const RuleChange& change) {
               return change.option->key.ends_with("_scores");
           });
}

class Casual final : public RunBot {
    Command play(const RunView& view) override {
        const Total total = view.round.hand().total;
        const bool may_hit = view.allows(Move{Action::Hit});
        if (total.value > twenty_one && !may_hit) return rescue(view);

        const int up = view.round.dealer_total.value > 0 ? view.round.dealer_total.value : 10;
        const bool doubles = !total.soft && (total.value == 11 || (total.value == 10 && up < 10));
        if (doubles && view.hands_left > 1 && view.allows(Move{Action::Double})) return Move{Action::Double};
        const bool stays = total.soft ? total.value >= 18 : total.value >= 17 || (total.value >= 13 && up <= 6);
        return Move{!stays && may_hit ? Action::Hit : Action::Stay};
    }

    /// The discard that leaves the highest total.
    static Move rescue(const RunView& view) {
        Move best{Action::Stay};
        int highest = 0;
        for (std::size_t card = 0; card < view.round.hand().cards.size(); ++card) {
            const int left = total_without(view.round, card).value;
            if (left <= highest || left > twenty_one || !view.allows(Move{Action::Discard, card})) continue;
            best = {Action::Discard, card};
            highest = left;
        }
        return best;
    }

    /// Notes by what factor each joker raised each hand.
    void watch(const Events& events, const RunView& before) override {
        std::map<const JokerSpec*, double> raised;
        double last = 0;
        for (const Event& event : events) {
            if (const auto* ranked = std::get_if<HandRanked>(&event)) {
                ++rankings_[ranked->ranking];
                raised.clear();
                last = 0;
            } else if (const auto* step = std::get_if<ScoreStep>(&event)) {
                const double now = std::max(1.0, step->chips.to_double() * step->mult.to_double());
                if (step->spec != nullptr && last > 0) raised[step->spec] += std::log(now / last);
                last = now;
            } else if (std::holds_alternative<HandScored>(event)) {
                for (const Joker& joker : before.jokers) seen_[joker.spec].push_back(raised[joker.spec]);
            }
        }
    }

    double worth(const Joker& joker) {
        const double guess = guess_per_dollar * static_cast<double>(joker.spec->price.value) +
                             (multiplies(joker) ? guess_for_multiplying : 0) +
                             (joker.does(Operation::Grow) ? guess_for_building : 0);
        const std::span<const double> all_seen = seen_[joker.spec];
        const auto seen = all_seen.last(std::min(all_seen.size(), hands_remembered));
        return std::accumulate(seen.begin(), seen.end(), hands_a_guess_is_worth * guess) /
               (hands_a_guess_is_worth + static_cast<double>(seen.size()));
    }

    /// Buys the best joker that it can afford, or makes room for it.
    std::optional<Command> trade_jokers(const RunView& view) {
        std::optional<Buy> best;
        double most = 0;
        for (const Buy place : view.shop.offers()) {
            const Ware ware = *view.shop.at(place);
            if (place.shelf != Shelf::Joker || view.price_of(ware) > view.money) continue;
            if (const double its = worth(std::get<Joker>(ware)); !best || its > most)
                std::tie(best, most) = std::pair(place, its);
        }
        if (!best || view.allows(*best)) return best;

        std::optional<Sell> sale;
        double least = most - margin_to_replace;
        for (std::size_t slot = 0; slot < view.jokers.size(); ++slot) {
            if (const double its = worth(view.jokers[slot]); its < least && view.allows(Sell{slot}))
                std::tie(sale, least) = std::pair(Sell{slot}, its);
        }
        return sale;
    }

    [[nodiscard]] bool is_favourite(Ranking ranking) const {
        const auto is_commoner = [&](int times) { return times > rankings_[ranking]; };
        return rankings_[ranking] > 0 && std::ranges::count_if(rankings_.values, is_commoner) < favourite_rankings;
    }

    Command shop(const RunView& view) override {
        if (view.allows(SkipPack{})) {
            for (std::size_t prize = 0; prize < view.shop.prizes.size(); ++prize) {
                if (view.allows(Pick{prize})) return Pick{prize};
            }
            return SkipPack{};
        }
        if (const std::optional<Command> trade = trade_jokers(view)) return *trade;
        for (std::size_t slot = 1; slot < view.jokers.size(); ++slot) {
            if (multiplies(view.jokers[slot - 1]) && !multiplies(view.jokers[slot])) return Reorder{slot - 1, slot};
        }

        const auto on_sale = [&](Shelf shelf) {
            return view.allows(Buy{0, shelf}) ? view.shop.at({0, shelf}) : std::nullopt;
        };
        if (const std::optional<Ware> lesson = on_sale(Shelf::Lesson);
            lesson && view.jokers.size() >= jokers_before_lessons &&
            (is_favourite(std::get<Ranking>(*lesson)) || view.money > rich))
            return Buy{0, Shelf::Lesson};
        if (const std::optional<Ware> perk = on_sale(Shelf::Perk); perk && view.money - view.price_of(*perk) >= cushion)
            return Buy{0, Shelf::Perk};
        if (const std::optional<Ware> ware = on_sale(Shelf::Pack); ware && view.money >= cushion) {
            const PackSpec& pack = *std::get<const PackSpec*>(*ware);
            if (pack.holds == PackKind::Lesson && pack.picks == 1) return Buy{0, Shelf::Pack};
        }
        return view.money - reroll_cost(view.shop, view.round.rules) >= kept_after_reroll ? Command{Reroll{}}
                                                                                          : NextTable{};
    }

    std::map<const JokerSpec*, std::vector<double>> seen_;
    EnumMap<Ranking, int> rankings_;
};

}  // namespace

std::unique_ptr<RunBot> make_casual() {
    return std::make_unique<Casual>();
}

}  // namespace jokerjack::bots
