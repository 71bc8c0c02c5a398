#pragma once

#include <span>
#include <string>
#include <string_view>

#include "jokerjack/domain/round/options.hpp"
#include "jokerjack/storage/json.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack::storage {

class Problems;

struct TableSpec {
    std::string id;    ///< What its tally is kept under.
    std::string name;  ///< Empty for a table of ours, whose name is translated.
    TableRules rules;

    bool operator==(const TableSpec&) const = default;
};

inline constexpr int table_format = 1;

Mode table_mode(const Node& file);
/// Options that the file leaves out keep their values in `defaults`.
TableSpec read_table(const Node& file, std::string id, TableRules defaults);
TableSpec read_table(const Node& file, std::string id, TableRules defaults, Problems& problems);
/// The `mode` and options among a table's keys. The caller reads the `other_keys`.
TableRules read_options(const Node& table, TableRules defaults, std::span<const std::string_view> other_keys,
                        Problems& problems);
/// Every option of the table, as `rules_from_json` reads them.
Json to_json(const TableRules& rules);
TableRules rules_from_json(const Node& node);
/// The option that this entry's key names.
const Option& read_option(const Node& entry, Mode mode);
Decimal read_option_value(const Node& entry, const Option& option);
/// Applies a `KEY=VALUE` from the command line.
void apply_setting(TableRules& rules, std::string_view assignment);
/// Applies them all, and then checks that the options fit together.
void apply_settings(TableRules& rules, std::span<const std::string> assignments);

}  // namespace jokerjack::storage
