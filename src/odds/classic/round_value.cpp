#include <algorithm>
#include <cassert>
#include <mutex>
#include <numeric>

#include "deals.hpp"
#include "jokerjack/domain/cards/make_cards.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/odds/classic.hpp"
#include "jokerjack/odds/workers.hpp"

namespace jokerjack::odds {
namespace {

std::optional<double> value_from(const TableRules& rules, classic::Shoe shoe, classic::Shoe used, int threads,
                                 const std::stop_token& stop, const Progress& progress) {
    const std::vector<classic::DealerStart> starts = classic::dealer_starts(rules, shoe);
    std::vector<double> shares(starts.size());
    const std::size_t jobs =
        classic::starts_share_positions(rules) ? static_cast<std::size_t>(thread_count(threads)) : starts.size();
    std::mutex reporting;
    double starts_done = 0;
    const auto report = [&](double share_of_a_start) {
        const std::scoped_lock lock(reporting);
        starts_done += share_of_a_start;
        progress(std::min(1.0, starts_done / static_cast<double>(starts.size())));
    };
    share_out(static_cast<std::int64_t>(std::min(jobs, starts.size())), threads, [&](std::int64_t job) {
        classic::HandSolver solver(rules, used, stop);
        for (auto index = static_cast<std::size_t>(job); index < starts.size(); index += jobs) {
            double sum = 0;
            const std::vector<classic::PlayerStart> hands = classic::player_starts(starts[index].table);
            for (const auto& [position, chance] : hands) {
                if (!stop.stop_requested()) sum += chance * classic::deal_worth(solver, position).value;
                if (progress) report(1 / static_cast<double>(hands.size()));
            }
            shares[index] = starts[index].chance * sum;
        }
    });
    if (stop.stop_requested()) return std::nullopt;
    // Added in one order, so that the threads do not show in the last digit.
    return std::accumulate(shares.begin(), shares.end(), 0.0);
}

bool is_exact_from(const TableRules& rules, classic::Shoe shoe) {
    if (!rules.peek && classic::hit_may_undo_blackjack(rules) && rules.original_bets_only) return false;
    if (rules.max_hands == 1) return true;
    const bool resplits_anything = rules.split_unlike && rules.max_hands > 2;
    return !resplits_anything && classic::hands_are_independent(rules, {shoe}, rules.max_hands, 0);
}

}  // namespace

std::optional<double> round_value(const TableRules& rules, int threads, const std::stop_token& stop,
                                  const Progress& progress) {
    return value_from(rules, classic::full_shoe(rules), {}, threads, stop, progress);
}

bool round_value_is_exact(const TableRules& rules) {
    return is_exact_from(rules, classic::full_shoe(rules));
}

std::optional<ShoeValue> shoe_value(const TableRules& rules, std::span<const Card> left, int threads,
                                    const std::stop_token& stop, const Progress& progress) {
    assert(left.size() >= cards_in_a_deal);
    classic::Shoe used = classic::full_shoe(rules);
    for (const Card card : left) used = used.without(hard_value(card.rank));
    const std::optional<double> value = value_from(rules, classic::Shoe(left), used, threads, stop, progress);
    if (!value) return std::nullopt;
    return ShoeValue{*value, is_exact_from(rules, classic::Shoe(left))};
}

std::optional<ShoeValue> shoe_value(const ClassicView& view, const std::stop_token& stop) {
    const TableRules& rules = view.round.rules;
    const std::vector<Card> all_cards = make_cards(rules.decks, rules.ranks, rules.suits);
    const std::vector<Card>& left = view.round.unseen[Side::Player];
    if (!view.round.in_play() &&
        cut_card_is_out(std::ssize(all_cards) - std::ssize(left), std::ssize(all_cards), rules)) {
        return shoe_value(rules, all_cards, 1, stop);
    }
    if (left.size() >= cards_in_a_deal) return shoe_value(rules, left, 1, stop);
    // The deal will be finished from the used cards, which are nearly a full shoe.
    std::optional<ShoeValue> estimate = shoe_value(rules, all_cards, 1, stop);
    if (estimate) estimate->exact = false;
    return estimate;
}

}  // namespace jokerjack::odds
