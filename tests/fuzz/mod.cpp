#include "jokerjack/storage/mod.hpp"

#include <unistd.h>

#include <filesystem>

#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/game/collection.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/run_content.hpp"
#include "support/shipped.hpp"
#include "target.hpp"

namespace {

struct ScratchMod {
    ScratchMod() { std::filesystem::create_directories(path); }
    ~ScratchMod() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
    ScratchMod(const ScratchMod&) = delete;
    ScratchMod& operator=(const ScratchMod&) = delete;

    std::filesystem::path path = std::filesystem::temp_directory_path() / ("fuzz-mod-" + std::to_string(getpid()));
};

}  // namespace

void jokerjack::fuzz::take(std::string_view bytes) {
    using namespace storage;
    if (bytes.starts_with("\x89PNG")) {
        const platform::Bitmap bitmap = platform::decode_png(bytes, mod_limits::picture_side);
        return require(bitmap.rgba.size() == bitmap.width * bitmap.height * 4, "a picture has the wrong size");
    }
    static const ScratchMod scratch;
    const Path folder{scratch.path.string()};
    platform::replace_file(folder / "mod.toml", bytes, platform::Durability::Crash);
    Problems problems;
    must_read([&] { return check_path(folder, test::shipped(2), problems); });
    if (problems.faults() > 0) return require(!problems.sorted().empty(), "a fault was not reported");

    const Resources modded = must_read([&] { return Resources(test::shipped(2).directory(), {{utf8(folder)}}, 2); });
    require(modded.skipped_mods().empty(), "a mod that passed its check was skipped");
    const auto saved =
        must_read([&] { return read_run_content(parse_json(to_json(*current_content(modded)).text(), "save")); });
    const Content& content = *saved->rules;
    const game::Wording words(modded.catalogs()[Language::English]);
    for (const game::ItemKind kind : all<game::ItemKind>()) {
        for (const game::Item& item : game::items_of(kind, content, words)) require(!item.name.empty(), "no name");
    }
    Jokers jokers;
    for (const JokerSpec& joker : std::span(content.jokers).subspan(test::shipped(2).content()->jokers.size())) {
        if (jokers.size() < 3) jokers.push_back({&joker});
    }
    play_on(Run(saved->rules, test::rules_of("run"), {}, jokers, {content.decks.back().id}), 60);
}
