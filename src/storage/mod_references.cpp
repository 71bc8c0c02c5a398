#include "mod_references.hpp"

#include <algorithm>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

/// Found by their names, such as "joker.encore.name", which the catalog has for the items of every rulebook.
std::vector<std::string_view> ids_named_in(const text::Catalog& catalog, ModItem kind) {
    const std::string group = std::string(name_of(kind)) + ".";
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
            of_kind = ids_named_in(loaded.catalog(Language::English), kind);
            of_kind.insert(of_kind.end(), mod.ids[kind].begin(), mod.ids[kind].end());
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
