#include <gtest/gtest.h>

#include "support/rig.hpp"
#include "support/scratch.hpp"

namespace jokerjack::test {
namespace {

std::string words_on(const Rig& rig) {
    std::string words;
    for (const std::string& text : rig.client->canvas().texts()) words += text + "\n";
    return words;
}

TEST(OwnTables, TheFolderThatIsNamedExistsAndItsPathCanBeCopied) {
    const Scratch data;
    Rig rig(data);
    rig.launch();
    for (const char* id : {"own-tables", "copy-folder"}) rig.must_click(id);
    EXPECT_TRUE(std::filesystem::is_directory(data / "tables"));
    EXPECT_EQ(rig.copied, utf8(data / "tables"));
}

TEST(OwnTables, AFolderThatCannotBeMadeIsReportedAndNotOffered) {
    const Scratch data;
    put(data / "tables", "a file in its way");
    Rig rig(data);
    rig.launch();
    rig.must_click("own-tables");
    EXPECT_TRUE(says(words_on(rig), "could not be made"));
    EXPECT_FALSE(rig.usable("copy-folder"));
    EXPECT_EQ(content_of(data / "tables"), "a file in its way");
}

TEST(OwnTables, EachGoesByItsOwnNameAndAFaultyFileSaysWhy) {
    const Scratch data;
    platform::make_directory(data / "tables");
    put(data / "tables" / "a.toml", "name = \"[mult]High[/] Rollers\"\ndecks = 2\n");
    put(data / "tables" / "nameless.toml", "decks = 2\n");
    put(data / "tables" / "typo.toml", "dekcs = 2\n");
    Rig rig(data);
    rig.launch();
    rig.must_click("own-tables");
    EXPECT_TRUE(says(words_on(rig), "\n[mult]High[/] Rollers\nnameless\ntypo.toml has a fault\n"));
    EXPECT_TRUE(says(rig.find("own-0")->tip.body.plain(), "a.toml"));
    EXPECT_TRUE(says(rig.find("own-2")->tip.body.plain(), "dekcs"));
}

}  // namespace
}  // namespace jokerjack::test
