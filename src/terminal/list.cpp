#include <ostream>

#include "commands.hpp"

namespace jokerjack::terminal {
namespace {

struct Entry {
    std::string id;
    game::RichText name;
    game::RichText description;
    std::optional<Rarity> rarity;
    std::optional<Dollars> price;
};

struct Group {
    std::string_view name;
    std::vector<Entry> entries;
};

std::vector<Group> list_groups(const Content& content, const game::Wording& words) {
    Group jokers{"jokers"};
    for (const JokerSpec& joker : content.jokers) {
        jokers.entries.push_back(
            {joker.id, words.name(joker), words.describe(Joker{&joker}), joker.rarity, joker.price});
    }
    Group bosses{"bosses"};
    for (const BossSpec& boss : content.bosses)
        bosses.entries.push_back({boss.id, words.name(boss), words.describe(boss)});
    Group lessons{"lessons"};
    for (const Ranking ranking : all<Ranking>()) {
        lessons.entries.push_back({std::string(name_of(ranking)), words.lesson_name(ranking),
                                   words.describe_lesson(ranking, content), std::nullopt,
                                   content.economy.lesson_price});
    }
    // Scripts may look for each of these groups, though the game has nothing in the last four.
    return {jokers, bosses, lessons, {"tricks"}, {"perks"}, {"decks"}, {"stakes"}};
}

storage::Json entry_json(const Entry& entry) {
    storage::Json json{{"id", entry.id}, {"name", entry.name.plain()}, {"description", entry.description.plain()}};
    if (entry.rarity) json.add("rarity", name_of(*entry.rarity));
    if (entry.price) json.add("price", *entry.price);
    return json;
}

}  // namespace

int list(const Invocation& call) {
    const std::vector<Group> groups = list_groups(*call.resources.content(), call.words());
    if (call.flags.json) {
        storage::Json json = storage::Json::object();
        for (const Group& group : groups) json.add(group.name, storage::Json::list(group.entries, entry_json));
        call.print(json);
        return 0;
    }
    std::ostream& out = call.streams.out;
    for (const Group& group : groups) {
        if (!group.entries.empty()) out << group.entries.size() << ' ' << group.name << ":\n";
        for (const Entry& entry : group.entries) {
            out << "  " << entry.name.plain() << " (" << entry.id;
            if (entry.rarity) out << ", " << name_of(*entry.rarity);
            if (entry.price) out << ", " << game::show(*entry.price);
            out << "). " << entry.description.plain() << ".\n";
        }
    }
    return 0;
}

}  // namespace jokerjack::terminal
