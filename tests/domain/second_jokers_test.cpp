// Every joker that the second rulebook adds or reworks. story.hpp explains the rows, whose values are worked out by
// hand. A sitting starts with $4, 5 hands and 3 discards, and the dealer has 10 7 unless a row says otherwise.

#include <cmath>
#include <set>

#include "story.hpp"

namespace jokerjack::test {
namespace {

struct JokerCase {
    std::string id;
    std::string_view script;
    std::string_view expected;
    Setting setting;  ///< The joker is alone in the rack unless this names others with it.

    [[nodiscard]] Sitting start(const std::string& seed = "sitting") const {
        Setting full = setting;
        if (full.jokers.empty()) full.jokers = id;
        full.seed = seed;
        return second(full);
    }
};

const Setting easy_tables{.easy = true};
const Setting rich_and_easy{.rules = "starting_money=50", .easy = true};

const std::vector<JokerCase> scoring_cases{
    // Making 21
    {"locksmith", "10 9 2; A K; 10 9", "+25; -; -"},
    {"headliner", "A K; 10 9 2", "+40; -"},
    {"wishing-well", "10 9 2; A K; 10 Q", "$4; $4; -"},
    {"birthday-cake", "10 9; 10 9 2; A K; Q 8", "-; +2; +4; +4"},
    {"aviator", "A A 9; K 9", "+10 +10; -"},
    {"archer", "A K; 10 9", "again:A again:K; -"},
    {"sharpshooter", "2 3 6 K; 10 9 2; 2 3 5 Q", "x6; -; -"},
    {"comet", "10 9 2; A K; A Q; J 9", "-; x2; x3; x3"},
    {"skyscraper", "10 9; 10 9 2; A K; Q 8", "-; x1.5; x2; x2"},
    {"governess", "A K; 10 9", "level-up; -"},
    // Long, low hands
    {"strongman", "2 3 2 4 6; 3 4 5 6", "+40; -"},
    {"plate-spinner", "10 9; 2 3 4 K", "40c; 80c"},
    {"centipede", "10 5 4", "+2 +4 +6"},
    {"drummer", "10 9; 2 3 4 K; 5 6 9 : double; K 5 4", "-; 4c; 4c; 6c"},
    {"dachshund", "10 5 4; 2 3 4 K; 2 3 5 Q; J 9", "-; 10c; 20c; 20c"},
    {"chorus-line", "5 7 6; 5 6 8", "+40; -"},
    {"zeppelin", "2 3 4 K; 10 5 4", "x3; -"},
    {"staircase", "2 5 K; 5 2 K; 9 K; 3 3 Q", "x5; -; -; -"},
    {"accordion", "10 9; 2 3 4 K", "x2; x4"},
    {"locomotive", "2 5 6 A", "x2 x2"},
    // One suit
    {"tailor", "2H 9H KH; 3H 8H QD; 10S 9S", "+40; -; -"},
    {"house-painter", "KS 9H; QS 5C", "KS>KH; -"},
    {"raven", "KS 9H", "again:K again:K"},
    {"beekeeper", "9H 2H KH; 3H 8H QD", "+9H; -"},
    {"gardener", "2H 9H KH; 2S 9S KS; 10D 9C", "x2; x3; x3"},
    {"mourner", "KH 9D", "x3"},
    {"admiral", "2H 9H KH; 3H 8H QD", "x8; -"},
    {"cupid", "2H 9H KD", "x3 x3"},
    // Pairs and splits
    {"lovebirds", "9 9; K Q", "100c; -"},
    {"stork", "9 9 K Q : split, stay, stay; J 8", "20c 40c; 40c"},
    {"lumberjack", "9 9 K Q : split, stay, stay; 8 8", "$3 $3; -"},
    {"tandem", "9 9 K Q : split, stay, stay; 8 8",
     "again:9 again:K again:9 again:K again:9 again:Q again:9 again:Q; -"},
    {"tango", "9 9 K Q : split, stay, stay; 8 8", "x5 x5; -"},
    {"jazz-trio", "6 6 6; 9 9 2", "x10; -"},
    {"ark", "9 9; 8 8; K Q", "x1.2; x1.4; x1.4"},
    {"bandit", "7 7 6; K 8", "x3 x3; -"},
    {"kaleidoscope", "9 9 2; K Q", "x2 x2 x2; -"},
    // Doubling
    {"daredevil", "5 6 9 : double; 5 6 9", "+50; -"},
    {"croupier", "5 6 9 : double; 5 6 2 : double; K Q", "$6; -; -"},
    {"prizefighter", "5 6 9 : double; 5 6 2 : double; K Q", "+4; +8; +8"},
    {"high-diver", "5 6 9 : double; 5 6 9", "x6; -"},
    {"trampoline", "5 6 2 : double; 5 6 9 : double; 5 6 8 : double", "-; refund-hand refund-hand; -"},
    {"glassblower", "5 6 9H : double; 5 6 8", "9H>9H.crystal; -"},
    {"weightlifter", "5 6 2 : double; 5 6 9 : double; K Q", "-; x2; x2"},
    // Dealer busts
    {"vulture", "K 9 / 2 K 5; K 9 / 6 Q A; K 9 / 7 J; K 9 / A 8", "+25; +25; -; -"},
    {"pickpocket", "K 9 / 10 6 K; K 9", "$5; -"},
    {"pinata", "K 9; K 9 / Q 6 K; K 9 / Q 6 K; K 9 / Q 6 K", "-; make-trick; make-trick; -"},
    {"wrecking-ball", "K 9 / Q 6 K; K 9 / Q 6 K; K 9", "+3; +6; +6"},
    {"limbo", "K 2; K Q; A K", "+27; +3; -"},
    {"champagne", "K 9 / 10 6 K; K 9", "x3; -"},
    {"fireworks", "K 9 / 10 6 K; K 9", "again:K again:9 again:K again:9; -"},
    {"wallflower", "K 6; K 7", "x3; -"},
    {"scarecrow", "K 2 / Q 6 K; K 3 / Q 6 K; K 2", "x8; -; -"},
    {"volcano", "K 9 / Q 6 K; K 9 / Q 6 K; K 9", "x1.5; x2; x2"},
    // Deliberate busts
    {"clown", "K Q 5; K Q", "+15; -"},
    {"ambulance", "K Q 5; K 5", "$4; -"},
    {"tinker", "K Q 5; K 5", "make-trick; -"},
    {"dynamite", "K Q 5H; K 5 4", "-5H; -"},
    {"sword-swallower", "K Q 5; K Q 5; K Q", "+3; +6; +6"},
    {"cannonball", "K Q 5; K A", "+20; -"},
    {"phoenix", "K Q 5; K Q 5; K Q", "x1.25; x1.5; x1.5"},
    {"avalanche", "K Q 5; K A", "x3; -"},
    // Money
    {"hat-check", "K Q", "pay$4", easy_tables},
    {"shoeshine", "K J; 10 A", "$2 $2; -"},
    {"piggy-bank", "K Q; : collect, next; K Q", "worth$6; -; worth$10", easy_tables},
    {"banker", "K Q", "12c"},
    {"valet", "K Q; : move 1 2; K Q", "+15; -; -", {.jokers = "valet bullseye"}},
    {"ticker-tape", "K Q", "pay$4", {.rules = "starting_money=29", .easy = true}},
    {"auctioneer",
     ": sell 2; K Q; : sell-trick 1; K Q",
     "-; x1.2; -; x1.4",
     {.jokers = "auctioneer bellhop", .held = "candle"}},
    {"mogul", "K Q", "+4"},
    {"gusher", "K Q", "x2", {.rules = "starting_money=29"}},
    // Reading the dealer
    {"undertaker", "K 6; K 7; K 8", "x5; -; -"},
    {"surveyor", "K Q; K 6; K 3 / Q 6 K", "+6; -; +26"},
    {"bounty-hunter", "K Q; K 6; K 3 / Q 6 K", "85c; -; 110c"},
    {"lion-tamer", "K Q; K Q / A 7; K Q / 9 8; K 6", "x5; x5; -; -"},
    {"parrot", "10 K; 7 K", "x5; -"},
    {"photo-finish", "K 8; K 6; K 9", "x4; x4; -"},
    {"knife-thrower", "K 9", "x2"},
    // The shape of the hand
    {"bellhop", "K 9", "50c"},
    {"conductor", "K 9", "+6", {.jokers = "conductor bullseye"}},
    {"sleepwalker", "A 7; A 8; A 6 K", "+4; +8; +8"},
    {"lighthouse", "K 9; K 9; K 9", "-; +15; +30"},
    {"squirrel", "K 9; K 9 5 : hit, discard 3, stay", "90c; 60c"},
    {"black-cat", "A 9", "x2"},
    {"peacock", "2H 9S KD; 3H 8S QS", "x3; -"},
    {"toboggan", "K 5 2; K 2 5; K 9", "x6; -; -"},
    {"abacus", "2 3 8; 4 5 K; K A; Q J", "x3; x4; x2; -"},
    {"chameleon", "K 9; K 8; 9 9", "-; -; x3"},
    {"last-call", "K 9; K 9", "-; x4", {.rules = "hands=2"}},
    {"busker", "K 9", "x3", {.rules = "starting_money=9"}},
    {"busker", "K 9", "-", {.rules = "starting_money=10"}},
    {"loan-shark", "K 9", "x3"},
    {"monk", "K 9", "x3"},
    {"monarch", "K Q; J 10", "x2 x2; -"},
    {"lifeguard", "K 9; K 6", "refund-discard; -"},
    // Jokers that build
    {"ragpicker", "K 9 5 4 : hit, discard 3, hit, discard 3, stay; K 9", "10c; 10c"},
    {"greyhound", "K 9; K 9; K 7; K 6", "+4; +8; +8; -"},
    {"window-shopper", "K 9; : collect, reroll, reroll, next; K 9", "-; -; +6", rich_and_easy},
    {"rabbit", "K 9 : use 1, use 1, stay", "+6", {.held = "tip-jar tip-jar"}},
    {"ice-swan", "K 9; K 9; K 9", "+30; +28; +26"},
    {"professor", "K 9; : collect, learn, next; K 9", "-; -; x1.2", rich_and_easy},
    {"trophy", "K 9; : collect, next; K 9; : collect, next; K 9; : collect, next; K 9", "-; -; -; -; -; -; x1.5",
     easy_tables},
    {"talent-scout", "K 9; : collect, next", "-; make-joker", easy_tables},
    {"talent-scout", "K 9; : collect, next", "-; -", {.rules = "joker_slots=1", .easy = true}},
    {"crocodile",
     "K 9; : collect, next; K 9; : collect, next; K 9",
     "x1.5; -bullseye; x2; -; x2",
     {.jokers = "crocodile bullseye", .easy = true}},
    // The deck
    {"pack-mule", "K 9; : use 1; K 9", "52c; -; 56c", {.held = "small-fry"}},
    {"printing-press", "KH 9; Q 9", "+KH; -"},
    {"stoker", "K 9 5H : hit, discard 3", "-5H"},
    {"salamander",
     "K 9 5 : hit, use 1 3, stay; K 9 4H : hit, discard 3, stay",
     "+5; -4H +10",
     {.jokers = "salamander stoker", .held = "candle"}},
    {"librarian", "K 9; : use 1; K 9", "-; -; x1.8", {.held = "small-fry"}},
    {"curator", "K 9; K 9 : use 1 1, stay; Q 8", "-; +5; +5", {.held = "gold-leaf"}},
    {"skeleton", "K 9; K 9 5 : hit, use 1 3, stay", "-; x1.25", {.held = "candle"}},
    // Copies and retriggers
    {"caboose", "K 5 4", "again:4 again:4"},
    {"looking-glass", "K 9; : move 2 1; K 9", "50c 50c; -; 50c", {.jokers = "bellhop looking-glass"}},
    // Legends
    {"duchess", "K 5 4", "x2 x2 x2"},
    {"maestro", "K 9", "again:K again:9 again:K again:9"},
    {"sphinx", "K 9; K 9 / A 7; K 9 / 2 K 5", "x11; x12; x3"},
    {"sun-king", "K 9; : collect, next; K 9; : collect, next; K 9", "-; -; x2; -; x3", easy_tables},
    {"snow-queen", "KS 9H; Q 5", "KS>KS.crystal 9H>9H.crystal; -"},
};

/// As "pair win x2 v17, 4 left": the last hand's ranking, its outcome and factor, the dealer, and the hands left.
std::string result_of(const Sitting& sitting) {
    return std::string(sitting.ranking()) + " " + std::string(sitting.outcome()) + " x" +
           sitting.ranked().factor.to_string() + " v" + std::to_string(sitting.dealer_total()) + ", " +
           std::to_string(sitting.view().hands_left) + " left";
}

const std::vector<JokerCase> rule_cases{
    {"hurdler", "4S 6H 8D", "straight win x2 v17, 4 left"},
    {"mountaineer", "2S 4H 6D 3C; 2 5H 8", "straight win x2 v17, 4 left; total loss x0.5 v17, 3 left"},
    {"harlequin", "2H 7D KH", "flush win x2 v17, 4 left"},
    {"masquerade", "K J", "pair win x2 v17, 4 left"},
    {"siamese-cats", "9 9 K Q : split, stay, stay", "total win x2 v17, 4 left"},
    {"latecomer", "2S 3H 6D 9C : hit, double", "total win x4 v17, 3 left"},
    {"trapdoor", "K 9 / K 6 5", "total win x4 v21, 4 left"},
    {"parachutist", "KS QH 5D", "total bust x2 v17, 4 left"},
    {"clown", "KS QH 5D", "total bust x1 v17, 4 left"},
    {"cannonball", "KS QH 5D", "total bust x1 v17, 4 left"},
    {"avalanche", "KS QH 5D", "total bust x1 v17, 4 left"},
    {"nightcap", "K 5 / K 4", "total win x2 v14, 4 left"},
    {"diplomat", "K 7", "total win x2 v17, 4 left"},
    {"referee", "K 7", "total push x20 v17, 4 left"},
    {"duellist", "K 9; K 6", "total win x4 v17, 4 left; total loss x0 v17, 3 left"},
    {"loan-shark", "K 9", "total win x2 v17, 2 left"},
    {"trampoline", "5S 6H 9D : double", "total win x4 v17, 5 left"},
    {"editor", "K 2S 9H 8D : discard 1, hit, hit, stay", "total win x2 v17, 4 left"},
};

struct ChanceCase {
    JokerCase comes_up;
    std::string_view otherwise;
    int one_in = 0;
};

const std::vector<ChanceCase> chance_cases{
    {{"flapper", "K 9; A K", "-; make-trick"}, "-; -", 2},
    {{"miner", "KD 9H", "$3"}, "-", 2},
    {{"oyster", "K 9", "pay$20", easy_tables}, "-", 4},
    {{"alchemist", "KD 10H", "KD>KD.gilded"}, "-", 2},
    {{"soap-bubble", "K 9", "x2 -soap-bubble", easy_tables}, "x2", 6},
    {{"roulette", "K 9", "x10"}, "-", 6},
    {{"bookworm", "K 6; K 9", "-; make-lesson"}, "-; -", 2},
};

TEST(SecondJokers, Score) {
    for (const JokerCase& row : scoring_cases) {
        SCOPED_TRACE(row.id);
        EXPECT_EQ(story(row.start(), row.script), row.expected);
    }
}

TEST(SecondJokers, BendTheRules) {
    for (const JokerCase& row : rule_cases) {
        SCOPED_TRACE(row.id);
        EXPECT_EQ(story(row.start(), row.script, result_of), row.expected);
    }
}

TEST(SecondJokers, TakeTheirChancesAtTheStatedOdds) {
    constexpr int tries = 120;
    for (const auto& [row, otherwise, one_in] : chance_cases) {
        SCOPED_TRACE(row.id);
        int came_up = 0;
        for (int seed = 0; seed < tries; ++seed) {
            const std::string told = story(row.start(std::to_string(seed)), row.script);
            ASSERT_TRUE(told == row.expected || told == otherwise) << told;
            came_up += told == row.expected ? 1 : 0;
        }
        const double chance = 1.0 / one_in;
        EXPECT_NEAR(came_up, tries * chance, 3 * std::sqrt(tries * chance * (1 - chance)));
    }
}

// What rows cannot say. Each test is named after its joker.

Sitting with_subject(Setting setting = {}) {
    setting.jokers = subject();
    return second(setting);
}

TEST(EachSecondJoker, Weathervane) {
    const Suit suit = with_subject().view().wanted.suit;
    const std::string other = to_string(Card(Rank::Nine, suit == Suit::Spades ? Suit::Hearts : Suit::Spades));
    EXPECT_EQ(story(with_subject(), to_string(Card(Rank::King, suit)) + " " + other), "+10");
}

TEST(EachSecondJoker, Detective) {
    const Rank rank = with_subject().view().wanted.rank;
    EXPECT_EQ(story(with_subject(), std::string(name_of(rank)) + (rank == Rank::Nine ? " 8" : " 9")), "+50");
}

TEST(EachSecondJoker, Dartboard) {
    const int total = with_subject().view().wanted.total;
    EXPECT_EQ(story(with_subject(), totalling(total)), "x6");
    EXPECT_EQ(story(with_subject(), totalling(total - 1)), "-");
}

TEST(EachSecondJoker, AntHill) {
    const RunView view = with_subject({.easy = true}).to_shop().then("next").view();
    ASSERT_EQ(view.deck.size(), 53U);
    EXPECT_TRUE(view.deck.back().rank == Rank::Two && view.deck.back().enhancement == Enhancement::Inked);
    EXPECT_EQ(view.round.cards_left[Side::Player], 53U);
}

TEST(EachSecondJoker, Postman) {
    const RunView view = with_subject({.easy = true}).to_shop().then("next").view();
    EXPECT_EQ(count_deck(view.deck, 52), (DeckCounts{.cards = 53, .enhanced = 1}));
}

TEST(EachSecondJoker, Pawnbroker) {
    const RunView view = with_subject({.easy = true}).to_shop().view();
    EXPECT_EQ(view.price_of(Joker{view.content->find_joker("bullseye")}).value, 6 - 2);
}

TEST(EachSecondJoker, Peephole) {
    EXPECT_EQ(with_subject().deal("K 9").dealer_total(), 17);
}

TEST(EachSecondJoker, KnifeThrower) {
    EXPECT_EQ(with_subject().deal("K 9").dealer_total(), 0);
}

TEST(EachSecondJoker, Monk) {
    EXPECT_EQ(with_subject().view().discards_left, 0);
}

TEST(EachSecondJoker, Mourner) {
    EXPECT_EQ(with_subject().hand("KH 9D").ranked().scoring, CardSet{1});
}

TEST(EachSecondJoker, BlackCat) {
    EXPECT_EQ(with_subject().hand("9 A").ranked().scoring, CardSet{0});
}

TEST(EachSecondJoker, IceSwan) {
    Sitting sitting = with_subject({.rules = "hands=20"});
    for (int hand = 1; hand < 15; ++hand) sitting.then("deal, stay");
    EXPECT_EQ(story(sitting, ": deal, stay"), "+2 -ice-swan");
}

TEST(SecondJokers, NoneLacksACase) {
    std::set<std::string> tested = ids_tested_in("EachSecondJoker");
    for (const JokerCase& row : scoring_cases) tested.insert(row.id);
    for (const JokerCase& row : rule_cases) tested.insert(row.id);
    for (const ChanceCase& row : chance_cases) tested.insert(row.comes_up.id);
    const std::vector<JokerSpec>& jokers = shipped(2).content()->jokers;
    EXPECT_GE(jokers.size(), 165U);
    for (const JokerSpec& joker : jokers) EXPECT_TRUE(!is_new(joker) || tested.contains(joker.id)) << joker.id;
}

TEST(SecondJokers, KeepEveryIdAndTheEffectsOfTheFirstNine) {
    const Content& content = *shipped(2).content();
    for (const JokerSpec& joker : shipped().content()->jokers)
        EXPECT_NE(content.find_joker(joker.id), nullptr) << joker.id;
    for (const Joker& joker :
         jokers_of("encore matchmaker minimalist gravedigger jeweller sweetheart bouncer apprentice bullseye", content))
        EXPECT_TRUE(!is_new(*joker.spec) && joker.spec->unlock_at == 0) << joker.spec->id;
}

}  // namespace
}  // namespace jokerjack::test
