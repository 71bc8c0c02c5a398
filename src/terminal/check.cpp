#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/mod_wording.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/storage/warnings.hpp"
#include "jokerjack/text/unicode.hpp"
#include "mod_news_report.hpp"

namespace jokerjack::terminal {
namespace {

std::string count_of(std::size_t count, const std::string& thing) {
    return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

/// "2 jokers, 1 boss", in English like the problems that might stand in its place.
std::string inventory(const storage::Mod& mod, const storage::Resources& resources) {
    const game::Wording words(resources.catalog(storage::Language::English));
    const std::string contents = game::contents_of(mod, words).plain();
    return contents.empty() ? "the manifest" : contents;
}

}  // namespace

int check_files(const Invocation& call) {
    if (call.flags.file.empty()) throw UserError("the path to check is empty");
    storage::Problems found;
    const storage::Mod mod = storage::check_path({call.flags.file}, call.resources, found);
    const std::vector<storage::Problem> problems = found.sorted();
    const std::vector<storage::Problem> warnings = storage::warnings_of(mod.content_files);
    const std::string path = text::one_line(call.flags.file);
    if (call.flags.json) {
        call.print(call.with_skipped_mods(
            {{"ok", problems.empty()}, {"problems", problems_json(problems)}, {"warnings", problems_json(warnings)}}));
    } else {
        for (const storage::Problem& problem : problems) call.streams.out << problem.message() << '\n';
        for (const storage::Problem& warning : warnings) call.streams.out << storage::warning_message(warning) << '\n';
        if (problems.empty()) call.tell_of_skipped_mods();
        if (problems.empty())
            call.streams.out << path << ": no problems in " << inventory(mod, call.resources) << ".\n";
    }
    if (problems.empty()) return 0;
    // Like any bad file, it gets one line on standard error that names a cause.
    throw UserError(problems.front().message() + " (" + (found.full() ? "at least " : "") +
                    count_of(problems.size(), "problem") + " in all)");
}

}  // namespace jokerjack::terminal
