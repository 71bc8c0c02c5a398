#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/content_file.hpp"
#include "support/shipped.hpp"
#include "target.hpp"

void jokerjack::fuzz::take(std::string_view bytes) {
    using namespace storage;
    // A file of jokers or bosses alone has the run's numbers and a first boss to stand on.
    static const Node boss = parse_toml("[[boss]]\nid = 'first'\nfirst_ante = 1", "boss.toml");
    const std::array files{test::shipped(2).content_files()[0], boss, parse_toml(bytes, "content.toml")};
    const auto content = std::make_shared<const Content>(read_content(files));

    const game::Wording words(test::shipped(2).catalogs()[Language::English]);
    Jokers jokers;
    for (const JokerSpec& joker : content->jokers) {
        if (jokers.full()) break;
        jokers.push_back({&joker});
        require(!words.describe(Joker{&joker}).empty(), "a joker has no description");
    }
    play_on(Run(content, test::rules_of("run"), {}, jokers), 40);
}
