#include "profile_folder.hpp"

#include <charconv>
#include <set>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/save.hpp"
#include "jokerjack/storage/stored_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

/// Whether it is that file, or one of the copies that a StoredFile keeps of it.
bool is_file_or_its_copy(const Path& candidate, const Path& file) {
    const std::string name = utf8(candidate.filename());
    const std::string stem = utf8(file.filename());
    if (!name.starts_with(stem)) return false;
    const std::string suffix = name.substr(stem.size());
    return suffix.empty() || suffix == ".bak" || suffix == ".spare" || suffix.ends_with(".tmp") ||
           suffix.starts_with(".damaged-");
}

std::optional<int> run_filed_as(const Path& file) {
    constexpr std::string_view prefix = "run-";
    const std::string name = utf8(file.filename());
    if (!name.starts_with(prefix)) return std::nullopt;
    const std::optional<int> run = number_in_name(name.substr(prefix.size(), name.find('.') - prefix.size()));
    return run && is_file_or_its_copy(file, record_path_in({}, *run)) ? run : std::nullopt;
}

/// From the newest good copy. Empty if there is no file, and a UserError if no copy will do.
template <class Value, class Read>
std::optional<Value> best_copy_of(const Path& file, const Read& read) {
    std::optional<Value> value;
    const std::optional<Notice> fault =
        StoredFile(file, json_size_limit, {}).load([&](auto bytes, const auto& name) { value = read(bytes, name); });
    if (fault && (!value || fault->kind != Notice::Kind::Restored)) throw UserError(fault->cause);
    return value;
}

Save save_kept_in(const Path& folder) {
    return best_copy_of<Save>(save_path_in(folder), read_save).value_or(Save{});
}

}  // namespace

Path save_path_in(const Path& folder) {
    return folder / "save.json";
}

Path history_path_in(const Path& folder) {
    return folder / "history";
}

Path record_path_in(const Path& folder, int run) {
    return history_path_in(folder) / ("run-" + std::to_string(run) + ".json");
}

Path name_path_in(const Path& folder) {
    return folder / "profile-name.txt";
}

std::vector<Path> everything_in(const Path& folder) {
    std::error_code missing;
    return {std::filesystem::directory_iterator(folder, missing), std::filesystem::directory_iterator()};
}

std::optional<int> number_in_name(std::string_view digits) {
    int number = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number >= 0 && std::to_string(number) == digits ? std::optional(number) : std::nullopt;
}

std::string read_short_note(const Path& file) {
    constexpr std::size_t size_limit = 1024;
    try {
        std::error_code unknown;
        if (!std::filesystem::is_regular_file(file, unknown)) return {};
        return text::trim(text::from_file(platform::read_file(file, size_limit)));
    } catch (const UserError&) {
        return {};
    }
}

std::vector<Path> profile_files_in(const Path& folder) {
    std::vector<Path> files;
    for (const Path& file : everything_in(folder)) {
        if (is_file_or_its_copy(file, save_path_in(folder)) || is_file_or_its_copy(file, name_path_in(folder)))
            files.push_back(file);
    }
    // What a link leads to may be in use elsewhere, so only the link is ours.
    if (std::error_code unknown; std::filesystem::is_symlink(history_path_in(folder), unknown)) {
        files.push_back(history_path_in(folder));
        return files;
    }
    for (const Path& file : everything_in(history_path_in(folder))) {
        if (run_filed_as(file)) files.push_back(file);
    }
    return files;
}

ProfileSummary summarise_profile_in(const Path& folder) {
    try {
        const Save save = save_kept_in(folder);
        ProfileSummary summary{.runs = save.statistics.runs, .wins = save.statistics.wins, .bankroll = save.bankroll};
        if (save.run && save.run->run.status().phase != RunPhase::Lost) summary.ante = save.run->run.table().ante;
        return summary;
    } catch (const UserError& refusal) {
        return {.fault = refusal.what()};
    }
}

ProfileContents read_profile_in(const Path& folder, std::vector<std::string>& left_out) {
    ProfileContents contents{.save = write_save(save_kept_in(folder))};
    std::set<int> runs;
    for (const Path& file : everything_in(history_path_in(folder))) {
        if (const std::optional<int> run = run_filed_as(file)) runs.insert(*run);
    }
    const auto read = [](std::string_view bytes, const std::string& name) {
        return read_run_record(parse_json(bytes, name));
    };
    for (const int run : runs) {
        try {
            std::optional<RunRecord> record = best_copy_of<RunRecord>(record_path_in(folder, run), read);
            if (!record) continue;
            record->number = run;  // The game finds a run by its file's name, even one that was renamed by hand.
            contents.runs[run] = to_json(*record).text();
        } catch (const UserError& refusal) {
            left_out.emplace_back(refusal.what());
        }
    }
    return contents;
}

void write_profile_in(const Path& folder, const ProfileContents& contents) {
    const auto store = [](const Path& file, const std::string& bytes) {
        StoredFile(file, json_size_limit, {}).store_both_copies(bytes);
    };
    platform::make_directory(contents.runs.empty() ? folder : history_path_in(folder));
    platform::replace_file(name_path_in(folder), contents.name + "\n", platform::Durability::PowerCut);
    if (!contents.save.empty()) store(save_path_in(folder), contents.save);
    for (const auto& [run, bytes] : contents.runs) store(record_path_in(folder, run), bytes);
}

}  // namespace jokerjack::storage
