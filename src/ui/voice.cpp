#include "jokerjack/ui/voice.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace jokerjack::ui {

struct Voice::Desk {
    struct Line {
        std::string text;
        std::string language;
    };

    /// Long enough to stop a healthy service in mid-sentence.
    static constexpr std::chrono::milliseconds time_to_leave{200};

    Connect connect;
    std::atomic<bool> missing = false;

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Line> lines;
    bool cancelled = false;
    bool leaving = false;
    bool working = false;

    void work() {
        std::unique_ptr<Synthesizer> service;
        for (bool last = false; !last;) {
            std::unique_lock lock(mutex);
            changed.wait(lock, [this] { return cancelled || !lines.empty(); });
            last = leaving;
            const bool cancels = std::exchange(cancelled, false);
            std::optional<Line> line;
            if (!lines.empty()) {
                line = std::move(lines.front());
                lines.pop_front();
            }
            lock.unlock();
            if (cancels && service) service->cancel();
            if (line) speak(*line, service);
        }
        service.reset();
        const std::lock_guard lock(mutex);
        working = false;
        changed.notify_all();
    }

    void speak(const Line& line, std::unique_ptr<Synthesizer>& service) {
        if (service && service->say(line.text, line.language)) return;
        service.reset();
        service = connect();
        if (service && !service->say(line.text, line.language)) service.reset();
        if (!service) {
            // Or each of them would try to start the service.
            const std::lock_guard lock(mutex);
            lines.clear();
        }
        missing = !service;
    }
};

Voice::Voice(Connect connect) : desk_(std::make_shared<Desk>()) {
    desk_->connect = std::move(connect);
}

Voice::~Voice() {
    std::unique_lock lock(desk_->mutex);
    desk_->lines.clear();
    desk_->cancelled = desk_->leaving = true;
    desk_->changed.notify_all();
    desk_->changed.wait_for(lock, Desk::time_to_leave, [this] { return !desk_->working; });
}

void Voice::say(std::string text, std::string language) {
    const std::lock_guard lock(desk_->mutex);
    desk_->lines.push_back({std::move(text), std::move(language)});
    if (!std::exchange(desk_->working, true)) std::thread([desk = desk_] { desk->work(); }).detach();
    desk_->changed.notify_all();
}

void Voice::cancel() {
    const std::lock_guard lock(desk_->mutex);
    desk_->lines.clear();
    desk_->cancelled = true;
    desk_->changed.notify_all();
}

bool Voice::is_missing() const {
    return desk_->missing;
}

}  // namespace jokerjack::ui
