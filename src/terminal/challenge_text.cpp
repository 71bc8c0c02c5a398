#include "challenge_text.hpp"

#include <ostream>

#include "jokerjack/game/challenges.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {
namespace {

std::vector<std::string> names_of_holdings(const RunView& view, const game::Wording& words) {
    std::vector<std::string> held{game::show(view.money)};
    for (const Joker& joker : view.jokers) {
        held.push_back(words.name(joker).plain());
        if (joker.term != Term::None) held.back().append(" (").append(name_of(joker.term)).append(")");
    }
    for (const TrickSpec* trick : view.tricks) held.push_back(words.name(*trick).plain());
    for (const PerkSpec* perk : view.perks) held.push_back(words.name(*perk).plain());
    return held;
}

const storage::Mod* mod_of_challenge(const ChallengeSpec& challenge, const Invocation& call) {
    return storage::mod_adding(call.resources, storage::ModItem::Challenge, challenge.id);
}

}  // namespace

void tell_challenge(const ChallengeSpec& challenge, const RunView& start, const game::Wording& words,
                    std::ostream& out) {
    out << "    " << text::sentence(words.describe(challenge, *start.content).plain()) << '\n';
    if (start.finished_tables.empty())
        out << "    You start with " << text::join(names_of_holdings(start, words), ", ") << ".\n";
    for (const game::RichText& rule : game::challenge_rules(challenge, *start.content, words))
        out << "    " << text::sentence(rule.plain()) << '\n';
}

void list_challenges(const Invocation& call) {
    const std::vector<ChallengeSpec>& challenges = call.resources.content()->challenges;
    std::ostream& out = call.streams.out;
    if (!challenges.empty()) out << challenges.size() << " challenges:\n";
    for (const ChallengeSpec& challenge : challenges) {
        out << "  " << call.words().name(challenge).plain() << " (" << challenge.id;
        if (const storage::Mod* mod = mod_of_challenge(challenge, call)) out << ", from the mod " << mod->title();
        out << ").\n";
        tell_challenge(challenge, game::start_of(challenge, call.resources), call.words(), out);
    }
}

storage::Json challenges_json(const Invocation& call) {
    using storage::Json;
    const Content& content = *call.resources.content();
    const game::Wording words = call.words();
    const auto id = [](const auto* spec) { return spec->id; };
    return Json::list(content.challenges, [&](const ChallengeSpec& challenge) {
        const RunView start = game::start_of(challenge, call.resources);
        Json json{{"id", challenge.id},
                  {"name", words.name(challenge).plain()},
                  {"description", words.describe(challenge, content).plain()},
                  {"deck", start.setup.deck},
                  {"deck_size", start.deck.size()},
                  {"money", start.money},
                  {"jokers", Json::list(start.jokers, [](const Joker& joker) { return joker.spec->id; })},
                  {"tricks", Json::list(start.tricks, id)},
                  {"perks", Json::list(start.perks, id)},
                  {"rules", Json::list(game::challenge_rules(challenge, content, words),
                                       [](const game::RichText& rule) { return rule.plain(); })}};
        if (const storage::Mod* mod = mod_of_challenge(challenge, call)) json.add("mod", mod->title());
        return json;
    });
}

}  // namespace jokerjack::terminal
