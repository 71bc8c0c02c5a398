#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "support/shipped.hpp"
#include "target.hpp"

void jokerjack::fuzz::take(std::string_view bytes) {
    using namespace storage;
    const Node file = parse_toml(bytes, "table.toml");
    const bool is_run = table_mode(file) == Mode::Run;
    const TableRules rules = read_table(file, "own", test::rules_of(is_run ? "run" : "casino")).rules;
    require(must_read([&] { return rules_from_json(parse_json(to_json(rules).text(), "rules")); }) == rules,
            "the rules changed on being saved");
    if (is_run) {
        play_on(Run(test::shipped().content(), rules, {}), 20);
    } else {
        play_on(ClassicTable(rules, {}), 20);
    }
}
