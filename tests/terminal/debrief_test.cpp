#include "call.hpp"

namespace jokerjack::test {
namespace {

constexpr std::string_view hopeless =
    "play --seed 1 --set hands=1 --set win_scores=0 --set push_scores=0 --set loss_scores=0";

TEST(Debrief, TheTextGameSaysWhatFellShortAndWhatToTry) {
    const Reply reply = call_pinned(hopeless, "stay\n");
    EXPECT_TRUE(says(reply.out, "150 short. Against the House.\n"));
    EXPECT_TRUE(says(reply.out, "discards left. "));
}

TEST(Debrief, ItIsKeptOutOfTheJson) {
    EXPECT_FALSE(says(call_pinned(std::string(hopeless) + " --json", "stay\n").out, "Against"));
}

}  // namespace
}  // namespace jokerjack::test
