// A mod's dealers, bosses and favours.

#include "jokerjack/storage/run_content.hpp"
#include "player.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

using storage::Language;

/// A mod of one file and one picture, `face.png`, under a shipped rulebook.
class ModdedGame {
public:
    explicit ModdedGame(std::string_view toml, int rulebook = 2) : resources_(load(folder_ / "mod", toml, rulebook)) {}

    [[nodiscard]] const storage::Resources& resources() const { return resources_; }
    [[nodiscard]] const Content& content() const { return *resources_.content(); }
    [[nodiscard]] bool shows(std::string_view picture) const { return mod_picture(resources_, picture).has_value(); }
    /// As `check` lists them, from the line number on.
    [[nodiscard]] std::string problems() const {
        storage::Problems found;
        storage::check_path(folder_ / "mod", resources_, found);
        std::string lines;
        for (const storage::Problem& problem : found.sorted())
            lines += problem.message().substr(utf8(folder_ / "mod/mod.toml:").size()) + "\n";
        return lines;
    }

private:
    static storage::Resources load(const Path& folder, std::string_view toml, int rulebook) {
        std::filesystem::copy(garden_mod() / "art/mole.png", write_mod(folder, toml) / "face.png");
        return storage::Resources(shipped().directory(), {.named = {utf8(folder)}}, rulebook);
    }

    Scratch folder_;
    storage::Resources resources_;
};

/// Random play that is hard to lose. Returns the ids of those who dealt.
std::set<std::string> deal_through_a_run(const storage::Resources& resources, const std::string& seed,
                                         const RunSetup& setup = {}) {
    TableRules rules = rules_of("run");
    rules.win_scores = rules.push_scores = rules.loss_scores = rules.bust_scores = Decimal::whole(1000);
    jokerjack::Run run(resources.content(), rules, {seed}, {}, setup);
    Random random({seed}, "moves");
    std::set<std::string> dealers;
    while (!is_over(run) && run.table().ante < 3 && run.is_sound()) {
        if (run.dealer() != nullptr) dealers.insert(run.dealer()->id);
        run.apply(random_command(run, random));
    }
    EXPECT_TRUE(run.is_sound()) << seed;
    return dealers;
}

TEST(DealerMods, AddDealersAndFavoursInTheirOwnWordsOrOurs) {
    const ModdedGame game(R"(
        [[dealer]]
        id = "night-owl"
        name = { en = "The Owl", ko = "올빼미" }
        description = "{discards} more {discards|discard|discards}"
        high = true
        add = { discards = 2 }
        [[favour]]
        id = "hamper"
        money = 3
        levels = 2
        removals = 1
        pack = { holds = "jokers", prizes = 3, rarity = "rare" }
        [[favour]]
        id = "cloak"
        description = "${money}, and {finish}: {bonus}"
        money = 9
        finish = "phantom"
        picture = "face.png")");
    EXPECT_EQ(game.problems(), "");
    const game::Wording words = game::Wording(game.resources().catalog(Language::English)).unabridged();
    const Content& content = game.content();
    EXPECT_EQ(content.dealers.back().seat, Seat::High);
    EXPECT_EQ(words.describe(content.dealers.back()).plain(), "2 more discards");
    EXPECT_EQ(game::Wording(game.resources().catalog(Language::Korean)).name(content.dealers.back()).plain(), "올빼미");
    EXPECT_EQ(words.describe(*find_by_id(content.favours, "hamper"), content).plain(),
              "Pays $3. Raises every ranking 2 levels. Remove up to 1 card for free in the next shop. "
              "Choose 1 of 3 jokers (Rare)");
    EXPECT_EQ(words.describe(content.favours.back(), content).plain(), "$9, and Phantom: Takes no slot");
    EXPECT_TRUE(game.shows("favours/cloak"));
}

TEST(DealerMods, PortraitsComeInLayersAndNoEmblemTakesTheHighTables) {
    const ModdedGame game(
        "dealer = [{ id = 'one', portrait = 'face.png' }, { id = 'two', picture = 'face.png' }]\n"
        "boss = [{ id = 'three', portrait = { figure = 'face.png', stung = 'face.png' } },\n"
        "{ id = 'old', picture = 'face.png' }, { id = 'high', picture = 'face.png' }]");
    EXPECT_EQ(game.problems(), "");
    for (const char* shown : {"portraits/one/figure", "portraits/two/figure", "portraits/three/stung", "emblems/old"})
        EXPECT_TRUE(game.shows(shown)) << shown;
    for (const char* absent : {"portraits/three/blink", "portraits/old/figure", "emblems/high"})
        EXPECT_FALSE(game.shows(absent)) << absent;
    EXPECT_TRUE(game.shows(storage::boss_emblem("high")));
}

TEST(DealerMods, LinesReachTheCatalogueButNeitherSavesNorSignatures) {
    const std::string silent = "[[dealer]]\nid = 'mabel'\n";
    const ModdedGame game(silent + "lines = { greeting = 'Sit.', bust = { en = 'Oh!', ko = '앗!' } }");
    const auto& korean = game.resources().catalog(Language::Korean).patterns;
    EXPECT_EQ(korean.at("line.mabel.greeting") + korean.at("line.mabel.bust"), "Sit.앗!");
    EXPECT_FALSE(korean.contains("line.mabel.win")) << "that line was our Mabel's";
    const ModdedGame namesake("[[boss]]\nid = 'shopkeeper'");
    EXPECT_TRUE(namesake.resources().catalog(Language::English).patterns.contains("line.shopkeeper.greeting"));
    const auto content = storage::current_content(game.resources());
    EXPECT_FALSE(says(to_json(*storage::content_with(game.resources(), content->mods)).text(), "Sit."));
    EXPECT_EQ(content->signature, storage::current_content(ModdedGame(silent).resources())->signature);
}

TEST(DealerMods, EachProblemHasItsLineAndCause) {
    const std::string dealer = "[[dealer]]\nid = 'x'\n";
    const std::string favour = "[[favour]]\nid = 'x'\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {dealer + "ranks = ['A']", "1: a deck holds 32 to 120 cards, not 4"},
        {dealer + "stays_on = 22", "3: 'stays_on' must be"},
        {dealer + "finale = true", "3: unknown key 'finale'"},
        {dealer + "portrait = 'fase.png'",
         "3: the picture 'fase.png' is not in the mod's folder. Did you mean 'face.png'?"},
        {dealer + "portrait = '../face.png'", "3: the picture '../face.png' is not a path inside"},
        {dealer + "portrait = { blink = 'face.png' }", "3: 'figure' is missing"},
        {dealer + "portrait = { figure = 'face.png', stun = 'face.png' }",
         "3: unknown key 'stun'. Did you mean 'stung'?"},
        {dealer + "picture = 'face.png'\nportrait = 'face.png'", "4: a dealer's 'picture' is the portrait"},
        {dealer + "lines = { greting = 'Hi' }", "3: unknown key 'greting'. Did you mean 'greeting'?"},
        {dealer + "lines = 'Hi'", "3: 'lines' must be a table"},
        {dealer + "lines.win = '" + std::string(61, 'a') + "'", "3: the line is 61 characters long; the limit is 60"},
        {dealer + "lines.win = 'Ha, {name}'", "3: a line is plain text"},
        {dealer + "[[boss]]\nid = 'x'", "2: the id 'x' is already taken by this mod"},
        {"[[dealer]]\nid = 'purist'", "2: the id 'purist' is already taken by the game"},
        {"[[dealer]]\nid = 'shopkeeper'", "2: the id 'shopkeeper' is already taken by the game"},
        {favour, "1: this favour does nothing"},
        {favour + "money = 5\ndescription = '{levels}'", "4: unknown placeholder '{levels}'"},
        {favour + "money = 5\nlines.win = 'Hi'", "4: unknown key 'lines'"},
        {favour + "pack = { holds = 'cards', prizes = 3, rarity = 'rare' }",
         "3: only a pack of jokers has a 'rarity'"}};
    for (const auto& [toml, problem] : cases) {
        const ModdedGame game(toml);
        const std::string found = game.problems();
        EXPECT_TRUE(found.starts_with(problem) && std::ranges::count(found, '\n') == 1) << toml << "\n" << found;
        const bool lacks_only_a_picture = says(problem, "is not in the mod's folder");
        EXPECT_EQ(game.resources().mods().size(), lacks_only_a_picture ? 1U : 0U) << toml;
    }
}

TEST(DealerMods, AnIdThatIsNewSinceTheFirstRulebookIsTheModsWhateverItsSeat) {
    const ModdedGame game(
        "boss = [{ id = 'mabel' }]\ndealer = [{ id = 'miser' }]\nfavour = [{ id = 'envelope', levels = 1 }]");
    EXPECT_EQ(game.problems(), "");
    const Content& content = game.content();
    EXPECT_EQ(find_by_id(content.dealers, "mabel"), nullptr);
    EXPECT_EQ(find_by_id(content.bosses, "miser"), nullptr);
    EXPECT_TRUE(content.find_dealer("mabel")->is_boss());
    EXPECT_FALSE(content.find_dealer("miser")->is_boss());
    EXPECT_EQ(find_by_id(content.favours, "envelope")->money, Dollars{});
}

TEST(DealerMods, NobodyDealsBeforeTheirAnteOrOutOfTheirSeat) {
    std::string all_late;
    for (const DealerSpec& ours : shipped(2).content()->dealers)
        all_late += "[[dealer]]\nid = '" + ours.id + "'\nfirst_ante = 9\n";
    for (const FavourSpec& ours : shipped(2).content()->favours)
        all_late += "[[favour]]\nid = '" + ours.id + "'\nfirst_ante = 9\nmoney = 1\n";
    for (const ModdedGame& game : {ModdedGame(all_late), ModdedGame("[[dealer]]\nid = 'x'\nhigh = true", 1)}) {
        ASSERT_EQ(game.resources().mods().size(), 1U);
        const std::set<std::string> dealt = deal_through_a_run(game.resources(), "late");
        EXPECT_FALSE(dealt.empty());
        for (const std::string& id : dealt) EXPECT_TRUE(game.content().find_dealer(id)->is_boss()) << id;
    }
}

TEST(DealerMods, NoDeckOrHabitBreaksARun) {
    const ModdedGame game(R"(
        [[dealer]]
        id = "aces"
        ranks = ["A", "A", "A", "A", "A", "A", "A", "A"]
        stays_on = 21
        set = { soft_aces = false, take = true, dealer_limit = 20, hands = 20, max_hands = 8 }
        [[dealer]]
        id = "kings"
        ranks = ["K", "K", "K", "K", "K", "K", "K", "K"]
        set = { joker_slots = 0, trick_slots = 0, target_percent = 1000, up_card = false }
        add = { hands = -20, discards = -20 }
        [[boss]]
        id = "twos"
        ranks = ["2", "2", "2", "2", "2", "2", "2", "2"]
        stays_on = 21
        set = { hit_soft_17 = true, take = true })");
    ASSERT_EQ(game.problems(), "");
    for (const char* id : {"aces", "kings", "twos"}) {
        for (int seed = 0; seed < 10; ++seed)
            EXPECT_TRUE(deal_through_a_run(game.resources(), std::to_string(seed), {.opponent = id}).contains(id));
    }
}

}  // namespace
}  // namespace jokerjack::test
