// Every joker and boss, played in a real run. A hand of 19 that wins with no effect scores 29 × 2 × 2 = 116.

#include "support/script.hpp"

namespace jokerjack::test {
namespace {

struct Effect {
    const char* id;  ///< Any further ids are jokers held to its right.
    const char* player;
    const char* dealer;
    const char* moves;  ///< After the first deal.
    std::int64_t score;
    bool (*holds)(const Run&) = nullptr;
    std::int64_t target = 1'000'000;
};

constexpr Effect joker_effects[] = {
    {"encore", "KS QH", "10 7", "stay", 220},  // (30 + 13 + 12) × 2 × 2
    {"encore", "JS 10H", "10 7", "stay", 164},
    {"gravedigger", "10S 5S 4H", "10 7", "hit, stay", 464},  // 29 × (2 + 6) × 2
    {"jeweller", "10D 5D 4S", "10 7", "hit, stay", 464},
    {"sweetheart", "10H 5H 4C", "10 7", "hit, stay", 464},
    {"bouncer", "10C 5C 4D", "10 7", "hit, stay", 464},
    {"bouncer", "10C 9C 10S 9H", "10 7 10 7", "stay, deal, stay", 464 + 116},  // Nothing carries over.
    {"aviator", "AS 8H", "10 7", "stay", 826},                                 // 59 × 7 × 2
    {"newsboy", "2S 3H 6D 8C", "10 7", "hit, hit, stay", 580},
    {"newsboy", "4S 5H 10D", "10 7", "hit, stay", 580},
    {"monarch", "KS QH", "10 7", "stay", 307},  // 30 × 5.12 × 2
    {"monarch", "JS 9H", "10 7", "stay", 116},
    {"matchmaker", "9S 9H", "10 7", "stay", 726},           // 33 × 11 × 2
    {"matchmaker", "7S 7H 7D", "10 7", "hit, stay", 3724},  // 98 × 19 × 2
    {"matchmaker", "KS QH", "10 7", "stay", 120},
    {"locksmith", "KS 7H 4D", "10 7", "hit, stay", 1476},  // 41 × 18 × 2
    {"locksmith", "AS KH", "10 7", "stay", 368},
    {"headliner", "AS KH", "10 7", "stay", 3128},  // 46 × 34 × 2
    {"headliner", "KS 7H 4D", "10 7", "hit, stay", 328},
    {"chorus-line", "5S 6H 7D", "10 7", "hit, stay", 2784},  // 48 × 29 × 2
    {"chorus-line", "10S 9H", "10 7", "stay", 116},
    {"tailor", "10S 5S 4S", "10 7", "hit, stay", 2842},  // 49 × 29 × 2
    {"tailor", "10S 9S", "10 7", "stay", 116},
    {"strongman", "2S 3H 5D 6C 2H", "10 7", "hit, hit, hit, stay", 3016},  // 58 × 26 × 2
    {"strongman", "2S 3H 6D 8C", "10 7", "hit, hit, stay", 116},
    {"jazz-trio", "6S 6H 6D", "10 7", "hit, stay", 5452},  // 58 × 47 × 2
    {"jazz-trio", "9S 9H", "10 7", "stay", 198},
    {"zeppelin", "2S 3H 6D 8C", "10 7", "hit, hit, stay", 356},  // 89 × 2 × 2
    {"zeppelin", "5S 6S 7S", "10 7", "hit, stay", 7920},         // 88 × 45 × 2
    {"bandit", "7S AH", "10 7", "stay", 420},                    // 105 × 2 × 2
    {"bandit", "7S 7H 7D", "10 7", "hit, stay", 50'666},         // 329 × 77 × 2
    {"minimalist", "10S 5H 4D", "10 7", "hit, stay", 696},       // 29 × 12 × 2
    {"minimalist", "2S 3H 6D 8C", "10 7", "hit, hit, stay", 116},
    {"bullseye", "AS KH", "10 7", "stay", 920},  // 46 × 10 × 2
    {"bullseye", "KS QH", "10 7", "stay", 120},
    {"wallflower", "10S 6H", "10 7", "stay", 65},  // 26 × 5 × ½
    {"wallflower", "10S 7H", "10 7", "stay", 54},
    {"high-diver", "5S 4H 10D", "10 7", "double", 580},  // 29 × 5 × 2 × 2
    {"high-diver", "5S 4H 10D", "10 7", "hit, stay", 116},
    {"tango", "9S 9H 10D 10C", "10 7", "split, stay, stay", 348 + 348},
    {"tango", "10S 9H", "10 7", "stay", 116},
    {"bellhop", "10S 9H", "10 7", "stay", 276},
    {"conductor bellhop", "10S 9H", "10 7", "stay", 828},  // 69 × 6 × 2
    {"champagne", "10S 9H", "10 6 10", "stay", 348},
    {"champagne", "10S 9H", "10 7", "stay", 116},
    {"undertaker", "10S 9H", "10 10", "stay", 87},  // 29 × 6 × ½
    {"undertaker", "10S 9H", "10 9", "stay", 58},
    {"last-call", "5S 4H 10D 5H 4D 10C 10S 9H", "10 7 10 7 10 7", "double, deal, double, deal, stay", 232 + 232 + 464},
    {"apprentice", "10S 9H 10H 6S 10D 9C", "10 7 10 7 10 7", "stay, deal, stay, deal, stay", 174 + 39 + 232},
    {"ragpicker", "10S 9H 5D 6D", "10 7", "hit, discard 3, hit, discard 3, stay", 156},  // 39 × 2 × 2
    {"greyhound", "10S 9H 10H 7S 10D 6S 10C 9D", "10 7 10 7 10 7 10 7", "stay, deal, stay, deal, stay, deal, stay",
     348 + 162 + 26 + 348},
    {"skyscraper", "AS KH 10S 9H", "10 7 10 7", "stay, deal, stay", 460 + 145},
    {"banker", "10S 9H", "10 7", "stay", 164},  // (29 + 3 × $4) × 2 × 2
    {"hat-check", "10S 9H", "10 7", "stay, collect", 116,
     [](const Run& run) { return run.status().money.value == 4 + 3 + 4 + 3; }, 100},
    {"pickpocket", "10S 9H 10H 9S", "10 6 10 10 7", "stay, deal, stay", 232,
     [](const Run& run) { return run.status().money.value == 8; }},
    {"loan-shark", "10S 9H", "10 7", "stay", 290, [](const Run& run) { return run.hands_left() == 3; }},
    {"peephole", "10S 9H", "10 7", "", 0, [](const Run& run) { return run.view().round.dealer_total.value == 17; }},
    {"conjurer", "10S 9H AD KS QH", "10 7 10 7", "hit, sleeve 3, stay, deal, unsleeve, stay", 116 + 610,
     [](const Run& run) { return run.view().discards_left == 3; }},
    {"nightcap", "10S 5H", "10 4 6", "stay", 100},
    {"nightcap", "10S 5H", "10 3 6", "stay", 25},
    {"medium", "10S 9H 5D", "10 7", "", 0,
     [](const Run& run) { return to_string(run.view().round.next_card.value()) == "5D"; }},
    {"tightrope", "10S 9H 4D", "10 7", "hit, stay", 132},
    {"tightrope", "10S 9H 5D", "10 7", "hit, stay", 0},
    {"tightrope", "10S 9H", "10 6 6", "stay", 116},  // The dealer's 22 is still a bust.
    {"diplomat", "10S 7H", "10 7", "stay", 270},     // 27 × 5 × 2
    {"diplomat", "10S 6H", "10 7", "stay", 26},
    {"barber", "10S 9H 9D 10C", "10 7", "split, stay, stay", 232},
    {"chimney-sweep", "", "", "", 0, [](const Run& run) { return run.view().discards_left == 5; }},
    {"night-owl", "", "", "", 0, [](const Run& run) { return run.hands_left() == 6; }},
    {"parachutist", "10S 9H 5D", "10 7", "hit, stay", 68},  // 34 × 2 × 1
};

constexpr Effect boss_effects[] = {
    {"purist", "9S 9H 2D", "10 7", "hit, stay", 198},                   // The 2 adds nothing.
    {"purist jeweller", "9S 9H 2D", "10 7", "hit, stay", 198},          // Nor does a joker see it,
    {"purist zeppelin", "8S 8H 2D AC", "10 7", "hit, hit, stay", 186},  // nor count it.
    {"stickler", "10S 7H", "10 7", "stay", 27},
    {"stickler", "10S 9H", "A 6 3", "stay", 29},
    {"stickler", "AS KH", "A K", "stay", 368},  // 21 still wins.
    {"stickler diplomat", "10S 7H", "10 7", "stay", 27},
    {"veil", "10S 9H", "10 7", "", 0,
     [](const Run& run) { return run.view().round.dealer == std::vector<std::optional<Card>>(2); }},
    {"anarchist encore", "KS 9H", "10 7", "stay", 76},
    {"anarchist", "10S 9H", "10 7", "stay", 116},
    {"marshal", "2S 3H 6D", "10 7", "hit", 0,
     [](const Run& run) { return reason_of(run.check(Move{Action::Hit})) == "hand-is-full"; }},
    {"inspector", "", "", "", 0, [](const Run& run) { return run.view().discards_left == 1; }},
    {"bailiff", "10S 6H 10H 7S", "10 7 10 7", "stay, deal, stay", 0 + 54},
    {"timekeeper", "", "", "", 0, [](const Run& run) { return run.hands_left() == 3; }},
};

std::string subject_of(const Effect& effect) {
    return text::split(effect.id, U" ").at(0);
}

void expect_effect(Run& run, const Effect& effect) {
    SCOPED_TRACE(std::string(effect.id) + " with " + effect.player);
    stack(run, effect.player, effect.dealer);
    Points score;
    for (const HandScored& hand : only<HandScored>(play(run, std::string("deal,") + effect.moves))) score += hand.score;
    EXPECT_EQ(score.value, effect.score);
    EXPECT_TRUE(effect.holds == nullptr || effect.holds(run));
}

/// A run that has come to this boss's table.
Run facing(const std::string& boss, std::string_view jokers) {
    const auto content = content_with_targets({{100}});
    content->stages[Stage::Boss].target_factor = number("1000");
    std::erase_if(content->bosses, [&](const BossSpec& other) { return other.id != boss; });
    content->bosses.at(0).first_ante = 1;
    Run run(content, rules_of("run"), {}, jokers_of(jokers, *content));
    while (run.status().table.stage != Stage::Boss && !testing::Test::HasFailure()) {
        win_with_sevens(run);
        play(run, "collect, next");
    }
    return run;
}

TEST(Effects, OfEveryJoker) {
    for (const Effect& effect : joker_effects) {
        const auto content = content_with_targets({{effect.target}});
        jokerjack::Run run(content, rules_of("run"), {}, jokers_of(effect.id, *content));
        expect_effect(run, effect);
    }
}

TEST(Effects, OfEveryBoss) {
    for (const Effect& effect : boss_effects) {
        const std::string boss = subject_of(effect);
        jokerjack::Run run = facing(boss, std::string_view(effect.id).substr(boss.size()));
        expect_effect(run, effect);
    }
}

TEST(Effects, NothingShipsWithoutACase) {
    const Content& content = *shipped().content();
    EXPECT_GE(content.jokers.size(), 30U);
    EXPECT_GE(content.bosses.size(), 6U);
    for (const JokerSpec& joker : content.jokers) {
        EXPECT_GT(std::ranges::count(joker_effects, joker.id, subject_of), 0) << joker.id;
    }
    for (const BossSpec& boss : content.bosses) {
        EXPECT_GT(std::ranges::count(boss_effects, boss.id, subject_of), 0) << boss.id;
    }
}

}  // namespace
}  // namespace jokerjack::test
