// Sentences of the text game that once misled a player.

#include "call.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/odds/advice.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

/// A run in which every card of both decks is known.
std::string told_with_cards(const std::string& mine, const std::string& dealer, const std::string& flags,
                            const std::string& moves) {
    const Scratch folder;
    const std::string suits = "suits = ['spades', 'spades', 'hearts', 'hearts']\n";
    const auto ranks = [](const std::string& rank) {
        return "ranks = ['" + text::join(std::vector(10, rank), "','") + "']\n";
    };
    write_mod(folder,
              "[[deck]]\nid = 'alike'\n" + ranks(mine) + suits + "[[dealer]]\nid = 'alike'\n" + ranks(dealer) + suits);
    const Reply reply = call("play --seed a --deck alike --boss alike --mod " + in_quotes(folder) + flags, moves);
    return reply.out + reply.error;
}

/// Each `stay` clears a table.
std::string told_of_easy_run(const std::string& flags, const std::string& moves) {
    return call("play --seed doors --set wins_from=1 --set win_scores=999 --set starting_money=500" + flags, moves).out;
}

TEST(PlainSpeech, ARetriggerMakesNoFigure) {
    const Scratch folder;
    write_mod(folder,
              replaced(joker_toml(), "on = 'hand', do = 'add-mult', amount = 4", "on = 'card', do = 'retrigger'"));
    EXPECT_TRUE(says(call_pinned("score --hand 'KS 7H' --jokers sample --mod " + in_quotes(folder)).out,
                     "Sample for the king of spades: Again!\n"));
}

TEST(PlainSpeech, AWinThatNeedsTheDealerToBustSaysSo) {
    EXPECT_TRUE(says(told_with_cards("7", "8", "", ""), "a win over a bust dealer scores"));
    EXPECT_TRUE(says(told_with_cards("10", "9", "", ""), "a win scores"));
}

TEST(PlainSpeech, AHalfThatIsBustIsNoAssumption) {
    const game::Wording words(shipped().catalog(storage::Language::English));
    Prospect prospect;
    prospect.earlier.push_back(Outcome::Bust);
    EXPECT_EQ(words.assumption(prospect).plain(), "");
    prospect.earlier.push_back(Outcome::Win);
    EXPECT_EQ(words.assumption(prospect).plain(), "if hand 2 wins");
}

TEST(PlainSpeech, AResultNamesALimitThatDecidedIt) {
    EXPECT_TRUE(says(told_with_cards("10", "7", " --set dealer_limit=20", "stay\n"),
                     "The dealer busts with 21. Here the dealer busts over 20.\n"));
    EXPECT_TRUE(says(told_with_cards("8", "9", " --set bust_limit=24", "hit\nstay\n"),
                     "24 beats 18. Here you bust only over 24.\n"));
    EXPECT_TRUE(says(told_with_cards("10", "9", " --set bust_limit=24", "stay\n"), "20 beats 18.\n"));
}

TEST(PlainSpeech, EveryRankingRisesInOneLine) {
    const Scratch folder;
    write_mod(
        folder,
        "[[trick]]\nid = 'cram'\nprice = 1\ndo = 'learn-all'\namount = 1\n[[deck]]\nid = 'keen'\ntricks = ['cram']");
    const std::string told = told_of_easy_run(" --deck keen --mod " + in_quotes(folder), "use 1\n");
    EXPECT_TRUE(says(told, "Every ranking is now level 2.\n"));
    EXPECT_FALSE(says(told, "Pair is now level"));
}

TEST(PlainSpeech, TheFinalesFavourIsForEndlessPlay) {
    const Scratch folder;
    write_mod(folder, replaced(joker_toml(), "amount = 4", "amount = 1000000"));
    std::string moves;
    for (int table = 2; table < shipped(2).content()->antes() * 3; ++table) moves += "stay\nnext\n";
    const std::string told = told_of_easy_run(
        " --set target_percent=10 --set hands=12 --jokers sample --mod " + in_quotes(folder), moves + "stay\n");
    const std::size_t last_shop = told.rfind("The shop.");
    EXPECT_TRUE(says(told.substr(last_shop), "only for endless play"));
    EXPECT_FALSE(says(told.substr(0, last_shop), "only for endless play"));
}

TEST(PlainSpeech, APackIsNotSaidToChangeNothing) {
    const game::Wording words(shipped().catalog(storage::Language::English));
    const odds::OfferAdvice offer{.ware = &shipped().content()->packs.front()};
    EXPECT_EQ(words.describe(offer, 100, {}).plain(), "What it adds depends on what you find in it");
}

TEST(PlainSpeech, APacksCardsAreToldInSentences) {
    std::string told;
    for (int seed = 0; seed < 30 && !says(told, ". Bonus: "); ++seed)
        told =
            call("play --set wins_from=1 --set win_scores=999 --set starting_money=500 --seed " + std::to_string(seed),
                 "stay\nopen-pack\n")
                .out;
    EXPECT_TRUE(says(told, "  pick 1: The "));
    EXPECT_TRUE(says(told, ". Bonus: "));
}

}  // namespace
}  // namespace jokerjack::test
