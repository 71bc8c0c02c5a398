#include "jokerjack/platform/directory_lock.hpp"

#include <cerrno>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include "jokerjack/platform/error.hpp"

namespace jokerjack::platform {

#ifdef _WIN32

bool DirectoryLock::acquire(const Path& directory) {
    if (held()) return true;
    handle_ = reinterpret_cast<std::intptr_t>(CreateFileW((directory / "lock").c_str(), GENERIC_WRITE, 0, nullptr,
                                                          OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (held() || GetLastError() == ERROR_SHARING_VIOLATION) return held();
    throw UserError(utf8(directory) +
                    ": cannot be opened: " + std::system_category().message(static_cast<int>(GetLastError())));
}

DirectoryLock::~DirectoryLock() {
    if (held()) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

#else

bool DirectoryLock::acquire(const Path& directory) {
    if (held()) return true;
    // Locking the folder itself leaves no file behind, and works on a disk that is full or read-only.
    const int folder = open(utf8(directory).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) throw UserError(utf8(directory) + ": cannot be opened: " + std::generic_category().message(errno));
    // A file system without locks fails in other ways, and is no reason not to play.
    if (flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(folder);
        return false;
    }
    handle_ = folder;
    return true;
}

DirectoryLock::~DirectoryLock() {
    if (held()) close(static_cast<int>(handle_));
}

#endif

}  // namespace jokerjack::platform
