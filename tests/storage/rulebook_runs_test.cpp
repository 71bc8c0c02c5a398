// Runs that the bots played under each released rulebook. The same moves must reach the same states for good.

#include <gtest/gtest.h>

#include "jokerjack/storage/json.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "support/state_text.hpp"

namespace jokerjack::test {
namespace {

/// A line has the seed, deck, stake, experience and moves. A move that ends a table is followed by `=` and a digest of
/// every state since the last such move.
void expect_same_run(const std::string& line, const storage::Resources& rulebook) {
    const std::vector<std::string> fields = text::split(line, U"\t");
    const RunSetup setup{fields.at(1), std::stoi(fields.at(2)), std::stoi(fields.at(3))};
    jokerjack::Run run(rulebook.content(), rulebook.table("run").rules, {fields.at(0)}, {}, setup);
    std::string states;
    for (const std::string& entry : text::split(fields.at(4), U",")) {
        const std::vector<std::string> parts = text::split(entry, U"=");
        ASSERT_TRUE(run.apply(game::parse_command(parts.at(0))).allowed()) << fields[0] << ": " << entry;
        states += state_text(run);
        if (parts.size() == 1) continue;
        ASSERT_EQ(storage::digest(states).substr(0, parts[1].size()), parts[1]) << fields[0] << ": " << entry;
        states.clear();
    }
    EXPECT_TRUE(run.status().is_over()) << fields[0];
}

TEST(RecordedRuns, OfRulebookOneReachTheSameStates) {
    const auto lines = text::split(content_of(source_directory / "tests/fixtures/rulebook-1/runs.tsv"), U"\n");
    EXPECT_EQ(lines.size(), 320U);
    for (const std::string& line : lines) expect_same_run(line, shipped());
}

TEST(RecordedRuns, OfRulebookTwoReachTheSameStates) {
    const auto lines = text::split(content_of(source_directory / "tests/fixtures/rulebook-2/runs.tsv"), U"\n");
    EXPECT_EQ(lines.size(), 120U);
    for (const std::string& line : lines) expect_same_run(line, shipped(2));
}

}  // namespace
}  // namespace jokerjack::test
