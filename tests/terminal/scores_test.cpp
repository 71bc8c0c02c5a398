// What the text game says of scores: those to come, those that fall just short, and very large ones.

#include "call.hpp"
#include "jokerjack/game/wording.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

std::string multiplier_toml(const std::string& id, std::initializer_list<std::string> factors) {
    std::string toml = "[[joker]]\nid = '" + id + "'\nrarity = 'common'\nprice = 1\nclauses = [";
    for (const std::string& factor : factors) toml += "{ on = 'hand', do = 'times-mult', amount = " + factor + " },";
    return toml + "]\n";
}

std::string lines_repeated(std::string_view lines, int times) {
    std::string all_lines;
    while (times-- > 0) all_lines += lines;
    return all_lines;
}

TEST(Scores, ThePreviewOfASecondHalfCountsTheFirstAndSaysWhatItAssumes) {
    const Reply reply = call(
        "play --rulebook 1 --seed 20 --set split_unlike=true --set wins_from=1 --set win_scores=9 "
        "--set starting_money=20 --moves 'stay,buy lighthouse,next,split,stay,stay'");
    EXPECT_TRUE(says(reply.out, "a win scores 1,242 (if hand 1 wins)"));
    EXPECT_TRUE(says(reply.out, "the hand scores 1,242"));
}

TEST(Scores, OneJustShortOfItsTargetIsShownWithMoreDigits) {
    const Scratch folder;
    const Path mod = write_mod(folder / "near-target",
                               "[[deck]]\nid = 'tens'\nranks = ['10', '10', '10', '10']\n"
                               "set = { wins_from = 17, hands = 1, starting_money = 999 }\n" +
                                   multiplier_toml("steady-giant", {"1000000", "5.58"}));
    const std::string moves = "stay\n" + lines_repeated("reroll\n", 12) + "buy chimney-sweep\n" +
                              lines_repeated("reroll\n", 6) + "buy steady-giant\n" +
                              lines_repeated("next\nstay\n", 23) + "endless\n" + lines_repeated("next\nstay\n", 41);
    const Reply reply = call("play --rulebook 1 --seed 3 --deck tens --mod " + in_quotes(mod), moves);
    EXPECT_TRUE(says(reply.out, "You have 1.171e9 of 1.179e9.\nThe run is lost in ante 22"));
}

TEST(Scores, NoneShortOfItsTargetLooksEqualToIt) {
    for (Wide unit = 1; unit < score_limit; unit *= 10) {
        for (const Wide target : {unit + 1, unit * 7 + 3, unit * 10 - 1, unit * 10}) {
            for (Wide gap = 1; gap <= target; gap *= 10) {
                const auto [score_shown, target_shown] = game::show(Points{target - gap}, Points{target});
                EXPECT_NE(score_shown, target_shown);
            }
        }
    }
}

TEST(Scores, LargeOnesAreExactInJsonBelow2To63AndNumbersBeyond) {
    const Scratch folder;
    const Path mod = write_mod(folder / "large", multiplier_toml("big", {"1000000", "1000000", "5"}) +
                                                     multiplier_toml("odd", {"999999", "999999", "999"}) +
                                                     multiplier_toml("more", {"1000"}));
    const auto score = [&](const std::string& jokers) {
        return call("score --rulebook 1 --hand 'KS 7H' --mod " + in_quotes(mod) + " --jokers " + jokers);
    };
    EXPECT_TRUE(says(score("big").out, "the hand scores 5.40e14."));
    EXPECT_TRUE(says(score("big --json").out, R"("score":540000000000000,)"));
    // A double could not hold this one.
    EXPECT_TRUE(says(score("odd --json").out, R"("score":107891784216107892,)"));

    const Reply beyond = score("odd,more --json");
    EXPECT_TRUE(says(beyond.out, R"("score":1.)"));
    EXPECT_DOUBLE_EQ(figure(beyond.json(0)["score"]), 107891784216107892e3);
    EXPECT_TRUE(says(score("big,odd,more").out, "the hand scores 1.00e30+"));
    EXPECT_DOUBLE_EQ(figure(score("big,odd,more --json").json(0)["score"]), 1e30);
}

}  // namespace
}  // namespace jokerjack::test
