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

TEST(Layers, EveryIncludeIsAllowed) {
    const LayerUses uses = read_layers();
    int includes = 0;
    for (const char* root : {"src", "include/jokerjack"}) {
        const std::filesystem::path folder(source_directory / root);
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            const std::string layer = file.path().lexically_relative(folder).begin()->string();
            // Headers with no sources make no library, and so no other layer may include them.
            if (!file.is_regular_file() || !platform::exists(source_directory / "src" / layer)) continue;
            for (const std::string& line : lines_of({file.path().string()})) {
                if (!line.starts_with('#')) continue;
                const std::size_t directive = line.find_first_not_of("# ");
                if (directive == std::string::npos || line.compare(directive, 7, "include") != 0) continue;
                ++includes;
                const std::string header = text::split(line.substr(directive + 7), U" ").at(0);
                const auto beside = (file.path().parent_path() / text::split(header, U"\"").at(0)).lexically_normal();
                const bool is_own =
                    std::filesystem::exists(beside) && *beside.lexically_relative(folder).begin() == layer;
                EXPECT_TRUE(is_own || may_include(uses, layer, header)) << file.path().string() << ": " << line;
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
