#include "rollout.hpp"

#include <limits>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::planner {
namespace {

/// A hand is good enough at this many times the usual one: with no discard to fall back on, and with one.
constexpr double plain_ambition = 0.95;
constexpr double rescue_ambition = 1.25;
/// A double or a split must promise this much more than the hands that it spends, and this much to be worth a risk.
constexpr double least_stake_gain = 1.2;
constexpr double rich_stake_gain = 1.9;
/// The room below the limit at which a hit, and a double, is likely to fit.
constexpr int room_to_hit = 6;
constexpr int room_to_double = 9;
/// A hand that can draw again without risk promises this share of the usual score, whatever it scores now.
constexpr double promise_of_low_hand = 0.8;
/// A rare huge hand should not make every other seem poor, so it counts as this many usual ones at most.
constexpr double largest_lesson = 4;
constexpr int most_draws_in_a_round = 32;
constexpr std::size_t steps = 65'536;

}  // namespace

SampleDeal::SampleDeal(Random& random) {
    for (std::uint16_t& place : places) place = static_cast<std::uint16_t>(random.below(steps));
    for (std::uint16_t& place : dealer) place = static_cast<std::uint16_t>(random.below(steps));
    luck = static_cast<double>(random.below(steps)) / steps;
}

Rollout::Rollout(const ScoringContext& start, std::vector<Card> deck, DealerModel& dealer,
                 std::span<const SampleDeal> warm_up)
    : rules_(start.rules),
      start_(static_cast<const Standing&>(start)),
      context_(start),
      dealer_(dealer),
      usual_(std::numeric_limits<float>::max()),
      deck_(std::move(deck)) {
    const bool tries_stakes = rules_.free_double || rules_.free_split || start.summary.minds.contains(Interest::Stakes);
    double plain = 1;
    double busts = 0;
    double doubled = 0;
    double split = 0;
    for (const SampleDeal& deal : warm_up) {
        plain += play_plainly(deal, std::nullopt, nullptr);
        Hand hand = round_.hand();
        if (rules_.bust_scores > Decimal{}) {
            Hand bust = hand;
            for (; !bust.total.bust && std::ssize(bust.cards) < rules_.max_cards; ++drawn_)
                bust.add(next_card(), rules_.player_counting());
            busts += score_of(bust, imagined_);
        }
        if (!tries_stakes) continue;
        hand.doubled = true;
        doubled += score_of(hand, imagined_);
        hand.doubled = false;
        hand.from_split = true;
        split += score_of(hand, imagined_);
    }
    usual_ = plain / static_cast<double>(warm_up.size());
    usual_bust_ = busts / static_cast<double>(warm_up.size());
    double_gain_ = doubled / plain / (1 + hands_spent_on(Action::Double, rules_));
    split_gain_ = split / plain * 2 / (1 + hands_spent_on(Action::Split, rules_));
}

Card Rollout::next_card() {
    const std::size_t dealt = drawn_ % smallest_deck;
    if (dealt == swapped_.size()) {
        const std::size_t place = dealt + deal_->places[dealt] * (deck_.size() - dealt) / steps;
        std::swap(deck_[dealt], deck_[place]);
        swapped_.push_back(static_cast<std::uint8_t>(place));
    }
    return deck_[dealt];
}

void Rollout::start_table(const SampleDeal& first) {
    const Card any = deck_[first.places.back() * deck_.size() / steps];
    context_.wanted = {any.rank, any.suit,
                       Wanted::lowest_total + first.places.back() % (twenty_one - Wanted::lowest_total)};
    context_.go_on_from(start_);
    round_.spent = {};
    round_.sleeve.reset();
}

void Rollout::begin(const SampleDeal& deal) {
    for (; !swapped_.empty(); swapped_.truncate(swapped_.size() - 1))
        std::swap(deck_[swapped_.size() - 1], deck_[swapped_.back()]);
    deal_ = &deal;
    drawn_ = 0;
    round_.start_round(rules_);
    round_.cards_to_draw = most_draws_in_a_round;
    const std::vector<Card>& theirs = dealer_.deck();
    if (rules_.up_card) round_.dealt_to_dealer[0] = theirs[deal.dealer[0] * theirs.size() / steps];
    if (!rules_.hole_card) round_.dealt_to_dealer[1] = theirs[deal.dealer[1] * theirs.size() / steps];
    context_.up_card = round_.dealt_to_dealer[0];
    odds_ = &dealer_.showing(round_.dealt_to_dealer);
}

double Rollout::play_plainly(const SampleDeal& deal, std::optional<Card> split_card, const DealerOdds* odds) {
    start_table(deal);
    begin(deal);
    // One hand is left over, so that this is not the last.
    round_.spent = {rules_.hands - 1, rules_.discards};
    if (odds != nullptr) odds_ = odds;
    if (split_card) {
        round_.hands[0].from_split = true;
        round_.receive(*split_card, rules_);
    }
    const auto gains = std::pair(std::exchange(double_gain_, 0), std::exchange(split_gain_, 0));
    const std::optional<double> score = play_hand();
    std::tie(double_gain_, split_gain_) = gains;
    return score ? *score : score_of(round_.hand(), imagined_);
}

void Rollout::play_round(const SampleDeal& deal, std::vector<PlayedHand>& played, std::vector<Errand>& errands) {
    begin(deal);
    for (std::size_t half = 0; half < round_.hands.size(); ++half) {
        const std::optional<double> stayed = half == round_.active ? play_hand() : std::nullopt;
        const Hand& hand = round_.hands[half];
        const double score = stayed ? *stayed : score_of(hand, in_play_);
        played.push_back({hand, odds_, context_.progress, context_.left, context_.up_card, context_.wanted, score});
        usual_ += (std::min(score / hand.stakes(), largest_lesson * usual_) - usual_) / (++hands_played_ + 8);
    }
    // Otherwise the hand has just been settled, to find its score.
    if (round_.hands.size() > 1 || context_.is_worthless(round_.hand()))
        settle({round_.hands}, *odds_, context_, in_play_);

    const Settlement* settlement = in_play_.begin();
    for (double luck = deal.luck; settlement + 1 != in_play_.end() && luck >= settlement->chance;)
        luck -= settlement++->chance;
    for (PlayedHand& hand : std::span(played).last(round_.hands.size()))
        hand.sampled_score = settlement->score.to_double() / static_cast<double>(round_.hands.size());
    round_.grant(settlement->last->after.progress.refunded - context_.progress.refunded, rules_);
    context_.go_on_from(settlement->last->after);
    errands.insert(errands.end(), context_.errands.begin(), context_.errands.end());
    context_.errands.clear();
}

std::optional<double> Rollout::play_hand() {
    Move move{Action::Stay};
    for (const std::size_t half = round_.active; round_.phase == RoundPhase::Playing && round_.active == half;) {
        if (round_.awaits_card()) {
            round_.receive(next_card(), rules_);
            ++drawn_;
            context_.after_move(move, round_.hands[half]);
            continue;
        }
        const double score = score_of(round_.hand(), in_play_);
        move = choose(score);
        context_.before_move(move, round_.hand());
        // A discard would let the hand draw for ever, if it came round again.
        if (round_.apply(move, rules_)) --round_.cards_to_draw;
        if (move.action == Action::Stay) return score;
        if (move.action == Action::Take) odds_ = &dealer_.showing(round_.dealt_to_dealer);
    }
    return std::nullopt;
}

double Rollout::score_of(const Hand& hand, Settlements& settlements) {
    context_.left = round_.left(rules_);
    if (context_.is_worthless(hand)) return 0;
    settle({{&hand, 1}}, *odds_, context_, settlements);
    return settlements.mean_score();
}

/// Of the hand in play with one more card; below zero if that busts it.
double Rollout::score_with(Card card) {
    Hand more = round_.hand();
    more.add(card, rules_.player_counting());
    return more.total.bust ? -1 : score_of(more, imagined_);
}

Move Rollout::choose(double score) {
    const Hand& hand = round_.hand();
    const Action removal = allows(Action::Sleeve) ? Action::Sleeve : Action::Discard;
    const bool can_rescue =
        round_.left(rules_).discards > 0 || (rules_.sleeve && !round_.sleeve && !round_.sleeve_used);
    const double enough = usual_ * (can_rescue && !hand.total.bust ? rescue_ambition : plain_ambition);
    if (!allows(Action::Hit)) return score < enough && allows(removal) ? best_removal(removal) : Move{Action::Stay};

    if (split_gain_ > least_stake_gain && !hand.from_split && allows(Action::Split)) return {Action::Split};
    const auto is_welcome = [&](Card card) { return score_with(card) > (score < enough ? 0 : score); };
    if (rules_.take && allows(Action::Take) && is_welcome(*round_.dealt_to_dealer[0])) return {Action::Take};
    if (round_.sleeve && is_welcome(*round_.sleeve)) return {Action::Unsleeve};

    const bool doubles = double_gain_ > least_stake_gain && (hand.untouched || hand.total.value > room_to_double) &&
                         allows(Action::Double) &&
                         is_safe(double_gain_ > rich_stake_gain ? room_to_hit : room_to_double);
    // Where busts are what pays, it is worth going on until one comes.
    if (score < usual_bust_) return {Action::Hit};
    if (score >= enough * (doubles ? double_gain_ : 1)) return {Action::Stay};
    if (doubles) return {Action::Double};
    return {can_rescue || rules_.bust_scores >= one_half || is_safe(room_to_hit) ? Action::Hit : Action::Stay};
}

/// Whether a card that leaves this much room is likely to fit. It looks at the card only where the rules show it.
bool Rollout::is_safe(int room) {
    Hand hand = round_.hand();
    if (!rules_.next_card_shown) return hand.total.soft || hand.total.value + room <= rules_.bust_limit;
    hand.add(next_card(), rules_.player_counting());
    return !hand.total.bust;
}

Move Rollout::best_removal(Action action) {
    Move best{action};
    double most = -1;
    for (std::size_t card = 0; card < round_.hand().cards.size(); ++card) {
        Hand rest = round_.hand();
        rest.remove(card, rules_.player_counting());
        if (rest.total.bust && rules_.bust_scores == Decimal{}) continue;
        const bool is_low = rest.total.value + 10 <= rules_.bust_limit;
        if (const double promise = std::max(score_of(rest, imagined_), is_low ? usual_ * promise_of_low_hand : 0);
            promise > most) {
            best.card = card;
            most = promise;
        }
    }
    return best;
}

}  // namespace jokerjack::planner
