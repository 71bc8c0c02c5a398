#include "jokerjack/game/mod_wording.hpp"

#include "jokerjack/storage/mod.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {

RichText contents_of(const storage::Mod& mod, const Wording& words) {
    RichText contents;
    const auto add = [&](const RichText& part) { contents += RichText(contents.empty() ? "" : ", ") + part; };
    for (const storage::ModItem kind : all<storage::ModItem>()) {
        if (!mod.ids[kind].empty()) add(words.of("mod-contents", kind, {{"count", std::ssize(mod.ids[kind])}}));
    }
    if (!mod.counts.empty()) add(words("mod-contents.count", {{"count", std::ssize(mod.counts)}}));
    std::vector<std::string> names;
    names.reserve(mod.languages.size());
    for (const storage::ModLanguage& language : mod.languages) names.push_back(language.name);
    if (!names.empty())
        add(words("mod-contents.language", {{"count", std::ssize(names)}, {"names", text::join(names, ", ")}}));
    return contents;
}

const storage::Mod* mod_of(const Item& item, const storage::Resources& resources) {
    const auto added_as = [&](storage::ModItem kind) { return storage::mod_adding(resources, kind, item.id); };
    switch (item.kind) {
        case ItemKind::Joker: return added_as(storage::ModItem::Joker);
        case ItemKind::Boss: return added_as(storage::ModItem::Boss);
        case ItemKind::Trick: return added_as(storage::ModItem::Trick);
        case ItemKind::Perk: return added_as(storage::ModItem::Perk);
        case ItemKind::Deck: return added_as(storage::ModItem::Deck);
        case ItemKind::Dealer: return added_as(storage::ModItem::Dealer);
        case ItemKind::Favour: return added_as(storage::ModItem::Favour);
        default: return nullptr;
    }
}

}  // namespace jokerjack::game
