#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

#include "jokerjack/ui/input.hpp"

namespace jokerjack::ui {

/// Every gamepad that is plugged in, now or later, as SDL knows it. Some systems tell only what is down at the moment,
/// so the pads have a thread of their own, which neither a slow frame nor a dozing window can make miss a tap.
class Gamepads {
public:
    /// Well under the 35 ms of the quickest tap.
    static constexpr std::chrono::milliseconds look_interval{20};

    /// Returns at once. If SDL cannot start, the log says why and nothing is ever pressed.
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// The oldest press not yet taken.
    std::optional<PadPressed> poll();

private:
    void watch();

    std::mutex mutex_;
    std::condition_variable wake_;
    bool stopping_ = false;
    std::deque<PadPressed> presses_;
    std::thread thread_;
};

}  // namespace jokerjack::ui
