#include "jokerjack/storage/run_content.hpp"

#include "jokerjack/storage/content_file.hpp"
#include "jokerjack/storage/mod.hpp"

namespace jokerjack::storage {
namespace {

constexpr auto content_word_groups = ids("joker", "boss", "trick", "perk", "pack", "starting-deck", "stake",
                                         "enhancement", "finish", "dealer", "favour", "challenge");

std::shared_ptr<const RunContent> assemble(std::shared_ptr<const Content> rules, std::span<const Node> files,
                                           Catalogs words, std::vector<ModStamp> mods = {}, int rulebook = 1) {
    Json stored = Json::list(files, [](const Node& file) { return Json(file); });
    std::string signature = digest(std::to_string(engine_revision) + stored.text());
    return std::make_shared<const RunContent>(RunContent{std::move(rules), std::move(words), std::move(signature),
                                                         std::move(stored), std::move(mods), rulebook});
}

Catalogs content_words(const Resources& resources) {
    Catalogs words;
    for (const Language language : all<Language>()) {
        for (const auto& entry : resources.catalogs()[language].patterns) {
            const std::string_view group = std::string_view(entry.first).substr(0, entry.first.find('.'));
            if (std::ranges::count(content_word_groups, group) > 0) words[language].patterns.insert(entry);
        }
    }
    return words;
}

}  // namespace

std::shared_ptr<const RunContent> current_content(const Resources& resources) {
    std::vector<ModStamp> stamps;
    for (const auto& mod : resources.mods()) {
        if (!mod->content_files.empty()) stamps.push_back({mod->name, mod->signature});
    }
    return assemble(resources.content(), resources.content_files(), content_words(resources), std::move(stamps),
                    resources.rulebook());
}

std::shared_ptr<const RunContent> content_with(const Resources& resources, std::span<const ModStamp> wanted) {
    if (resources.mods().empty()) return current_content(resources);
    std::vector<Node> files(resources.shipped_files().begin(), resources.shipped_files().end());
    // A mod that is left out may have claimed an id of ours, so its words are left out too.
    Catalogs words = content_words(Resources(resources.directory(), {}, resources.rulebook()));
    std::vector<ModStamp> found;
    for (const ModStamp& stamp : wanted) {
        const auto mod = std::ranges::find(resources.mods(), stamp.signature, &Mod::signature);
        const bool is_repeated = std::ranges::count(found, stamp.signature, &ModStamp::signature) > 0;
        if (mod == resources.mods().end() || is_repeated) continue;
        files.insert(files.end(), (*mod)->content_files.begin(), (*mod)->content_files.end());
        for (const Language language : all<Language>()) add_words(**mod, language, words[language]);
        found.push_back(stamp);
    }
    return assemble(std::make_shared<const Content>(read_content(files)), files, std::move(words), std::move(found),
                    resources.rulebook());
}

const Resources& resources_for(const Replay& replay, const Resources& resources) {
    const bool is_known =
        replay.rulebook == resources.rulebook() || replay.rulebook <= newest_rulebook(resources.directory());
    return is_known ? resources.under(replay.rulebook) : resources;
}

Json to_json(const RunContent& content) {
    Json words = Json::object();
    for (const Language language : all<Language>()) {
        Json patterns = Json::object();
        for (const auto& [key, pattern] : content.words[language].patterns) patterns.add(key, pattern);
        words.add(name_of(language), std::move(patterns));
    }
    return Json::object().add("files", content.files).add("words", std::move(words));
}

std::shared_ptr<const RunContent> read_run_content(const Node& node) {
    const std::span<const Node> files = node["files"].items();
    if (files.empty()) node.fail("the run has no content");
    Catalogs words;
    for (const Language language : all<Language>()) {
        for (const Node& patterns : node["words"].items(name_of(language))) {
            for (const Node& entry : patterns.entries()) words[language].patterns[entry.key] = entry.text();
        }
    }
    return assemble(std::make_shared<const Content>(read_content(files)), files, std::move(words));
}

}  // namespace jokerjack::storage
