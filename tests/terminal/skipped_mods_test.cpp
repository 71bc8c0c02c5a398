#include "call.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

TEST(SkippedMod, IsNamedInEveryResultThatItWouldHaveChanged) {
    const Scratch folder;
    const std::string broken = " --mod " + in_quotes(write_mod(folder / "broken", joker_toml() + "colour = 1\n"));
    const std::string commands[] = {"runs --bot novice --runs 1", "list", "score --hand 'KS 7H'", "play --seed a",
                                    "check " + in_quotes(garden_mod())};
    for (const std::string& command : commands) {
        EXPECT_TRUE(says(call_pinned(command + broken).out, "The mod 'broken' is missing from what follows"))
            << command;
        const storage::Node skipped = call_pinned(command + broken + " --json").json(0)["skipped_mods"].items()[0];
        EXPECT_EQ(skipped["name"].text(), "broken");
        EXPECT_TRUE(says(skipped["cause"].text(), "unknown key 'colour'"));
        EXPECT_EQ(call_pinned(command + " --json").json(0).find("skipped_mods"), nullptr);
    }
}

}  // namespace
}  // namespace jokerjack::test
