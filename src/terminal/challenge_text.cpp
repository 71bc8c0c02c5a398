#include "challenge_text.hpp"

#include <ostream>

#include "jokerjack/game/challenges.hpp"
#include "jokerjack/storage/mod.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

Parts names_of_holdings(const RunView& view, const game::Wording& words) {
    Parts held{game::show(view.money)};
    for (const Joker& joker : view.jokers) {
        held.push_back(
            with_aside(words.name(joker), joker.term == Term::None ? "" : words.of("cli.term", joker.term), words));
    }
    for (const TrickSpec* trick : view.tricks) held.push_back(words.name(*trick));
    for (const PerkSpec* perk : view.perks) held.push_back(words.name(*perk));
    return held;
}

const storage::Mod* mod_of_challenge(const ChallengeSpec& challenge, const Invocation& call) {
    return storage::mod_adding(call.resources, storage::ModItem::Challenge, challenge.id);
}

}  // namespace

void tell_challenge(const ChallengeSpec& challenge, const RunView& start, const game::Wording& words,
                    std::ostream& out) {
    const auto tell = [&](const RichText& sentence) { out << "    " << prose({sentence}, words) << '\n'; };
    tell(words.describe(challenge, *start.content));
    if (start.finished_tables.empty())
        tell(words("cli.start.holdings", {{"things", listed(names_of_holdings(start, words), words)}}));
    for (const RichText& rule : game::challenge_rules(challenge, *start.content, words)) tell(rule);
}

void list_challenges(const Invocation& call) {
    const std::vector<ChallengeSpec>& challenges = call.resources.content()->challenges;
    const game::Wording words = call.words();
    if (!challenges.empty()) call.say("cli.list.challenges", {ungrouped("count", std::ssize(challenges))});
    for (const ChallengeSpec& challenge : challenges) {
        Parts about{challenge.id};
        if (const storage::Mod* mod = mod_of_challenge(challenge, call))
            about.push_back(words("cli.list.mod", {{"mod", mod->title()}}));
        const RichText title = with_aside(words.name(challenge), clauses(about, words), words);
        call.streams.out << "  " << stopped(title, words).plain() << '\n';
        tell_challenge(challenge, game::start_of(challenge, call.resources), words, call.streams.out);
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
