#include "mod_news_report.hpp"

#include <ostream>

#include "jokerjack/storage/warnings.hpp"

namespace jokerjack::terminal {

storage::Json problems_json(const std::vector<storage::Problem>& problems) {
    return storage::Json::list(problems, [](const storage::Problem& problem) {
        return storage::Json{{"file", problem.file}, {"line", problem.line}, {"cause", problem.cause}};
    });
}

void tell_mod_news(const game::ModNews& news, bool changed, std::ostream& out) {
    if (news.kept_last_good) {
        out << "A mod has a problem, so play goes on with the last good files.\n";
    } else if (changed) {
        out << "The mods have changed. Your moves so far are played again with them, as far as they can be.\n";
    }
    for (const storage::Problem& problem : news.problems) out << "  " << problem.message() << '\n';
    for (const storage::Problem& warning : news.warnings) out << "  " << storage::warning_message(warning) << '\n';
}

storage::Json mod_news_json(const game::ModNews& news, bool changed) {
    return {{"reloaded", changed && !news.kept_last_good},
            {"problems", problems_json(news.problems)},
            {"warnings", problems_json(news.warnings)}};
}

}  // namespace jokerjack::terminal
