#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/round/table_rules.hpp"

namespace jokerjack {

enum class OptionKind : std::uint8_t { Flag, Whole, Fraction, Choice };

/// A member of TableRules under its name in files. Every value passes as a Decimal: a flag is 0 or
/// 1, and a choice is its place in the list.
struct Option {
    std::string_view key;
    SmallSet<Mode> modes;
    OptionKind kind{};
    Decimal least;
    Decimal most;
    std::span<const std::string_view> choices;
    Decimal (*get)(const TableRules&) = nullptr;
    void (*set)(TableRules&, Decimal) = nullptr;

    [[nodiscard]] std::string show(Decimal value) const;
};

std::span<const Option> options_for(Mode mode);
const Option* find_option(Mode mode, std::string_view key);

/// How a joker, boss, perk, deck or stake bends one rule.
struct RuleChange {
    enum class How : std::uint8_t { Set, Add, Times };
    const Option* option = nullptr;
    Decimal value;
    How how = How::Set;

    /// The result is kept within the option's range, however many changes pile up.
    void apply_to(TableRules& rules) const;
};
constexpr auto names(RuleChange::How /*tag*/) {
    return ids("set", "add", "times");
}

using RuleChanges = std::vector<RuleChange>;
void bend(TableRules& rules, const RuleChanges& changes);

}  // namespace jokerjack
