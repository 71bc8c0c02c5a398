#include "profile_file.hpp"

#include <algorithm>
#include <iterator>

#include "fields.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/problems.hpp"
#include "jokerjack/storage/profile_name.hpp"
#include "jokerjack/storage/save.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr std::string_view profile_file_kind = "jokerjack-profile";

std::string in_mebibytes(std::size_t bytes) {
    return std::to_string(bytes >> 20U) + " MiB";
}

/// Hands out a file's lines, and puts the line's number on whatever is found wrong with one.
class ProfileLines {
public:
    ProfileLines(std::string_view bytes, std::string file) : rest_(bytes), file_(std::move(file)) {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
    }

    void read(const std::string& what, const std::function<void(std::string_view)>& reader) {
        if (!reach_next_line()) fail("the file is cut short: " + what + " is missing");
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        if (line.size() > json_size_limit)
            fail("the line is longer than the limit of " + in_mebibytes(json_size_limit));
        try {
            reader(line);
        } catch (const UserError& refusal) {
            std::string_view cause = refusal.what();
            if (const std::string prefix = file_ + ": "; cause.starts_with(prefix)) cause.remove_prefix(prefix.size());
            fail(what + ": " + text::one_line(cause));
        }
        so_far_.add(line);
        rest_.remove_prefix(line.size());
    }

    void expect_end() {
        if (reach_next_line()) fail("there is more after the checksum");
    }

    [[nodiscard]] std::string checksum() const { return so_far_.hex(); }

private:
    bool reach_next_line() {
        const std::string_view blank = rest_.substr(0, rest_.find_first_not_of(" \t\r\n"));
        line_ += static_cast<std::size_t>(std::ranges::count(blank, '\n'));
        rest_.remove_prefix(blank.size());
        return !rest_.empty();
    }

    [[noreturn]] void fail(std::string cause) const { throw ProblemFound({file_, line_, std::move(cause)}); }

    std::string_view rest_;
    std::string file_;
    std::size_t line_ = 1;
    Digest so_far_;
};

std::string bounded_profile_bytes(const Path& file) {
    std::error_code unknown;
    // Reading a pipe or a device may never end.
    if (std::filesystem::is_other(file, unknown)) throw UserError(utf8(file) + ": is not a plain file");
    if (const auto size = std::filesystem::file_size(file, unknown); !unknown && size > profile_file_size_limit)
        throw UserError(utf8(file) + ": is larger than the limit of " + in_mebibytes(profile_file_size_limit));
    return platform::read_file(file, profile_file_size_limit);
}

std::string fit_to_store(std::string written) {
    if (written.size() > json_size_limit) throw UserError("would be too large to be read back");
    return written;
}

}  // namespace

std::string write_profile_file(const ProfileContents& contents) {
    std::string bytes = Json{{"kind", profile_file_kind},
                             {"format", profile_file_format},
                             {"name", contents.name},
                             {"runs", contents.runs.size()}}
                            .text() +
                        "\n";
    // A save's own checksum takes no notice of its line breaks.
    std::ranges::remove_copy(contents.save, std::back_inserter(bytes), '\n');
    for (const auto& [number, run] : contents.runs) bytes.append("\n").append(run);
    bytes += "\n" + Json{{"checksum", digest(bytes)}}.text() + "\n";
    if (bytes.size() > profile_file_size_limit || std::ssize(contents.runs) > most_exported_runs) {
        throw UserError("the profile is too large for one file of " + in_mebibytes(profile_file_size_limit) +
                        "; copy its folder instead");
    }
    return bytes;
}

ProfileContents read_profile_file(const Path& file) {
    const std::string bytes = bounded_profile_bytes(file);
    const std::string name = text::one_line(utf8(file));
    ProfileLines lines(bytes, name);
    ProfileContents contents;
    int runs = 0;
    lines.read("the heading", [&](std::string_view line) {
        const Node heading = parse_json(line, name);
        const Node* kind = heading.find("kind");
        if (kind == nullptr || kind->value != profile_file_kind) heading.fail("is not that of an exported profile");
        check_format(heading, profile_file_format);
        heading.allow_only(ids("kind", "format", "name", "runs"));
        contents.name = checked_profile_name(heading["name"].text());
        runs = heading["runs"].integer(0, most_exported_runs);
    });
    // What is kept is written afresh from what was understood, so nothing unchecked reaches the disk.
    lines.read("the save",
               [&](std::string_view line) { contents.save = fit_to_store(write_save(read_save(line, name))); });
    for (int run = 1; run <= runs; ++run) {
        lines.read("past run " + std::to_string(run) + " of " + std::to_string(runs), [&](std::string_view line) {
            const RunRecord record = read_run_record(parse_json(line, name));
            if (!contents.runs.emplace(record.number, fit_to_store(to_json(record).text())).second)
                throw UserError("another has the number " + std::to_string(record.number) + " too");
        });
    }
    lines.read("the checksum", [&](std::string_view line) {
        if (parse_json(line, name)["checksum"].text() != lines.checksum())
            throw UserError("does not match the lines before it");
    });
    lines.expect_end();
    return contents;
}

}  // namespace jokerjack::storage
