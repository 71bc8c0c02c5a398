// The coach's figures against trying every card and every move in the real Run, late in a table when few
// cards are left.

#include <map>

#include "jokerjack/domain/round/showdown.hpp"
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
        DealerLine& line = lines[std::min(total.value, 22)];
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
        for (World& world : worlds) EXPECT_FALSE(world.run.apply(command));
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
        for (const Move move : seen.round().candidate_moves()) {
            if (!seen.check(move)) value = std::max(value, value_of(worlds, move));
        }
        if (seen.round().in_play()) return value;
        for (const World& world : worlds) {
            const TableRecord& table = world.run.status().table;
            const double cleared = table.score >= table.target ? 1 : 0;
            value +=
                world.chance * (aim == Aim::Score ? static_cast<double>((table.score - score_before).value) : cleared);
        }
        return value;
    }
};

struct LateCase {
    const char* settings;
    const char* jokers;
    const char* opening;  ///< Moves made before the coach is asked.
};

constexpr std::size_t late_pile = 9;
constexpr Points out_of_reach{1'000'000'000'000};

/// Uses up cards without a discard, and returns how many hands that took.
int burn_cards(Run& run) {
    int hands = 0;
    for (; run.round().view().cards_left[Side::Player] > late_pile + 1; ++hands) {
        run.apply(Deal{});
        run.apply(Move{Action::Hit});
        run.apply(Move{Action::Stay});
    }
    return hands;
}

/// Empty if the seed does not lead to such a position.
Worlds late_position(const LateCase& late, const Seed& seed, int spare_hands, Points lacking) {
    TableRules rules = rules_of("run", late.settings);
    const auto start = [&](Points target) {
        const auto content = content_with_targets({target});
        return Run(content, rules, seed, jokers_of(late.jokers, *content));
    };
    const std::vector<std::string> opening = text::split(late.opening, U",");
    rules.hands = 20;
    Run trial = start(out_of_reach);
    rules.hands = burn_cards(trial) + 1 + spare_hands + static_cast<int>(std::ranges::count(opening, "split"));
    Run run = start(trial.status().table.score + lacking);
    burn_cards(run);
    if (run.round().view().cards_left[Side::Dealer] < late_pile) return {};

    Run dealt = run;
    dealt.apply(Deal{});
    for (const std::string& move : opening) {
        if (dealt.apply(command_of(move))) return {};
    }
    if (!dealt.round().in_play()) return {};
    const RoundView view = dealt.round().view();
    if (view.active + 1 < view.hands.size()) return {};
    std::map<int, DealerLine> lines;
    find_dealer_lines(view, {}, view.unseen[Side::Dealer], 1, lines);

    Worlds worlds;
    for (const auto& [total, line] : lines) {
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

void expect_brute_force_values(const Worlds& worlds, Aim aim) {
    const RunView view = worlds[0].run.view();
    const odds::Advice advice = *odds::advise(view);
    expect_stay_chances(worlds, advice.stay);
    for (const odds::MoveValue& value : advice.moves) {
        if (value.move.action == Action::Split) continue;
        SCOPED_TRACE(std::string(name_of(value.move.action)) + " " + std::to_string(value.move.card));
        const double truth = BruteForce{aim, view.table.score}.value_of(worlds, value.move);
        EXPECT_TRUE(!value.sampled || view.round.sleeve);
        if (aim == Aim::Score) {
            EXPECT_NEAR(value.expected, truth, 1e-9 * truth);
        } else {
            EXPECT_NEAR(value.worth, truth, 1e-4);
        }
    }
}

constexpr LateCase late_cases[] = {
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
};

void check_late_cases(Aim aim, int spare_hands, Points lacking) {
    for (const LateCase& late : late_cases) {
        int positions = 0;
        const int wanted = sanitized ? 1 : 4;
        for (int seed = 0; seed < 200 && positions < wanted; ++seed) {
            const Worlds worlds = late_position(late, {std::to_string(seed)}, spare_hands, lacking);
            if (worlds.empty()) continue;
            SCOPED_TRACE(std::string(late.settings) + " with " + late.jokers + ", seed " + std::to_string(seed));
            expect_brute_force_values(worlds, aim);
            ++positions;
        }
        EXPECT_EQ(positions, wanted) << late.settings;
    }
}

TEST(RunCoachByBruteForce, WithTheTargetOutOfReachEachMoveBringsTheMostScoreItCan) {
    check_late_cases(Aim::Score, 1, out_of_reach);
}

TEST(RunCoachByBruteForce, OnTheLastHandWorthIsTheChanceOfClearing) {
    check_late_cases(Aim::Clearing, 0, Points{260});
}

}  // namespace
}  // namespace jokerjack::test
