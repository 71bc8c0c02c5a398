#include "call.hpp"
#include "jokerjack/game/session.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

TEST(ModsCommand, ListsEachModAndTurnsItOffAndOn) {
    const Scratch data;
    write_mod(data / "mods/roses", "[mod]\nname = 'Rose [mult]Bed'\nauthor = 'Ann'\nversion = '1.10'\n" + joker_toml());
    write_mod(data / "mods/broken", joker_toml("other") + "colour = 1\nsize = 2\n");
    put(data / "mods/packed.zip", "");
    const std::string here = " --data-dir " + in_quotes(data);
    const std::string listing = call_pinned("mods" + here).out;
    for (const char* part : {"roses (on): Rose [mult]Bed, version 1.10, by Ann\n  1 joker\n", "broken (skipped)\n",
                             "mod.toml:7: unknown key 'size'", "packed.zip: must be unpacked"})
        EXPECT_TRUE(says(listing, part));
    EXPECT_TRUE(says(call_pinned("list" + here).out, "(sample, common, $4, from the mod Rose [mult]Bed)"));
    EXPECT_TRUE(says(call_pinned("list --json" + here).out, R"("mod":"Rose [mult]Bed")"));

    const storage::Node turned = call_pinned("mods --json --off ROSES --off broken" + here).json(0);
    const storage::Node& roses = turned["mods"].items()[1];
    EXPECT_EQ(roses["state"].text(), "off");
    EXPECT_EQ(listed(roses["items"]["joker"]), "sample");
    const Reply without = call_pinned("list" + here);
    EXPECT_FALSE(says(without.out, "sample"));
    EXPECT_FALSE(says(without.error, "broken"));
    EXPECT_TRUE(says(call_pinned("mods --on roses" + here).out, "roses (on)"));
}

TEST(ModsCommand, ARefusalChangesNothing) {
    const Scratch data;
    const Path roses = write_mod(data / "mods/roses", joker_toml());
    const std::string here = " --data-dir " + in_quotes(data);
    expect_refused(call_pinned("mods --off roses"), "need --data-dir");
    expect_refused(call_pinned("mods --off roses --off rosez" + here), "Did you mean 'roses'?");
    expect_refused(call_pinned("mods --off roses --on roses" + here), "both --on and --off");
    expect_refused(call_pinned("mods --off roses --mod " + in_quotes(roses) + here), "always loads it");
    const game::Session open(pinned(), data.path());
    expect_refused(call_pinned("mods --off roses" + here), "in use by another copy");
    EXPECT_TRUE(says(call_pinned("mods" + here).out, "roses (on)"));
}

TEST(ModGuide, ItsManifestAndLanguageAreSound) {
    const std::string guide = content_of(source_directory / "docs/mods.md");
    const auto block = [&](const std::string& start) {
        const std::size_t at = guide.find("```toml\n" + start) + 8;
        return guide.substr(at, guide.find("```", at) - at);
    };
    const Scratch folder;
    write_mod(folder, block("[mod]"));
    put(folder / "de.toml", block("[language]"));
    EXPECT_TRUE(says(call("check " + in_quotes(folder)).out, "no problems in 1 language (Deutsch)."));
    EXPECT_TRUE(says(call("check " + in_quotes(folder / "mod.toml")).out, "no problems in the manifest."));
}

}  // namespace
}  // namespace jokerjack::test
