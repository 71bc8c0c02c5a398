// The rules in which real casinos differ: as the engine plays them, and as the solver prices them.

#include "classic_support.hpp"
#include "jokerjack/domain/cards/make_cards.hpp"
#include "jokerjack/odds/classic.hpp"

namespace jokerjack::test::classic {
namespace {

TEST(CasinoRules, WorkedRoundsNetWhatTheyShould) {
    struct Worked {
        const char* settings;
        const char* cards;
        const char* moves;
        int net;  ///< On a bet of 10.
    };
    const Worked rounds[] = {
        {"resplit_aces=false", "A 10 A 8 A 9", "split", 0},
        {"resplit_aces=true", "A 10 A 8 A 9 9 9", "split,split", 30},
        {"resplit_aces=true", "A 10 A 8 A 9", "split,stay", 0},
        {"resplit_aces=true max_hands=2", "A 10 A 8 A 9", "split", 0},
        {"hit_split_aces=true", "A 10 A 8 2 7 9", "split,hit,stay,stay", 20},
        {"early_surrender=true", "10 10 6 A", "surrender", -5},
        {"early_surrender=true", "10 A 6 10", "surrender", -5},
        {"early_surrender=true", "10 A 6 10", "decline", -10},
        {"early_surrender=true insurance=false", "6 A 5 10", "double", -10},
        {"early_surrender=true", "8 10 8 A", "split", -10},
        {"early_surrender=true surrender=false peek=false", "10 10 6 A", "surrender", -5},
        {"peek=false", "10 10 6 A", "surrender", -10},
        {"peek=false", "8 10 8 A 3 9 10", "split,double,stay", -30},
        {"peek=false original_bets_only=true", "8 10 8 A 3 9 10", "split,double,stay", -10},
        {"peek=false original_bets_only=true", "8 10 8 A 8 10 8 10", "split,hit,hit", -10},
        {"peek=false original_bets_only=true", "6 10 5 10 2", "double", -20},
        {"double=9-10", "6 10 4 8 10", "double", 20},
        {"double_any_time=true", "2 10 3 8 6 10", "hit,double", 20},
        {"cards_to_win=5", "2 10 3 10 2 2 3", "hit,hit,hit,stay", 10},
        {"cards_to_win=5", "2 10 3 10 2 2", "hit,hit,stay", -10},
    };
    for (const auto& [settings, cards, moves, net] : rounds) {
        SCOPED_TRACE(std::string(settings) + ": " + cards);
        const ClassicView view = classic_position(rules_of("casino", settings), cards, moves).view();
        ASSERT_TRUE(view.payment);
        EXPECT_EQ(view.payment->net, Decimal::whole(net));
    }
}

TEST(CasinoRules, TheCoachWeighsJustTheMovesThatTheyAllow) {
    const std::array<const char*, 4> positions[] = {
        {"resplit_aces=true", "A 10 A 8 A", "split", "stay split"},
        {"hit_split_aces=true", "A 10 A 8 A", "split", "hit stay"},
        {"double=9-10", "6 10 5 8", "", "hit stay surrender"},
        {"early_surrender=true", "10 A 6 8", "", "surrender insure decline"},
    };
    for (const auto& [settings, cards, moves, allowed] : positions) {
        const ClassicTable table = classic_position(rules_of("casino", settings), cards, moves);
        const odds::Advice advice = *odds::advise(table.view());
        EXPECT_EQ(advised_moves(advice), allowed);
        EXPECT_EQ(advice.moves.size(), table.legal_commands().size()) << settings;
    }
}

/// The figures are from Eric Farmer's solver, whose choice of when to split again can differ slightly.
TEST(CasinoRules, ShoesWithCardsGone) {
    const std::tuple<const char*, const char*, double> shoes[] = {
        {"hit_soft_17=true resplit_aces=true", "", -0.0045900139},
        {"decks=2 surrender=false resplit_aces=true", "", -0.0012574970},
        {"double_any_time=true", "", -0.0010139770},
        {"decks=1 surrender=false", "A", -0.0038795044},
        {"decks=1 surrender=false", "5", 0.0094461096},
        {"decks=1 surrender=false", "10", -0.0029712271},
        {"decks=2 hit_soft_17=true surrender=false",
         "A A A 2 2 2 2 3 3 3 4 5 6 6 7 7 7 8 8 8 9 9 9 10 10 10 10 10 10 10", -0.0022350827},
    };
    for (const auto& [settings, seen, value] : shoes) {
        const TableRules rules = rules_of("casino", settings);
        std::vector<Card> left = make_cards(rules.decks, rules.ranks, rules.suits);
        for (const CardPattern gone : patterns(seen)) left.erase(std::ranges::find(left, gone.rank, &Card::rank));
        const odds::ShoeValue found = *odds::shoe_value(rules, left);
        EXPECT_NEAR(found.value, value, 1e-6) << settings << ": " << seen;
        EXPECT_TRUE(found.exact);
    }
}

double value_at_casino(const std::string& settings) {
    return *odds::round_value(rules_of("casino", settings));
}

/// The house edges are those that hhoppe/blackjack gives, to its three decimals of a percent.
TEST(CasinoRules, AreWorthWhatIsPublished) {
    EXPECT_NEAR(value_at_casino("decks=8 hit_soft_17=true"), -0.00553, 3e-5);
    EXPECT_NEAR(value_at_casino("decks=8 hit_soft_17=true resplit_aces=true"), -0.00483, 3e-5);
    EXPECT_NEAR(value_at_casino("decks=8 hit_soft_17=true hit_split_aces=true"), -0.00373, 3e-5);
    EXPECT_NEAR(value_at_casino("early_surrender=true") - value_at_casino("surrender=false"), 0.0063, 1e-4);
}

TEST(CasinoRules, OriginalBetsOnlyIsAsGoodAsAPeek) {
    EXPECT_NEAR(value_at_casino("peek=false original_bets_only=true"), value_at_casino(""), 1e-12);
}

TEST(CasinoRules, TheShoeAsItStandsIsAFullOneOnceTheCutCardIsOut) {
    const auto after_a_round = [](const char* settings) {
        return odds::shoe_value(classic_position(rules_of("casino", settings), "5 6 5 5 6 6", "double").view())->value;
    };
    const double full = value_at_casino("decks=1");
    EXPECT_EQ(after_a_round("decks=1 penetration=0.1"), full);
    EXPECT_GT(after_a_round("decks=1 penetration=0.5"), full + 0.03);
}

}  // namespace
}  // namespace jokerjack::test::classic
