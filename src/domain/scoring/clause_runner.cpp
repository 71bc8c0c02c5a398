// What each primitive of primitives.hpp does, in scoring and outside it.

#include "clause_runner.hpp"

#include <cstdlib>
#include <functional>
#include <utility>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/scoring/flaws.hpp"
#include "jokerjack/domain/scoring/misses.hpp"

namespace jokerjack {
namespace {

constexpr std::size_t cards_in_a_slope = 3;

bool is_switched_off(Card card, const ScoringRules& rules) {
    return (rules.scoring_cards == ScoringCards::NoFaces && is_face(card.rank)) ||
           (rules.scoring_cards == ScoringCards::NoRed && is_red(card.suit)) ||
           index_of(rules.silenced_suit) == index_of(card.suit) + 1 ||
           index_of(rules.silenced_rank) == index_of(card.rank) + 1;
}

int count_value(Card card) {
    const int value = hard_value(card.rank);
    return value == 1 || value == 10 ? -1 : value <= 6 ? 1 : 0;
}

/// Whose clause is acting. With neither a slot nor the dealer, it is a card itself.
struct Actor {
    std::optional<std::size_t> slot;
    std::int64_t* growth = nullptr;  ///< That the clause reads and changes.
    Agent agent = Agent::Owner;
    bool boss = false;
};

/// The card that a clause is acting for. Outside scoring it has no position.
struct Subject {
    Card card;
    std::optional<std::size_t> position;
};

/// Carries out clauses, and keeps the running totals while it does.
class ClauseRunner {
public:
    ClauseRunner(const HandToScore& hand, const ScoringContext& context, EventSink events, HandScore& score)
        : played_(hand),
          hand_(hand.hand),
          context_(context),
          events_(events),
          score_(score),
          now_(score.after),
          first_heard_(static_cast<std::size_t>(context.rules.silenced_jokers)) {
        now_ = hand.before;
    }

    void score() {
        rank();
        events_.emit(score_.ranked);
        for (const Card card : hand_.cards) now_.progress.count += count_value(card);
        for (const std::size_t card : score_.ranked.scoring) score_card(card);
        for (std::size_t slot = first_heard_; slot < now_.jokers.size(); ++slot) {
            act_on_hand(clauses_of(slot), owner(slot));
            const Finish finish = now_.jokers[slot].finish;
            if (finish == Finish::None || !context_.rules.ornaments_count) continue;
            if (const auto& bonus = context_.content.finishes[finish].bonus)
                perform({.operation = bonus->operation}, bonus->amount, owner(slot), {});
        }
        if (context_.opponent != nullptr) act_on_hand(context_.opponent->clauses, {.boss = true});
        score_.score = score_.chips * (score_.mult * score_.ranked.factor);
        ++now_.progress.hands_scored;
        now_.progress.last_ranking = score_.ranked.ranking;
    }

    void score_noting(std::vector<Miss>& misses) {
        misses_ = &misses;
        for (std::size_t slot = 0; slot < std::min(first_heard_, now_.jokers.size()); ++slot) {
            for (const Clause& clause : clauses_of(slot)) note_miss(clause, slot, MissCause::Silenced);
        }
        score();
    }

    /// For the joker in a slot, or else the dealer. Returns the pay, which the caller hands over.
    Dollars set_off(Trigger trigger, std::optional<std::size_t> slot, std::optional<Card> card) {
        owed_ = Dollars{};
        outside_outcome_ = !hand_.result;
        if (!hand_.cards.empty()) rank();
        const Actor actor = slot ? owner(*slot) : Actor{.boss = true};
        const Subject subject{card.value_or(Card{})};
        for (const Clause& clause : slot ? clauses_of(*slot) : context_.opponent->clauses) {
            if (clause.trigger == trigger && hand_meets(clause.condition, actor) &&
                card_meets(clause.condition, subject))
                fire(clause, actor, subject);
        }
        return *owed_;
    }

    std::optional<int> cards_meeting(const Condition& condition) {
        outside_outcome_ = !hand_.result;
        if (!hand_.cards.empty()) rank();
        if (!hand_meets(condition, {})) return std::nullopt;
        int cards = 0;
        for (const std::size_t position : score_.ranked.scoring)
            cards += card_meets(condition, {hand_.cards[position], position}) ? 1 : 0;
        return cards;
    }

private:
    [[nodiscard]] const Clauses& clauses_of(std::size_t slot) const { return now_.jokers[slot].spec->clauses; }
    [[nodiscard]] Actor owner(std::size_t slot) const { return {slot, &now_.jokers[slot].growth}; }
    [[nodiscard]] const Joker* next_to(const Actor& actor) const {
        return actor.slot && *actor.slot + 1 < now_.jokers.size() ? &now_.jokers[*actor.slot + 1] : nullptr;
    }

    void rank() {
        const TableRules& rules = context_.rules;
        HandRanked& ranked = score_.ranked;
        const Lessons& lessons = lessons_in_force(now_.lessons, rules);
        fits_ = find_fits(hand_, rules);
        ranked.hand = played_.index;
        ranked.ranking = best_ranking(fits_, context_.content.rankings, lessons);
        ranked.level = lessons[ranked.ranking] + 1;
        ranked.base = context_.content.rankings[ranked.ranking].at_level(ranked.level);
        ranked.factor = outcome_factor(hand_, played_.outcome, rules, played_.dealer);

        const bool only_forming = rules.scoring_cards == ScoringCards::Ranking;
        ranked.forming =
            only_forming || events_.listens() ? forming_cards(hand_.cards, ranked.ranking, rules) : CardSet{};
        ranked.scoring = {};
        for (std::size_t i = 0; i < hand_.cards.size(); ++i) {
            if ((!only_forming || ranked.forming.contains(i)) && !is_switched_off(hand_.cards[i], rules))
                ranked.scoring.insert(i);
        }
        score_.chips = ranked.base.chips;
        score_.mult = ranked.base.mult;
    }

    void score_card(std::size_t position) {
        const Subject subject{hand_.cards[position], position};
        const Points chips = chips_of(subject.card);
        score_.chips.value += chips.value;
        if (events_.listens()) tell(Operation::AddChips, Decimal::whole(narrowed(chips.value)), {}, subject);
        if (subject.card.enhancement != Enhancement::None && context_.rules.ornaments_count) enhance(subject);
    }

    JOKERJACK_OUT_OF_LINE void enhance(const Subject& subject) {
        if (const auto& bonus = context_.content.enhancements[subject.card.enhancement])
            perform({.operation = bonus->operation}, bonus->amount, {}, subject);
    }

    // Conditions

    template <class Compare>
    [[nodiscard]] bool each_card_is(Compare than_the_last) const {
        const auto breaks = [&](Card last, Card card) { return !than_the_last(card.rank, last.rank); };
        return hand_.cards.size() >= cards_in_a_slope &&
               std::ranges::adjacent_find(hand_.cards, breaks) == hand_.cards.end();
    }

    [[nodiscard]] bool holds(Fact fact, const Actor& actor, const Subject& subject) const {
        const Total dealer = played_.dealer;
        switch (fact) {
            case Fact::Doubled: return hand_.doubled;
            case Fact::Split: return hand_.from_split;
            case Fact::DealerBust: return dealer.bust;
            case Fact::LastHand: return context_.left.hands == 0;
            case Fact::FirstHand: return played_.before.progress.hands_scored == 0;
            case Fact::Soft: return hand_.total.soft;
            case Fact::Close:
                return dealer.value > 0 && !dealer.bust && awaits_dealer(hand_, context_.rules) &&
                       std::abs(hand_.total.value - dealer.value) <= 1;
            case Fact::Repeats: return played_.before.progress.last_ranking == score_.ranked.ranking;
            case Fact::Rising: return each_card_is(std::greater());
            case Fact::Falling: return each_card_is(std::less());
            case Fact::HasNeighbour: return next_to(actor) != nullptr;
            case Fact::WantedTotal: return hand_.total.value == context_.wanted.total;
            case Fact::WantedRank: return subject.card.rank == context_.wanted.rank;
            case Fact::WantedSuit: return subject.card.suit == context_.wanted.suit;
            case Fact::FirstCard: return !hand_.cards.empty() && place_of(subject) == 0;
            case Fact::LastCard: return place_of(subject) + 1 == hand_.cards.size();
            case Fact::LikeUpCard: return context_.up_card && context_.up_card->rank == subject.card.rank;
        }
        return false;
    }

    /// Past the end for a card that is not in the hand.
    [[nodiscard]] std::size_t place_of(const Subject& subject) const {
        if (subject.position) return *subject.position;
        return static_cast<std::size_t>(std::ranges::find(hand_.cards, subject.card) - hand_.cards.begin());
    }
    [[nodiscard]] int up_card_value() const {
        return context_.up_card ? static_cast<int>(chips_of(*context_.up_card).value) : 0;
    }
    /// Every bust counts as the least one, since the odds do not tell them apart.
    [[nodiscard]] int dealer_total() const { return std::min(played_.dealer.value, context_.rules.dealer_limit + 1); }

    [[nodiscard]] std::int64_t figure(Measure measure, const Actor& actor) const {
        switch (measure) {
            case Measure::Total: return hand_.total.value;
            case Measure::CardCount: return score_.ranked.scoring.size();
            case Measure::SuitCount: {
                SmallSet<Suit> suits;
                for (const std::size_t card : score_.ranked.scoring) suits.insert(hand_.cards[card].suit);
                return suits.size();
            }
            case Measure::Money: return now_.money.value;
            case Measure::UpCard: return up_card_value();
            case Measure::DealerTotal: return dealer_total();
            case Measure::Growth: return actor.growth != nullptr ? *actor.growth : 0;
            case Measure::DeckSize: return context_.deck.cards;
        }
        return 0;
    }

    [[nodiscard]] bool facts_hold(const Condition& condition, SmallSet<Fact> kind, const Actor& actor,
                                  const Subject& subject) const {
        for (const Fact fact : condition.required& kind) {
            if (!holds(fact, actor, subject)) return false;
        }
        for (const Fact fact : condition.forbidden& kind) {
            if (holds(fact, actor, subject)) return false;
        }
        return true;
    }

    [[nodiscard]] bool hand_meets(const Condition& condition, const Actor& actor) const {
        if (condition.contains && !fits_.contains(*condition.contains)) return false;
        if (!condition.outcomes.empty() && (outside_outcome_ || !condition.outcomes.contains(played_.outcome)))
            return false;
        for (const Bound& bound : condition.bounds) {
            if (!bound.range.contains(figure(bound.measure, actor))) return false;
        }
        return facts_hold(condition, hand_facts, actor, {});
    }

    [[nodiscard]] bool card_meets(const Condition& condition, const Subject& subject) const {
        const Card card = subject.card;
        return condition.suit.value_or(card.suit) == card.suit &&
               (condition.ranks.empty() || condition.ranks.contains(card.rank)) &&
               condition.enhanced != (card.enhancement == Enhancement::None) &&
               facts_hold(condition, card_facts, {}, subject);
    }

    // Amounts

    [[nodiscard]] std::int64_t units_of(Per per, const Actor& actor, const Subject& subject) const {
        switch (per) {
            case Per::Once: return 1;
            case Per::Growth: return figure(Measure::Growth, actor);
            case Per::CardRank: return number_of(subject.card.rank);
            case Per::CardPlace: return static_cast<std::int64_t>(place_of(subject)) + 1;
            case Per::Dollar: return now_.money.value;
            case Per::TenDollars: return now_.money.value / 10;
            case Per::Joker: return std::ssize(now_.jokers);
            case Per::NeighbourValue: return next_to(actor) != nullptr ? next_to(actor)->sale_price().value : 0;
            case Per::Card: return score_.ranked.scoring.size();
            case Per::DiscardLeft: return context_.left.discards;
            case Per::PointUnder: return std::max(0, twenty_one - hand_.total.value);
            case Per::PointOver: return std::max(0, hand_.total.value - twenty_one);
            case Per::EarlierHand: return played_.before.progress.hands_scored;
            case Per::Count: return std::max(0, now_.progress.count);
            case Per::DeckCard: return context_.deck.cards;
            case Per::MissingCard: return context_.deck.missing;
            case Per::EnhancedInDeck: return context_.deck.enhanced;
            case Per::UpCard: return up_card_value();
            case Per::DealerTotal: return dealer_total();
            case Per::Margin:
                if (hand_.total.bust || played_.dealer.value == 0) return 0;
                return std::max(0, hand_.total.value - (played_.dealer.bust ? 0 : played_.dealer.value));
        }
        return 0;
    }

    // Operations

    void act_on_hand(const Clauses& clauses, const Actor& actor) {
        for (const Clause& clause : clauses) {
            if (misses_ != nullptr) look_for_miss(clause, actor);
            if (!traits(clause.trigger).in_scoring || !hand_meets(clause.condition, actor)) continue;
            if (clause.trigger == Trigger::Hand) {
                fire(clause, actor, {});
                continue;
            }
            for (const std::size_t position : score_.ranked.scoring) {
                const Subject subject{hand_.cards[position], position};
                if (card_meets(clause.condition, subject)) fire(clause, actor, subject);
            }
        }
    }

    void fire(const Clause& clause, const Actor& actor, const Subject& subject) {
        if (actor.agent != Agent::Owner && !may_act(clause.operation, actor.agent)) return;
        const WideDecimal amount =
            clause.per == Per::Once ? clause.amount : clause.value(units_of(clause.per, actor, subject));
        if (clause.one_in == 1 || takes_chance(clause, amount, actor)) perform(clause, amount, actor, subject);
    }

    [[nodiscard]] bool may_act(Operation operation, Agent agent) const {
        const bool grows = operation == Operation::Grow || operation == Operation::Reset;
        return agent <= traits(operation).furthest || (grows && context_.content.true_copies);
    }

    JOKERJACK_OUT_OF_LINE bool takes_chance(const Clause& clause, WideDecimal amount, const Actor& actor) const {
        const Role role = traits(clause.operation).role;
        const bool harms = role == Role::Destroys || amount < (role == Role::Multiplier ? one : Decimal{});
        const bool came_up = played_.luck != nullptr && played_.luck->comes_up(clause.one_in, harms);
        events_.emit(ChanceTaken{actor.slot, came_up});
        if (!came_up && actor.agent != Agent::Retrigger) note_miss(clause, actor.slot, MissCause::Chance);
        return came_up;
    }

    void perform(const Clause& clause, WideDecimal amount, const Actor& actor, const Subject& subject) {
        const Operation operation = clause.operation;
        // An amount that changes nothing is not worth a step of the show.
        const auto step = [&](WideDecimal neutral) {
            if (events_.listens() && amount != neutral) tell(operation, amount, actor, subject);
        };
        const std::size_t slot = actor.slot.value_or(0);
        switch (operation) {
            case Operation::AddChips: score_.chips += Points{amount.whole_part()}; return step({});
            case Operation::AddMult: score_.mult += amount; return step({});
            case Operation::TimesMult: score_.mult = score_.mult * amount; return step(one);
            case Operation::AddMoney: step({}); return pay({narrowed(amount.whole_part())});
            case Operation::Grow: return grow_to(narrowed(*actor.growth + amount.whole_part()), actor);
            case Operation::Reset: return grow_to(0, actor);
            case Operation::AddValue: return add_value(amount, slot);
            case Operation::Retrigger: tell(operation, one, actor, subject); return retrigger(subject, slot);
            case Operation::CopyNext: return copy(clause, slot + 1, slot);
            case Operation::CopyPrevious: return copy(clause, slot - 1, slot);
            case Operation::CopyFirst: return copy(clause, 0, slot);
            case Operation::LevelUp: ++now_.lessons[score_.ranked.ranking]; return tell(operation, one, actor, subject);
            case Operation::RefundHand: return refund(&Allowance::hands, operation, actor);
            case Operation::RefundDiscard: return refund(&Allowance::discards, operation, actor);
            case Operation::DestroyNext: return send(clause, slot, subject, next_to(actor));
            case Operation::DestroySelf: return send(clause, slot, subject, &now_.jokers[slot]);
            case Operation::MakeTrick:
            case Operation::MakeLesson:
            case Operation::MakeJoker:
            case Operation::MakeCard:
            case Operation::CopyCard:
            case Operation::ChangeCard:
            case Operation::DestroyCard: return send(clause, slot, subject, nullptr);
        }
    }

    JOKERJACK_OUT_OF_LINE void send(const Clause& clause, std::size_t slot, const Subject& subject,
                                    const Joker* victim) {
        now_.send({.operation = clause.operation,
                   .card = subject.card,
                   .into = clause.into,
                   .by = now_.jokers[slot].spec,
                   .victim = victim != nullptr ? victim->spec : nullptr});
    }

    void pay(Dollars amount) {
        if (!owed_) return now_.earn(amount, events_);
        *owed_ += amount;
    }

    void grow_to(std::int64_t growth, const Actor& actor) const {
        const bool changes = std::exchange(*actor.growth, growth) != growth;
        if (changes && actor.agent != Agent::Copier) events_.emit(JokerGrew{*actor.slot, growth});
    }

    JOKERJACK_OUT_OF_LINE void add_value(WideDecimal amount, std::size_t slot) {
        Joker& joker = now_.jokers[slot];
        joker.extra_value = static_cast<int>(std::min<Wide>(joker.extra_value + amount.whole_part(), most_extra_value));
        events_.emit(JokerChanged{slot, joker});
    }

    JOKERJACK_OUT_OF_LINE void refund(int Allowance::* kind, Operation operation, const Actor& actor) {
        if (now_.progress.refunded.*kind >= most_refunds.*kind) return;
        ++(now_.progress.refunded.*kind);
        tell(operation, one, actor, {});
    }

    JOKERJACK_OUT_OF_LINE void copy(const Clause& clause, std::size_t source, std::size_t slot) {
        if (source == slot || source < first_heard_ || source >= now_.jokers.size())
            return note_miss(clause, slot, MissCause::NoJoker);
        // A true copy starts from where the original began this hand, and grows as it does, but only for itself.
        std::int64_t growth = (context_.content.true_copies ? played_.before : now_).jokers[source].growth;
        act_on_hand(clauses_of(source), {slot, &growth, Agent::Copier});
    }

    /// The card scores again, and so do the jokers that have already acted on it.
    JOKERJACK_OUT_OF_LINE void retrigger(const Subject& subject, std::size_t slot) {
        score_card(*subject.position);
        for (std::size_t earlier = first_heard_; earlier < slot; ++earlier) {
            const Actor actor{earlier, &now_.jokers[earlier].growth, Agent::Retrigger};
            for (const Clause& clause : clauses_of(earlier)) {
                if (clause.trigger == Trigger::Card && card_meets(clause.condition, subject) &&
                    hand_meets(clause.condition, actor)) {
                    fire(clause, actor, subject);
                }
            }
        }
    }

    JOKERJACK_RARE void tell(Operation operation, WideDecimal amount, const Actor& actor,
                             const Subject& subject) const {
        if (!events_.listens() || owed_) return;
        events_.emit(ScoreStep{actor.slot, subject.position, operation, amount, score_.chips, score_.mult, actor.boss,
                               actor.slot ? now_.jokers[*actor.slot].spec : nullptr});
    }

    // Misses

    JOKERJACK_RARE void note_miss(const Clause& clause, std::optional<std::size_t> slot, MissCause cause,
                                  std::vector<ConditionPart> failed = {}) const {
        if (misses_ == nullptr) return;
        const auto is_this = [&](const Miss& miss) { return miss.clause == &clause && miss.slot == slot; };
        if (std::ranges::none_of(*misses_, is_this)) misses_->push_back({slot, &clause, cause, std::move(failed)});
    }

    /// Just before the clause has its turn, so that it sees the money and growth that the clause will.
    JOKERJACK_RARE void look_for_miss(const Clause& clause, const Actor& actor) const {
        const Condition& condition = clause.condition;
        const auto miss = [&](MissCause cause) { note_miss(clause, actor.slot, cause); };
        if (!traits(clause.trigger).in_scoring) return miss(MissCause::OtherTrigger);
        if (!may_act(clause.operation, actor.agent)) return miss(MissCause::NotForACopy);
        if (!hand_meets(condition, actor))
            return note_miss(clause, actor.slot, MissCause::HandCondition, failed_by_hand(condition, actor));
        if (clause.trigger == Trigger::Card && !any_card_meets(condition))
            return note_miss(clause, actor.slot, MissCause::CardCondition, failed_by_cards(condition));
        if (clause.operation == Operation::DestroyNext && next_to(actor) == nullptr) return miss(MissCause::NoJoker);
        // What is counted of a card is never 0.
        const Needs needs = traits(clause.per).needs;
        const bool counts_a_card = needs == Needs::AnyCard || needs == Needs::CardTrigger;
        if (!counts_a_card && units_of(clause.per, actor, {}) == 0 && changes_nothing(clause.operation, clause.base))
            miss(MissCause::NothingCounted);
    }

    [[nodiscard]] bool any_card_meets(const Condition& condition) const {
        bool any = false;
        for (const std::size_t position : score_.ranked.scoring)
            any = any || card_meets(condition, {hand_.cards[position], position});
        return any;
    }

    [[nodiscard]] std::vector<ConditionPart> failed_by_hand(const Condition& condition, const Actor& actor) const {
        std::vector<ConditionPart> parts = parts_of(condition);
        std::erase_if(parts, [&](const ConditionPart& part) { return hand_meets(part.alone, actor); });
        for (ConditionPart& part : parts) {
            if (!part.alone.bounds.empty()) part.found = figure(part.alone.bounds.front().measure, actor);
        }
        return parts;
    }

    /// Those that no card meets. Where each is met by some card but all by none, they fail together.
    [[nodiscard]] std::vector<ConditionPart> failed_by_cards(const Condition& condition) const {
        std::vector<ConditionPart> parts = parts_of(condition);
        std::erase_if(parts, [](const ConditionPart& part) { return !part.alone.is_about_a_card(); });
        const auto is_met = [&](const ConditionPart& part) { return any_card_meets(part.alone); };
        if (!std::ranges::all_of(parts, is_met)) std::erase_if(parts, is_met);
        return parts;
    }

    const HandToScore& played_;
    const Hand& hand_;
    const ScoringContext& context_;
    EventSink events_;
    HandScore& score_;
    Standing& now_;
    std::size_t first_heard_;  ///< The jokers before this slot are silenced.
    Fits fits_;
    bool outside_outcome_ = false;         ///< There is no finished hand for a condition to ask about.
    std::optional<Dollars> owed_;          ///< Outside scoring, pay is added up and not taken at once.
    std::vector<Miss>* misses_ = nullptr;  ///< Null unless someone asks why.
};

/// For a question asked outside scoring, where there may be no hand.
HandToScore as_it_stands(const Hand* played, const ScoringContext& context) {
    static constexpr Hand no_hand;
    const Hand& hand = played != nullptr ? *played : no_hand;
    return {hand, 0, hand.result.value_or(HandResult{}).outcome, context.dealer, context, context.luck};
}

Dollars set_off_clauses(ScoringContext& context, Trigger trigger, std::optional<std::size_t> slot,
                        const Occasion& occasion, EventSink events) {
    const Clauses& clauses = slot ? context.jokers[*slot].spec->clauses : context.opponent->clauses;
    if (!clauses.summary().triggers.contains(trigger)) return {};
    const HandToScore about = as_it_stands(occasion.hand, context);
    HandScore scratch;
    const Dollars pay = ClauseRunner(about, context, events, scratch).set_off(trigger, slot, occasion.card);
    context.go_on_from(scratch.after);
    return pay;
}

}  // namespace

JOKERJACK_FLATTEN void score_into(HandScore& score, const HandToScore& hand, const ScoringContext& context,
                                  EventSink events) {
    ClauseRunner(hand, context, events, score).score();
}

std::vector<Miss> misses_of(const Hand& hand, Outcome outcome, const ScoringContext& context) {
    const HandToScore about{hand, 0, outcome, context.dealer, context, context.luck};
    HandScore scratch;
    std::vector<Miss> misses;
    ClauseRunner(about, context, {}, scratch).score_noting(misses);
    return misses;
}

std::optional<int> cards_meeting(const Condition& condition, const Hand* hand, const ScoringContext& context) {
    const HandToScore about = as_it_stands(hand, context);
    HandScore scratch;
    return ClauseRunner(about, context, {}, scratch).cards_meeting(condition);
}

Dollars ScoringContext::set_off(Trigger trigger, std::size_t slot, const Occasion& occasion, EventSink events) {
    return set_off_clauses(*this, trigger, slot, occasion, events);
}

void ScoringContext::set_off(Trigger trigger, const Occasion& occasion, EventSink events) {
    if (!summary.triggers.contains(trigger)) return;
    for (std::size_t slot = 0; slot < jokers.size(); ++slot) earn(set_off(trigger, slot, occasion, events), events);
    if (opponent != nullptr) earn(set_off_clauses(*this, trigger, std::nullopt, occasion, events), events);
}

}  // namespace jokerjack
