#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "support/shipped.hpp"

// Seeded random games. No expression draws twice, since compilers differ on the order of arguments.
namespace jokerjack::test {

#if defined(__SANITIZE_ADDRESS__)
inline constexpr bool sanitized = true;
#elif defined(__has_feature)
inline constexpr bool sanitized = __has_feature(address_sanitizer);
#else
inline constexpr bool sanitized = false;
#endif

/// How many times to repeat something: fewer under the sanitizers, which are that much slower.
constexpr int repeats(int optimised) {
    return sanitized ? optimised / 10 : optimised;
}

/// Sets about one option in `one_in` to any value in its range. `left_alone` names options, and last choices.
inline TableRules with_random_options(TableRules rules, Random& random, std::size_t one_in,
                                      std::span<const std::string_view> left_alone = {}) {
    for (const Option& option : options_for(rules.mode)) {
        if (std::ranges::count(left_alone, option.key) > 0 || random.below(one_in) != 0) continue;
        const std::int64_t step = option.kind == OptionKind::Fraction ? Decimal::scale / 8 : Decimal::scale;
        auto steps = static_cast<std::size_t>((option.most - option.least).millionths() / step);
        if (!option.choices.empty() && std::ranges::count(left_alone, option.choices.back()) > 0) --steps;
        const auto taken = static_cast<std::int64_t>(random.below(steps + 1));
        option.set(rules, option.least + Decimal::from_millionths(taken * step));
    }
    return rules;
}

/// In turn: the plain run; random jokers; money and scores that carry random play to the end; and random options.
inline Run random_run(int number, const std::shared_ptr<const Content>& content = shipped().content(),
                      TableRules rules = rules_of("run"), std::span<const std::string_view> left_alone = {}) {
    const Seed seed{"run " + std::to_string(number)};
    Random random(seed, "set-up");
    Jokers jokers;
    const int kind = number % 4;
    for (std::size_t tries = kind == 0 ? 0 : 1 + random.below(5); tries > 0; --tries) {
        const Joker joker{&content->jokers[random.below(content->jokers.size())]};
        if (std::ranges::count(jokers, joker) == 0) jokers.push_back(joker);
    }
    if (kind == 2) {
        rules.starting_money = 200;
        rules.win_scores = rules.push_scores = rules.loss_scores = Decimal::whole(1000);
    }
    RunSetup setup;
    if (kind != 0) {
        setup.deck = content->decks[random.below(content->decks.size())].id;
        setup.stake = 1 + static_cast<int>(random.below(content->stakes.size()));
    }
    return {content, kind == 3 ? with_random_options(rules, random, 3, left_alone) : rules, seed, jokers, setup};
}

/// In turn: the three shipped tables, and then each with random options and a small bankroll.
inline ClassicTable random_table(int number, std::span<const std::string_view> left_alone = {}) {
    const Seed seed{"table " + std::to_string(number)};
    Random random(seed, "set-up");
    const TableRules rules = rules_of(storage::classic_table_ids[static_cast<std::size_t>(number % 3)]);
    if (number % 6 < 3) return {rules, seed};
    TableRules changed = with_random_options(rules, random, 2, left_alone);
    // Limits that so small a bankroll meets.
    changed.min_bet = 1 + (changed.min_bet - 1) % 10;
    if (changed.max_bet > 0) changed.max_bet = changed.min_bet + changed.max_bet % 10;
    return {changed, seed, Decimal::whole(30)};
}

/// Any of the legal commands, which must not be none. Selling and reordering are made rare, or little else would
/// happen.
inline Command any_of(const std::vector<Command>& legal, Random& random) {
    for (;;) {
        const Command& command = legal[random.below(legal.size())];
        const bool tinkers = std::holds_alternative<Sell>(command) || std::holds_alternative<Reorder>(command) ||
                             std::holds_alternative<SellTrick>(command);
        if (!tinkers || random.below(30) == 0) return command;
    }
}

inline Command random_command(const Run& run, Random& random) {
    return any_of(run.legal_commands(), random);
}

inline Command random_command(const ClassicTable& table, Random& random) {
    const Command command = any_of(table.legal_commands(), random);
    if (!std::holds_alternative<PlaceBet>(command)) return command;
    const auto most = static_cast<std::size_t>(std::min<std::int64_t>(table.bankroll().whole_part(), 25));
    const PlaceBet other{Decimal::whole(1 + static_cast<std::int64_t>(random.below(most)))};
    return table.check(other).allowed() ? other : command;
}

inline bool is_over(const Run& run) {
    return run.status().phase == RunPhase::Lost;
}

inline bool is_over(const ClassicTable& /*table*/) {
    return false;
}

}  // namespace jokerjack::test
