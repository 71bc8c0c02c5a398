// Work on another thread throws, as it would if memory ran out.

#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <new>

#include "support/rig.hpp"

namespace {

std::atomic<bool> next_worker_fails = false;
thread_local bool is_test_thread = false;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    const bool fails = !is_test_thread && next_worker_fails.exchange(false);
    void* memory = fails ? nullptr : std::malloc(std::max<std::size_t>(size, 1));
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(std::max<std::size_t>(size, 1));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace jokerjack::test {
namespace {

class FailedWork : public testing::Test {
protected:
    void SetUp() override {
        is_test_thread = true;
        rig.session.override_settings(
            [](game::Settings& settings) { settings.coach = storage::CoachLevel::FlagMistakes; });
    }
    void TearDown() override {
        next_worker_fails = false;
        EXPECT_EQ(rig.text_faults, std::set<std::string>{});
    }

    /// Whether pressing the control, with its work failing, brings up this report.
    bool reports(std::string_view control, std::string_view report) {
        rig.await_coach();
        EXPECT_FALSE(rig.usable(report));
        next_worker_fails = true;
        rig.must_click(control);
        rig.await_coach();
        return rig.usable(report);
    }

    Rig rig{pinned()};
};

TEST_F(FailedWork, AdviceSaysSoAndCanBeAskedForAgain) {
    rig.launch_run(easy_run(), "demo");
    EXPECT_TRUE(reports("advice", "coach.failed"));
    for (int press = 0; press < 2; ++press) rig.must_click("advice");
    rig.await_coach();
    EXPECT_FALSE(rig.usable("coach.failed"));
    rig.must_click("stay");
    EXPECT_EQ(rig.session.save().run->record.hands.size(), 1U);
}

TEST_F(FailedWork, ShoppingGoesOnAndTheNextStepIsAdvisedOn) {
    rig.launch_run(easy_run(), "demo");
    rig.advance_to("shop");
    EXPECT_TRUE(reports("advice", "coach.failed"));
    rig.must_click("buy-0");
    rig.await_coach();
    EXPECT_FALSE(rig.usable("coach.failed"));
    EXPECT_EQ(std::ranges::count(rig.client->controls().all(), true, &ui::Control::advised), 1);
}

TEST_F(FailedWork, AClassicTablePlaysOnWithoutItsChartFlagReviewOrEdge) {
    rig.launch_classic(pinned().table("casino"), "10 9 8 8");
    EXPECT_TRUE(reports("strategy", "coach.failed"));
    for (const char* id : {"close", "deal"}) rig.must_click(id);
    EXPECT_TRUE(reports("stay", "coach.failed"));
    EXPECT_TRUE(rig.usable("deal"));
    EXPECT_TRUE(reports("leave", "review.failed"));
    rig.must_click("main-menu");
    EXPECT_TRUE(reports("table-casino", "seat.edge-failed"));
    rig.must_click("sit");
    EXPECT_EQ(rig.screen(), "table");
}

}  // namespace
}  // namespace jokerjack::test
