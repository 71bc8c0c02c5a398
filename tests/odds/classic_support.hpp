#pragma once

#include "jokerjack/odds/advice.hpp"
#include "support/script.hpp"

namespace jokerjack::test::classic {

/// Divides the size of the tests that take a while, under the sanitizers.
#ifdef __SANITIZE_ADDRESS__
inline constexpr int classic_slowdown = 10;
#else
inline constexpr int classic_slowdown = 1;
#endif

/// A table with these cards dealt, in dealing order, and these moves played.
inline ClassicTable classic_position(const TableRules& rules, std::string_view cards, std::string_view moves = "",
                                     Decimal bankroll = starting_bankroll) {
    ClassicTable table(rules, {"odds"}, bankroll);
    EXPECT_FALSE(table.stack(patterns(cards)));
    EXPECT_TRUE(table.apply(rules.bets ? Command(PlaceBet{Decimal::whole(10)}) : Command(Deal{})).allowed());
    for (const std::string& move : text::split(moves, U","))
        EXPECT_TRUE(table.apply(command_of(move)).allowed()) << move;
    return table;
}

/// Every classic option at a value of its own choosing.
inline TableRules random_classic_rules(Random& random) {
    TableRules rules;
    for (const Option& option : options_for(Mode::Classic)) {
        const std::int64_t step = option.kind == OptionKind::Fraction ? Decimal::scale / 4 : Decimal::scale;
        const auto steps = static_cast<std::size_t>((option.most - option.least).millionths() / step);
        const auto chosen = static_cast<std::int64_t>(random.below(steps + 1));
        option.set(rules, option.least + Decimal::from_millionths(chosen * step));
    }
    return rules;
}

inline std::string advised_moves(const odds::Advice& advice) {
    std::vector<std::string_view> names;
    for (const Action action : all<Action>()) {
        if (advice.find({action}) != nullptr) names.push_back(name_of(action));
    }
    return text::join(names, " ");
}

}  // namespace jokerjack::test::classic
