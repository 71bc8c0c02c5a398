#pragma once

#include <vector>

#include "form.hpp"
#include "jokerjack/domain/scoring/joker.hpp"

// The clauses and bent rules that content of several kinds is made of.
namespace jokerjack::storage {

inline constexpr int largest_amount = 1'000'000;
inline constexpr int largest_count = 1000;
/// With these limits, scoring a hand takes a bounded number of steps whatever the content.
inline constexpr std::size_t most_clauses = 8;
inline constexpr int most_echoing_clauses = 2;

/// Who has a clause or bends a rule, which decides what is allowed.
enum class Owner : std::uint8_t { Joker, Boss, Perk, Setup };

inline Decimal read_amount(const Node& node) {
    return node.decimal({}, Decimal::whole(largest_amount));
}

Condition read_condition(const Node& node, Problems& problems);
std::vector<Clause> read_clauses(Form& form, Owner owner);
/// The form's `set`, `add` and `times`, in that order.
RuleChanges read_rule_changes(Form& form, Owner owner);

}  // namespace jokerjack::storage
