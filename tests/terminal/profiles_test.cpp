#include "call.hpp"

namespace jokerjack::test {
namespace {

class ProfilesAsText : public testing::Test {
protected:
    [[nodiscard]] Reply here(const std::string& command, const std::string& input = "") const {
        return call(command + " --data-dir " + in_quotes(folder), input);
    }

    Scratch folder;
};

TEST_F(ProfilesAsText, PlayMakesAnUnknownOneAndReturnsToIt) {
    EXPECT_TRUE(says(here("play --profile Ann --seed hers").error, "no profile named 'Ann', so it has been made"));
    EXPECT_EQ(here("play --profile 'profile 1' --seed his").error, "");
    EXPECT_EQ(here("play --json").last_json()["seed"].text(), "his");
    EXPECT_EQ(here("play --json --profile ANN").last_json()["seed"].text(), "hers");
    EXPECT_EQ(here("profiles").out,
              "Profile 1: 0 runs, 0 won, bankroll 1,000, now at ante 1\n"
              "Ann (opens next): 0 runs, 0 won, bankroll 1,000, now at ante 1\n");
    expect_refused(here("play --profile="), "cannot be empty");
    expect_refused(call("play --profile Ann"), "--profile needs --data-dir");
}

TEST_F(ProfilesAsText, AreMadeRenamedExportedImportedAndDeleted) {
    const std::string file = in_quotes(folder / "ann");
    for (const std::string& command : std::vector<std::string>{"make [a,b]", "rename [A,B] ../Ann",
                                                               "export ../ann " + file, "import " + file + " Bo"})
        EXPECT_EQ(here("profiles " + command).error, "") << command;

    for (const char* answer : {"", "no\n", "yesterday\n"})
        expect_refused(here("profiles delete Bo", answer), "nothing was deleted");
    EXPECT_TRUE(says(here("profiles delete Bo", " Yes\r\n").out, "Deleted the profile 'Bo'"));
    const storage::Node left = here("profiles delete 'Profile 1' --yes --json").last_json();
    ASSERT_EQ(left["profiles"].items().size(), 1U);
    EXPECT_EQ(left["profiles"].items()[0]["name"].text(), "../Ann");

    expect_refused(here("profiles delete Bo --yes"), "no profile is named 'Bo'. The profiles are '../Ann'.");
    expect_refused(here("profiles make Mary Ann"), "needs quotes");
    expect_refused(here("profiles copy"), "but not 'copy'");
    expect_refused(call("profiles"), "needs --data-dir");
}

}  // namespace
}  // namespace jokerjack::test
