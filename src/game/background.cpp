#include "jokerjack/game/background.hpp"

#include <thread>

namespace jokerjack::game {

struct Job::Thread {
    std::atomic<bool> cancelled = false;
    std::atomic<bool> done = false;
    std::thread thread;
};

Job::Job(std::function<void(odds::Cancel)> work) : thread_(std::make_unique<Thread>()) {
    thread_->thread = std::thread([&shared = *thread_, work = std::move(work)] {
        work(odds::Cancel(shared.cancelled));
        shared.done = true;
    });
}

Job::~Job() {
    thread_->cancelled = true;
    thread_->thread.join();
}

bool Job::done() const {
    return thread_->done;
}

}  // namespace jokerjack::game
