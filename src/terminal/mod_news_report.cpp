#include "mod_news_report.hpp"

#include <ostream>

#include "jokerjack/storage/warnings.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {

storage::Json problems_json(const std::vector<storage::Problem>& problems) {
    return storage::Json::list(problems, [](const storage::Problem& problem) {
        return storage::Json{{"file", problem.file}, {"line", problem.line}, {"cause", problem.cause}};
    });
}

void tell_mod_news(const game::ModNews& news, bool changed, const game::Wording& words, std::ostream& out) {
    if (news.kept_last_good || changed)
        out << prose({words(news.kept_last_good ? "cli.files.mod-broken" : "cli.files.mods-changed")}, words) << '\n';
    for (const storage::Problem& problem : news.problems) out << "  " << problem.message() << '\n';
    for (const storage::Problem& warning : news.warnings) out << "  " << storage::warning_message(warning) << '\n';
}

storage::Json mod_news_json(const game::ModNews& news, bool changed) {
    return {{"reloaded", changed && !news.kept_last_good},
            {"problems", problems_json(news.problems)},
            {"warnings", problems_json(news.warnings)}};
}

}  // namespace jokerjack::terminal
