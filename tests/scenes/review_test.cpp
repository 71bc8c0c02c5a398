#include <gtest/gtest.h>

#include <regex>

#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

testing::AssertionResult shows_like(const Rig& rig, const std::string& pattern) {
    std::string words;
    for (const std::string& text : rig.client->canvas().texts()) words += text + "\n";
    if (std::regex_search(words, std::regex(pattern))) return testing::AssertionSuccess();
    return testing::AssertionFailure() << words;
}

TEST(ReviewScreen, ARunIsCountedInTablesAndAMistakeByTheChanceBeforeAndAfter) {
    Rig rig(pinned());
    TableRules rules = rules_of("run");
    rules.hands = 2;
    rig.launch_run(rules, "demo");
    while (!rig.usable("run-lost")) rig.click(rig.usable("hit") ? "hit" : rig.default_control());
    for (const char* id : {"run-lost", "review"}) rig.must_click(id);
    rig.await_coach();
    EXPECT_TRUE(shows_like(rig, R"(Your choices cost you 0\.\d\d tables)"));
    EXPECT_TRUE(shows_like(rig, R"(Table 1: your chance to clear it fell from \d+% to \d+%)"));
}

TEST(ReviewScreen, AClassicMistakeIsAShareOfItsBetOrOfAPoint) {
    for (const auto& [table, unit] : {std::pair{"duel", "a point"}, {"casino", "a bet of 10"}}) {
        Rig rig;
        game::TableSpec spec = shipped().table(table);
        spec.rules.decks = spec.rules.max_hands = 1;
        rig.launch_classic(spec, "10 9 10 8 10");
        for (const char* id : {"deal", "hit", "pause", "main-menu"}) rig.must_click(id);
        rig.await_coach();
        EXPECT_TRUE(shows_like(rig, std::string(R"(Round 1: cost [\d.]+% of )") + unit));
    }
}

}  // namespace
}  // namespace jokerjack::test
