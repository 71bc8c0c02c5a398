#include "jokerjack/domain/run/forecast.hpp"

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/run/average_score.hpp"
#include "jokerjack/domain/run/trick_play.hpp"
#include "jokerjack/domain/scoring/settle.hpp"

namespace jokerjack {
namespace {

/// Widens the prospect to take in one more way of scoring. Returns whether that is now its least.
bool include(std::optional<Prospect>& prospect, const HandScore& scored, Events steps) {
    // The steps of the earlier halves come first.
    steps.erase(steps.begin(), std::ranges::find_if(steps, [&](const Event& event) {
                    const auto* ranked = std::get_if<HandRanked>(&event);
                    return ranked != nullptr && ranked->hand == scored.ranked.hand;
                }));
    // Where the score is the same, fewer steps leave out what a joker would only perhaps pay.
    const bool is_least =
        !prospect || std::pair(scored.score, steps.size()) < std::pair(prospect->scored.score, prospect->steps.size());
    if (!prospect) prospect.emplace();
    prospect->most = std::max(prospect->most, scored.score);
    if (is_least) {
        prospect->scored = scored;
        prospect->steps = std::move(steps);
    }
    return is_least;
}

/// So many of the jokers' chances are tried in every way. All good and all bad are not enough, since a chance that pays
/// can stop a joker that wants the player poor.
constexpr int chances_listed = 6;

RunView view_after(const RunView& view, Move move) {
    RunView after = view;
    ScoringContext context = view.scoring_context();
    context.before_move(move, view.round.hand());
    after.update(context);
    if (move.action == Action::Discard) --after.discards_left;
    after.round.hands[view.round.active].remove(move.card, view.round.rules.player_counting());
    return after;
}

/// Empty if the trick deals a new card.
std::optional<RunView> view_after(const RunView& view, UseTrick use) {
    RunView after = view;
    ScoringContext context = view.scoring_context();
    play_trick(*view.tricks[use.slot], use.card, after.round, context, after.deck);
    if (after.round.awaits_card()) return std::nullopt;
    after.update(context);
    return after;
}

}  // namespace

Forecast forecast(const RunView& view) {
    const std::size_t active = view.round.active;
    // The halves still to be played are scored later, but for their sake the dealer will play even against a bust.
    const Hands& hands = view.round.hands;
    const std::span<const Hand> so_far(hands.begin(), active + 1);
    const bool halves_follow = so_far.size() < hands.size();

    ScoringContext context = view.scoring_context();
    Forecast prospects;
    Settlements settled;
    for (const DealerEnding& ending : dealer_odds(view.round)) {
        const auto try_with = [&](Luck& luck) {
            Events steps;
            context.luck = &luck;
            settle({so_far, halves_follow}, {&ending, 1}, context, settled, steps);
            std::optional<Prospect>& prospect = prospects[settled.front().outcome];
            if (!include(prospect, *settled.front().last, std::move(steps))) return;
            prospect->earlier.clear();
            for (const Hand& half : so_far.first(active))
                prospect->earlier.push_back(judge(half, ending.total, false, view.round.rules).outcome);
        };
        Luck worst = Luck::always(false);
        try_with(worst);
        if (context.summary.minds.contains(Interest::Chance)) {
            Luck best = Luck::always(true);
            try_with(best);
            Luck mixed = Luck::listing(chances_listed);
            do try_with(mixed);
            while (mixed.next_way());
        }
        prospects[settled.front().outcome]->chance += ending.chance;
    }
    return prospects;
}

Aftermath aftermath(const RunView& view, Move move) {
    const RunView after = view_after(view, move);
    return {after.round.hand().total, forecast(after)};
}

Aftermath aftermath(const RunView& view, UseTrick use) {
    const std::optional<RunView> after = view_after(view, use);
    if (!after) return {view.round.hand().total, {}};
    return {after->round.hand().total, forecast(*after)};
}

double average_score(const RunView& view) {
    const Hands& hands = view.round.hands;
    const std::span<const Hand> so_far(hands.begin(), view.round.active + 1);
    const ScoringContext context = view.scoring_context();
    Settlements settled;
    settle({so_far, so_far.size() < hands.size()}, dealer_odds(view.round), context, settled);
    return settled.mean_score();
}

double average_score(const RunView& view, Move move) {
    return average_score(view_after(view, move));
}

double average_score(const RunView& view, UseTrick use) {
    const std::optional<RunView> after = view_after(view, use);
    return after ? average_score(*after) : 0;
}

bool dealer_can_change_score(const RunView& before, std::span<const Hand> finished) {
    if (!dealer_has_to_play(finished, before.round.rules)) return false;
    if (!before.round.in_play()) return true;
    ScoringContext context = before.scoring_context();
    Settlements settled;
    return std::ranges::any_of(std::array{false, true}, [&](bool lucky) {
        Luck luck = Luck::always(lucky);
        context.luck = &luck;
        settle({finished}, dealer_odds(before.round), context, settled);
        return std::ranges::any_of(settled, [&](const Settlement& way) { return way.score != settled.front().score; });
    });
}

Hand hand_after(const RunView& view, UseTrick use) {
    RoundState round = static_cast<const RoundState&>(view.round);
    ScoringContext context = view.scoring_context();
    std::vector<Card> deck = view.deck;
    play_trick(*view.tricks[use.slot], use.card, round, context, deck);
    return round.awaits_card() ? view.round.hand() : round.hand();
}

}  // namespace jokerjack
