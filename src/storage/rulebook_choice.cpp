#include "jokerjack/storage/rulebook_choice.hpp"

#include <cstdlib>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/storage/resources.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {

std::optional<int> chosen_rulebook(const std::optional<std::string>& flag, const Path& resource_directory) {
    constexpr const char* variable = "JOKERJACK_RULEBOOK";
    const char* const set = std::getenv(variable);
    const std::string typed = text::trim(flag.value_or(set == nullptr ? "" : set));
    if (!flag && typed.empty()) return std::nullopt;

    const int newest = newest_rulebook(resource_directory);
    for (int rulebook = 1; rulebook <= newest; ++rulebook) {
        if (typed == std::to_string(rulebook)) return rulebook;
    }
    throw UserError(std::string(flag ? "--rulebook" : variable) + ": there is no rulebook " + text::quote(typed) +
                    "; this release has " +
                    (newest == 1 ? "only rulebook 1" : "rulebooks 1 to " + std::to_string(newest)));
}

}  // namespace jokerjack::storage
