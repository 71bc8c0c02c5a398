#include "jokerjack/storage/school_record.hpp"

#include "fields.hpp"

namespace jokerjack::storage {

Json to_json(const SchoolRecord& record) {
    Json ramps = Json::object();
    for (const auto& [count, ramp] : record.ramps) ramps.add(count, ramp);
    Json hands = Json::object();
    for (const auto& [hand, standing] : record.hands) hands.add(hand, standing);
    // A list, since a table's id may be any text and a key is read in lower case.
    const Json steps = Json::list(record.steps, [](const auto& kept) {
        const auto& [id, step] = kept;
        return Json{{"id", id}, {"tries", step.tries}, {"best", step.best}, {"passed", step.passed}};
    });
    return {{"table", record.table}, {"count", record.count}, {"pace", record.pace}, {"bankroll", record.bankroll},
            {"ramps", ramps},        {"steps", steps},        {"hands", hands}};
}

SchoolRecord read_school_record(const Node& node) {
    SchoolRecord record{.table = node["table"].text(),
                        .count = node["count"].text(),
                        .pace = node["pace"].integer(SchoolRecord::slowest_pace, SchoolRecord::fastest_pace),
                        .bankroll = node["bankroll"].integer(1, SchoolRecord::largest_bankroll)};
    for (const Node& ramp : node["ramps"].entries()) record.ramps[ramp.key] = ramp.text();
    for (const Node& step : node["steps"].items())
        record.steps[step["id"].text()] = {read_count(step["tries"]), step["best"].integer(0, 100),
                                           step["passed"].flag()};
    for (const Node& hand : node["hands"].entries())
        record.hands[hand.key] = hand.integer(SchoolRecord::lowest_standing, SchoolRecord::highest_standing);
    return record;
}

}  // namespace jokerjack::storage
