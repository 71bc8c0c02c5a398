#include "jokerjack/game/practice.hpp"

#include <algorithm>

#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

template <class... Lists>
UserError unknown_among(std::string_view what, const std::string& id, const Lists&... lists) {
    std::vector<std::string_view> known;
    const auto add_ids = [&](const auto& specs) {
        for (const auto& spec : specs) known.emplace_back(spec.id);
    };
    (add_ids(lists), ...);
    return UserError("unknown " + std::string(what) + " " + text::quote(id) + "." + text::suggestion(id, known));
}

}  // namespace

const JokerSpec& joker_named(std::string_view typed, const Content& content) {
    const std::string id = text::normalise(typed);
    if (const JokerSpec* joker = content.find_joker(id)) return *joker;
    throw unknown_among("joker", id, content.jokers);
}

const DealerSpec& opponent_named(std::string_view typed, const Content& content) {
    const std::string id = text::normalise(typed);
    if (const DealerSpec* dealer = content.find_dealer(id)) return *dealer;
    throw unknown_among("boss or dealer", id, content.bosses, content.dealers);
}

RackRoom rack_room(const RunSetup& setup, const std::shared_ptr<const Content>& content, const TableRules& rules) {
    const RunView start = Run(content, rules, {}, {}, setup).view();
    const TableRules bent = bent_rules(start.house_rules, start.jokers, nullptr);
    return {slots_taken(start.jokers), bent.joker_slots, static_cast<int>(start.tricks.size()), bent.trick_slots};
}

RunSetup practice_setup(RunSetup setup, const PracticeFlags& flags, const std::shared_ptr<const Content>& content,
                        const TableRules& rules) {
    const auto too_many = [](const std::string& kind, int slots, bool deck_has_some) {
        return UserError("too many " + kind + "s: there are " + std::to_string(slots) + " slots" +
                         (deck_has_some ? ", and this deck brings a " + kind + " of its own" : ""));
    };
    for (const std::string& word : text::split(text::normalise(flags.jokers), U", ")) {
        const JokerSpec& joker = joker_named(word, *content);
        if (std::ranges::count(setup.jokers, joker.id) > 0)
            throw UserError("--jokers names " + text::quote(joker.id) + " twice, and a run holds one of each");
        if (std::ranges::count(Run(content, rules, {}, {}, setup).status().jokers, &joker, &Joker::spec) > 0) continue;
        if (const RackRoom room = rack_room(setup, content, rules); room.jokers >= room.joker_slots)
            throw too_many("joker", room.joker_slots, room.jokers > std::ssize(setup.jokers));
        setup.jokers.push_back(joker.id);
    }
    for (const std::string& id : text::split(text::normalise(flags.tricks), U", ")) {
        if (find_by_id(content->tricks, id) == nullptr) throw unknown_among("trick", id, content->tricks);
        if (const RackRoom room = rack_room(setup, content, rules); room.tricks >= room.trick_slots)
            throw too_many("trick", room.trick_slots, room.tricks > std::ssize(setup.tricks));
        setup.tricks.push_back(id);
    }
    if (flags.opponent) setup.opponent = opponent_named(*flags.opponent, *content).id;
    return setup;
}

}  // namespace jokerjack::game
