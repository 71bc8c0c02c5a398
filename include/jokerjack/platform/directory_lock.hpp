#pragma once

#include <cstdint>

#include "jokerjack/platform/path.hpp"

namespace jokerjack::platform {

/// Keeps other processes out of a folder. The system holds the lock, so it ends with the process
/// however that ends.
class DirectoryLock {
public:
    DirectoryLock() = default;
    ~DirectoryLock();
    DirectoryLock(const DirectoryLock&) = delete;
    DirectoryLock& operator=(const DirectoryLock&) = delete;

    /// False if another holds it. Throws a UserError if the folder cannot be opened.
    bool acquire(const Path& directory);
    [[nodiscard]] bool held() const { return handle_ != none; }

private:
    static constexpr std::intptr_t none = -1;
    std::intptr_t handle_ = none;
};

}  // namespace jokerjack::platform
