#include <cmath>
#include <set>

#include "jokerjack/odds/advice.hpp"
#include "support/playout.hpp"
#include "support/script.hpp"
#include "support/stopped.hpp"

namespace jokerjack::test {
namespace {

using odds::Advice;
using odds::MoveValue;
using odds::Why;

Run run_for(std::int64_t target, std::string_view settings, std::string_view jokers = "",
            const Seed& seed = {"coach"}) {
    const auto content = content_with_targets({{target}});
    for (const auto& [id, fact] : {std::pair{"for-doubles", Fact::Doubled}, std::pair{"for-splits", Fact::Split}}) {
        const Clause clause{
            .condition = {.required = {fact}}, .operation = Operation::TimesMult, .amount = number("3")};
        content->jokers.push_back({.id = id, .clauses = {clause}});
    }
    return {content, fixed_rules(settings), seed, jokers_of(jokers, *content)};
}

/// Every figure, to the last bit.
std::vector<double> figures_of(const Advice& advice) {
    std::vector<double> figures{advice.bust, advice.stay.win, advice.stay.push, advice.stay.loss};
    for (const MoveValue& value : advice.moves) {
        const auto move = static_cast<double>(index_of(value.move.action) * Cards::capacity + value.move.card);
        figures.insert(figures.end(), {move, value.expected, value.worth});
    }
    return figures;
}

TEST(RunCoach, PlaysTheSameHandDifferentlyAgainstDifferentDealers) {
    // Only a win clears the table. The habits are taken away, so that the deck and the total alone decide.
    const auto best_against = [](const std::string& id) {
        const auto content = content_with_targets({{90}}, 2);
        content->dealers = {DealerSpec(*content->find_dealer(id))};
        content->dealers[0].rule_changes.clear();
        jokerjack::Run run(content, fixed_rules("hands=1 discards=0"), {"coach"});
        stack(run, "10S 5H", "6");
        play(run, "deal");
        return odds::advise(run.view())->command();
    };
    EXPECT_EQ(best_against("ossie"), command_of("stay")) << "he often busts";
    EXPECT_EQ(best_against("pip"), command_of("hit")) << "low cards seldom do";
}

TEST(RunCoach, GivesSensibleAdviceAndItsReason) {
    struct Case {
        std::int64_t target;
        const char* settings;
        const char* jokers;
        const char* player;
        const char* dealer;
        const char* moves;
        const char* best;
        Why why;
    };
    constexpr std::int64_t hopeless = 1'000'000'000;
    const Case cases[] = {
        {900, "", "", "5S 4H", "10 9", "deal", "hit", Why::CannotBust},
        {900, "", "", "AS KH", "6 9", "deal", "stay", Why::LikelyToWin},
        {150, "", "", "AS KH", "6 9", "deal", "stay", Why::SurelyReachesTarget},
        {100, "discards=0", "", "KS 9H", "6 9", "deal", "stay", Why::ReachesTarget},
        // A loss clears this table too, and a double would waste a hand that pays.
        {10, "", "", "KS 9H", "10 9", "deal", "stay", Why::SurelyReachesTarget},
        {100, "hands=1 discards=1", "", "KS 9H 5D", "10 9", "deal, hit", "discard 3", Why::SavesTheBust},
        {900, "discards=0", "", "KS 8H", "10 9", "deal", "stay", Why::TooRisky},
        // On the last hand only a 21 will do, however likely the bust.
        {300, "hands=1 discards=0", "", "KS 9H", "6 9", "deal", "hit", Why::WorthTheRisk},
        {300, "hands=1", "", "KS 9H", "6 9", "deal", "hit", Why::CanBeRescued},
        {150, "discards=0", "medium", "KS 9H 2D", "6 9", "deal", "hit", Why::CannotBust},
        {2000, "discards=0", "for-doubles medium", "6S 5H KD", "6 9", "deal", "double", Why::PressAdvantage},
        {1500, "discards=0", "for-splits", "AS AH", "6 9", "deal", "split", Why::TwoHandsBetter},
        {400, "hands=1 discards=1 max_cards=4 hole_card=false", "", "2H 9H 3C 7H", "10 7", "deal, hit, hit",
         "discard 3", Why::BetterHand},
        {300, "hands=1 discards=0 take=true", "", "KS 6H", "5 9", "deal", "take", Why::BetterHand},
        {hopeless, "discards=0", "", "KS 9H", "7 9", "deal", "stay", Why::LikelyToWin},
        {hopeless, "discards=0", "", "3S 4H", "10 9", "deal", "hit", Why::CannotBust},
    };
    for (const Case& test : cases) {
        SCOPED_TRACE(std::string(test.player) + " for " + std::to_string(test.target));
        auto run = run_for(test.target, test.settings, test.jokers);
        stack(run, test.player, test.dealer);
        play(run, test.moves);
        const Advice advice = *odds::advise(run.view());
        const Move best = std::get<Move>(command_of(test.best));
        EXPECT_EQ(name_of(advice.best().move.action), name_of(best.action));
        EXPECT_EQ(advice.best().move.card, best.card);
        EXPECT_EQ(name_of(advice.why), name_of(test.why));
    }
}

TEST(RunCoach, MarksOnlyEstimatesAsSampled) {
    auto run = run_for(900, "");
    stack(run, "8S 8H", "10 9");
    play(run, "deal");
    const Advice advice = *odds::advise(run.view());
    ASSERT_EQ(advice.moves.size(), 4U);
    for (const MoveValue& value : advice.moves) {
        const bool plays_on = value.move.action == Action::Hit || value.move.action == Action::Split;
        EXPECT_EQ(value.sampled, plays_on) << name_of(value.move.action);
    }
}

TEST(RunCoach, CallsNothingExactThatATrickCouldBetter) {
    auto run = run_for(900, "discards=0 max_cards=3 take=true");
    stack(run, "9S 4H", "10 9");
    play(run, "deal");
    RunView view = run.view();
    for (const bool holds_a_trick : {false, true}) {
        if (holds_a_trick) view.tricks.push_back(&view.content->tricks.at(0));
        const Advice advice = *odds::advise(view);
        ASSERT_EQ(advice.moves.size(), 4U);
        for (const MoveValue& value : advice.moves) {
            const bool plays_on = value.move.action == Action::Hit || value.move.action == Action::Take;
            EXPECT_EQ(value.sampled, holds_a_trick && plays_on) << name_of(value.move.action);
        }
    }
}

TEST(RunCoach, KnowsThatTheDealerCannotRedrawATakenCard) {
    auto run = run_for(900, "discards=1 max_cards=3 take=true hole_card=false");
    stack(run, "9S 4H", "5D 2S 3S");
    play(run, "deal, take");
    const Card hole = run.round().dealer_cards()[1];
    RunView last_card = run.view();
    last_card.round.unseen[Side::Dealer] = {hole};
    // The same, with the last card turned and the pile refilled.
    RunView refilled = run.view();
    refilled.round.dealer[1] = hole;
    std::erase(refilled.round.unseen[Side::Dealer], hole);
    EXPECT_TRUE(last_card.round.used[Side::Dealer].empty()) << "the taken card is not among those of a refill";
    last_card.round.used[Side::Dealer] = refilled.round.unseen[Side::Dealer];

    const Advice advice = *odds::advise(last_card);
    EXPECT_NEAR(advice.stay.win, odds::advise(refilled)->stay.win, 1e-12);
    EXPECT_FALSE(advice.find({Action::Stay})->sampled);
    EXPECT_TRUE(advice.find({Action::Discard, 2})->sampled) << "once discarded it can, which the search leaves out";
    EXPECT_FALSE(odds::advise(refilled)->find({Action::Discard, 2})->sampled);
}

TEST(RunCoach, DoesNotDependOnTheHoleCardOrTheOrderOfTheCards) {
    std::set<std::vector<double>> answers;
    for (const auto& [seed, player, dealer] :
         {std::array{"a", "9S 4H 8D", "10H AS"}, std::array{"b", "9S 4H KC", "10H 6D"}}) {
        auto run = run_for(2000, "discards=2", "gravedigger champagne", {seed});
        stack(run, player, dealer);
        play(run, "deal");
        const auto before = run;
        answers.insert(figures_of(*odds::advise(run.view())));
        answers.insert(figures_of(*odds::advise(run.view())));
        EXPECT_TRUE(run == before);
    }
    EXPECT_EQ(answers.size(), 1U);
}

TEST(RunCoach, GivesNothingOnceCancelled) {
    auto run = run_for(900, "");
    play(run, "deal");
    EXPECT_FALSE(odds::advise(run.view(), stopped()));
}

TEST(RunCoach, EstimatesASplitClosely) {
    // Each ace gets one card, so the true figure is the mean over all pairs of cards.
    auto run = run_for(100'000, "hole_card=false split_hands_are_new=false", "for-splits");
    stack(run, "AS AH", "10 8");
    play(run, "deal");
    const RunView view = run.view();
    double sum = 0;
    double pairs = 0;
    for (const Card first : view.round.unseen[Side::Player]) {
        for (const Card second : view.round.unseen[Side::Player]) {
            auto split = run;
            if (split.stack(Side::Player, patterns(to_string(first) + " " + to_string(second)))) continue;
            split.apply(Move{Action::Split});
            sum += static_cast<double>(split.table().score.value);
            ++pairs;
        }
    }
    EXPECT_NEAR(odds::advise(view)->find({Action::Split})->expected, sum / pairs, 0.15 * sum / pairs);
}

/// The decks are stacked alike for every seed, so only a refill, which cannot be stacked, differs by it.
Run run_with_the_dealers_last_cards(int seed) {
    auto run = run_for(1'000'000'000, "hands=20 dealer_stays_on=18", "", {std::to_string(seed)});
    std::vector<Card> cards = make_cards();
    std::ranges::sort(cards, std::ranges::greater{}, [](Card card) { return std::pair(chips_of(card), card); });
    std::vector<CardPattern> high_to_low;
    high_to_low.reserve(cards.size());
    for (const Card card : cards) high_to_low.push_back({card.rank, card.suit});
    for (const Side side : all<Side>()) run.stack(side, high_to_low);
    for (run.apply(Deal{}); run.round().view().cards_left[Side::Dealer] > 5; run.apply(Deal{})) {
        run.apply(Move{Action::Stay});
    }
    return run;
}

TEST(RunCoach, KnowsWhatTheDealersPileIsRefilledFrom) {
    const int seeds = repeats(3000);
    const RunView view = run_with_the_dealers_last_cards(0).view();
    ASSERT_LT(total_of(view.round.unseen[Side::Dealer]).value + view.round.dealer_total.value, 18);
    double wins = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        auto run = run_with_the_dealers_last_cards(seed);
        run.apply(Move{Action::Stay});
        if (run.round().hands()[0].result->outcome == Outcome::Win) ++wins;
    }
    EXPECT_NEAR(odds::advise(view)->stay.win, wins / seeds, 1.5 / std::sqrt(seeds));
}

TEST(RunCoach, KnowsWhatThePlayersPileIsRefilledFrom) {
    auto run = run_for(1'000'000'000, "hands=20 discards=0 hole_card=false max_cards=3", "encore");
    for (int round = 0; round < 17; ++round) {
        play(run, "deal");
        if (round < 16) run.apply(Move{Action::Hit});
        run.apply(Move{Action::Stay});
    }
    play(run, "deal");
    const RunView view = run.view();
    ASSERT_EQ(view.round.cards_left[Side::Player], 0U);

    // The same position, with the used cards already back in the pile.
    RunView refilled = view;
    refilled.round.unseen[Side::Player] = std::exchange(refilled.round.used[Side::Player], {});
    refilled.round.stock = Stock(refilled.round.unseen[Side::Player], {});
    refilled.round.cards_left[Side::Player] = view.round.used[Side::Player].size();
    const Advice advice = *odds::advise(view);
    const Advice expected = *odds::advise(refilled);
    EXPECT_EQ(advice.bust, expected.bust);
    for (const Action action : {Action::Hit, Action::Double}) {
        EXPECT_DOUBLE_EQ(advice.find({action})->expected, expected.find({action})->expected);
    }
}

void expect_sound_advice(const Run& run) {
    const Advice advice = *odds::advise(run.view());
    std::size_t legal = 0;
    for (const Move move : run.round().state().legal_moves(run.round().rules())) {
        EXPECT_EQ(advice.find(move) != nullptr, run.check(move).allowed()) << name_of(move.action);
        if (run.check(move).allowed()) ++legal;
    }
    EXPECT_EQ(advice.moves.size(), legal);
    EXPECT_TRUE(std::ranges::is_sorted(advice.moves, std::ranges::greater{}, &MoveValue::worth));
    EXPECT_NEAR(advice.stay.win + advice.stay.push + advice.stay.loss, 1, 1e-12);
    for (const MoveValue& value : advice.moves) {
        EXPECT_TRUE(value.clears >= 0 && value.clears <= 1 + 1e-12 && value.expected >= 0)
            << value.worth << " " << value.expected;
    }
}

TEST(RunCoach, ValuesExactlyTheLegalMovesUnderAnyJokersAndOptions) {
    Random random(Seed{"coach"}, "moves");
    for (int number = 0; number < repeats(12); ++number) {
        SCOPED_TRACE(number);
        auto run = random_run(4 * number + (number % 3 == 2 ? 1 : 3));
        for (int step = 0, asked = 0; step < 60 && asked < 4 && !is_over(run); ++step) {
            if (run.round().in_play() && random.below(3) == 0) {
                expect_sound_advice(run);
                ++asked;
            }
            run.apply(random_command(run, random));
        }
    }
}

}  // namespace
}  // namespace jokerjack::test
