#pragma once

#include <atomic>

namespace jokerjack::odds {

/// Lets another thread stop a long calculation. The default one never does.
class Cancel {
public:
    Cancel() = default;
    explicit Cancel(const std::atomic<bool>& flag) : flag_(&flag) {}

    [[nodiscard]] bool requested() const { return flag_ != nullptr && flag_->load(std::memory_order_relaxed); }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

}  // namespace jokerjack::odds
