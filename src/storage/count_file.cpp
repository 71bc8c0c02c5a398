#include "jokerjack/storage/count_file.hpp"

#include <algorithm>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/storage/preparsed.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr auto tag_keys = ids("a", "2", "3", "4", "5", "6", "7", "8", "9", "10");

std::array<int, 10> read_count_tags(const Node& system) {
    const Node& tags = system["tags"];
    if (tags.kind != Node::Kind::Table) tags.fail("write 'tags' by card, as in tags = { 5 = 1, A = -1 }");
    tags.allow_only(tag_keys);
    CountSystem read;
    for (std::size_t i = 0; i < tag_keys.size(); ++i) {
        if (const Node* tag = tags.find(tag_keys[i]))
            read.tags[i] = tag->integer(-CountSystem::largest_tag, CountSystem::largest_tag);
    }
    if (std::ranges::min(read.tags) >= 0 || std::ranges::max(read.tags) <= 0)
        tags.fail("'tags' needs a card that counts up and a card that counts down");
    if (std::abs(read.imbalance()) > CountSystem::largest_imbalance) {
        tags.fail("the tags of a deck add up to " + std::to_string(read.imbalance()) + ", which is more than " +
                  std::to_string(CountSystem::largest_imbalance) + " from zero");
    }
    return read.tags;
}

}  // namespace

bool is_count_file(const Node& file) {
    return file.find("tags") != nullptr;
}

CountSystem read_count_file(const Node& file, std::string id) {
    file.allow_only(ids("name", "tags"));
    CountSystem system{std::move(id), {}, read_count_tags(file)};
    if (const Node* name = file.find("name")) {
        system.name = text::one_line(name->text());
        if (text::decode(system.name).size() > mod_limits::name_length)
            name->fail("'name' is longer than " + std::to_string(mod_limits::name_length) + " characters");
    }
    if (system.name.empty()) system.name = text::one_line(utf8(path_of(*file.file).stem()));
    return system;
}

std::vector<CountSystem> count_systems(const Resources& resources) {
    std::vector<CountSystem> systems;
    systems.reserve(shipped_count_ids.size());
    for (const std::string_view id : shipped_count_ids) {
        const Node file = read_preparsed(with_suffix(resources.directory() / "counts" / id, ".toml"));
        systems.push_back(read_count_file(file, std::string(id)));
    }
    for (const auto& mod : resources.mods()) systems.insert(systems.end(), mod->counts.begin(), mod->counts.end());
    return systems;
}

CountSystem count_system(const Resources& resources, std::string_view id_or_path) {
    const std::vector<CountSystem> systems = count_systems(resources);
    const std::string id = text::normalise(id_or_path);
    if (const auto known = std::ranges::find(systems, id, &CountSystem::id); known != systems.end()) return *known;

    const Path path = path_of(id_or_path);
    if (!platform::exists(path)) {
        std::vector<std::string_view> known;
        known.reserve(systems.size());
        for (const CountSystem& system : systems) known.push_back(system.id);
        throw UserError("unknown counting system " + text::quote(id_or_path) +
                        ": there is no such file, and it is none of " + text::join(known, ", ") + "." +
                        text::suggestion(id, known));
    }
    return read_count_file(read_toml(path), "file:" + text::one_line(utf8(path.stem())));
}

}  // namespace jokerjack::storage
