#pragma once

#include <gtest/gtest.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <cstdlib>
#include <filesystem>
#include <map>
#include <string>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/platform/system.hpp"
#include "support/shipped.hpp"

// Files for a test to spoil.
namespace jokerjack::test {

/// A new folder that lasts as long as this does. It is in memory where possible, since every save waits for the disk.
class Scratch : public Path {
public:
    Scratch() {
        const std::string parent = access("/dev/shm", W_OK) == 0 ? "/dev/shm/" : testing::TempDir();
        std::string text = parent + "jokerjack 시험 ";
        for (int i = 0; i < 6; ++i) text += static_cast<char>('A' + platform::entropy() % 26);
        assign(text);
        if (!std::filesystem::create_directory(*this)) throw std::runtime_error("cannot make " + text);
    }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(*this, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] Path path() const { return *this; }
};

inline std::string content_of(const Path& file) {
    return platform::read_file(file, std::size_t{1} << 25U);
}

inline Path put(const Path& file, std::string_view content) {
    platform::replace_file(file, content, platform::Durability::Crash);
    return file;
}

/// Every file under a folder, with its content.
inline std::map<std::string, std::string> files_under(const Path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files[entry.path().string()] = content_of({entry.path().string()});
    }
    return files;
}

inline Path fixture(std::string_view name) {
    return source_directory / "tests/fixtures/format-1" / name;
}

/// Whatever the frozen file holds must come out again when what was read is written. New fields may join it.
inline void expect_fields_kept(const storage::Node& old, const storage::Node& rewritten) {
    EXPECT_EQ(rewritten.value, old.value) << old.key;
    if (old.kind == storage::Node::Kind::List) {
        ASSERT_EQ(rewritten.children.size(), old.children.size()) << old.key;
        for (std::size_t i = 0; i < old.children.size(); ++i)
            expect_fields_kept(old.children[i], rewritten.children[i]);
        return;
    }
    for (const storage::Node& entry : old.children) {
        if (entry.key != "format") expect_fields_kept(entry, rewritten[entry.key]);
    }
}

/// With the first `from`, which must be there, made into `to`.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    if (at == std::string::npos) throw std::invalid_argument("the text lacks " + std::string(from));
    return text.replace(at, from.size(), to);
}

inline testing::AssertionResult says(std::string_view text, std::string_view part) {
    if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << part << "\" is not in \"" << text << '"';
}

/// The message of the UserError that the call throws.
template <class Call>
std::string refusal_of(Call call) {
    try {
        call();
    } catch (const UserError& refusal) {
        return refusal.what();
    }
    return "(nothing was refused)";
}

#ifndef _WIN32
/// While this lives, a write fails once a file has this many bytes, for root too.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{room, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit before_{};
};
#endif

}  // namespace jokerjack::test
