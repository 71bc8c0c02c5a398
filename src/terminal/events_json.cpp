#include "events_json.hpp"

#include <utility>

#include "rack.hpp"
#include "state_json.hpp"

namespace jokerjack::terminal {

std::vector<storage::Json> events_json(std::span<const Event> events, Jokers rack) {
    using storage::Json;
    std::vector<Json> listed;
    const JokerSpec* actor = nullptr;
    const auto add = [&](std::string_view name) -> Json& {
        Json json{{"event", name}, {"by", actor != nullptr ? Json(actor->id) : Json()}};
        actor = nullptr;
        return listed.emplace_back(std::move(json));
    };
    const auto add_joker = [&](std::string_view name, const Joker& joker) {
        add_particulars(joker, add(name).add("joker", joker.spec->id).add("sale_price", joker.sale_price()));
    };
    const auto add_card = [&](std::string_view name, Card card) -> Json& {
        return add(name).add("card", to_string(card)).add("enhancement", enhancement_json(card));
    };
    const Overloaded note{
        [&](const JokerActed& acted) { actor = acted.joker; },
        [&](const ChanceTaken& chance) {
            actor = chance.joker ? rack[*chance.joker].spec : nullptr;
            add("chance").add("came_up", chance.came_up);
        },
        [&](const JokerGained& gained) { add_joker("joker-gained", gained.joker); },
        [&](const JokerChanged& changed) { add_joker("joker-changed", changed.joker); },
        [&](const JokerDestroyed& destroyed) { add_joker("joker-destroyed", destroyed.joker); },
        [&](const TrickGained& gained) { add("trick-gained").add("trick", gained.trick->id); },
        [&](const LessonLearned& lesson) {
            add("lesson-learned").add("ranking", name_of(lesson.ranking)).add("level", lesson.level);
        },
        [&](const CardAdded& added) { add_card("card-added", added.card); },
        [&](const DeckCardChanged& changed) {
            Json& json = add_card(changed.after ? "card-changed" : "card-destroyed", changed.before);
            if (changed.after)
                json.add("into", to_string(*changed.after)).add("into_enhancement", enhancement_json(*changed.after));
        },
        [&](const FavourGranted& granted) {
            const Json cash = granted.cash_instead ? Json(*granted.cash_instead) : Json();
            add("favour-granted").add("favour", granted.favour->id).add("cash_instead", cash);
        },
        [&](const BossChanged& changed) { add("boss-changed").add("boss", changed.boss->id); },
        [](const auto&) {},
    };
    for (const Event& event : events) {
        std::visit(note, event);
        follow(rack, event);
    }
    return listed;
}

}  // namespace jokerjack::terminal
