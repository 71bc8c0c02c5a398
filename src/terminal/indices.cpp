#include "indices.hpp"

#include <cmath>
#include <iomanip>
#include <ostream>

#include "jokerjack/storage/count_file.hpp"
#include "odds_figures.hpp"
#include "progress_bar.hpp"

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

void print_indices(std::ostream& out, const odds::Indices& found, const TableRules& rules, const CountSystem& system) {
    out << system.name << ", by the " << kind_of_count(system)
        << (system.is_balanced() ? ", rounded down"
                                 : ", which starts at " + signed_count(system.initial_count(rules.decks)))
        << ". Counts from " << signed_count(found.lowest) << " to " << signed_count(found.highest)
        << " were searched.\n";
    if (found.insurance) out << "Insure at " << signed_count(*found.insurance) << " and above.\n";
    if (!found.insurance) out << "Never insure.\n";
    if (found.indices.empty()) {
        out << "No such count changes basic strategy.\n";
        return;
    }
    const auto row = [&out](std::string_view hand, std::string_view dealer, std::string_view at, std::string_view move,
                            std::string_view below, std::string_view gain) {
        out << std::left << std::setw(9) << hand << std::right << std::setw(6) << dealer << std::setw(7) << at << "  "
            << std::left << std::setw(14) << move << std::setw(10) << below << std::right << std::setw(6) << gain
            << '\n';
    };
    out << '\n';
    row("Hand", "Dealer", "Count", "At or above", "Below", "Gain");
    for (const odds::Index& index : found.indices) {
        row(index_hand(index), index_card(index.dealer), signed_count(index.at), name_of(index.move),
            name_of(index.below), game::show_rounded(index.gain * 1e6, 0));
    }
    out << "\nThe gain over basic strategy is a rough one, in units for a million rounds at a flat bet.\n"
           "Where a hand has several rows, surrender comes first, then split, then double.\n";
}

}  // namespace

odds::Indices indices_with_progress(const Invocation& call, const TableRules& rules, const CountSystem& system) {
    constexpr std::int64_t steps = 100;
    ProgressBar bar(call.streams.error, steps);
    return *odds::compute_indices(rules, system, call.flags.threads, {},
                                  [&bar](double share) { bar.show(std::llround(share * steps)); });
}

std::string kind_of_count(const CountSystem& system) {
    return system.is_balanced() ? "true count" : "running count";
}

int list_indices(const Invocation& call) {
    const TableRules rules = classic_rules(call, "indices");
    const CountSystem system = storage::count_system(call.resources, call.flags.count.value_or("hi-lo"));
    const odds::Indices found = indices_with_progress(call, rules, system);
    if (call.flags.json) {
        call.print(indices_json(found, rules, system));
    } else {
        print_indices(call.streams.out, found, rules, system);
    }
    return 0;
}

}  // namespace jokerjack::terminal
