#include "mod_references.hpp"

#include <algorithm>
#include <iterator>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

/// Found by their names, such as "joker.encore.name", which the catalog has for the items of every rulebook.
std::vector<std::string_view> ids_named_in(const text::Catalog& catalog, ModItem kind) {
    const std::string group = std::string(kind == ModItem::Deck ? "starting-deck" : name_of(kind)) + ".";
    constexpr std::string_view ending = ".name";
    std::vector<std::string_view> found;
    for (auto entry = catalog.patterns.lower_bound(group);
         entry != catalog.patterns.end() && entry->first.starts_with(group); ++entry) {
        const std::string_view rest = std::string_view(entry->first).substr(group.size());
        if (rest.ends_with(ending)) found.push_back(rest.substr(0, rest.size() - ending.size()));
    }
    return found;
}

}  // namespace

void ModReferences::note(ModItem kind, std::span<const Node> named) {
    for (const Node& id : named) named_.emplace_back(kind, id);
}

void ModReferences::note_need(const std::string& perk, const Node& needed) {
    named_.emplace_back(ModItem::Perk, needed);
    needs_.emplace(perk, needed);
}

void ModReferences::note_challenge(const Node& challenge) {
    for (const Node& joker : challenge.items("jokers"))
        named_.emplace_back(ModItem::Joker, joker.kind == Node::Kind::Table ? joker["id"] : joker);
    note(ModItem::Joker, challenge.items("poster"));
    note(ModItem::Deck, challenge.items("deck"));
    note(ModItem::Trick, challenge.items("tricks"));
    note(ModItem::Perk, challenge.items("perks"));
    note(ModItem::Boss, challenge.items("bosses"));
    note(ModItem::Dealer, challenge.items("dealers"));
}

bool ModReferences::needs_itself(const std::string& perk) const {
    auto link = needs_.find(perk);
    for (std::size_t steps = 0; steps < needs_.size() && link != needs_.end(); ++steps) {
        const std::string needed = link->second.id();
        if (needed == perk) return true;
        link = needs_.find(needed);
    }
    return false;
}

void ModReferences::check(const Mod& mod, const Resources& loaded, Problems& problems) const {
    EnumMap<ModItem, std::vector<std::string_view>> known;
    for (const auto& reference : named_) {
        const ModItem kind = reference.first;
        std::vector<std::string_view>& of_kind = known[kind];
        if (of_kind.empty()) {
            // A boss may sit wherever a dealer does.
            for (const ModItem source : kind == ModItem::Dealer ? SmallSet{kind, ModItem::Boss} : SmallSet{kind}) {
                std::ranges::copy(ids_named_in(loaded.catalog(Language::English), source), std::back_inserter(of_kind));
                of_kind.insert(of_kind.end(), mod.ids[source].begin(), mod.ids[source].end());
            }
        }
        problems.attempt([&] {
            const std::string id = reference.second.id();
            if (std::ranges::find(of_kind, id) != of_kind.end()) return;
            reference.second.fail("there is no " + std::string(name_of(kind)) + " " + text::quote(id) +
                                  " in the game, this mod or an earlier one." + text::suggestion(id, of_kind));
        });
    }
    for (const auto& [perk, needed] : needs_) {
        if (needs_itself(perk))
            problems.add(needed, "the perk " + text::quote(perk) + " needs itself, so it would never be offered");
    }
}

}  // namespace jokerjack::storage
