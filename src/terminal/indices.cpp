#include "indices.hpp"

#include <cmath>
#include <ostream>

#include "columns.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "odds_figures.hpp"
#include "progress_bar.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

std::string index_card(int value) {
    return value == 1 ? "A" : std::to_string(value);
}

std::string index_hand(const odds::Index& index) {
    if (index.hand == odds::IndexHand::Pair) return "pair " + index_card(index.total);
    return (index.hand == odds::IndexHand::Soft ? "soft " : "") + std::to_string(index.total);
}

std::string signed_count(int count) {
    return (count > 0 ? "+" : "") + std::to_string(count);
}

storage::Json indices_json(const odds::Indices& found, const TableRules& rules, const CountSystem& system) {
    const auto index_json = [](const odds::Index& index) {
        return storage::Json{{"hand", index_hand(index)},     {"dealer", index_card(index.dealer)},
                             {"move", name_of(index.move)},   {"at", index.at},
                             {"below", name_of(index.below)}, {"gain", index.gain}};
    };
    return {{"count", system.id},
            {"balanced", system.is_balanced()},
            {"initial_count", system.initial_count(rules.decks)},
            {"insurance", found.insurance ? storage::Json(*found.insurance) : storage::Json()},
            {"indices", storage::Json::list(found.indices, index_json)}};
}

std::string index_hand_in_words(const odds::Index& index, const game::Wording& words) {
    if (index.hand == odds::IndexHand::Pair)
        return words("cli.indices.pair", {{"rank", index_card(index.total)}}).plain();
    if (index.hand == odds::IndexHand::Soft) return words("cli.card.soft", {{"total", index.total}}).plain();
    return std::to_string(index.total);
}

void print_indices(const Invocation& call, const odds::Indices& found, const TableRules& rules,
                   const CountSystem& system) {
    const game::Wording words = call.words();
    std::ostream& out = call.streams.out;
    out << prose({words(text::key("cli.indices", by_which_count(system)),
                        {{"system", system.name}, {"start", signed_count(system.initial_count(rules.decks))}}),
                  words("cli.indices.searched",
                        {{"lowest", signed_count(found.lowest)}, {"highest", signed_count(found.highest)}})},
                 words)
        << '\n';
    call.tell(found.insurance ? "cli.indices.insure" : "cli.indices.never-insure",
              {{"count", signed_count(found.insurance.value_or(0))}});
    if (found.indices.empty()) return call.tell("cli.indices.none");

    std::vector<std::vector<std::string>> rows{
        headings("cli.indices", ids("hand", "dealer", "count", "above", "below", "gain"), words)};
    for (const odds::Index& index : found.indices) {
        rows.push_back({index_hand_in_words(index, words), index_card(index.dealer), signed_count(index.at),
                        std::string(name_of(index.move)), std::string(name_of(index.below)),
                        game::show_rounded(index.gain * 1e6, 0)});
    }
    out << '\n';
    print_columns({{7, true}, {6}, {5}, {12, true}, {8, true}, {6}}, rows, out);
    out << '\n';
    call.tell("cli.indices.gain-note");
    call.tell("cli.indices.order-note");
}

}  // namespace

odds::Indices indices_with_progress(const Invocation& call, const TableRules& rules, const CountSystem& system) {
    constexpr std::int64_t steps = 100;
    ProgressBar bar(call.streams.error, steps);
    return *odds::compute_indices(rules, system, call.flags.threads, {},
                                  [&bar](double share) { bar.show(std::llround(share * steps)); });
}

std::string_view by_which_count(const CountSystem& system) {
    return system.is_balanced() ? "by-true-count" : "by-running-count";
}

int list_indices(const Invocation& call) {
    const TableRules rules = classic_rules(call, "indices");
    const CountSystem system = storage::count_system(call.resources, call.flags.count.value_or("hi-lo"));
    const odds::Indices found = indices_with_progress(call, rules, system);
    if (call.flags.json) {
        call.print(indices_json(found, rules, system));
    } else {
        print_indices(call, found, rules, system);
    }
    return 0;
}

}  // namespace jokerjack::terminal
