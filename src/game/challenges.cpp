#include "jokerjack/game/challenges.hpp"

#include <algorithm>

#include "condition_words.hpp"
#include "effect_words.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

/// Named while they are few, and else counted.
RichText cast_words(std::string_view key, const std::vector<std::string>& cast, const Content& content,
                    const Wording& words) {
    constexpr std::size_t most_named = 4;
    std::vector<RichText> named;
    for (const std::string& id : cast) {
        if (const DealerSpec* member = content.find_dealer(id)) named.push_back(words.name(*member));
    }
    if (named.empty()) return {};
    return words(key,
                 {{"cast", named.size() <= most_named ? listed(words, "things", named)
                                                      : words("challenges.cast-of", {{"count", std::ssize(named)}})}});
}

}  // namespace

const ChallengeSpec& challenge_named(std::string_view typed, const Content& content) {
    const std::string id = text::normalise(typed);
    if (const ChallengeSpec* challenge = content.find_challenge(id)) return *challenge;
    if (content.challenges.empty()) throw UserError("this rulebook has no challenges");
    std::vector<std::string_view> known;
    known.reserve(content.challenges.size());
    for (const ChallengeSpec& challenge : content.challenges) known.emplace_back(challenge.id);
    const std::string nearest = text::suggestion(id, known);
    throw UserError("unknown challenge " + text::quote(id) + "." +
                    (nearest.empty() ? " The challenges are " + text::join(known, ", ") + "." : nearest));
}

bool is_our_challenge(const std::string& id, const storage::Resources& resources) {
    const auto has_it = [&](const auto& mod) { return mod->ids[storage::ModItem::Challenge].contains(id); };
    return !id.empty() && std::ranges::none_of(resources.mods(), has_it);
}

RunView start_of(const ChallengeSpec& challenge, const storage::Resources& resources) {
    return Run(resources.content(), resources.table("run").rules, {}, {}, {.challenge = challenge.id}).view();
}

std::vector<RichText> challenge_rules(const ChallengeSpec& challenge, const Content& content, const Wording& words) {
    std::vector<RichText> rules;
    if (const DeckSpec* deck = find_by_id(content.decks, challenge.deck))
        rules.push_back(words.name(*deck) + ": " + words.describe(*deck));
    if (!challenge.cards.empty()) rules.push_back(effect_of(words, DeckSpec{.cards = challenge.cards}));
    for (const Shelf shelf : challenge.closed) rules.push_back(words.of("challenge-closed", shelf));
    std::vector<RichText> builds;
    for (const Archetype build : challenge.builds) builds.push_back(words.of("challenge-build", build));
    if (!builds.empty()) rules.push_back(words("challenges.builds", {{"builds", listed(words, "things", builds)}}));
    rules.push_back(cast_words("challenges.bosses", challenge.bosses, content, words));
    rules.push_back(cast_words("challenges.dealers", challenge.dealers, content, words));
    for (const RuleChange& change : challenge.rule_changes) rules.push_back(effect_of(words, RuleChanges{change}));
    std::erase_if(rules, [](const RichText& rule) { return rule.empty(); });
    return rules;
}

RichText why_not_counted(const storage::Replay& run, const storage::Profile& profile,
                         const storage::Resources& resources, const Wording& words) {
    if (run.setup.challenge.empty() || run.rules != resources.table("run").rules) return words("unlock.not-counted");
    return words(profile.challenges_won.contains(run.setup.challenge) ? "challenges.has-been-won"
                                                                      : "challenges.not-yet-won");
}

}  // namespace jokerjack::game
