#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/collection.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {
namespace {

storage::Json item_json(const game::Item& item) {
    storage::Json json{{"id", item.id}, {"name", item.name.plain()}, {"description", item.description.plain()}};
    if (item.rarity) json.add("rarity", name_of(*item.rarity));
    if (item.price) json.add("price", *item.price);
    if (item.kind == game::ItemKind::Joker || item.kind == game::ItemKind::Deck) json.add("unlock_at", item.unlock_at);
    return json;
}

void print_items(game::ItemKind kind, const std::vector<game::Item>& items, std::ostream& out) {
    if (!items.empty()) out << items.size() << ' ' << name_of(kind) << ":\n";
    int place = 0;
    for (const game::Item& item : items) {
        out << "  " << item.name.plain() << " (" << item.id;
        if (kind == game::ItemKind::Stake) out << ", stake " << ++place;
        if (item.rarity) out << ", " << name_of(*item.rarity);
        if (item.price) out << ", " << game::show(*item.price);
        out << "). " << text::sentence(item.description.plain()) << '\n';
    }
}

}  // namespace

int list(const Invocation& call) {
    storage::Json json{{"rulebook", call.resources.rulebook()}};
    if (!call.flags.json) {
        call.tell_of_skipped_mods();
        call.streams.out << "Rulebook " << call.resources.rulebook() << ".\n";
    }
    for (const game::ItemKind kind : all<game::ItemKind>()) {
        const std::vector<game::Item> items = game::items_of(kind, *call.resources.content(), call.words());
        if (call.flags.json) {
            json.add(name_of(kind), storage::Json::list(items, item_json));
        } else {
            print_items(kind, items, call.streams.out);
        }
    }
    if (call.flags.json) call.print(call.with_skipped_mods(json));
    return 0;
}

}  // namespace jokerjack::terminal
