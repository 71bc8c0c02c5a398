// What `score` and `check` tell a modder, and the five jokers of the guide.

#include "call.hpp"
#include "jokerjack/storage/warnings.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

std::string joker_of_clauses(std::string_view clauses, std::string_view id = "sample") {
    return "[[joker]]\nid = '" + std::string(id) + "'\nrarity = 'common'\nprice = 4\nclauses = [" +
           std::string(clauses) + "]\n";
}

Reply score_with_mod(const std::string& toml, const std::string& flags) {
    const Scratch folder;
    return call_pinned("score --mod " + in_quotes(write_mod(folder, toml)) + " " + flags);
}

/// "sample condition min_total=17 doubled" for each.
std::string misses_in(const Reply& reply) {
    const storage::Node scored = reply.json(0);
    std::vector<std::string> misses;
    for (const storage::Node& miss : scored["did_not_fire"].items()) {
        misses.push_back(miss[miss["source"].text()].text() + " " + miss["cause"].text());
        for (const storage::Node& part : miss["failed"].items()) {
            const storage::Node* found = part.find("found");
            misses.back() +=
                " " + part["key"].text() + (found != nullptr && !found->value.empty() ? "=" + found->value : "");
        }
    }
    return text::join(misses, "; ");
}

TEST(ScoreFlags, SetGrowthDoublingAndASplit) {
    const std::string toml = joker_of_clauses(
        "{ on = 'hand', do = 'add-chips', amount = 10, per = 'growth' }, { on = 'hand', do = 'grow', amount = 1 },"
        "{ on = 'hand', if = { doubled = true }, do = 'add-chips', amount = 100 },"
        "{ on = 'hand', if = { split = true }, do = 'add-chips', amount = 1000 }");
    const auto scored = [&](const std::string& flags) {
        return score_with_mod(toml, "--json --hand 'KS 5H 2D' --jokers " + flags).json(0);
    };
    const double plain = figure(scored("sample")["chips"]);
    const storage::Node grown = scored("sample:7");
    EXPECT_EQ(figure(grown["chips"]), plain + 70);
    EXPECT_EQ(listed(grown["growth"]), "8");
    EXPECT_EQ(figure(scored("sample --split")["chips"]), plain + 1000);
    const storage::Node doubled = scored("sample --doubled");
    EXPECT_EQ(figure(doubled["score"]), (plain + 100) * figure(doubled["mult"]) * 4);
    for (const std::string growth : {"-1", "1.5", "4x", "1000001"})
        expect_refused(score_with_mod(toml, "--hand 'KS 5H' --jokers sample:" + growth),
                       "growth must be a whole number");
}

TEST(ScoreMisses, NameWhatFailed) {
    const std::vector<std::array<std::string, 3>> cases{
        {"on = 'hand', if = { min_total = 20, max_total = 21, outcomes = ['win'], doubled = true }",
         "condition min_total=17 doubled", "only if the hand totals 20 to 21 (here 17), and if the hand is doubled."},
        {"on = 'card', if = { suit = 'clubs', ranks = ['K'] }", "no-card suit", "there is no scoring K of ♣."},
        {"on = 'card', if = { suit = 'hearts', ranks = ['K'] }", "no-card suit ranks", "no scoring K of ♥."},
        {"on = 'card', if = { like_up_card = true }", "no-card like_up_card",
         "only if it has the rank that the dealer"},
        {"on = 'card', one_in = 3", "chance", "its chance of 1 in 3 does not come up."},
        {"on = 'hand', per = 'point-over'", "nothing-counted", "each point over 21, and there is none."},
        {"on = 'reroll'", "other-trigger", "it acts at each reroll"},
    };
    for (const auto& [clause, miss, sentence] : cases) {
        const std::string toml = joker_of_clauses("{ do = 'add-money', amount = 1, " + clause + " }");
        EXPECT_EQ(misses_in(score_with_mod(toml, "--json --hand 'KS 7H' --jokers sample")), "sample " + miss);
        EXPECT_TRUE(says(score_with_mod(toml, "--hand 'KS 7H' --jokers sample").out, sentence));
    }
}

TEST(ScoreMisses, AreJudgedWhenTheClauseHasItsTurn) {
    const std::string toml =
        joker_of_clauses("{ on = 'hand', do = 'add-money', amount = 500 }", "payer") +
        joker_of_clauses("{ on = 'hand', if = { min_money = 500 }, do = 'add-mult', amount = 1 }") +
        joker_of_clauses("{ on = 'hand', do = 'copy-next' }", "ape") +
        "[[boss]]\nid = 'gag'\nset = { silenced_jokers = 1 }\n";
    const auto misses = [&](const std::string& jokers) {
        return misses_in(score_with_mod(toml, "--json --hand 'KS 7H' --set starting_money=3 --jokers " + jokers));
    };
    EXPECT_EQ(misses("payer,sample"), "");
    EXPECT_EQ(misses("sample,payer,ape"), "sample condition min_money=3; ape no-joker");
    EXPECT_EQ(misses("payer,sample --boss gag"), "payer silenced; sample condition min_money=3");
    EXPECT_TRUE(
        says(score_with_mod(toml, "--hand 'KS 7H' --jokers ape,sample").out, "Ape, copying Sample, does not fire"));
}

TEST(CheckWarnings, FindAClauseThatCanNeverActAndLeaveTheModSound) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"on = 'hand', if = { min_total = 41 }", "'min_total' is over 40"},
        {"on = 'hand', if = { min_suits = 5 }", "'min_suits' is over 4"},
        {"on = 'hand', if = { min_up_card = 1, max_up_card = 1 }", "an ace counts 11"},
        {"on = 'hand', if = { outcomes = ['bust'], max_total = 21 }", "'outcomes' and 'max_total' rule each other out"},
        {"on = 'hand', if = { contains = 'twenty-one', max_total = 20 }", "'contains' and 'max_total'"},
        {"on = 'hand', if = { contains = 'blackjack', min_cards = 3 }", "'contains' and 'min_cards'"},
        {"on = 'hand', if = { contains = 'straight', max_cards = 2 }", "takes 3 cards"},
        {"on = 'hand', if = { dealer_bust = true, outcomes = ['loss'] }", "'dealer_bust' and 'outcomes'"},
        {"on = 'hit', if = { outcomes = ['bust'] }", "none has on 'hit'"},
        {"on = 'discard', if = { dealer_bust = true }", "needs the dealer to have played"},
        {"on = 'table-start', if = { contains = 'pair' }", "there is none on 'table-start'"},
        {"on = 'hand', per = 'growth'", "growth, which stays 0"},
        {"on = 'hand', if = { min_growth = 1 }", "growth, which stays 0"},
        // These can act, if only with the help of another item.
        {"on = 'hand', if = { min_total = 23, outcomes = ['win'] }", ""},
        {"on = 'table-cleared', if = { dealer_bust = true, outcomes = ['win'] }", ""},
        {"on = 'discard', if = { dealer_bust = false }", ""},
    };
    const Scratch folder;
    for (const auto& [clause, warning] : cases) {
        write_mod(folder, joker_of_clauses("\n{ do = 'add-money', amount = 1, " + clause + " }"));
        const Reply reply = call_pinned("check --json " + in_quotes(folder));
        const storage::Node report = reply.json(0);
        EXPECT_EQ(reply.status, 0) << reply.error;
        EXPECT_TRUE(report["ok"].flag());
        ASSERT_EQ(report["warnings"].items().size(), warning.empty() ? 0U : 1U) << clause;
        if (warning.empty()) continue;
        EXPECT_EQ(report["warnings"].items()[0]["line"].text(), "6");
        EXPECT_TRUE(says(report["warnings"].items()[0]["cause"].text(), warning));
    }
    write_mod(folder, joker_of_clauses("{ on = 'hand', do = 'times-mult', amount = 1 }"));
    EXPECT_TRUE(says(call_pinned("check " + in_quotes(folder)).out, "mod.toml:5: warning: this clause can never act"));
}

TEST(CheckWarnings, SpareEveryShippedClause) {
    for (int rulebook = 1; rulebook <= storage::newest_rulebook(shipped().directory()); ++rulebook) {
        for (const storage::Problem& warning : storage::warnings_of(shipped(rulebook).shipped_files()))
            ADD_FAILURE() << warning.message();
    }
}

class GuideJokers : public testing::Test {
protected:
    GuideJokers() { write_mod(folder_, block("toml")); }

    static std::string block(const std::string& language) {
        const std::string guide = content_of(source_directory / "docs/mods.md");
        const std::string fence = "```" + language + "\n";
        const std::size_t start = guide.find(fence, guide.find("## Five more jokers")) + fence.size();
        return guide.substr(start, guide.find("```", start) - start);
    }
    [[nodiscard]] Reply with_mod(const std::string& command, const std::string& input = "") const {
        return call(command + " --mod " + in_quotes(folder_), input);
    }
    /// Each `stay` clears an early table.
    [[nodiscard]] std::string played(const std::string& jokers, const std::string& moves) const {
        return with_mod("play --seed doors --set wins_from=1 --set win_scores=999 --set starting_money=500 --jokers " +
                            jokers,
                        moves)
            .out;
    }

    Scratch folder_;
};

TEST_F(GuideJokers, AreSoundAndScoreAsShown) {
    EXPECT_EQ(call("check " + in_quotes(folder_)).out, utf8(folder_) + ": no problems in 5 jokers.\n");
    const std::string shown = block("console");
    const std::size_t start = shown.find("score");
    std::string command = replaced(shown.substr(start, shown.find('\n') - start), " --mod my-mod", "");
    std::ranges::replace(command, '"', '\'');
    EXPECT_EQ(with_mod(command).out, shown.substr(shown.find('\n') + 1));
}

TEST_F(GuideJokers, OneTakesAChance) {
    const storage::Node scored = with_mod("score --json --hand 'KS 7H' --jokers dandelion").json(0);
    EXPECT_EQ(figure(scored["most"]), 3 * figure(scored["score"]));
    EXPECT_TRUE(says(scored["did_not_fire"].items()[0]["text"].text(), "1 in 4"));
}

TEST_F(GuideJokers, OneGainsWhenACardIsDestroyed) {
    EXPECT_FALSE(says(played("compost-heap", "stay\nnext\nstay\n"), "Compost Heap: +"));
    EXPECT_TRUE(says(played("compost-heap", "stay\nremove 1\nnext\nstay\n"), "Compost Heap: +3 mult"));
}

TEST_F(GuideJokers, OneReadsTheUpCard) {
    EXPECT_TRUE(
        says(with_mod("score --hand 'KS 9H' --dealer 'A 7' --jokers weather-vane").out, "Weather Vane: +55 chips"));
}

TEST_F(GuideJokers, OneMakesATrick) {
    EXPECT_TRUE(says(played("potting-shed", "stay\n"), "Potting Shed makes the trick "));
}

TEST_F(GuideJokers, OneEatsItsNeighbour) {
    const std::string told = played("pitcher-plant,dandelion", "stay\nnext\nstay\n");
    EXPECT_TRUE(says(told, "Pitcher Plant destroys Dandelion."));
    EXPECT_TRUE(says(told, "Pitcher Plant: ×1.5 mult"));
}

}  // namespace
}  // namespace jokerjack::test
