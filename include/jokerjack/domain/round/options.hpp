#pragma once

#include <span>
#include <string>
#include <string_view>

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

/// How a joker or a boss bends one rule.
struct RuleChange {
    const Option* option = nullptr;
    Decimal value;
    bool relative = false;  ///< Adds the value instead of setting it.

    /// The result is kept within the option's range, however many changes pile up.
    void apply_to(TableRules& rules) const;
};

}  // namespace jokerjack
