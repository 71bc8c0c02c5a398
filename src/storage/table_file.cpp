#include "jokerjack/storage/table_file.hpp"

#include <vector>

#include "fields.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr std::size_t longest_table_name = 30;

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
    std::vector<std::string_view> keys;
    for (const Option& option : options_for(mode)) keys.push_back(option.key);
    entry.fail("unknown option " + text::quote(entry.key) + "." + text::suggestion(entry.key, keys));
}

Decimal read_option_value(const Node& entry, const Option& option) {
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

TableSpec read_table(const Node& file, std::string id, TableRules defaults) {
    if (file.entries().empty()) file.fail("sets no option");
    if (file.find("format") != nullptr) check_format(file, table_format);
    TableSpec table{std::move(id), {}, defaults};
    table.rules.mode = table_mode(file);
    for (const Node& entry : file.entries()) {
        if (entry.key == "name") {
            table.name = text::trim(text::one_line(entry.text()));
            if (text::decode(table.name).size() > longest_table_name) {
                entry.fail("'name' is longer than " + std::to_string(longest_table_name) + " characters");
            }
        } else if (entry.key != "mode" && entry.key != "format") {
            set_option(table.rules, entry);
        }
    }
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
    Node entry{.kind = Node::Kind::Value, .file = std::make_shared<const std::string>("--set")};
    if (equals == std::string_view::npos) entry.fail(text::quote(assignment) + " is not of the form KEY=VALUE");
    entry.key = text::normalise(assignment.substr(0, equals));
    entry.value = assignment.substr(equals + 1);
    set_option(rules, entry);
}

}  // namespace jokerjack::storage
