#include "gains.hpp"

#include "jokerjack/domain/run/trick_play.hpp"

namespace jokerjack::planner {
namespace {

/// A lesson does more than it would for the hands already practised, since play then aims for its ranking. And it
/// outlasts the jokers, so even one that they make no use of has some worth, by how often its ranking comes up.
constexpr double lesson_bonus = 1.6;
constexpr double least_worth_per_lesson_weight = 0.002;
/// A joker that can lose its growth keeps it for about this share of the time.
constexpr double share_kept_by_a_streak = 0.2;
constexpr double cards_in_a_hand = 2.8;
constexpr double hands_at_a_table = 2.3;
/// For a card that came in every hand. Low ones make longer and better hands, which scoring the same ones cannot show.
constexpr double worth_per_point_lower = 0.035;
/// One hand is not the next, so a card's gain counts for less than if it came in them all.
constexpr double enhancement_share = 0.7;
constexpr int endless_antes_in_sight = 6;
constexpr std::size_t hands_to_try_a_trick_on = 8;

}  // namespace

int tables_to_go(const RunView& view) {
    constexpr int stages = names_of<Stage>.size();
    const int to_the_win = (view.content->antes() - view.table.ante + 1) * stages - static_cast<int>(view.table.stage);
    // Endless play has no last table to plan for.
    return view.endless ? endless_antes_in_sight * stages : std::max(1, to_the_win);
}

double Gains::gain_with(const Practice::Variant& variant) {
    std::optional<double>& as_it_is = practice_.findings.rescored;
    if (!as_it_is) as_it_is = practice_.rescored({practice_.outfit().build}, tables_);
    return practice_.rescored(variant, tables_) - *as_it_is;
}

double Gains::of_level(Ranking ranking) {
    if (!practice_.findings.levels[ranking]) {
        Build build = practice_.outfit().build;
        ++build.lessons[ranking];
        practice_.findings.levels[ranking] =
            std::max(least_worth_per_lesson_weight * view_.content->rankings[ranking].lesson_weight,
                     lesson_bonus * gain_with({build}));
    }
    return *practice_.findings.levels[ranking];
}

double Gains::of_growth(const JokerSpec* joker) {
    const Jokers& held = practice_.outfit().build.jokers;
    const auto slot = static_cast<std::size_t>(std::ranges::find(held, joker, &Joker::spec) - held.begin());
    if (slot == held.size()) return 0;
    if (!practice_.findings.growth[slot]) {
        Build build = practice_.outfit().build;
        ++build.jokers[slot].growth;
        practice_.findings.growth[slot] =
            gain_with({build}) * (held[slot].does(Operation::Reset) ? share_kept_by_a_streak : 1);
    }
    return *practice_.findings.growth[slot];
}

double Gains::between(const Build& before, const Build& after) {
    double gain = dollar_worth * static_cast<double>(after.money.value - before.money.value);
    for (const Joker& joker : after.jokers) {
        if (!joker.has(Role::Builds)) continue;
        const std::int64_t growth = joker.growth - std::ranges::find(before.jokers, joker.spec, &Joker::spec)->growth;
        if (growth != 0) gain += static_cast<double>(growth) * of_growth(joker.spec);
    }
    for (const Errand& errand : after.errands) gain += dollar_worth * traits(errand.operation).usual_dollars;
    if (after.lessons == before.lessons) return gain;
    for (const Ranking ranking : all<Ranking>()) {
        const int levels = after.lessons[ranking] - before.lessons[ranking];
        if (levels != 0) gain += levels * of_level(ranking);
    }
    return gain;
}

double Gains::of_enhancement(Enhancement enhancement) {
    if (enhancement == Enhancement::None) return 0;
    if (!practice_.findings.enhancements[enhancement]) {
        const std::optional<CardBonus>& bonus = view_.content->enhancements[enhancement];
        const bool pays = bonus && traits(bonus->operation).role == Role::Money;
        practice_.findings.enhancements[enhancement] =
            enhancement_share * gain_with({practice_.outfit().build, {.enhancement = enhancement}}) +
            (pays ? hands_at_a_table * tables_to_go_ * bonus->amount.to_double() * dollar_worth : 0);
    }
    return *practice_.findings.enhancements[enhancement];
}

double Gains::of_suit(Suit suit) {
    std::optional<double>& worth = practice_.findings.suits[suit];
    if (!worth)
        worth = view_.scoring_context().summary.minds.contains(Interest::Suits)
                    ? gain_with({practice_.outfit().build, {.suit = suit}})
                    : 0;
    return *worth;
}

double Gains::of_deck(std::span<const Card> deck) {
    const Counting counting = view_.round.rules.player_counting();
    double sum = 0;
    for (const Card card : deck)
        sum += of_enhancement(card.enhancement) + of_suit(card.suit) - worth_per_point_lower * counting.value_of(card);
    return cards_in_a_hand * sum / static_cast<double>(deck.size());
}

double Gains::between(std::span<const Card> before, std::span<const Card> after) {
    if (std::ranges::equal(before, after)) return 0;
    const auto as_read = [&](std::span<const Card> deck) {
        return gain_with({.build = practice_.outfit().build, .deck = count_deck(deck, view_.cards_at_start)});
    };
    const bool is_read = view_.scoring_context().summary.minds.contains(Interest::TheDeck);
    return of_deck(after) - of_deck(before) + (is_read ? as_read(after) - as_read(before) : 0);
}

double Gains::of_use(const TrickSpec& trick, std::optional<std::size_t> card, RoundState& round) {
    ScoringContext context = view_.scoring_context();
    std::vector<Card> deck = view_.deck;
    play_trick(trick, card, round, context, deck);
    return between(view_, context) + between(view_.deck, deck);
}

TrickUse Gains::of(const TrickSpec& trick) {
    const TableRules& rules = view_.round.rules;
    const std::vector<PlayedHand> hands = practice_.first_hands(hands_to_try_a_trick_on);
    TrickUse use{.helps = trick.may_rescue()};
    for (const PlayedHand& played : hands) {
        const RoundState start{.phase = RoundPhase::Playing, .hands = {played.hand}, .cards_to_draw = 2};
        double most = 0;
        for (std::size_t card = 0; card < (trick.names_a_card() ? played.hand.cards.size() : 1); ++card) {
            const std::optional<std::size_t> target = trick.names_a_card() ? std::optional(card) : std::nullopt;
            if (check_trick(trick, target, start, rules, view_).refused()) continue;
            RoundState round = start;
            most = std::max(most, of_use(trick, target, round));
            use.helps = use.helps || round.spent != start.spent ||
                        find_fits(round.hand(), rules) != find_fits(start.hand(), rules) ||
                        round.hand().total != start.hand().total;
        }
        use.lasting += most / static_cast<double>(hands.size());
    }
    return use;
}

}  // namespace jokerjack::planner
