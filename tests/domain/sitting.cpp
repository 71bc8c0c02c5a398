#include "sitting.hpp"

#include <cctype>
#include <map>
#include <stdexcept>

#include "jokerjack/storage/content_file.hpp"
#include "jokerjack/storage/snapshot.hpp"

namespace jokerjack::test {
namespace {

constexpr Points beyond_any_score{1'000'000'000};

template <class Spec>
const Spec& spec_of(const std::vector<Spec>& specs, std::string_view id) {
    const Spec* spec = find_by_id(specs, id);
    if (spec == nullptr) throw std::invalid_argument("nothing is called " + std::string(id));
    return *spec;
}

/// An empty id keeps them all.
template <class Spec>
void keep_only(std::vector<Spec>& specs, std::string_view id) {
    if (!id.empty()) specs = {Spec(spec_of(specs, id))};
}

bool subject_is_in(std::string_view suite) {
    return testing::UnitTest::GetInstance()->current_test_info()->test_suite_name() == suite;
}

/// Null unless the subject is a dealer or boss of the second rulebook.
const DealerSpec* second_opponent() {
    const bool is_one = subject_is_in("EachDealer") || subject_is_in("EachSecondBoss");
    return is_one ? shipped(2).content()->find_dealer(subject()) : nullptr;
}

const RuleChanges& changes_of_subject() {
    if (const DealerSpec* dealer = second_opponent()) return dealer->rule_changes;
    if (subject_is_in("EachSecondStake")) return spec_of(shipped(2).content()->stakes, subject()).rule_changes;
    const Content& content = *shipped().content();
    if (subject_is_in("EachBoss")) return spec_of(content.bosses, subject()).rule_changes;
    if (subject_is_in("EachPerk")) return spec_of(content.perks, subject()).rule_changes;
    if (subject_is_in("EachDeck")) return spec_of(content.decks, subject()).rule_changes;
    if (subject_is_in("EachStake")) return spec_of(content.stakes, subject()).rule_changes;
    return spec_of(content.jokers, subject()).rule_changes;
}

const Clauses& clauses_of_subject() {
    if (const DealerSpec* dealer = second_opponent()) return dealer->clauses;
    const Content& content = *shipped().content();
    if (subject_is_in("EachBoss")) return spec_of(content.bosses, subject()).clauses;
    return spec_of(content.jokers, subject()).clauses;
}

Decimal amount_of_subject(Operation operation, int units) {
    for (const Clause& clause : clauses_of_subject()) {
        if (clause.operation != operation) continue;
        return (clause.per == Per::Once ? Decimal{} : clause.base) + clause.amount * Decimal::whole(units);
    }
    throw std::invalid_argument(subject() + " has no clause to " + std::string(name_of(operation)));
}

std::shared_ptr<Content> content_to_start_at(Stage stage, Points target, int rulebook) {
    auto content = content_with_targets({{1}, {1}, {1}}, rulebook);
    content->dealers.clear();
    for (const Stage any : all<Stage>()) {
        content->stages[any].target_factor = Decimal::whole(any == stage ? narrowed(target.value) : 1);
    }
    return content;
}

void make_the_only_boss(Content& content, const DealerSpec& boss) {
    content.bosses = {boss};
    content.bosses[0].first_ante = 1;
    content.bosses[0].seat = Seat::Boss;
}

JokerSpec sample_joker(const std::string& clauses) {
    std::vector<storage::Node> files = shipped().content_files();
    files.push_back(storage::parse_toml(
        "[[joker]]\nid = 'sample'\nrarity = 'common'\nprice = 4\nclauses = [" + clauses + "]", "sample.toml"));
    return storage::read_content(files).jokers.back();
}

Run run_in(const Setting& setting) {
    const bool shops = !setting.trick.empty() || !setting.perk.empty();
    const Stage stage = !setting.boss.empty() ? Stage::Boss : shops ? Stage::Big : Stage::Small;
    const auto content = content_to_start_at(stage, setting.easy ? Points{1} : beyond_any_score, setting.rulebook);
    make_the_only_boss(*content, setting.boss.empty() ? DealerSpec{"idle"} : spec_of(content->bosses, setting.boss));
    if (!setting.dealer.empty()) {
        content->dealers = {spec_of(shipped(setting.rulebook).content()->dealers, setting.dealer)};
        content->dealers[0].seat = Seat::Usual;
    }
    keep_only(content->tricks, setting.trick);
    keep_only(content->perks, setting.perk);
    keep_only(content->packs, setting.pack);
    content->decks.front().tricks = text::split(setting.held, U" ");
    if (!setting.sample.empty()) content->jokers.push_back(sample_joker(setting.sample));
    if (setting.change) setting.change(*content);
    Jokers jokers = jokers_of(setting.jokers, *content);
    for (Joker& joker : jokers) joker.finish = setting.finish;
    Run run(content, fixed_rules((shops ? "starting_money=500 " : "") + setting.rules), {setting.seed}, jokers,
            {setting.deck, setting.stake});
    while (run.table().stage != stage && !testing::Test::HasFailure()) {
        clear_table(run);
        play(run, "collect");
        if (!setting.trick.empty() && run.status().tricks.empty()) play(run, "buy-trick");
        if (!setting.perk.empty() && run.status().perks.empty()) play(run, "buy-perk");
        play(run, "next");
    }
    return run;
}

}  // namespace

std::string id_in_name(std::string_view test_name) {
    std::string id;
    for (const char letter : test_name) {
        if (std::isupper(letter) != 0 && !id.empty()) id += '-';
        id += static_cast<char>(std::tolower(letter));
    }
    return id;
}

std::set<std::string> ids_tested_in(std::string_view suite_name) {
    std::set<std::string> tested;
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    for (int i = 0; i < tests.total_test_suite_count(); ++i) {
        const testing::TestSuite& suite = *tests.GetTestSuite(i);
        if (suite.name() != suite_name) continue;
        for (int test = 0; test < suite.total_test_count(); ++test)
            tested.insert(id_in_name(suite.GetTestInfo(test)->name()));
    }
    return tested;
}

std::string subject() {
    return id_in_name(testing::UnitTest::GetInstance()->current_test_info()->name());
}

Decimal bends_exactly(std::string_view option) {
    for (const RuleChange& change : changes_of_subject()) {
        if (change.option->key == option) return change.value;
    }
    throw std::invalid_argument(subject() + " does not bend " + std::string(option));
}

int bends(std::string_view option) {
    return static_cast<int>(bends_exactly(option).whole_part());
}

const Condition& condition() {
    return clauses_of_subject().begin()->condition;
}

std::string totalling(int total) {
    if (total <= 11) return "2S " + std::to_string(total - 2) + "H";
    if (total <= 20) return "10S " + std::to_string(total - 10) + "H";
    return "10S 9H " + std::to_string(total - 19) + "D";
}

std::string low_cards(int count) {
    constexpr std::string_view cards = "2S 3H 2D AC 3D AS 2H AD 2C AH 3S 3C ";
    return std::string(cards.substr(0, 3 * static_cast<std::size_t>(count) - 1));
}

std::shared_ptr<Content> content_with_boss(std::string_view boss, Points target, int rulebook) {
    auto content = content_to_start_at(Stage::Boss, target, rulebook);
    make_the_only_boss(*content, spec_of(shipped(rulebook).content()->bosses, boss));
    return content;
}

void clear_table(Run& run) {
    while (run.status().phase == RunPhase::Table && !testing::Test::HasFailure()) {
        stack(run, "", "10 3 K");
        play(run, "deal, stay");
    }
}

Run restored(const Run& run) {
    return Snapshot::read_run(storage::parse_json(Snapshot::write(run).text(), "save"), run.view().content);
}

Sitting::Sitting(const Setting& setting) : run(run_in(setting)), money_at_deal_(money()) {}

Sitting& Sitting::deal(std::string_view player, std::string_view dealer, std::string_view moves) {
    stack(run, player, dealer);
    money_at_deal_ = money();
    events = play(run, "deal");
    return then(moves);
}

Sitting& Sitting::hand(std::string_view player, std::string_view dealer) {
    deal(player, dealer);
    for (std::size_t card = 2; card < patterns(player).size(); ++card) then("hit");
    return run.round().in_play() ? then("stay") : *this;
}

Sitting& Sitting::then(std::string_view moves) {
    const Events more = play(run, moves);
    events.insert(events.end(), more.begin(), more.end());
    return *this;
}

Sitting& Sitting::to_shop() {
    clear_table(run);
    return then("collect");
}

Sitting& Sitting::adds(std::string_view effects) {
    SCOPED_TRACE(cards() + " should add '" + std::string(effects) + "'");
    Points chips;
    WideDecimal mult;
    for (const ScoreStep& step : only<ScoreStep>(events)) {
        chips = step.chips;
        mult = step.mult;
    }

    Points due_chips = ranked().base.chips;
    Decimal due_mult = ranked().base.mult;
    Decimal due_money;
    for (const Card card : last_hand().cards) due_chips += chips_of(card);
    const std::map<std::string, Operation> operations{{"chips", Operation::AddChips},
                                                      {"mult", Operation::AddMult},
                                                      {"times", Operation::TimesMult},
                                                      {"money", Operation::AddMoney}};
    for (const std::string& effect : text::split(effects, U",")) {
        const std::vector<std::string> words = text::split(effect, U" ");
        const Operation operation = operations.at(words.at(0));
        const Decimal amount = amount_of_subject(operation, std::stoi(words.at(1)));
        if (operation == Operation::AddChips) due_chips += Points{amount.whole_part()};
        if (operation == Operation::AddMult) due_mult += amount;
        if (operation == Operation::TimesMult) due_mult = due_mult * amount;
        if (operation == Operation::AddMoney) due_money += amount;
    }
    EXPECT_EQ(chips.value, due_chips.value);
    EXPECT_EQ(mult, due_mult);
    EXPECT_EQ(earned(), due_money.whole_part());
    EXPECT_EQ(score(), (due_chips * (due_mult * ranked().factor)).value);
    return *this;
}

std::string_view Sitting::verdict(std::string_view move) const {
    Run tried = run;
    Events told;
    const Verdict refusal = tried.apply(command_of(move), told);
    EXPECT_TRUE(refusal.allowed() || (tried == run && told.empty())) << move;
    return reason_of(refusal);
}

std::string_view Sitting::outcome() const {
    return last_hand().result ? name_of(last_hand().result->outcome) : "in play";
}

HandRanked Sitting::ranked() const {
    const std::vector<HandRanked> hands = only<HandRanked>(events);
    return hands.at(hands.size() - 1);
}

std::int64_t Sitting::score() const {
    const std::vector<HandScored> hands = only<HandScored>(events);
    return narrowed(hands.at(hands.size() - 1).score.value);
}

Hand Sitting::last_hand() const {
    return run.round().hands().empty() ? Hand{} : run.round().active_hand();
}

std::int64_t Sitting::cost_of(std::string_view moves) {
    const std::int64_t before = money();
    return before - then(moves).money();
}

std::int64_t Sitting::pay(PayKind kind) const {
    const auto line = std::ranges::find(run.status().pay, kind, &PayItem::kind);
    return line == run.status().pay.end() ? 0 : line->amount.value;
}

}  // namespace jokerjack::test
