#include "jokerjack/platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "jokerjack/platform/error.hpp"

namespace jokerjack::platform {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(std::string_view action, const Path& path,
                       std::error_code cause = {errno, std::generic_category()}) {
    throw UserError(utf8(path) + ": cannot " + std::string(action) + ": " + cause.message());
}

File open_file(const Path& path, bool for_writing) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), for_writing ? L"wb" : L"rb"));
#else
    return File(std::fopen(utf8(path).c_str(), for_writing ? "wb" : "rb"));
#endif
}

bool reach_disk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0;
#endif
}

/// Empty if all of the content was written.
std::error_code write_file(const Path& path, std::string_view content, Durability durability) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size would otherwise kill the process instead of the write.
#endif
    const File file = open_file(path, true);
    const bool written = file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                         std::fflush(file.get()) == 0 && (durability == Durability::Crash || reach_disk(file.get()));
    return written ? std::error_code() : std::error_code(errno, std::generic_category());
}

}  // namespace

bool exists(const Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

std::string read_file(const Path& path, std::size_t size_limit) {
    const File file = open_file(path, false);
    if (!file) fail("be read", path);
    std::string content;
    std::array<char, 16384> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        content.append(block.data(), size);
        if (content.size() > size_limit) {
            throw UserError(utf8(path) + ": is larger than the limit of " + std::to_string(size_limit / 1024) + " KiB");
        }
    }
    if (std::ferror(file.get()) != 0) fail("be read", path);
    return content;
}

void replace_file(const Path& path, std::string_view content, Durability durability, const Path& backup) {
    const Path draft = with_suffix(path, ".tmp");
    if (const std::error_code cause = write_file(draft, content, durability)) {
        // Half a draft would only take room on a disk that is already full.
        std::error_code ignored;
        if (fs::is_regular_file(draft, ignored)) fs::remove(draft, ignored);
        fail("be written", path, cause);
    }
    if (!backup.empty() && platform::exists(path)) move_file(path, backup);
    move_file(draft, path);
}

void move_file(const Path& from, const Path& to) {
    std::error_code cause;
    fs::rename(from, to, cause);
    if (cause) fail("be written", to, cause);
}

void make_directory(const Path& path) {
    std::error_code cause;
    fs::create_directories(path, cause);
    if (cause) fail("be made into a folder", path, cause);
}

std::vector<Path> files_in(const Path& directory, std::string_view extension) {
    std::vector<Path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(directory, ignored)) {
        if (entry.path().extension() == extension && entry.is_regular_file(ignored)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace jokerjack::platform
