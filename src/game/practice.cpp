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

RunSetup practice_setup(RunSetup setup, std::string_view jokers, const std::optional<std::string>& opponent,
                        const std::shared_ptr<const Content>& content, const TableRules& rules) {
    const std::vector<std::string> words = text::split(text::normalise(jokers), U", ");
    if (!words.empty()) {
        const RunView start = Run(content, rules, {}, {}, setup).view();
        Jokers rack = start.jokers;
        for (const std::string& word : words) {
            const JokerSpec& joker = joker_named(word, *content);
            if (std::ranges::count(start.jokers, &joker, &Joker::spec) > 0) continue;
            if (std::ranges::count(setup.jokers, joker.id) > 0)
                throw UserError("--jokers names " + text::quote(joker.id) + " twice, and a run holds one of each");
            if (const int slots = bent_rules(start.house_rules, rack, nullptr).joker_slots; slots_taken(rack) >= slots)
                throw UserError("too many jokers: there are " + std::to_string(slots) + " slots" +
                                (start.jokers.empty() ? "" : ", and this deck brings a joker of its own"));
            rack.push_back({&joker});
            setup.jokers.push_back(joker.id);
        }
    }
    if (opponent) setup.opponent = opponent_named(*opponent, *content).id;
    return setup;
}

}  // namespace jokerjack::game
