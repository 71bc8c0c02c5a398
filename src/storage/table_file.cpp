#include "jokerjack/storage/table_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "fields.hpp"
#include "jokerjack/storage/problems.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr std::size_t longest_table_name = 30;

/// "3:2", as it is printed on a felt.
Decimal read_ratio(const Node& entry, const Option& option) {
    constexpr Decimal largest_term = Decimal::whole(1000);
    const std::size_t colon = entry.value.find(':');
    const std::optional<Decimal> win = Decimal::parse(text::trim(entry.value.substr(0, colon)));
    const std::optional<Decimal> stake = Decimal::parse(text::trim(entry.value.substr(colon + 1)));
    if (win && stake && *win >= Decimal{} && *stake > Decimal{} && std::max(*win, *stake) <= largest_term) {
        const auto [millionths, rest] = std::lldiv(win->millionths() * Decimal::scale, stake->millionths());
        if (rest == 0 && millionths <= option.most.millionths()) return Decimal::from_millionths(millionths);
    }
    entry.fail(text::quote(entry.key) + " must be a ratio such as 3:2, which comes to at most " +
               option.most.to_string() + " with at most six decimals, not " + text::quote(entry.value));
}

/// "75%"
Decimal read_percentage(const Node& entry) {
    const std::string typed = text::trim(entry.value);
    const std::optional<Decimal> percent = Decimal::parse(text::trim(typed.substr(0, typed.size() - 1)));
    if (!percent || *percent < Decimal{} || *percent > Decimal::whole(100) || percent->millionths() % 100 != 0) {
        entry.fail(text::quote(entry.key) + " must be from 0% to 100% with at most four decimals, not " +
                   text::quote(entry.value));
    }
    return Decimal::from_millionths(percent->millionths() / 100);
}

void check_bet_limits(const BetRules& rules, const Node& blamed) {
    if (rules.max_bet == 0 || rules.min_bet <= rules.max_bet) return;
    blamed.fail("'min_bet' is " + std::to_string(rules.min_bet) + ", which is more than the 'max_bet' of " +
                std::to_string(rules.max_bet));
}

Node set_flag() {
    return {.kind = Node::Kind::Value, .file = std::make_shared<const std::string>("--set")};
}

void set_option(TableRules& rules, const Node& entry) {
    const Option& option = read_option(entry, rules.mode);
    option.set(rules, read_option_value(entry, option));
}

}  // namespace

const Option& read_option(const Node& entry, Mode mode) {
    if (const Option* option = find_option(mode, entry.key)) return *option;
    if (find_option(mode == Mode::Run ? Mode::Classic : Mode::Run, entry.key) != nullptr) {
        entry.fail("the option " + text::quote(entry.key) + " does not apply to a " + std::string(name_of(mode)) +
                   " table");
    }
    std::vector<std::string_view> known;
    for (const Option& option : options_for(mode)) known.push_back(option.key);
    entry.fail("unknown option " + text::quote(entry.key) + "." + text::suggestion(entry.key, known));
}

Decimal read_option_value(const Node& entry, const Option& option) {
    if (option.key == "natural_pays" && entry.text().find(':') != std::string::npos) return read_ratio(entry, option);
    if (option.key == "penetration" && text::trim(entry.text()).ends_with('%')) return read_percentage(entry);
    if (option.kind == OptionKind::Fraction) return entry.decimal(option.least, option.most);
    if (option.kind == OptionKind::Whole) {
        return Decimal::whole(entry.whole(option.least.whole_part(), option.most.whole_part()));
    }
    return Decimal::whole(static_cast<std::int64_t>(entry.choice(option.choices)));
}

Mode table_mode(const Node& file) {
    const Node* mode = file.find("mode");
    return mode == nullptr ? Mode::Classic : mode->choice<Mode>();
}

TableRules read_options(const Node& table, TableRules defaults, std::span<const std::string_view> other_keys,
                        Problems& problems) {
    // With a misspelt mode, there is no telling which options apply.
    if (!problems.attempt([&] { defaults.mode = table_mode(table); })) return defaults;
    for (const Node& entry : table.entries()) {
        if (entry.key == "mode" || std::ranges::count(other_keys, entry.key) > 0) continue;
        problems.attempt([&] {
            const bool is_option =
                find_option(Mode::Run, entry.key) != nullptr || find_option(Mode::Classic, entry.key) != nullptr;
            const std::string nearest =
                is_option ? "" : text::suggestion(entry.key, other_keys) + text::suggestion(entry.key, ids("mode"));
            if (!nearest.empty()) entry.fail("unknown key " + text::quote(entry.key) + "." + nearest);
            set_option(defaults, entry);
        });
    }
    const Node* limit = table.find("max_bet");
    problems.attempt([&] { check_bet_limits(defaults, limit != nullptr ? *limit : table); });
    return defaults;
}

TableSpec read_table(const Node& file, std::string id, TableRules defaults, Problems& problems) {
    if (file.entries().empty()) problems.add(file, "sets no option");
    if (file.find("format") != nullptr) problems.attempt([&] { check_format(file, table_format); });
    TableSpec table{std::move(id), {}, read_options(file, defaults, ids("name", "format"), problems)};
    problems.attempt([&] {
        const Node* name = file.find("name");
        if (name == nullptr) return;
        table.name = text::trim(text::one_line(name->text()));
        if (text::decode(table.name).size() > longest_table_name) {
            name->fail("'name' is longer than " + std::to_string(longest_table_name) + " characters");
        }
    });
    return table;
}

TableSpec read_table(const Node& file, std::string id, TableRules defaults) {
    Problems problems(1);
    TableSpec table = read_table(file, std::move(id), defaults, problems);
    problems.throw_first();
    return table;
}

Json to_json(const TableRules& rules) {
    Json json{{"mode", name_of(rules.mode)}};
    for (const Option& option : options_for(rules.mode)) {
        const Decimal value = option.get(rules);
        json.add(option.key, option.kind == OptionKind::Choice ? Json(option.show(value))
                             : option.kind == OptionKind::Flag ? Json(value == one)
                                                               : Json(value));
    }
    return json;
}

TableRules rules_from_json(const Node& node) {
    // A file from before an option was added lacks it. That will do only where the default is a value it can take.
    const TableRules rules = read_table(node, {}, {}).rules;
    for (const Option& option : options_for(rules.mode)) {
        const Decimal value = option.get(rules);
        if (value < option.least || value > option.most) node.fail(text::quote(option.key) + " is missing");
    }
    return rules;
}

void apply_setting(TableRules& rules, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    Node entry = set_flag();
    if (equals == std::string_view::npos) entry.fail(text::quote(assignment) + " is not of the form KEY=VALUE");
    entry.key = text::normalise(assignment.substr(0, equals));
    entry.value = assignment.substr(equals + 1);
    set_option(rules, entry);
}

void apply_settings(TableRules& rules, std::span<const std::string> assignments) {
    for (const std::string& assignment : assignments) apply_setting(rules, assignment);
    check_bet_limits(rules, set_flag());
}

}  // namespace jokerjack::storage
