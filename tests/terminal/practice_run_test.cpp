// A run that starts with --jokers or --boss.

#include "call.hpp"
#include "support/scratch.hpp"

namespace jokerjack::test {
namespace {

TEST(PracticeRun, LeavesTheDataDirectoryAsItWas) {
    const Scratch data;
    const std::string there = "play --json --data-dir " + in_quotes(data.path());
    ASSERT_EQ(call(there + " --seed kept").status, 0);
    const auto before = files_under(data.path());
    for (const char* flags : {" --boss purist", " --new --jokers encore"}) {
        EXPECT_TRUE(call(there + flags + " --moves stay").json(0)["practice"].flag()) << flags;
        EXPECT_EQ(files_under(data.path()), before) << flags;
    }
}

}  // namespace
}  // namespace jokerjack::test
