#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "jokerjack/domain/scoring/primitives.hpp"
#include "jokerjack/domain/scoring/ranking.hpp"

namespace jokerjack {

struct Range {
    int least = 0;
    int most = std::numeric_limits<int>::max();

    [[nodiscard]] constexpr bool contains(std::int64_t value) const {
        return value >= least && (value <= most || most == Range{}.most);
    }
    bool operator==(const Range&) const = default;
};

struct Bound {
    Measure measure{};
    Range range;

    bool operator==(const Bound&) const = default;
};

/// Holds when every part that is given holds.
struct Condition {
    std::optional<Suit> suit;
    SmallSet<Rank> ranks;
    std::optional<bool> enhanced;

    std::optional<Ranking> contains;
    SmallSet<Outcome> outcomes;
    std::vector<Bound> bounds;
    SmallSet<Fact> required;
    SmallSet<Fact> forbidden;

    [[nodiscard]] bool is_about_a_card() const {
        return suit || !ranks.empty() || enhanced || !(required & card_facts).empty() ||
               !(forbidden & card_facts).empty();
    }
    [[nodiscard]] bool minds(Fact fact) const { return required.contains(fact) || forbidden.contains(fact); }
    /// The widest one if it is not given.
    [[nodiscard]] Range range_of(Measure measure) const;
    bool operator==(const Condition&) const = default;
};

/// On the trigger, if the condition holds, do the operation.
struct Clause {
    Trigger trigger{};
    Condition condition;
    Operation operation{};
    Decimal amount;
    Per per = Per::Once;
    Decimal base;    ///< What an amount that scales starts from.
    int one_in = 1;  ///< The chance that it acts.
    CardChange into;

    /// The amount for `count` units of `per`. Only money can be taken away.
    [[nodiscard]] WideDecimal value(std::int64_t count) const {
        if (per == Per::Once) return amount;
        const auto scaled = WideDecimal::from_millionths(base.millionths() + Wide{amount.millionths()} * count);
        return traits(operation).role == Role::Money ? scaled : std::max(scaled, WideDecimal{});
    }
};

/// What some clauses add up to, so that a search need not read them through for every hand.
struct Summary {
    Interests minds;
    SmallSet<Role> roles;
    SmallSet<Trigger> triggers;
    /// For each outcome, those that a clause treats otherwise.
    EnumMap<Outcome, SmallSet<Outcome>> told_from;

    Summary& operator|=(const Summary& other) {
        minds |= other.minds;
        roles |= other.roles;
        triggers |= other.triggers;
        for (const Outcome outcome : all<Outcome>()) told_from[outcome] |= other.told_from[outcome];
        return *this;
    }
};

/// The clauses of one joker or boss, in the order in which they act.
class Clauses {
public:
    Clauses() = default;
    Clauses(std::vector<Clause> clauses);
    Clauses(std::initializer_list<Clause> clauses) : Clauses(std::vector(clauses)) {}

    [[nodiscard]] const Clause* begin() const { return clauses_.data(); }
    [[nodiscard]] const Clause* end() const { return clauses_.data() + clauses_.size(); }
    const Clause& operator[](std::size_t index) const { return clauses_.at(index); }
    [[nodiscard]] std::size_t size() const { return clauses_.size(); }
    [[nodiscard]] bool empty() const { return clauses_.empty(); }
    [[nodiscard]] const Summary& summary() const { return summary_; }

private:
    std::vector<Clause> clauses_;
    Summary summary_;
};

}  // namespace jokerjack
