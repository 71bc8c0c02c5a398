#include "classic_brute_force.hpp"

#include <algorithm>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::test::classic {
namespace {

using World = ClassicBruteForce::World;
using Worlds = ClassicBruteForce::Worlds;
/// By the ranks on show, in the order dealt. An empty key gathers the finished rounds.
using Sightings = std::map<std::vector<int>, Worlds>;

constexpr double brute_force_tie = 1e-12;

std::vector<Rank> ranks_in_pile(const Round& round) {
    std::vector<Card> pile = round.view().unseen[Side::Player];
    if (round.in_play() && round.rules().hole_card) std::erase(pile, round.dealer_cards()[1]);
    std::vector<Rank> ranks(pile.size());
    std::ranges::transform(pile, ranks.begin(), &Card::rank);
    return ranks;
}

/// Takes the step with `top` stacked on the pile. If it draws beyond them, tries again with each next card.
void try_every_order(const World& world, std::optional<Action> step, std::vector<CardPattern>& top,
                     const std::vector<Rank>& rest, Sightings& found) {
    World next = world;
    next.round.stack(Side::Player, top);
    Events events;
    step ? next.round.play({*step}, events) : next.round.deal(events);
    std::vector<int> seen;
    for (const Event& event : events) {
        const auto* dealt = std::get_if<CardDealt>(&event);
        if (dealt != nullptr) seen.push_back(dealt->card ? hard_value(dealt->card->rank) : 0);
    }
    if (seen.size() <= top.size() || rest.empty()) {
        seen.push_back(-1);
        found[next.round.in_play() ? seen : std::vector<int>{}].push_back(std::move(next));
        return;
    }
    for (auto card = rest.begin(); card != rest.end(); card = std::ranges::upper_bound(rest, *card)) {
        const double share = static_cast<double>(std::ranges::count(rest, *card)) / static_cast<double>(rest.size());
        std::vector<Rank> fewer = rest;
        fewer.erase(std::ranges::find(fewer, *card));
        top.push_back({*card});
        try_every_order({world.round, world.chance * share}, step, top, fewer, found);
        top.pop_back();
    }
}

std::vector<Worlds> positions_in(Sightings& found) {
    std::vector<Worlds> positions;
    for (auto& [seen, worlds] : found) positions.push_back(std::move(worlds));
    return positions;
}

double chance_of(const Worlds& worlds) {
    double sum = 0;
    for (const World& world : worlds) sum += world.chance;
    return sum;
}

double mean_net(const Worlds& finished) {
    double sum = 0;
    for (const auto& [round, chance] : finished) {
        sum += chance * round.winnings().to_double();
        if (round.state().insured) sum += chance * (hard_value(round.dealer_cards()[1].rank) == 10 ? 1.0 : -0.5);
    }
    return sum / chance_of(finished);
}

double mean_after(const Worlds& worlds, Action action, const std::function<double(const Worlds&)>& value_in_play) {
    double sum = 0;
    for (const Worlds& next : ClassicBruteForce::after(worlds, action)) {
        sum += chance_of(next) * (next.front().round.in_play() ? value_in_play(next) : mean_net(next));
    }
    return sum / chance_of(worlds);
}

std::vector<Action> legal_actions(const Round& round) {
    std::vector<Action> legal;
    for (const Action action : all<Action>()) {
        if (round.check({action}).allowed()) legal.push_back(action);
    }
    return legal;
}

std::vector<int> values_held(const Round& round) {
    std::vector<int> held;
    for (const Card card : round.active_hand().cards) held.push_back(hard_value(card.rank));
    std::ranges::sort(held);
    return held;
}

}  // namespace

ClassicBruteForce::ClassicBruteForce(const TableRules& rules, std::span<const CardPattern> shoe,
                                     std::span<const CardPattern> used) {
    std::vector<Card> cards;
    for (const CardPattern card : shoe) cards.emplace_back(card.rank, Suit::Spades, static_cast<CardId>(cards.size()));
    Deck deck(cards, {});
    for (const CardPattern card : used)
        deck.put_used(Card{card.rank, Suit::Hearts, static_cast<CardId>(deck.used().size())});
    TableRules never_shuffled = rules;
    never_shuffled.penetration = one;
    idle_ = Round(never_shuffled, deck);
}

std::vector<Worlds> ClassicBruteForce::deal(std::vector<CardPattern> first_cards) const {
    std::vector<Rank> rest = ranks_in_pile(idle_);
    for (const CardPattern card : first_cards) rest.erase(std::ranges::find(rest, card.rank));
    Sightings found;
    try_every_order({idle_}, std::nullopt, first_cards, rest, found);
    found.erase(std::vector<int>{});
    return positions_in(found);
}

std::vector<Worlds> ClassicBruteForce::after(const Worlds& worlds, Action action) {
    Sightings found;
    std::vector<CardPattern> top;
    for (const World& world : worlds) try_every_order(world, action, top, ranks_in_pile(world.round), found);
    return positions_in(found);
}

ClassicBruteForce::Values ClassicBruteForce::unsplit_values(const Worlds& worlds, const Visitor& visit) {
    const auto best = [&](const Worlds& next) {
        const Values values = unsplit_values(next, visit);
        return std::ranges::max_element(values, {}, &Values::value_type::second)->second;
    };
    Values values;
    for (const Action action : legal_actions(worlds.front().round)) {
        if (action != Action::Split) values[action] = mean_after(worlds, action, best);
    }
    visit(worlds.front().round, values);
    return values;
}

void ClassicBruteForce::learn_strategy(CardPattern up_card) {
    std::vector<Rank> firsts = ranks_in_pile(idle_);
    firsts.erase(std::ranges::find(firsts, up_card.rank));
    firsts.erase(std::unique(firsts.begin(), firsts.end()), firsts.end());
    for (const Rank first : firsts) {
        for (const Worlds& worlds : deal({{first}, up_card})) {
            unsplit_values(worlds, [this](const Round& round, const Values& values) {
                if (round.phase() == RoundPhase::Playing) strategy_[values_held(round)] = values;
            });
        }
    }
}

Action ClassicBruteForce::strategy_move(const Round& round, bool resplit) const {
    if (resplit && round.check({Action::Split}).allowed()) return Action::Split;
    const Values& values = strategy_.at(values_held(round));
    Action best = Action::Stay;
    for (const Action action : {Action::Hit, Action::Double}) {
        if (round.check({action}).allowed() && values.at(action) > values.at(best) + brute_force_tie) best = action;
    }
    return best;
}

double ClassicBruteForce::value_after(const Worlds& worlds, Action action, Plan plan) const {
    if (action == Action::Split) plan.free_hand.reset();
    return mean_after(worlds, action, [&](const Worlds& next) { return value(next, plan); });
}

double ClassicBruteForce::value(const Worlds& worlds, Plan plan) const {
    const Round& round = worlds.front().round;
    const auto active = static_cast<std::size_t>(&round.active_hand() - round.hands().begin());
    if (plan.free_hand != active) return value_after(worlds, strategy_move(round, plan.resplit), plan);
    double best = value_after(worlds, Action::Stay, plan);
    for (const Action action : {Action::Hit, Action::Double}) {
        if (round.check({action}).allowed()) best = std::max(best, value_after(worlds, action, plan));
    }
    return best;
}

ClassicBruteForce::Values ClassicBruteForce::values(const Worlds& worlds) const {
    const Round& round = worlds.front().round;
    const std::size_t active = round.view().active;
    Values values;
    for (const Action action : legal_actions(round)) {
        values[action] =
            std::max(value_after(worlds, action, {active, false}), value_after(worlds, action, {active, true}));
    }
    return values;
}

}  // namespace jokerjack::test::classic
