#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "jokerjack/domain/run/run_view.hpp"

// The one mind behind the coach and the expert bot. It works from a view, so it knows just what the player can, and it
// knows no joker or trick by name. docs/coach.md gives the method.
namespace jokerjack::planner {

/// How hard the planner thinks. It counts work and not time, so the answers do not depend on the machine.
struct Budget {
    std::int64_t positions = 0;                 ///< That the search may visit for one decision.
    std::size_t depths = 0;                     ///< How many of the ever deeper searches it may try.
    std::optional<std::size_t> moves_deepened;  ///< If not all, the most promising; the rest keep a first estimate.
    std::size_t practice_tables = 0;            ///< Played to learn what a build can score.
};

inline constexpr Budget expert_budget{.positions = 20'000, .depths = 2, .moves_deepened = 2, .practice_tables = 24};
inline constexpr Budget coach_budget{.positions = 90'000, .depths = 6, .practice_tables = 96};

/// What a line of play comes to on average.
struct Value {
    double worth = 0;   ///< What lines are ranked by: `clears`, and a little for pay and growth.
    double clears = 0;  ///< The chance of clearing the table.
    double score = 0;   ///< Of the round in play.
    bool estimated = false;

    void add(const Value& other, double chance) {
        *this = {worth + chance * other.worth, clears + chance * other.clears, score + chance * other.score,
                 estimated || other.estimated};
    }
};

struct MoveValue {
    Move move;
    Value value;
};

struct HandPlan {
    std::vector<MoveValue> moves;  ///< Every legal one, best first.
    Command best;  ///< The first of them, unless a trick or another order of the jokers comes before it.
    Value value;   ///< After `best`.
    bool for_later_tables = false;  ///< `best` is a trick that is used for what it leaves behind.
};

/// Why a step in the shop is the best.
enum class Purpose : std::uint8_t {
    ScoresMore,
    Grows,
    Earns,
    BeatsBoss,
    Helps,
    MakesRoom,
    ImprovesDeck,
    MayHoldBetter,
    BetterOrder,
    SavesForPerk,
    SavesForInterest,
    NothingHelps,
    WinsFavour,
};
constexpr auto names(Purpose /*tag*/) {
    return ids("scores-more", "grows", "earns", "beats-boss", "helps", "makes-room", "improves-deck", "may-hold-better",
               "better-order", "saves-for-perk", "saves-for-interest", "nothing-helps", "wins-favour");
}

struct ShopPlan {
    Command best;
    Purpose purpose{};
    std::optional<Ware> ware;  ///< That is bought, made room for or saved for.
};

/// What a ware would do to the average hand.
struct WareEffect {
    double factor = 1;
    std::optional<std::size_t> replaces;  ///< With a full rack, the slot of the joker that would be missed least.
};

/// Thrown from the middle of practice, once the answer is no longer wanted.
class Stopped : public std::exception {};

class Gym;

/// One that is asked again at the same table, or in the same shop, goes on with the practice that it has. So it serves
/// one run, and a new one gives an answer that depends on the view alone.
class Planner {
public:
    explicit Planner(Budget budget);
    ~Planner();
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    /// A hand must be in play. Once `stop` is requested the answer is of no use.
    HandPlan plan_hand(const RunView& view, const std::stop_token& stop = {});
    /// At a table, between hands.
    double chance_of_clearing(const RunView& view);

    /// Once this is requested, a question that needs more practice throws `Stopped`.
    void stop_on(std::stop_token stop);

    /// These need the shop.
    ShopPlan plan_shop(const RunView& view);
    /// Of clearing the table behind a door.
    double chance_behind(const TableOffer& door, const RunView& view);
    double average_hand(const RunView& view);
    /// Empty for a pack or a trick, whose effect is still open.
    std::optional<WareEffect> effect_of(const Ware& ware, const RunView& view);

private:
    Budget budget_;
    std::unique_ptr<Gym> gym_;
};

}  // namespace jokerjack::planner
