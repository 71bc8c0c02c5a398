#include "jokerjack/game/profile_words.hpp"

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {

std::string profile_name(const storage::ProfileEntry& profile, const Wording& words) {
    return profile.is_named ? profile.name : words("profiles.unnamed", {{"number", profile.number}}).plain();
}

RichText describe_profile(const storage::ProfileSummary& summary, const Wording& words) {
    if (!summary.fault.empty()) return words("profiles.unreadable");
    RichText line = words("profiles.summary",
                          {{"runs", summary.runs}, {"wins", summary.wins}, {"bankroll", show(summary.bankroll)}});
    if (summary.ante) line += words("profiles.under-way", {{"ante", *summary.ante}});
    return line;
}

std::string made_profile_note(const storage::ProfileEntry& profile) {
    return "there was no profile named " + text::quote(profile.name) + ", so it has been made";
}

}  // namespace jokerjack::game
