#include "practice.hpp"

#include <cmath>

#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/planner/planner.hpp"

namespace jokerjack::planner {
namespace {

constexpr std::size_t warm_up_deals = 12;
constexpr std::size_t deals_per_table = 6;
constexpr std::size_t deals_for_a_half = 40;
/// Where no joker counts money, all practice starts with this much, so that spending some does not outdate it.
constexpr Dollars nominal_money{50};

}  // namespace

TableRules Outfit::rules() const {
    TableRules rules = bent_rules(house_rules, build.jokers, dealer);
    if (without_discards) rules.discards = 0;
    return rules;
}

Practice::Practice(const Outfit& outfit, Gym& gym)
    : outfit_(outfit),
      gym_(gym),
      rules_(outfit.rules()),
      rollout_(context_for(outfit.build), outfit.deck, gym.dealer(rules_, outfit.dealer), gym.deals(0, warm_up_deals)) {
}

ScoringContext Practice::context_for(const Build& build) const {
    ScoringContext context({build}, rules_, gym_.content(), outfit_.dealer);
    context.deck = count_deck(outfit_.deck, gym_.cards_at_start());
    return context;
}

const Practice::PlayedTable& Practice::table(std::size_t number) {
    while (tables_.size() <= number) {
        if (gym_.stop.stop_requested()) throw Stopped();
        const std::size_t first_hand = hands_.size();
        std::size_t deal = warm_up_deals + tables_.size() * deals_per_table;
        rollout_.start_table(gym_.deals(deal, 1).front());
        while (rollout_.hands_left() > 0) rollout_.play_round(gym_.deals(deal++, 1).front(), hands_, errands_);
        double score = 1;
        for (const PlayedHand& hand : std::span(hands_).subspan(first_hand)) score += hand.score;
        tables_.push_back({std::log(score), hands_.size(), errands_.size(), rollout_.build()});
    }
    return tables_[number];
}

double Practice::log_score(std::size_t number) {
    return table(number).log_score;
}

std::vector<PlayedHand> Practice::first_hands(std::size_t count) {
    while (hands_.size() < count) table(tables_.size());
    return {hands_.begin(), hands_.begin() + static_cast<std::ptrdiff_t>(count)};
}

std::vector<Errand> Practice::errands(std::size_t number) {
    const std::size_t end = table(number).errands_so_far;
    const auto own = std::span(errands_).first(end).subspan(number == 0 ? 0 : tables_[number - 1].errands_so_far);
    return {own.begin(), own.end()};
}

Record Practice::record(std::size_t tables) {
    const double share = 1 / static_cast<double>(tables);
    const Build& before = outfit_.build;
    Record mean;
    const std::size_t hands = table(tables - 1).hands_so_far;
    for (const PlayedHand& hand : std::span(hands_).first(hands)) {
        mean.hands += share;
        mean.score += share * hand.score;
        mean.by_hands_left[std::min(static_cast<std::size_t>(hand.left.hands), Record::most_hands - 1)] +=
            share * hand.score;
    }
    for (const PlayedTable& played : std::span(tables_).first(tables)) {
        mean.log_score += share * played.log_score;
        mean.dollars += share * static_cast<double>((played.after.money - before.money).value);
        for (std::size_t slot = 0; slot < before.jokers.size(); ++slot)
            mean.growth[slot] +=
                share * static_cast<double>(played.after.jokers[slot].growth - before.jokers[slot].growth);
        for (const Ranking ranking : all<Ranking>())
            mean.levels[ranking] += share * (played.after.lessons[ranking] - before.lessons[ranking]);
    }
    for (const Errand& errand : std::span(errands_).first(tables_[tables - 1].errands_so_far)) {
        if (traits(errand.operation).role == Role::Makes)
            mean.dollars += share * traits(errand.operation).usual_dollars;
    }
    return mean;
}

double Practice::rescored(const Variant& variant, std::size_t tables) {
    ScoringContext context = context_for(variant.build);
    context.deck = variant.deck.value_or(context.deck);
    Settlements settlements;
    double sum = 0;
    for (std::size_t number = 0, next = 0; number < tables; ++number) {
        if (gym_.stop.stop_requested()) throw Stopped();
        double score = 1;
        for (const std::size_t end = table(number).hands_so_far; next < end; ++next) {
            const PlayedHand& played = hands_[next];
            Hand hand = played.hand;
            if (context.is_worthless(hand)) continue;
            hand.cards[0] = variant.first_card.applied_to(hand.cards[0]);
            context.progress = played.progress;
            context.left = played.left;
            context.up_card = played.up_card;
            context.wanted = played.wanted;
            settle({{&hand, 1}}, *played.odds, context, settlements);
            score += settlements.mean_score();
        }
        sum += std::log(score);
    }
    return sum / static_cast<double>(tables);
}

double Practice::half(Card card, const DealerOdds& odds) {
    // A rollout of its own, since the tables played so far have moved the other's idea of a usual hand.
    Rollout rollout(context_for(outfit_.build), outfit_.deck, gym_.dealer(rules_, outfit_.dealer),
                    gym_.deals(0, warm_up_deals));
    double sum = 0;
    for (const SampleDeal& deal : gym_.deals(0, deals_for_a_half)) sum += rollout.play_plainly(deal, card, &odds);
    return sum / deals_for_a_half;
}

void Gym::prepare(const RunView& view) {
    const bool is_same_table = view.content == content_ && view.finished_tables.size() == table_;
    if (std::exchange(phase_, view.phase) != view.phase || !is_same_table) start = {};
    if (is_same_table) return;
    practices_.clear();
    deals_.clear();
    content_ = view.content;
    table_ = view.finished_tables.size();
    cards_at_start_ = view.cards_at_start;
    random_ = Random({std::to_string(table_)}, "practice");
}

Practice& Gym::practice(Outfit outfit) {
    const ScoringContext context({outfit.build}, outfit.house_rules, *content_, outfit.dealer);
    if (!context.summary.minds.contains(Interest::Money)) outfit.build.money = nominal_money;
    const auto known = std::ranges::find(practices_, outfit, &Practice::outfit);
    return known != practices_.end() ? *known : practices_.emplace_front(outfit, *this);
}

std::span<const SampleDeal> Gym::deals(std::size_t first, std::size_t count) {
    while (deals_.size() < first + count) deals_.emplace_back(random_);
    return std::span(deals_).subspan(first, count);
}

DealerModel& Gym::dealer(const RoundRules& rules, const DealerSpec* dealer) {
    const std::vector<Card>& deck = deck_of(dealer);
    const auto known =
        std::ranges::find_if(dealers_, [&](const DealerModel& model) { return model.serves(rules, deck); });
    return known != dealers_.end() ? *known : dealers_.emplace_back(rules, deck);
}

}  // namespace jokerjack::planner
