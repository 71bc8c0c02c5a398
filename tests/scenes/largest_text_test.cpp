#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

void choose_text_size(Rig& rig, storage::TextSize size) {
    rig.session.override_settings([size](game::Settings& settings) { settings.text_size = size; });
}

/// The sizes at which the frame painted this text.
std::set<float> painted_sizes(const Rig& rig, const text::RichText& words) {
    const ui::Canvas& canvas = rig.client->canvas();
    std::set<float> sizes;
    for (const ui::PaintedLine& line : canvas.lines()) {
        if (canvas.texts()[line.text] == words.plain()) sizes.insert(line.size);
    }
    return sizes;
}

/// Each key's badge that lies on other words, with those words.
std::set<std::string> covered_by_badges(const Rig& rig) {
    const ui::Canvas& canvas = rig.client->canvas();
    std::set<std::string> badges{"Enter"};
    for (const ui::Control& control : rig.client->controls().all()) {
        const std::string key = rig.client->controls().badge(control.action);
        badges.insert({key, key + " · Enter"});
    }
    std::set<std::string> covered;
    for (const ui::PaintedLine& badge : canvas.lines()) {
        if (!badges.contains(canvas.texts()[badge.text]) || badge.size > 14) continue;
        for (const ui::PaintedLine& other : canvas.lines()) {
            if (other.text != badge.text && other.ink.overlaps(badge.ink.inset(-5, -3.5F)))
                covered.insert(canvas.texts()[badge.text] + " on " + canvas.texts()[other.text]);
        }
    }
    return covered;
}

TEST(LargestText, TheShelvesDescriptionsGrowAndAreAllOneSize) {
    Rig rig;
    choose_text_size(rig, storage::TextSize::Largest);
    rig.launch_run(easy_run(), "large");
    rig.advance_to("shop");
    for (int reroll = 0; reroll < 12; ++reroll, rig.must_click("reroll")) {
        const RunView view = rig.session.run().view();
        const game::Wording words = rig.session.words();
        std::set<float> sizes;
        for (const Buy place : {Buy{0}, Buy{1}, Buy{2}})
            sizes.merge(painted_sizes(rig, words.describe(std::get<Joker>(*view.shop.at(place)))));
        const TrickSpec& trick = *std::get<const TrickSpec*>(*view.shop.at({0, Shelf::Trick}));
        sizes.merge(painted_sizes(rig, words.describe(trick, *view.content)));
        ASSERT_EQ(sizes.size(), 1U);
        EXPECT_GE(*sizes.begin(), ui::styles::note.size * 1.15F);
    }
}

TEST(LargestText, NoBadgeCoversAWordAtAnySize) {
    for (const storage::TextSize size : all<storage::TextSize>()) {
        Rig rig;
        choose_text_size(rig, size);
        rig.launch();
        std::set<std::string> covered = covered_by_badges(rig);
        rig.launch_run(easy_run(), "large");
        covered.merge(covered_by_badges(rig));
        rig.advance_to("shop");
        for (const char* id : {"buy-0", "reroll", "reroll", "open-pack"}) {
            rig.must_click(id);
            covered.merge(covered_by_badges(rig));
        }
        EXPECT_EQ(covered, std::set<std::string>{}) << name_of(size);
    }
}

TEST(Shelf, EachJokerOnOfferHasItsRarityNamed) {
    Rig rig;
    rig.launch_run(easy_run(), "large");
    rig.advance_to("shop");
    std::map<Rarity, std::ptrdiff_t> on_offer;
    for (const Buy place : {Buy{0}, Buy{1}, Buy{2}})
        ++on_offer[std::get<Joker>(*rig.session.run().status().shop.at(place)).spec->rarity];
    for (const Rarity rarity : all<Rarity>()) {
        const std::string name = rig.session.words().of("rarity", rarity).plain();
        EXPECT_EQ(std::ranges::count(rig.client->canvas().texts(), name), on_offer[rarity]) << name;
    }
}

}  // namespace
}  // namespace jokerjack::test
