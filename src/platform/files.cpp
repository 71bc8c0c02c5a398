#include "jokerjack/platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <limits>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace jokerjack::platform {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

File open_file(const Path& path, const Path& mode) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), mode.c_str()));
#else
    return File(std::fopen(path.c_str(), mode.c_str()));
#endif
}

bool end_here(std::FILE* file) {
#ifdef _WIN32
    return _chsize(_fileno(file), std::ftell(file)) == 0;
#else
    return ftruncate(fileno(file), std::ftell(file)) == 0;
#endif
}

bool reach_disk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0;
#endif
}

}  // namespace

FileError::FileError(const Path& path, std::string_view failed_to, std::error_code cause)
    : UserError(utf8(path) + ": cannot " + std::string(failed_to) + ": " + cause.message()) {}

bool exists(const Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

Path behind_links(Path path) {
    constexpr int longest_chain = 40;
    const Path start = path;
    for (int links = 0; links < longest_chain; ++links) {
        std::error_code not_a_link;
        const Path target = fs::read_symlink(path, not_a_link);
        if (not_a_link) return path;
        path = path.parent_path() / target;  // An absolute target replaces the folder, as it should.
    }
    throw FileError(start, "be reached", std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

std::string read_file(const Path& path, std::size_t size_limit) {
    const File file = open_file(path, "rb");
    if (!file) throw FileError(path, "be read", last_error());
    std::string content;
    std::array<char, 16384> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        content.append(block.data(), size);
        if (content.size() > size_limit) {
            throw UserError(utf8(path) + ": is larger than the limit of " + std::to_string(size_limit / 1024) + " KiB");
        }
    }
    if (std::ferror(file.get()) != 0) throw FileError(path, "be read", last_error());
    return content;
}

std::error_code write_after(const Path& path, std::size_t kept, std::initializer_list<std::string_view> parts,
                            Durability durability) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size would otherwise kill the process instead of the write.
#endif
    const File file = open_file(path, kept == 0 ? "wb" : "r+b");
    const auto put = [&](std::string_view part) {
        return part.empty() || std::fwrite(part.data(), part.size(), 1, file.get()) == 1;
    };
    const bool written = file && std::fseek(file.get(), static_cast<long>(kept), SEEK_SET) == 0 &&
                         std::ranges::all_of(parts, put) && std::fflush(file.get()) == 0 && end_here(file.get()) &&
                         (durability == Durability::Crash || reach_disk(file.get()));
    return written ? std::error_code() : last_error();
}

Path draft_of(const Path& path) {
    return with_suffix(behind_links(path), ".tmp");
}

Path write_draft(const Path& path, std::initializer_list<std::string_view> parts, Durability durability) {
    Path draft = draft_of(path);
    if (const std::error_code cause = write_after(draft, 0, parts, durability)) {
        // Half a draft would only take room on a disk that is already full.
        std::error_code ignored;
        if (fs::is_regular_file(draft, ignored)) fs::remove(draft, ignored);
        throw FileError(path, "be written", cause);
    }
    return draft;
}

void replace_file(const Path& path, std::string_view content, Durability durability) {
    move_file(write_draft(path, {content}, durability), behind_links(path));
}

void move_file(const Path& from, const Path& to) {
    std::error_code cause;
    fs::rename(from, to, cause);
    if (cause == std::errc::cross_device_link && from.parent_path() != to.parent_path()) {
        replace_file(to, read_file(from, std::numeric_limits<std::size_t>::max()), Durability::PowerCut);
        fs::remove(from, cause);
    }
    if (cause) throw FileError(to, "be written", cause);
}

void make_directory(const Path& path) {
    std::error_code cause;
    fs::create_directories(path, cause);
    if (cause) throw FileError(path, "be made into a folder", cause);
}

std::vector<Path> files_in(const Path& directory, std::string_view extension) {
    std::vector<Path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(directory, ignored)) {
        if (entry.path().extension() == extension && entry.is_regular_file(ignored)) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace jokerjack::platform
