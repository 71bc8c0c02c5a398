#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "jokerjack/domain/run/content.hpp"

// What a description may refer to. Both the check of a mod and the wording go by this, so they cannot disagree.
namespace jokerjack::storage {

/// Stands for an item's whole effect, put into words from its rules.
inline constexpr std::string_view effect_placeholder = "{effect}";

struct Figure {
    std::string_view name;  ///< It outlives the figure, so it may be kept.
    WideDecimal value;
};

/// The first of several with one name counts, so an earlier clause takes precedence.
std::vector<Figure> figures_of(const RuleChanges& changes, std::span<const Clause> clauses = {},
                               std::int64_t growth = 0);
/// Only of the parts that it has.
std::vector<Figure> figures_of(const FavourSpec& favour);

/// The wanted rank, suit or total that the clauses ask about. Each is a placeholder of the fact's name.
SmallSet<Fact> wanted_by(std::span<const Clause> clauses);

/// Every name that some clause could supply.
std::vector<std::string_view> clause_placeholders();

}  // namespace jokerjack::storage
