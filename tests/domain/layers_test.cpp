// No file may include what cmake/Layers.cmake does not let its layer use.

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <set>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

using LayerUses = std::map<std::string, std::set<std::string>>;

std::vector<std::string> lines_of(const Path& file) {
    return text::split(platform::read_file(file, std::size_t{1} << 20U), U"\n");
}

/// Each layer with itself, the layers after its USES, and whatever those use.
LayerUses read_layers() {
    std::string calls;
    for (const std::string& line : lines_of(source_directory / "cmake/Layers.cmake")) {
        calls += line.substr(0, line.find('#')) + " ";
    }
    LayerUses uses;
    for (const std::string& call : text::split(calls, U")")) {
        const std::vector<std::string> words = text::split(call, U" (");
        if (words.size() > 3 && words[0] == "jokerjack_program") uses["apps"].insert(words[3]);
        if (words.size() < 2 || words[0] != "jokerjack_layer") continue;
        uses[words[1]].insert(words[1]);
        for (auto word = std::ranges::find(words, "USES"); word != words.end() && *word != "LIBRARIES"; ++word) {
            if (*word != "USES") uses[words[1]].insert(*word);
        }
    }
    for (std::size_t pass = 0; pass < uses.size(); ++pass) {
        for (auto& [layer, used] : uses) {
            for (const std::string& other : std::set(used)) used.insert(uses.at(other).begin(), uses.at(other).end());
        }
    }
    return uses;
}

/// `header` is written with its quotes or brackets.
bool may_include(const LayerUses& uses, const std::string& layer, const std::string& header) {
    const std::vector<std::string> parts = text::split(header, U"\"<>/");
    if (header.find("..") != std::string::npos) return false;
    if (parts.at(0) == "jokerjack") return uses.contains(layer) && uses.at(layer).contains(parts.at(1));
    if (parts[0] == "SFML") return layer == "ui" || layer == "apps";
    const bool is_standard = header.starts_with('<') && header.find_first_of("./") == std::string::npos;
    const bool is_neighbour = header.starts_with('"') && parts.size() == 1;
    return is_standard || is_neighbour || (layer != "domain" && layer != "synth");
}

/// Each header that the file includes, with its quotes or brackets.
std::vector<std::string> includes_of(const Path& file) {
    std::vector<std::string> headers;
    for (const std::string& line : lines_of(file)) {
        const std::size_t directive = line.find_first_not_of("# ");
        if (line.starts_with('#') && directive != std::string::npos && line.compare(directive, 7, "include") == 0)
            headers.push_back(text::split(line.substr(directive + 7), U" ").at(0));
    }
    return headers;
}

/// The chain of includes by which a file comes to the definition of one of the engine's classes, which hold the
/// face-down cards. Empty if there is none. It goes by the classes, so that moving one cannot blind it.
std::string way_to_the_engine(const Path& file, std::set<Path>& seen) {
    if (!std::filesystem::is_regular_file(file) || !seen.insert(file.lexically_normal()).second) return "";
    std::string name = utf8(file.filename());
    for (const std::string& line : lines_of(file)) {
        for (const std::string engine : {"Run", "Round", "ClassicTable", "Deck"}) {
            if (line.starts_with("class " + engine + " ")) return name;
        }
    }
    for (const std::string& header : includes_of(file)) {
        for (const Path& folder : {file.parent_path(), source_directory / "include"}) {
            const std::string rest = way_to_the_engine(folder / header.substr(1, header.size() - 2), seen);
            if (!rest.empty()) return std::string(name).append(" > ").append(rest);
        }
    }
    return "";
}

std::string way_to_the_engine(const Path& file) {
    std::set<Path> seen;
    return way_to_the_engine(file, seen);
}

TEST(Layers, NoSceneReachesTheEngine) {
    int files = 0;
    std::set<Path> seen;
    for (const char* root : {"src/scenes", "include/jokerjack/scenes"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(source_directory / root)) {
            ++files;
            EXPECT_EQ(way_to_the_engine(file.path(), seen), "");
        }
    }
    EXPECT_GT(files, 50);
}

TEST(Layers, AWayToTheEngineIsFoundHoweverLong) {
    const Path headers = source_directory / "include/jokerjack";
    for (const char* engine : {"run/run.hpp", "round/round.hpp", "classic/classic_table.hpp", "cards/deck.hpp"})
        EXPECT_EQ(way_to_the_engine(headers / "domain" / engine), utf8(Path(engine).filename()));
    const std::string indirect = way_to_the_engine(source_directory / "src/game/public_session.cpp");
    EXPECT_TRUE(indirect.starts_with("public_session.cpp > session.hpp > ")) << indirect;
}

TEST(Layers, ScenesNameActionsAndStylesButNoKeysOrSizes) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_directory / "src/scenes")) {
        if (!file.is_regular_file()) continue;
        for (const std::string& line : lines_of(file.path())) {
            for (const char* literal : {"Key::", "Pad::", "letter_key", ".size = "})
                EXPECT_EQ(line.find(literal), std::string::npos) << utf8(file.path()) << ": " << line;
        }
    }
}

TEST(Layers, EveryIncludeIsAllowed) {
    const LayerUses uses = read_layers();
    int includes = 0;
    for (const char* root : {"src", "include/jokerjack"}) {
        const std::filesystem::path folder(source_directory / root);
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            const std::string layer = file.path().lexically_relative(folder).begin()->string();
            // Headers with no sources make no library, and so no other layer may include them.
            if (!file.is_regular_file() || !platform::exists(source_directory / "src" / layer)) continue;
            for (const std::string& header : includes_of(file.path())) {
                ++includes;
                const auto beside = (file.path().parent_path() / text::split(header, U"\"").at(0)).lexically_normal();
                const bool is_own =
                    std::filesystem::exists(beside) && *beside.lexically_relative(folder).begin() == layer;
                EXPECT_TRUE(is_own || may_include(uses, layer, header)) << file.path().string() << ": " << header;
            }
        }
    }
    EXPECT_GT(includes, 300);
}

TEST(Layers, ForbiddenIncludesAreRecognised) {
    const LayerUses uses = read_layers();
    const std::pair<const char*, const char*> forbidden[] = {
        {"domain", "\"jokerjack/storage/json.hpp\""},
        {"domain", "<jokerjack/platform/log.hpp>"},
        {"domain", "<unistd.h>"},
        {"synth", "\"spdlog/spdlog.h\""},
        {"storage", "\"jokerjack/game/session.hpp\""},
        {"game", "\"../storage/fields.hpp\""},
        {"terminal", "<SFML/Graphics.hpp>"},
        {"scenes", "<SFML/Graphics.hpp>"},
        {"undeclared", "\"jokerjack/domain/events.hpp\""},
    };
    for (const auto& [layer, header] : forbidden) EXPECT_FALSE(may_include(uses, layer, header)) << layer << header;
    EXPECT_TRUE(may_include(uses, "terminal", "\"jokerjack/domain/events.hpp\""));
}

}  // namespace
}  // namespace jokerjack::test
