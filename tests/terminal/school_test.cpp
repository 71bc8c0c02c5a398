// The blackjack school, taken by pupils who see only its questions; and then as text.

#include "jokerjack/game/school.hpp"

#include <cmath>

#include "call.hpp"
#include "jokerjack/storage/count_file.hpp"

namespace jokerjack::test {
namespace {

using game::Ask;
using game::SchoolStep;
using Pupil = std::function<game::Answer(const game::Question&)>;

game::Wording school_words() {
    return game::Wording(shipped().catalog(storage::Language::English));
}

game::School school_at(std::string_view table, std::string_view count = "hi-lo") {
    return {shipped().table(table), storage::count_system(shipped(), count), {}, {}};
}

void prepare_step(game::School& school, SchoolStep step) {
    school.take(school.preparation(step)({}, {}).value());
}

/// Casino with Hi-Lo, which is worked out only once.
void prepare_casino(game::School& school) {
    static const game::Prepared work = school_at("casino").preparation(SchoolStep::Exam)({}, {}).value();
    school.take(work);
}

/// Checks on the way that every wrong answer is told the right one, and why.
void sit_drill(game::Drill& drill, const Pupil& pupil, const game::Wording& words = school_words()) {
    while (!drill.finished()) {
        const Ask ask = drill.question().ask;
        const std::string prompt = drill.prompt(words).plain();
        const game::Correction correction = drill.answer(pupil(drill.question()), words);
        const std::string told = correction.text.plain();
        EXPECT_EQ((prompt + told).find_first_of("{["), std::string::npos) << prompt << told;
        if (correction.right) continue;
        EXPECT_TRUE(says(told, game::show_answer(ask, correction.expected, words).plain()));
        EXPECT_GT(told.size(), 40U) << told;
    }
}

game::Answer guess_blindly(const game::Question& question) {
    return question.ask == Ask::Move ? game::Answer{question.moves.front()} : question.numbers.most;
}

/// Sits the same drill until it has learnt every answer from the corrections.
game::Drill& learn_by_rote(game::School& school, SchoolStep step) {
    std::vector<game::Answer> learnt;
    for (;;) {
        game::Drill& drill = school.start(step, {"rote"});
        for (const game::Answer& answer : learnt) drill.answer(answer, school_words());
        for (bool right = true; right;) {
            if (drill.finished()) return drill;
            const game::Answer guess = guess_blindly(drill.question());
            const game::Correction correction = drill.answer(guess, school_words());
            right = correction.right;
            learnt.push_back(right ? guess : correction.expected);
        }
    }
}

/// The chart's row for two cards, as a pupil reads it.
std::pair<game::HandKind, std::string> row_of_hand(const Cards& hand) {
    const int first = hard_value(hand[0].rank);
    const std::string card = first == 1 ? "A" : std::to_string(first);
    if (first == hard_value(hand[1].rank)) return {game::HandKind::Pair, card + "," + card};
    const Total total = total_of(hand);
    return {total.soft ? game::HandKind::Soft : game::HandKind::Hard, std::to_string(total.value)};
}

game::WeaknessMap::Cell cell_of_map(const game::WeaknessMap& map, const game::Felt& felt) {
    const auto [kind, label] = row_of_hand(felt.hands[0]);
    const int dealer = hard_value(felt.dealer[0]->rank);
    const auto row = std::ranges::find(map.rows[kind], label, &game::WeaknessMap::Row::label);
    return row->cells.at(static_cast<std::size_t>(dealer == 1 ? 9 : dealer - 2));
}

bool offers_insurance(const game::Question& question) {
    return std::ranges::count(question.moves, Action::Decline) > 0;
}

int hi_lo_tag(Card card) {
    const int value = hard_value(card.rank);
    return int{value >= 2 && value <= 6} - int{value == 1 || value == 10};
}

int floored_true_count(int running, double decks) {
    return static_cast<int>(std::floor(running / decks + 1e-9));
}

double decks_behind(const game::Tray& tray) {
    return (tray.shoe - tray.discarded) / 52.0;
}

Decimal bet_by_rows(const std::vector<game::RampRow>& ramp, int count) {
    int units = 1;
    for (const game::RampRow& row : ramp) units = row.count <= count ? row.units : units;
    return Decimal::whole(units);
}

TEST(School, TheChartPassesStepOneAndThePageSaysThatTheHouseWins) {
    game::School school = school_at("casino");
    prepare_casino(school);
    EXPECT_TRUE(says(school.page(SchoolStep::Strategy, school_words())[2].plain(), "The house wins against basic"));
    const game::WeaknessMap map = school.weakness_map();
    sit_drill(school.start(SchoolStep::Strategy, {"chart"}), [&](const game::Question& question) {
        return offers_insurance(question) ? Action::Decline : cell_of_map(map, question.felt).action;
    });
    EXPECT_EQ(school.drill()->marks().at(0).right, 40);
    EXPECT_EQ(school.card(SchoolStep::Strategy, school_words()).record, (storage::StepRecord{1, 100, true}));
    EXPECT_EQ(school.next_step(), SchoolStep::RunningCount);
}

TEST(School, AMissedHandComesBackUntilItIsKnown) {
    game::School school = school_at("casino");
    prepare_casino(school);
    std::optional<game::Felt> missed;
    std::vector<game::Grasp> grasps;
    sit_drill(school.start(SchoolStep::Strategy, {"miss"}), [&](const game::Question& question) {
        if (offers_insurance(question)) return Action::Decline;
        const game::WeaknessMap::Cell cell = cell_of_map(school.weakness_map(), question.felt);
        if (cell.grasp == game::Grasp::Weak || cell.grasp == game::Grasp::Shaky) grasps.push_back(cell.grasp);
        if (missed) return cell.action;
        missed = question.felt;
        return cell.action == Action::Hit ? Action::Stay : Action::Hit;
    });
    EXPECT_EQ(grasps, (std::vector{game::Grasp::Weak, game::Grasp::Shaky}));
    EXPECT_EQ(cell_of_map(school.weakness_map(), missed.value()).grasp, game::Grasp::Known);
}

TEST(School, TheRunningCountStartsWhereEachSystemDoes) {
    const std::tuple<const char*, int, std::array<int, 10>> systems[] = {
        {"hi-lo", 0, {-1, 1, 1, 1, 1, 1, 0, 0, 0, -1}},
        {"ko", -20, {-1, 1, 1, 1, 1, 1, 1, 0, 0, -1}},
        {"hi-opt-2", 0, {0, 1, 1, 2, 2, 1, 1, 0, 0, -2}}};
    for (const auto& system : systems) {
        game::School school = school_at("casino", std::get<0>(system));
        int running = std::get<1>(system);
        sit_drill(school.start(SchoolStep::RunningCount, {"count"}), [&](const game::Question& question) {
            for (const Card card : question.flashed)
                running += std::get<2>(system).at(static_cast<std::size_t>(hard_value(card.rank) - 1));
            return Decimal::whole(running);
        });
        EXPECT_EQ(school.drill()->marks().at(0).right, 10) << std::get<0>(system);
    }
}

TEST(School, ATrayIsRightToTheHalfDeckEitherWayAndTheTrueCountRoundsDown) {
    const auto marks_with = [](std::string_view count, double error) {
        game::School school = school_at("casino", count);
        sit_drill(school.start(SchoolStep::TrueCount, {"tray"}), [&](const game::Question& question) {
            const double halves = 2 * decks_behind(*question.tray);
            if (question.ask == Ask::DecksLeft) return one_half * Decimal::whole(std::llround(halves - error));
            return Decimal::whole(floored_true_count(*question.running_count, std::round(halves) / 2));
        });
        std::vector<int> right;
        for (const game::Marking& mark : school.drill()->marks()) right.push_back(mark.right);
        return right;
    };
    EXPECT_EQ(marks_with("hi-lo", 0.49), (std::vector{10, 10}));
    EXPECT_EQ(marks_with("hi-lo", -0.49), (std::vector{10, 10}));
    EXPECT_EQ(marks_with("hi-lo", 1.51), (std::vector{0, 10}));
    EXPECT_EQ(marks_with("ko", 0), std::vector{20}) << "KO has nothing to divide";
}

TEST(School, DeviationsAreAskedOnBothSidesOfTheirIndex) {
    game::School school = school_at("casino");
    prepare_casino(school);
    const std::vector<game::DeviationCard> cards = school.deviations(school_words());
    EXPECT_EQ(cards.at(0).hand.plain() + ": " + cards[0].rule.plain(), "Insurance: Insure from +3, else Decline");
    std::set<std::pair<bool, Action>> insurance_seen;
    bool three_cards = false;
    for (int seed = 0; seed < 8; ++seed) {
        game::Drill& drill = school.start(SchoolStep::Deviations, {std::to_string(seed)});
        while (!drill.finished()) {
            const game::Question question = drill.question();
            const auto right = std::get<Action>(drill.answer(question.moves.back(), school_words()).expected);
            EXPECT_EQ(std::ranges::count(question.moves, right), 1);
            if (offers_insurance(question)) insurance_seen.emplace(question.true_count >= 3, right);
            three_cards |= question.felt.hands[0].size() == 3;
        }
    }
    EXPECT_EQ(insurance_seen, (std::set{std::pair{false, Action::Decline}, {true, Action::Insure}}));
    EXPECT_TRUE(three_cards) << "with two cards, 16 against a ten would be surrendered";
}

TEST(School, BettingIsPassedOnlyWithASoundRamp) {
    game::School school = school_at("casino");
    prepare_casino(school);
    const auto passes_with = [&](std::string_view ramp, int bankroll) {
        school.set_ramp(ramp, school_words());
        school.set_bankroll(bankroll);
        sit_drill(school.start(SchoolStep::Betting, {"bets"}), [&](const game::Question& question) {
            return bet_by_rows(school.ramp(),
                               floored_true_count(*question.running_count, decks_behind(*question.tray)));
        });
        EXPECT_EQ(school.drill()->marks().at(0).right, 20);
        return school.drill()->passed();
    };
    EXPECT_FALSE(passes_with("1:1", 10'000));
    EXPECT_TRUE(says(school.outlook(school_words()).streaks.plain(), "does not beat the house"));
    EXPECT_FALSE(passes_with("1:4,3:20", 10'000));
    EXPECT_FALSE(passes_with("1:2,2:4,3:8", 100));
    EXPECT_TRUE(passes_with("1:2,2:4,3:8", 2000));

    const game::BettingOutlook outlook = school.outlook(school_words());
    EXPECT_NEAR(outlook.win_rate / outlook.average_bet, 0.01, 0.005);
    EXPECT_EQ(outlook.spread, 8);
    EXPECT_EQ(outlook.paths.at(0).at(0), 2000);
    EXPECT_TRUE(says(outlook.streaks.plain(), "hours without a new high"));
}

TEST(School, ARampNeverFalls) {
    game::School school = school_at("casino");
    prepare_casino(school);
    school.set_ramp("1:2,2:4,3:8", school_words());
    school.set_bet(1, 5);
    EXPECT_EQ(school.record().ramps.at("hi-lo"), "1:5,3:8");
    school.set_bet(4, 3);
    EXPECT_EQ(school.record().ramps.at("hi-lo"), "1:3,5:8");
    for (const char* ramp : {"", "1:8,2:4", "1:21", "2:2,1:1", "two", "1:1,2:1,3:1,4:1,5:1,6:1,7:1,8:1,9:1"})
        EXPECT_THROW(school.set_ramp(ramp, school_words()), UserError) << ramp;
    EXPECT_EQ(school.record().ramps.at("hi-lo"), "1:3,5:8");
}

TEST(School, TheExamMarksCountPlayAndBetsApart) {
    game::School school = school_at("casino");
    prepare_casino(school);
    EXPECT_TRUE(says(school.page(SchoolStep::Exam, school_words())[1].plain(), "Soft 18 against 3/4/5/6."));
    const std::vector<game::RampRow> ramp = school.ramp();
    int running = 0;
    int dealt = 0;
    sit_drill(school.start(SchoolStep::Exam, {"exam"}), [&](const game::Question& question) -> game::Answer {
        if (question.ask == Ask::Move) return offers_insurance(question) ? Action::Decline : Action::Stay;
        if (question.ask == Ask::Bet) return bet_by_rows(ramp, floored_true_count(running, (312 - dealt) / 52.0));
        std::vector<Card> cards(question.felt.hands[0].begin(), question.felt.hands[0].end());
        for (const std::optional<Card>& card : question.felt.dealer) cards.push_back(card.value());
        for (const Card card : cards) running += hi_lo_tag(card);
        dealt += static_cast<int>(cards.size());
        return Decimal::whole(running);
    });
    const std::vector<game::Marking>& marks = school.drill()->marks();
    EXPECT_EQ(marks.at(0).percent(), 100);
    EXPECT_LT(marks.at(1).percent(), 70);
    EXPECT_EQ(marks.at(2).percent(), 100);
    EXPECT_FALSE(school.drill()->passed());
    EXPECT_TRUE(dealt >= 234 && dealt < 246) << "the cut card is at 234, and " << dealt << " were dealt";

    EXPECT_TRUE(learn_by_rote(school, SchoolStep::Exam).passed());
}

TEST(School, EveryStepHasAllItsWordsInEveryLanguage) {
    game::School school = school_at("casino");
    prepare_casino(school);
    for (const storage::Locale& locale : shipped().locales()) {
        const game::Wording words(shipped().catalog(locale));
        for (const SchoolStep step : all<SchoolStep>()) {
            sit_drill(school.start(step, {"words"}), guess_blindly, words);
            std::vector<game::RichText> lines = school.page(step, words);
            for (const game::RichText& line : school.drill()->report(words)) lines.push_back(line);
            const game::StepCard card = school.card(step, words);
            lines.insert(lines.end(), {card.title, card.summary, card.mark, card.standing});
            for (const game::RichText& line : lines)
                EXPECT_EQ(line.plain().find_first_of("{["), std::string::npos) << line.plain();
        }
    }
}

TEST(School, ATableThatCannotBeCountedHasOnlyTheFirstTwoSteps) {
    for (const char* table : {"thirty", "duel"}) {
        game::School school = school_at(table);
        for (const SchoolStep step : all<SchoolStep>()) EXPECT_EQ(school.is_open(step), step < SchoolStep::TrueCount);
        prepare_step(school, SchoolStep::Strategy);
        sit_drill(school.start(SchoolStep::Strategy, {"odd"}), guess_blindly);
        EXPECT_EQ(school.drill()->answered(), 40) << table;
    }
}

TEST(School, WorkForAnotherSystemIsIgnoredAndStoppedWorkIsEmpty) {
    game::School school = school_at("casino", "ko");
    prepare_casino(school);
    EXPECT_FALSE(school.is_prepared(SchoolStep::Deviations));
    std::stop_source stopped;
    stopped.request_stop();
    EXPECT_FALSE(school.preparation(SchoolStep::Exam)(stopped.get_token(), {}));
}

/// The right answers to a drill whose questions do not depend on them.
std::string answers_to(const std::string& command, int questions) {
    std::string guesses;
    for (int i = 0; i < questions; ++i) guesses += "1\n";
    const Reply reply = call(command + " --json", guesses);
    std::string answers;
    for (std::size_t line = 1; line < reply.lines().size(); ++line)
        answers.append(" ").append(reply.json(line)["correction"]["expected"].text()).append("\r\n");
    return answers;
}

TEST(SchoolAsText, ProgressIsKeptAndGoesWithAnExportedProfile) {
    const Scratch folder;
    const std::string here = " --data-dir " + in_quotes(folder);
    const std::string step = "school --step 2 --count KO --pace 90 --seed a";
    const Reply sat = call(step + " --profile Ann" + here, "\xEF\xBB\xBF" + answers_to(step, 10));
    EXPECT_TRUE(says(sat.out, "Passed.\nCount: 10 of 10"));

    const std::string file = in_quotes(folder / "ann");
    EXPECT_EQ(call("profiles export Ann " + file + here).status, 0);
    EXPECT_EQ(call("profiles import " + file + " Bo" + here).status, 0);
    const storage::Node course = call("school --json --profile Bo" + here).last_json()["course"];
    EXPECT_EQ(course["count"].text(), "ko");
    EXPECT_EQ(course["pace"].text(), "90");
    EXPECT_TRUE(course["steps"].items()[1]["passed"].flag());
    EXPECT_FALSE(call("school --json --count hi-lo" + here).last_json()["course"]["steps"].items()[1]["passed"].flag());
}

TEST(SchoolAsText, ABadLineIsRefusedAndCostsNoMark) {
    const Reply reply =
        call("school --json --seed a", "9\n3\nhit\n2.2\n99\nramp 1:2\n" + std::string(5000, '1') + "\n2,5\n");
    const char* causes[] = {
        "", "no step '9'", "", "from 0.5 to 6", "steps of 0.5", "from 0.5 to 6", "step 5 or 6", "too long"};
    for (std::size_t line = 1; line < std::size(causes); ++line) {
        if (line != 2) {
            EXPECT_TRUE(says(reply.json(line)["error"].text(), causes[line]));
        }
    }
    EXPECT_EQ(reply.last_json()["question"]["number"].text(), "2");
}

TEST(SchoolAsText, BadFlagsAreRefusedAndSaveNothing) {
    const Scratch folder;
    const std::pair<std::string, const char*> refusals[] = {{"--step 7", "no step '7'"},
                                                            {"--pace 0", "from 20 to 240"},
                                                            {"--bankroll x", "from 1 to 10,000"},
                                                            {"--table run", "needs a classic table"},
                                                            {"--step exam --set penetration=0", "shuffles after every"},
                                                            {"--step 5 --ramp 1:8,2:4", "must not fall"},
                                                            {"--ramp 1:2", "step 5 or 6"}};
    for (const auto& [flags, cause] : refusals)
        expect_refused(call("school --count ko " + flags + " --data-dir " + in_quotes(folder)), cause);
    EXPECT_EQ(call("school --json --data-dir " + in_quotes(folder)).last_json()["course"]["count"].text(), "hi-lo");
    expect_refused(call("school --profile Ann"), "needs --data-dir");
}

}  // namespace
}  // namespace jokerjack::test
