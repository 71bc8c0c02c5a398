#include "jokerjack/game/guided_table.hpp"

#include <gtest/gtest.h>

#include "jokerjack/game/player_input.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

/// What the guided table says must be so, in every rulebook. Each claim is tried on the engine, and where it is about
/// another move, on a copy of the run.
class GuidedClaims : public testing::TestWithParam<int> {
protected:
    void go_to(std::string_view step) {
        while (table.step_id() != step) {
            Events events;
            if (!table.wanted() || table.apply(*table.wanted(), events).refused())
                throw std::runtime_error("stuck at " + std::string(table.step_id()));
        }
    }
    [[nodiscard]] jokerjack::Run after(std::initializer_list<std::string_view> commands) const {
        jokerjack::Run run = table.run();
        for (const std::string_view command : commands) EXPECT_TRUE(run.apply(game::parse_command(command)).allowed());
        return run;
    }
    [[nodiscard]] Points gain_by_staying() const { return after({"stay"}).table().score - table.run().table().score; }
    [[nodiscard]] Outcome outcome_of_staying() const { return after({"stay"}).round().hands()[0].result->outcome; }
    [[nodiscard]] Ranking ranking() const { return forecast(table.run().view())[Outcome::Win]->scored.ranked.ranking; }
    [[nodiscard]] bool is_bust() const { return table.run().view().round.hand().total.bust; }
    [[nodiscard]] double risk() const { return bust_chance(table.run().view().round); }
    [[nodiscard]] bool says(const std::string& part) const {
        return table.step(words).words.plain().find(part) != std::string::npos;
    }

    const storage::Resources& resources = shipped().under(GetParam());
    game::Wording words{resources.catalog(storage::Language::English)};
    game::GuidedTable table{resources};
};

TEST_P(GuidedClaims, PlainWinsWillNotReachTheTarget) {
    const Points win = gain_by_staying();
    EXPECT_EQ(outcome_of_staying(), Outcome::Win);
    EXPECT_EQ(ranking(), Ranking::Total);
    EXPECT_GT(risk(), 0.5);
    go_to("small-win");
    EXPECT_LT(win * (table.run().hands_left() + 1), table.run().table().target);
    EXPECT_TRUE(says("only " + game::show(win)));
    EXPECT_TRUE(says("need " + game::show(table.run().table().target)));
}

TEST_P(GuidedClaims, ARankingThatLosesOutscoresAPlainWin) {
    const Points win = gain_by_staying();
    go_to("fish");
    EXPECT_EQ(risk(), 0);
    go_to("keep-ranking");
    EXPECT_EQ(ranking(), Ranking::StraightFlush);
    EXPECT_EQ(outcome_of_staying(), Outcome::Loss);
    EXPECT_EQ(table.run().round().rules().loss_scores, one_half);
    const Points loss = gain_by_staying();
    EXPECT_GT(loss, win * 2);
    go_to("big-loss");
    EXPECT_TRUE(says("made " + game::show(loss) + ". Your plain win made " + game::show(win)));
}

TEST_P(GuidedClaims, ADiscardUndoesABust) {
    go_to("risk");
    EXPECT_GT(risk(), 0.5);
    EXPECT_EQ(outcome_of_staying(), Outcome::Loss);
    go_to("rescue");
    EXPECT_TRUE(is_bust());
    EXPECT_EQ(gain_by_staying(), Points{});
    EXPECT_FALSE(after({"discard 3"}).view().round.hand().total.bust) << "a hit can be taken back";
    go_to("rescued");
    EXPECT_EQ(ranking(), Ranking::Pair);
    EXPECT_EQ(outcome_of_staying(), Outcome::Win);
}

TEST_P(GuidedClaims, ADiscardWithoutABustMakesABetterHand) {
    go_to("draw");
    EXPECT_EQ(risk(), 0);
    go_to("shape");
    EXPECT_FALSE(is_bust());
    EXPECT_EQ(outcome_of_staying(), Outcome::Win);
    const Points as_it_was = gain_by_staying();
    go_to("draw-again");
    EXPECT_EQ(risk(), 0);
    go_to("made");
    EXPECT_EQ(ranking(), Ranking::Flush);
    EXPECT_GT(gain_by_staying(), as_it_was * 2);
    go_to("shaped");
    EXPECT_EQ(table.run().hands_left(), 1);
    EXPECT_TRUE(says("would have won " + game::show(as_it_was)));
}

TEST_P(GuidedClaims, OnlyTheBetterOrderReachesTheTarget) {
    go_to("reorder");
    const Points worse = gain_by_staying();
    EXPECT_EQ(after({"stay"}).status().phase, RunPhase::Lost);
    EXPECT_TRUE(says("scores " + game::show(worse)));
    EXPECT_TRUE(table.check(Reorder{1, 0}).allowed()) << "the other joker may be the one that moves";
    go_to("last-stay");
    EXPECT_TRUE(says(game::show(gain_by_staying()) + ", not " + game::show(worse)));
    go_to("cleared");
    EXPECT_TRUE(table.run().table().is_cleared());
}

TEST_P(GuidedClaims, EveryOtherCommandIsRefusedWithAReasonInEachLanguage) {
    for (Events events; table.wanted(); table.apply(*table.wanted(), events)) {
        for (const text::Catalog& catalog : resources.catalogs().values) {
            const game::Wording spoken(catalog);
            EXPECT_EQ(table.step(spoken).words.plain().find('{'), std::string::npos) << table.step_id();
            for (const Command& other : table.run().legal_commands()) {
                const bool swaps_the_jokers = table.step_id() == "reorder" && std::holds_alternative<Reorder>(other);
                if (other == table.wanted() || swaps_the_jokers) continue;
                const jokerjack::Run before = table.run();
                EXPECT_TRUE(table.apply(other, events).refused()) << game::notation(other);
                EXPECT_TRUE(table.run() == before);
                EXPECT_EQ(table.why_not(other, spoken).plain().find('{'), std::string::npos) << table.step_id();
            }
        }
        ASSERT_TRUE(table.check(*table.wanted()).allowed()) << table.step_id();
    }
    EXPECT_TRUE(table.check(Collect{}).refused());
}

INSTANTIATE_TEST_SUITE_P(Rulebook, GuidedClaims,
                         testing::Range(1, storage::newest_rulebook(shipped().directory()) + 1));

}  // namespace
}  // namespace jokerjack::test
