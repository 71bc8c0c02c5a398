// The coach's figures against trying every card and every move in the real Run, late in a table when few
// cards are left.

#include <map>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/run/forecast.hpp"
#include "jokerjack/odds/advice.hpp"
#include "support/playout.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

/// A run as it may be behind what the player sees. All the worlds of a position show the same view.
struct World {
    Run run;
    double chance = 0;
};
using Worlds = std::vector<World>;

struct DealerLine {
    std::vector<CardPattern> cards;
    double chance = 0;
};

/// Deals the dealer's cards in every order of ranks, and keeps one order for each total.
void find_dealer_lines(const RoundView& view, const Cards& held, std::vector<Card> unseen, double chance,
                       std::map<int, DealerLine>& lines) {
    const Total total = total_of(held, view.rules.dealer_counting());
    if (held.size() >= 2 && !dealer_must_draw(total, view.rules)) {
        DealerLine& line = lines[std::min(total.value, view.rules.dealer_limit + 1)];
        line.chance += chance;
        line.cards.clear();
        for (const Card card : held) line.cards.push_back({card.rank, card.suit});
        return;
    }
    const auto with = [&](Card card) {
        Cards more = held;
        more.push_back(card);
        return more;
    };
    if (held.size() < 2 && view.dealer[held.size()]) {
        return find_dealer_lines(view, with(*view.dealer[held.size()]), unseen, chance, lines);
    }
    for (const Rank rank : all<Rank>()) {
        const auto copies = static_cast<double>(std::ranges::count(unseen, rank, &Card::rank));
        if (copies == 0) continue;
        const Card card = *std::ranges::find(unseen, rank, &Card::rank);
        std::vector<Card> rest = unseen;
        std::erase(rest, card);
        find_dealer_lines(view, with(card), rest, chance * copies / static_cast<double>(unseen.size()), lines);
    }
}

enum class Aim : std::uint8_t { Score, Clearing };

/// Expectimax with nothing remembered and nothing skipped.
struct BruteForce {
    Aim aim{};
    Points score_before;

    [[nodiscard]] double value_of(Worlds worlds, Move move) const {
        const bool draws = move.action == Action::Hit || move.action == Action::Double;
        if (draws && !worlds[0].run.round().rules().next_card_shown) {
            return over_next_cards(worlds, [&](Worlds stacked) { return best(played(std::move(stacked), move)); });
        }
        worlds = played(std::move(worlds), move);
        if (!draws || !worlds[0].run.round().in_play()) return best(worlds);
        return over_next_cards(worlds, [&](const Worlds& stacked) { return best(stacked); });
    }

    static Worlds played(Worlds worlds, const Command& command) {
        for (World& world : worlds) EXPECT_TRUE(world.run.apply(command).allowed());
        return worlds;
    }

    template <class Value>
    static double over_next_cards(const Worlds& worlds, Value value) {
        const std::vector<Card> pile = worlds[0].run.round().view().unseen[Side::Player];
        double sum = 0;
        for (const Card card : pile) {
            Worlds stacked = worlds;
            const CardPattern top{card.rank, card.suit};
            for (World& world : stacked) world.run.stack(Side::Player, {&top, 1});
            sum += value(std::move(stacked));
        }
        return sum / static_cast<double>(pile.size());
    }

    [[nodiscard]] double best(const Worlds& worlds) const {
        double value = 0;
        const Run& seen = worlds[0].run;
        for (const Move move : seen.round().state().legal_moves(seen.round().rules())) {
            if (seen.check(move).allowed()) value = std::max(value, value_of(worlds, move));
        }
        if (seen.round().in_play()) return value;
        for (const World& world : worlds) {
            const TableRecord& table = world.run.table();
            const double cleared = table.score >= table.target ? 1 : 0;
            value +=
                world.chance * (aim == Aim::Score ? static_cast<double>((table.score - score_before).value) : cleared);
        }
        return value;
    }
};

struct LateCase {
    std::string settings;
    std::string jokers;
    std::string opening;    ///< Moves made before the coach is asked.
    bool enhanced = false;  ///< Five cards in six are.
    std::string boss;       ///< Or a dealer, who then sits at the boss's table.
    int rulebook = 1;       ///< That the boss is from.
};

constexpr std::size_t late_pile = 9;
constexpr Points out_of_reach{1'000'000'000'000};

/// Uses up cards without a discard, and returns how many hands that took.
int burn_cards(Run& run) {
    int hands = 0;
    for (; run.status().phase == RunPhase::Table && run.round().view().cards_left[Side::Player] > late_pile + 1;
         ++hands) {
        run.apply(Deal{});
        run.apply(Move{Action::Hit});
        run.apply(Move{Action::Stay});
    }
    return hands;
}

/// At the boss's table, which has this target. No joker or boss adds to the hands, discards or cards of the settings,
/// which keep the tree small.
Run late_table(const LateCase& late, const TableRules& rules, const Seed& seed, Points target) {
    const auto content = content_with_targets({{1}});
    content->stages[Stage::Boss].target_factor = Decimal::whole(narrowed(target.value));
    content->bosses = {late.boss.empty() ? DealerSpec{} : *shipped(late.rulebook).content()->find_dealer(late.boss)};
    content->bosses[0].seat = Seat::Boss;
    content->bosses[0].first_ante = 1;
    const auto sizes_the_table = [](const RuleChange& change) {
        constexpr auto keys = ids("hands", "discards", "max_cards", "target_percent");
        return std::ranges::count(keys, change.option->key) > 0;
    };
    std::erase_if(content->bosses[0].rule_changes, sizes_the_table);
    for (JokerSpec& joker : content->jokers) std::erase_if(joker.rule_changes, sizes_the_table);
    for (Card& card : content->decks.at(0).cards) {
        if (late.enhanced) card.enhancement = all<Enhancement>()[index_of(card.id) % names_of<Enhancement>.size()];
    }
    Run run(content, rules, seed, jokers_of(late.jokers, *content));
    while (run.table().stage != Stage::Boss && !is_over(run)) {
        for (const char* move : {"deal", "stay", "collect", "next"}) run.apply(command_of(move));
    }
    return run;
}

void expect_dealer_odds(const RoundView& view, const std::map<int, DealerLine>& lines) {
    const DealerOdds odds = dealer_odds(view);
    ASSERT_EQ(odds.size(), lines.size());
    for (const auto& [total, chance] : odds) EXPECT_NEAR(chance, lines.at(total.value).chance, 1e-12) << total.value;
}

/// Empty if the seed does not lead to such a position.
Worlds late_position(const LateCase& late, const Seed& seed, int spare_hands, Points lacking) {
    TableRules rules = fixed_rules(late.settings);
    const auto start = [&](Points target) { return late_table(late, rules, seed, target); };
    const std::vector<std::string> opening = text::split(late.opening, U",");
    rules.hands = 20;
    Run trial = start(out_of_reach);
    rules.hands = burn_cards(trial) + 1 + spare_hands + static_cast<int>(std::ranges::count(opening, "split"));
    Run run = start(trial.table().score + lacking);
    burn_cards(run);
    if (run.status().phase != RunPhase::Table) return {};
    if (run.round().view().cards_left[Side::Dealer] < late_pile) return {};

    Run dealt = run;
    dealt.apply(Deal{});
    const Card first = dealt.round().dealer_cards()[0];
    for (const std::string& move : opening) {
        if (dealt.apply(command_of(move)).refused()) return {};
    }
    if (!dealt.round().in_play()) return {};
    const RoundView view = dealt.round().view();
    if (view.active + 1 < view.hands.size()) return {};
    std::map<int, DealerLine> lines;
    find_dealer_lines(view, {}, view.unseen[Side::Dealer], 1, lines);
    expect_dealer_odds(view, lines);

    Worlds worlds;
    for (auto& [total, line] : lines) {
        if (late.opening.starts_with("take")) line.cards.insert(line.cards.begin(), {first.rank, first.suit});
        worlds.push_back({run, line.chance});
        EXPECT_FALSE(worlds.back().run.stack(Side::Dealer, line.cards));
    }
    worlds = BruteForce::played(worlds, Deal{});
    for (const std::string& move : opening) worlds = BruteForce::played(worlds, command_of(move));
    return worlds;
}

void expect_stay_chances(const Worlds& worlds, const odds::StayChances& stay) {
    EnumMap<Outcome, double> chance;
    for (const World& world : BruteForce::played(worlds, Move{Action::Stay})) {
        const Hands& hands = world.run.round().hands();
        chance[hands[hands.size() - 1].result->outcome] += world.chance;
    }
    EXPECT_NEAR(stay.win, chance[Outcome::Win], 1e-12);
    EXPECT_NEAR(stay.push, chance[Outcome::Push], 1e-12);
    EXPECT_NEAR(stay.loss, chance[Outcome::Loss] + chance[Outcome::Bust], 1e-12);
}

/// Taking the dealer's card changes how the dealer can end, so it has worlds of its own.
void expect_brute_force_values(const Worlds& worlds, const Worlds& after_taking, Aim aim) {
    const RunView view = worlds[0].run.view();
    const odds::Advice advice = *odds::advise(view);
    expect_stay_chances(worlds, advice.stay);
    for (const odds::MoveValue& value : advice.moves) {
        const bool takes = value.move.action == Action::Take;
        if (value.move.action == Action::Split || (takes && after_taking.empty())) continue;
        SCOPED_TRACE(std::string(name_of(value.move.action)) + " " + std::to_string(value.move.card));
        const BruteForce brute_force{aim, view.table.score};
        const double truth = takes ? brute_force.best(after_taking) : brute_force.value_of(worlds, value.move);
        EXPECT_TRUE(!value.sampled || view.round.sleeve);
        if (aim == Aim::Score) {
            EXPECT_NEAR(value.expected, truth, 1e-9 * truth);
        } else {
            EXPECT_NEAR(value.clears, truth, 1e-4);
        }
    }
}

std::vector<LateCase> late_cases() {
    return {
        {"discards=0 max_cards=5", "encore bullseye", ""},
        {"discards=1 max_cards=4", "gravedigger tailor monarch", ""},
        {"discards=2 max_cards=3", "ragpicker banker", "hit"},
        {"discards=1 max_cards=3 up_card=false", "champagne undertaker", ""},
        {"discards=1 max_cards=3 hole_card=false ties=dealer", "apprentice greyhound", "hit"},
        {"discards=0 max_cards=3 up_card=false hole_card=false", "last-call high-diver", ""},
        {"discards=1 max_cards=3", "medium locksmith", ""},
        {"discards=0 max_cards=3", "conjurer newsboy", "hit"},
        {"discards=0 max_cards=3", "conjurer aviator", "hit,sleeve 1"},
        {"discards=1 max_cards=3", "conjurer", "hit,sleeve 2,unsleeve"},
        {"discards=0 max_cards=5 bust_limit=26 on_21=ordinary", "skyscraper wallflower", ""},
        {"discards=0 max_cards=4 on_21=wins-at-once bust_limit=24", "parachutist champagne", ""},
        {"discards=1 max_cards=3 on_21=stays dealer_stays_on=19 hit_soft_17=true", "parachutist champagne", ""},
        {"discards=1 max_cards=4 scoring_cards=ranking", "jeweller bouncer", "hit"},
        {"discards=1 max_cards=3 scoring_cards=no-faces loss_scores=0", "nightcap diplomat", ""},
        {"discards=0 max_cards=4", "barber tango greyhound pickpocket banker", "split,stay"},
        {"discards=1 max_cards=3", "barber ragpicker last-call parachutist champagne", "split,hit,stay"},
        {"discards=1 max_cards=3", "magpie photo-finish champagne", ""},
        {"discards=0 max_cards=4 hole_card=false free_double=true", "magpie latecomer peacock", ""},
        {"discards=0 max_cards=3 sleeve=true", "magpie gravedigger", "take"},
        {"discards=1 max_cards=4", "goldsmith banker", "", true},
        {"discards=0 max_cards=5", "gusher gramophone", "", true},
        {"discards=0 max_cards=5", "newsboy monarch aviator cuckoo-clock", ""},
        {"discards=1 max_cards=3", "editor squirrel feather-boa", ""},
        {"discards=0 max_cards=5", "jockey quartet hurdler mountaineer", ""},
        {"discards=0 max_cards=4 on_21=wins-at-once", "barber photo-finish chameleon governess", "split,hit,stay"},
        {"discards=2 max_cards=3 starting_money=0", "banker busker", "hit", false, "taxman"},
        {"discards=0 max_cards=5", "masquerade encore", "", false, "purist"},
        {"discards=0 max_cards=4", "barber lighthouse", "split,stay", false, "critic"},
    };
}

/// Returns how many of the positions wanted the seeds led to.
int check_positions(const LateCase& late, int wanted, int seeds, Aim aim, int spare_hands, Points lacking) {
    LateCase taking = late;
    taking.opening = "take";
    int positions = 0;
    for (int number = 0; number < seeds && positions < wanted; ++number) {
        const Seed seed{std::to_string(number)};
        const Worlds worlds = late_position(late, seed, spare_hands, lacking);
        // A free split leaves a hand over.
        if (worlds.empty() || (aim == Aim::Clearing && worlds[0].run.hands_left() > 0)) continue;
        SCOPED_TRACE(late.settings + " with " + late.jokers + " " + late.boss + ", seed " + seed.text);
        const bool may_take = worlds[0].run.check(Move{Action::Take}).allowed();
        expect_brute_force_values(worlds, may_take ? late_position(taking, seed, spare_hands, lacking) : Worlds{}, aim);
        ++positions;
    }
    return positions;
}

void check_late_case(const LateCase& late, int wanted, Aim aim, int spare_hands, Points lacking) {
    EXPECT_EQ(check_positions(late, wanted, 200, aim, spare_hands, lacking), wanted)
        << late.settings << " with " << late.jokers;
}

void check_late_cases(Aim aim, int spare_hands, Points lacking) {
    for (const LateCase& late : late_cases()) check_late_case(late, sanitized ? 1 : 4, aim, spare_hands, lacking);
}

TEST(RunCoachByBruteForce, WithTheTargetOutOfReachEachMoveBringsTheMostScoreItCan) {
    check_late_cases(Aim::Score, 1, out_of_reach);
}

TEST(RunCoachByBruteForce, SoItDoesWithEachJokerAndEachBoss) {
    // Were doubles not free, the coach would rightly pass over some for the sake of the hands to come.
    const std::string discarding = "discards=1 max_cards=3 free_double=true";
    const std::string drawing = "discard_from=5 max_cards=4 free_double=true";
    const Content& content = *shipped().content();
    std::vector<LateCase> cases;
    for (const JokerSpec& joker : content.jokers) {
        const bool gives_discards = std::ranges::count(joker.clauses, Operation::RefundDiscard, &Clause::operation) > 0;
        cases.push_back({gives_discards ? drawing : discarding, joker.id});
    }
    for (const DealerSpec& boss : content.bosses)
        cases.push_back({.settings = discarding, .jokers = "gravedigger", .boss = boss.id});
    for (std::size_t i = 0; i < cases.size(); i += sanitized ? 10 : 1)
        check_late_case(cases[i], 1, Aim::Score, 0, out_of_reach);
}

TEST(RunCoachByBruteForce, SoItDoesAgainstEachDealersOwnDeckTotalAndHabit) {
    const Content& content = *shipped(2).content();
    std::vector<DealerSpec> cast = content.dealers;
    cast.insert(cast.end(), content.bosses.begin(), content.bosses.end());
    for (std::size_t i = 0; i < cast.size(); i += sanitized ? 10 : 1) {
        const LateCase late{.settings = "discards=1 max_cards=3 free_double=true dealer_bust_bonus=2",
                            .jokers = "gravedigger",
                            .boss = cast[i].id,
                            .rulebook = 2};
        check_late_case(late, 1, Aim::Score, 0, out_of_reach);
    }
}

TEST(RunCoachByBruteForce, OnTheLastHandWorthIsTheChanceOfClearing) {
    check_late_cases(Aim::Clearing, 0, Points{260});
}

/// Any options, jokers and boss, but for what would make the tree too large, move the target or add a hand.
LateCase random_late_case(Random& random) {
    LateCase late{.opening = std::array{"", "hit", "split,stay"}[random.below(3)], .enhanced = random.below(4) == 0};
    const TableRules rules = with_random_options(fixed_rules(), random, 4);
    for (const Option& option : options_for(Mode::Run)) {
        const Decimal value = option.get(rules);
        if (value != option.get(fixed_rules()))
            late.settings += std::string(option.key) + "=" + option.show(value) + " ";
    }
    late.settings += "target_percent=100 ";
    late.settings += random.below(2) == 0 ? "discards=1 max_cards=3" : "discards=0 max_cards=4 sleeve=false";
    if (late.opening.starts_with("split")) late.settings += " split_unlike=true max_hands=2";

    const Content& content = *shipped().content();
    for (std::size_t tries = 1 + random.below(4); tries > 0; --tries) {
        const JokerSpec& joker = content.jokers[random.below(content.jokers.size())];
        const bool refunds = Joker{&joker}.does(Operation::RefundDiscard) || Joker{&joker}.does(Operation::RefundHand);
        if (!refunds && late.jokers.find(joker.id) == std::string::npos) late.jokers += joker.id + " ";
    }
    if (random.below(2) == 0) late.boss = content.bosses[random.below(content.bosses.size())].id;
    return late;
}

TEST(RunCoachByBruteForce, BothHoldUnderRandomOptionsJokersAndBosses) {
    Random random({"brute force"}, "cases");
    int positions = 0;
    for (int number = 0; number < repeats(100); ++number) {
        const LateCase late = random_late_case(random);
        SCOPED_TRACE("after '" + late.opening + "'");
        positions += number % 2 == 0 ? check_positions(late, 1, 8, Aim::Score, 0, out_of_reach)
                                     : check_positions(late, 1, 8, Aim::Clearing, 0, Points{400});
    }
    EXPECT_GT(positions, repeats(100) / 2);
}

}  // namespace
}  // namespace jokerjack::test
