#include "jokerjack/domain/scoring/flaws.hpp"

#include <array>

#include "jokerjack/domain/cards/stock.hpp"
#include "jokerjack/domain/round/options.hpp"
#include "jokerjack/domain/scoring/misses.hpp"

namespace jokerjack {
namespace {

using FlawKind = Flaw::Kind;

constexpr int ace_counted_high = 11;

int highest_setting(std::string_view option) {
    return static_cast<int>(find_option(Mode::Run, option)->most.whole_part());
}

int highest_figure(Measure measure) {
    switch (measure) {
        case Measure::Total: return highest_setting("bust_limit") + hard_value(Rank::King);
        case Measure::CardCount: return highest_setting("max_cards");
        case Measure::SuitCount: return static_cast<int>(names_of<Suit>.size());
        case Measure::UpCard: return ace_counted_high;
        case Measure::DealerTotal: return highest_dealer_limit + 1;
        case Measure::DeckSize: return static_cast<int>(largest_deck);
        case Measure::Money:
        case Measure::Growth: break;
    }
    return Range{}.most;
}

int cards_to_form(Ranking ranking) {
    switch (ranking) {
        case Ranking::Pair:
        case Ranking::Blackjack:
        case Ranking::TwentyOne: return 2;
        case Ranking::Total: return 0;
        default: return 3;
    }
}

std::optional<Flaw> flaw_in_bounds(const Condition& when) {
    for (const auto& [measure, range] : when.bounds) {
        if (const int highest = highest_figure(measure); range.least > highest)
            return Flaw{FlawKind::AboveHighest, "min_" + std::string(name_of(measure)), {}, highest};
    }
    if (when.range_of(Measure::UpCard) == Range{1, 1}) return Flaw{FlawKind::AceAsOne, "max_up_card"};
    if (when.contains && when.range_of(Measure::CardCount).most < cards_to_form(*when.contains))
        return Flaw{FlawKind::TooFewCards, "max_cards", "contains", cards_to_form(*when.contains)};
    return std::nullopt;
}

std::optional<Flaw> contradiction_in(const Clause& clause) {
    struct Clash {
        bool found;
        const char* key;
        const char* other;
    };
    const Condition& when = clause.condition;
    const auto needs = [&](Fact fact) { return when.required.contains(fact); };
    const auto may_end = [&](Outcome outcome) { return when.outcomes.empty() || when.outcomes.contains(outcome); };
    const Range total = when.range_of(Measure::Total);
    const Range cards = when.range_of(Measure::CardCount);
    const Range suits = when.range_of(Measure::SuitCount);
    const bool must_bust = when.outcomes == SmallSet<Outcome>{Outcome::Bust};
    const bool is_blackjack = when.contains == Ranking::Blackjack;
    const bool is_21 = is_blackjack || when.contains == Ranking::TwentyOne;
    const bool is_flush = when.contains == Ranking::Flush || when.contains == Ranking::StraightFlush;
    const bool wants_a_neighbour =
        clause.operation == Operation::CopyNext || clause.operation == Operation::DestroyNext;
    const std::array clashes{
        Clash{must_bust && total.most <= twenty_one, "outcomes", "max_total"},
        Clash{!may_end(Outcome::Bust) && total.least > highest_setting("bust_limit"), "outcomes", "min_total"},
        Clash{is_21 && total.least > twenty_one, "contains", "min_total"},
        Clash{is_21 && total.most < twenty_one, "contains", "max_total"},
        Clash{is_21 && must_bust, "contains", "outcomes"},
        Clash{is_21 && needs(Fact::WantedTotal), "contains", "wanted_total"},
        Clash{is_blackjack && cards.least > 2, "contains", "min_cards"},
        Clash{is_blackjack && needs(Fact::Doubled), "contains", "doubled"},
        Clash{is_blackjack && needs(Fact::Rising), "contains", "rising"},
        Clash{is_blackjack && needs(Fact::Falling), "contains", "falling"},
        // A flush may go by colour, and so hold two suits.
        Clash{(is_flush || is_blackjack) && suits.least > 2, "contains", "min_suits"},
        Clash{suits.least > cards.most, "min_suits", "max_cards"},
        Clash{needs(Fact::Rising) && needs(Fact::Falling), "rising", "falling"},
        Clash{needs(Fact::Soft) && must_bust, "soft", "outcomes"},
        Clash{needs(Fact::Soft) && total.most < ace_counted_high, "soft", "max_total"},
        Clash{needs(Fact::Close) && must_bust, "close", "outcomes"},
        Clash{needs(Fact::Close) && needs(Fact::DealerBust), "close", "dealer_bust"},
        Clash{needs(Fact::DealerBust) && !may_end(Outcome::Win) && !may_end(Outcome::Bust), "dealer_bust", "outcomes"},
        Clash{needs(Fact::DealerBust) && when.range_of(Measure::DealerTotal).most < twenty_one, "dealer_bust",
              "max_dealer_total"},
        Clash{needs(Fact::FirstHand) && needs(Fact::Repeats), "first_hand", "repeats"},
        Clash{wants_a_neighbour && when.forbidden.contains(Fact::HasNeighbour), "has_neighbour", "do"},
    };
    for (const Clash& clash : clashes) {
        if (clash.found) return Flaw{FlawKind::Contradiction, clash.key, clash.other};
    }
    return std::nullopt;
}

/// A key that asks for something which is not there when the trigger fires.
std::optional<Flaw> flaw_in_timing(const Clause& clause, ClauseOwner owner) {
    const bool has_no_hand =
        SmallSet<Trigger>{Trigger::TableStart, Trigger::Reroll, Trigger::Lesson}.contains(clause.trigger);
    const bool is_unfinished =
        has_no_hand || SmallSet<Trigger>{Trigger::Hit, Trigger::Discard, Trigger::Trick}.contains(clause.trigger);
    // A hit can end the round, and a trick or a lesson can come after it, with the dealer's cards still on the felt.
    const bool dealer_has_yet_to_play =
        SmallSet<Trigger>{Trigger::TableStart, Trigger::Reroll, Trigger::Discard}.contains(clause.trigger);
    for (const ConditionPart& part : parts_of(clause.condition)) {
        const Condition& asked = part.alone;
        const auto needs_any = [&](SmallSet<Fact> facts) { return !(asked.required & facts).empty(); };
        const auto needs_some = [&](Measure measure) { return asked.range_of(measure).least > 0; };
        const bool asks_of_dealer = needs_any({Fact::DealerBust, Fact::Close}) || needs_some(Measure::DealerTotal);
        const bool asks_of_hand =
            asked.contains || needs_some(Measure::Total) || needs_some(Measure::CardCount) ||
            needs_some(Measure::SuitCount) ||
            needs_any({Fact::Doubled, Fact::Split, Fact::Soft, Fact::Rising, Fact::Falling, Fact::WantedTotal});
        if (is_unfinished && !asked.outcomes.empty()) return Flaw{FlawKind::NoOutcome, part.key};
        if (dealer_has_yet_to_play && asks_of_dealer) return Flaw{FlawKind::NoDealerTotal, part.key};
        if (has_no_hand && asks_of_hand) return Flaw{FlawKind::NoHand, part.key};
        if (owner == ClauseOwner::Dealer && (needs_any({Fact::HasNeighbour}) || needs_some(Measure::Growth)))
            return Flaw{FlawKind::NotAJoker, part.key};
    }
    return std::nullopt;
}

std::optional<Flaw> flaw_in_amount(const Clause& clause, const Clauses& all) {
    const auto waits_for_growth = [](const Clause& each) { return each.condition.range_of(Measure::Growth).least > 0; };
    const auto starts_growth = [&](const Clause& each) {
        return each.operation == Operation::Grow && !waits_for_growth(each) &&
               (each.base > Decimal{} || (each.per != Per::Growth && each.amount > Decimal{}));
    };
    const Amount amount = traits(clause.operation).amount;
    const bool is_idle = clause.per == Per::Once
                             ? changes_nothing(clause.operation, clause.amount)
                             : clause.amount == Decimal{} && changes_nothing(clause.operation, clause.base);
    if ((amount == Amount::Whole || amount == Amount::Fraction) && is_idle) return Flaw{FlawKind::NoEffect, "amount"};
    if (std::ranges::any_of(all, starts_growth)) return std::nullopt;
    if (clause.per == Per::Growth) return Flaw{FlawKind::GrowthNeverGained, "per"};
    if (waits_for_growth(clause)) return Flaw{FlawKind::GrowthNeverGained, "min_growth"};
    if (clause.operation == Operation::Reset) return Flaw{FlawKind::GrowthNeverGained, "reset"};
    return std::nullopt;
}

}  // namespace

std::optional<Flaw> flaw_in(const Clause& clause, const Clauses& all, ClauseOwner owner) {
    if (auto flaw = flaw_in_timing(clause, owner)) return flaw;
    if (auto flaw = flaw_in_bounds(clause.condition)) return flaw;
    if (auto flaw = contradiction_in(clause)) return flaw;
    return flaw_in_amount(clause, all);
}

}  // namespace jokerjack
