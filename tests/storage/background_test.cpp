#include "jokerjack/game/background.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace jokerjack::test {
namespace {

TEST(Background, WorkThatThrowsFailsAloneAndTheNextQuestionIsAnswered) {
    game::Background<int> worker;
    const auto ask = [&](auto work) {
        worker.ask(work);
        while (worker.pending()) std::this_thread::yield();
    };
    ask([](const std::stop_token&) -> std::optional<int> { throw std::runtime_error("out of luck"); });
    EXPECT_EQ(worker.answer(), nullptr);
    ASSERT_NE(worker.failure(), nullptr);
    EXPECT_EQ(*worker.failure(), "out of luck");

    ask([](const std::stop_token&) { return std::optional(21); });
    EXPECT_EQ(worker.failure(), nullptr);
    ASSERT_NE(worker.answer(), nullptr);
    EXPECT_EQ(*worker.answer(), 21);
}

}  // namespace
}  // namespace jokerjack::test
