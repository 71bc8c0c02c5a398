// The second rulebook's words, saves and unlocks, and what it opens to mods.

#include "jokerjack/platform/system.hpp"
#include "jokerjack/storage/run_content.hpp"
#include "player.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

using game::ItemKind;
using storage::Language;

storage::Resources shipped_with(const Path& mod, int rulebook = 2) {
    return storage::Resources(shipped().directory(), {.named = {utf8(mod)}}, rulebook);
}

std::string item_words(const storage::Resources& resources, ItemKind kind, std::string_view id,
                       Language language = Language::English) {
    const game::Wording words = game::Wording(resources.catalog(language)).unabridged();
    for (const game::Item& item : game::items_of(kind, *resources.content(), words)) {
        if (item.id == id) return item.description.plain();
    }
    return resources.skipped_mods().empty() ? "(absent)" : resources.skipped_mods()[0].cause;
}

std::string joker_with(std::string_view clause) {
    return replaced(joker_toml(), "on = 'hand', do = 'add-mult', amount = 4", std::string(clause));
}

Run through_a_save(const Run& run) {
    return Snapshot::read_run(storage::parse_json(Snapshot::write(run).text(), "run"), shipped(2).content());
}

TEST(SecondRulebook, TheFirstKeepsItsOwnWords) {
    EXPECT_EQ(item_words(shipped(1), ItemKind::Joker, "diplomat"), "You win ties; +6 mult on a hand that wins");
    EXPECT_EQ(item_words(shipped(2), ItemKind::Joker, "diplomat"), "You win ties");
}

TEST(SecondRulebook, EveryJokerPrintsItsAmountsAndOdds) {
    for (const Language language : all<Language>()) {
        const game::Wording words(shipped(2).catalog(language));
        for (const JokerSpec& joker : shipped(2).content()->jokers) {
            const std::string described = words.describe(Joker{&joker}).plain();
            for (const Clause& clause : joker.clauses) {
                const std::string odds =
                    (language == Language::English ? "1 in " : "1/") + std::to_string(clause.one_in);
                EXPECT_TRUE(clause.one_in == 1 || says(described, odds)) << joker.id;
                // "For each" says an amount of 1.
                if (!traits(clause.operation).is_plain() || clause.amount == one) continue;
                EXPECT_TRUE(says(described, game::show(std::max(clause.amount, -clause.amount)))) << joker.id;
            }
        }
    }
}

TEST(SecondRulebook, AJokerNamesWhatThisTableWants) {
    Session session(shipped(2), std::nullopt);
    const auto described = [&](std::string_view id) {
        return session.words().describe(Joker{shipped(2).content()->find_joker(id)}).plain();
    };
    session.override_settings([](game::Settings& settings) { settings.language = Language::English; });
    EXPECT_TRUE(says(described("detective"), "card of the wanted rank"));
    for (const char* seed : {"one", "two", "three"}) {
        session.start_run(rules_of("run"), {seed});
        const Wanted wanted = session.run().view().wanted;
        EXPECT_TRUE(says(described("detective"), "scoring " + std::string(name_of(wanted.rank)) + "."));
        EXPECT_TRUE(says(described("weathervane"), "scoring " + std::string(sign_of(wanted.suit))));
        EXPECT_TRUE(says(described("dartboard"), "totals " + std::to_string(wanted.total)));
    }
}

TEST(SecondRulebook, ANewProfileHasPlenty) {
    const Content& content = *shipped(2).content();
    EXPECT_GE(std::ranges::count(content.jokers, 0, &JokerSpec::unlock_at), 110);
}

TEST(SecondRulebook, ItsDecksAndPerksNameOnlyWhatItHas) {
    const Content& content = *shipped(2).content();
    for (const DeckSpec& deck : content.decks) {
        for (const std::string& id : deck.jokers) EXPECT_NE(content.find_joker(id), nullptr) << id;
        for (const std::string& id : deck.tricks) EXPECT_NE(find_by_id(content.tricks, id), nullptr) << id;
    }
    for (const PerkSpec& perk : content.perks)
        EXPECT_TRUE(perk.needs.empty() || find_by_id(content.perks, perk.needs) != nullptr) << perk.id;
}

TEST(SecondRulebook, ARunReloadedAtEveryMoveStaysTheSame) {
    const TableRules lavish =
        rules_of("run",
                 "starting_money=999 win_scores=1000 push_scores=1000 loss_scores=1000 bust_scores=1000 "
                 "finish_boost=10 extra_picks=1");
    std::set<std::string> seen;
    for (int i = 0; i < 4; ++i) {
        const Seed seed{"twins " + std::to_string(i)};
        jokerjack::Run run(shipped(2).content(), lavish, seed,
                           jokers_of("roulette piggy-bank abacus postman", *shipped(2).content()));
        Random random(seed, "moves");
        for (int move = 0; move < 150 && !run.status().is_over(); ++move) {
            jokerjack::Run twin = through_a_save(run);
            const std::string saved = Snapshot::write(run).text();
            ASSERT_TRUE(twin == run) << saved;
            for (const char* field : {"finish", "extra_value", "count", "picks", "removal_price"}) {
                if (saved.find('"' + std::string(field) + "\":") != std::string::npos) seen.insert(field);
            }
            const Command command = random_command(run, random);
            run.apply(command);
            twin.apply(command);
            ASSERT_TRUE(twin == run) << game::notation(command) << " from " << saved;
        }
    }
    EXPECT_EQ(seen, (std::set<std::string>{"count", "extra_value", "finish", "picks", "removal_price"}));
}

TEST(SecondRulebook, ReloadingCannotRerollAChance) {
    const auto chances = [](bool reloads) {
        jokerjack::Run run(shipped(2).content(), rules_of("run", "hands=20"), {"wheel"},
                           jokers_of("roulette flapper", *shipped(2).content()));
        std::string results;
        Random random({"wheel"}, "moves");
        for (int move = 0; move < 200 && !run.status().is_over(); ++move) {
            if (reloads) run = through_a_save(run);
            Events events;
            run.apply(random_command(run, random), events);
            for (const ChanceTaken chance : only<ChanceTaken>(events)) results += chance.came_up ? 'y' : 'n';
        }
        return results;
    };
    const std::string straight = chances(false);
    EXPECT_TRUE(says(straight, "y") && says(straight, "n")) << straight;
    EXPECT_EQ(chances(true), straight);
}

TEST(NewerMods, EveryNewKindOfClauseReadsAsASentence) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"on = 'hit', if = { suit = 'clubs' }, one_in = 3, do = 'make-trick'",
         "Makes a trick (1 in 3 chance) for each ♣ drawn by a hit"},
        {"on = 'table-start', do = 'make-card', into = { rank = '2', suit = 'hearts', enhancement = 'inked' }",
         "Adds a new card to your deck (Inked 2♥) as each table starts"},
        {"on = 'card', if = { wanted_rank = true, rising = true }, do = 'change-card', into = { enhancement = 'none' }",
         "Changes the card for good (unenhanced) for each scoring card if the hand has three or more cards in rising "
         "order, and it is any card of the wanted rank"},
        {"on = 'sale', if = { has_neighbour = false, min_deck = 60 }, do = 'add-value', amount = 2",
         "Sells for $2 more at each sale if no joker is to its right and your deck holds at least 60 cards"},
        {"on = 'hand', if = { max_up_card = 6 }, do = 'add-mult', amount = 2, per = 'margin'",
         "+2 mult per point ahead of the dealer if the dealer shows at most 6"},
    };
    const Scratch folder;
    for (const auto& [clause, english] : cases) {
        const storage::Resources resources = shipped_with(write_mod(folder, joker_with(clause)));
        EXPECT_EQ(item_words(resources, ItemKind::Joker, "sample"), english);
        const std::string korean = item_words(resources, ItemKind::Joker, "sample", Language::Korean);
        EXPECT_EQ(korean.find_first_of("{[abcdefghijklmnopqrstuvwxyz"), std::string::npos) << korean;
    }
}

TEST(NewerMods, OurOwnItemsCanAllBePutIntoWordsFromTheirRules) {
    for (const Language language : all<Language>()) {
        text::Catalog bare = shipped(2).catalog(language);
        const auto kinds = {std::pair(ItemKind::Joker, "joker."),
                            {ItemKind::Trick, "trick."},
                            {ItemKind::Perk, "perk."},
                            {ItemKind::Deck, "starting-deck."}};
        for (const auto& [kind, group] : kinds) {
            for (auto& [key, pattern] : bare.patterns) {
                if (key.starts_with(group) && key.ends_with(".description")) pattern = "{effect}";
            }
            for (const game::Item& item :
                 game::items_of(kind, *shipped(2).content(), game::Wording(bare).unabridged())) {
                const std::string told = item.description.plain();
                EXPECT_FALSE(told.find_first_of("{[") != std::string::npos || told.ends_with("…")) << told;
            }
        }
    }
}

TEST(NewerMods, MayAddLegendsFinishesTiersAndEquippedDecks) {
    const Scratch folder;
    const storage::Resources resources = shipped_with(write_mod(folder, R"(
[[deck]]
id = "regal"
jokers = ["idol", "encore"]
tricks = ["polish"]
enhanced = { inked = ["K"] }

[[joker]]
id = "idol"
rarity = "legendary"
price = 20
clauses = [{ on = "card", if = { wanted_suit = true }, one_in = 3, do = "add-mult", amount = 9 }]
description = "1 in {one_in}: +{amount} for a {wanted_suit}"

[[trick]]
id = "polish"
price = 6
rare = true
do = "finish-joker"
finish = "phantom"
forfeit = "money"
set = { silenced_rank = "Q" }

[[perk]]
id = "third-chair"
price = 30
needs = "banquette"
set = { silenced_suit = "clubs" }
)"));
    EXPECT_EQ(item_words(resources, ItemKind::Joker, "idol"), "1 in 3: +9 for a card of the wanted suit");
    EXPECT_EQ(item_words(resources, ItemKind::Trick, "polish"),
              "Your rightmost plain joker turns Phantom: Takes no slot. Takes all your money. For the rest of the run: "
              "Rank that does not score: Q");
    EXPECT_EQ(item_words(resources, ItemKind::Perk, "third-chair"),
              "Suit that does not score: ♣. Offered once you have Banquette");
    EXPECT_TRUE(says(item_words(resources, ItemKind::Deck, "regal"),
                     "4 Inked cards. Start with Idol and Encore. Start with Polish"));
    const jokerjack::Run run(resources.content(), rules_of("run"), {}, {}, {"regal"});
    ASSERT_EQ(run.status().jokers.size(), 2U);
    EXPECT_EQ(run.status().jokers[0].spec->rarity, Rarity::Legendary);
}

TEST(NewerMods, WhatAnItemNamesMustExist) {
    const auto perk = [](const std::string& id, const std::string& needs) {
        return "[[perk]]\nid = '" + id + "'\nprice = 1\nadd = { hands = 1 }\nneeds = '" + needs + "'\n";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[[deck]]\nid = 'd'\njokers = ['encor']",
         ":3: there is no joker 'encor' in the game, this mod or an earlier one. Did you mean 'encore'?"},
        {"[[deck]]\nid = 'd'\ntricks = ['encore']", ":3: there is no trick 'encore'"},
        {"[[deck]]\nid = 'd'\njokers = ['encore', 'encore']", ":3: 'jokers' has 'encore' twice"},
        {perk("a", "nowhere"), ":5: there is no perk 'nowhere'"},
        {perk("a", "a"), ":5: the perk 'a' needs itself"},
        {perk("a", "b") + perk("b", "a"), ":5: the perk 'a' needs itself"},
        {joker_toml() + "description = '{wanted_rank}'", ":6: unknown placeholder '{wanted_rank}'"},
    };
    const Scratch folder;
    for (const auto& [toml, cause] : cases) {
        storage::Problems problems;
        storage::check_path(write_mod(folder, toml), shipped(2), problems);
        ASSERT_GT(problems.faults(), 0U) << toml;
        EXPECT_TRUE(says(problems.sorted().front().message(), cause));
    }
}

TEST(OlderMods, KeepAnIdThatTheGameHasSinceTaken) {
    const Scratch data;
    write_mod(data / "mods/a", joker_toml("first"));
    write_mod(data / "mods/b", joker_toml("archer") + "name = 'Robin'");
    write_mod(data / "mods/c", joker_toml("archer"));
    write_mod(data / "mods/d", joker_toml("encore"));
    for (const int rulebook : {1, 2}) {
        const storage::Resources resources(shipped().directory(), {.data_directory = utf8(data.path())}, rulebook);
        ASSERT_EQ(resources.skipped_mods().size(), 2U);
        EXPECT_TRUE(says(resources.skipped_mods()[0].cause, "taken by the mod 'b'"));
        EXPECT_TRUE(says(resources.skipped_mods()[1].cause, "taken by the game"));
        EXPECT_EQ(item_words(resources, ItemKind::Joker, "archer"), "+4 mult on each hand");
        EXPECT_EQ(item_words(resources, ItemKind::Joker, "first"), "+4 mult on each hand");
        EXPECT_EQ(std::ranges::count(resources.content()->jokers, "archer", &JokerSpec::id), 1);
    }
}

TEST(OlderMods, LendNoWordsToARunThatLeavesThemOut) {
    const Scratch folder;
    const storage::Resources resources = shipped_with(write_mod(folder, joker_toml("archer") + "name = 'Robin'"));
    Session session(resources, std::nullopt);
    session.override_settings([](game::Settings& settings) { settings.language = Language::English; });
    const auto name_in_run = [&](const Seed& seed) {
        session.start_run(rules_of("run"), seed);
        return session.words().name(*session.save().run->content->rules->find_joker("archer")).plain();
    };
    EXPECT_EQ(name_in_run({"modded"}), "Robin");
    EXPECT_EQ(name_in_run(game::daily_seed(platform::today())), "Archer");
}

}  // namespace
}  // namespace jokerjack::test
