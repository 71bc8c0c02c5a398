#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "jokerjack/storage/mod.hpp"

namespace jokerjack::storage {

/// The ids by which a mod's items name other items. They are checked last, since an item may name a later one.
class ModReferences {
public:
    void note(ModItem kind, std::span<const Node> named);
    void note_need(const std::string& perk, const Node& needed);
    void note_challenge(const Node& challenge);
    /// Each must be an item of this mod, of one loaded before it, or of the game under any rulebook.
    void check(const Mod& mod, const Resources& loaded, Problems& problems) const;

private:
    [[nodiscard]] bool needs_itself(const std::string& perk) const;

    std::vector<std::pair<ModItem, Node>> named_;
    std::map<std::string, Node> needs_;
};

}  // namespace jokerjack::storage
