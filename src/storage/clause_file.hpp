#pragma once

#include <vector>

#include "jokerjack/domain/scoring/joker.hpp"
#include "jokerjack/storage/node.hpp"

// The clauses and bent rules that content of several kinds is made of.
namespace jokerjack::storage {

inline constexpr int largest_amount = 1'000'000;
inline constexpr int largest_count = 1000;
/// With this limit, scoring a hand takes a bounded number of steps whatever the content.
inline constexpr std::size_t most_clauses = 8;

inline Decimal read_amount(const Node& node) {
    return node.decimal({}, Decimal::whole(largest_amount));
}

std::vector<Clause> read_clauses(const Node& owner);
/// The owner's `set`, `add` and `times`, in that order.
RuleChanges read_rule_changes(const Node& owner);

}  // namespace jokerjack::storage
