#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "jokerjack/domain/classic/classic_view.hpp"
#include "jokerjack/domain/classic/judge.hpp"
#include "jokerjack/planner/planner.hpp"

// The coach works from a view, so it knows exactly what the player can.
namespace jokerjack::odds {

struct MoveValue {
    Move move;
    /// Classic: the round's net winnings per unit of the first bet. Run: the score that the round will add.
    double expected = 0;
    /// What the moves are ranked by. Classic: `expected`. Run: `clears`, and a little for pay and growth.
    double worth = 0;
    bool sampled = false;  ///< `expected` is an estimate, and is shown with ≈.
    double clears = 0;     ///< Run: the chance of clearing the table.
};

/// How the hand in play ends if the player stays now.
struct StayChances {
    double win = 0;
    double push = 0;
    double loss = 0;
};

/// The main reason for the best move, for one line of explanation.
enum class Why : std::uint8_t {
    CannotBust,           ///< Hit: no card can bust the hand.
    WorthTheRisk,         ///< Hit: staying is worse than the risk.
    CanBeRescued,         ///< Hit: a discard or the sleeve would undo a bust.
    LikelyToWin,          ///< Stay: the hand is ahead.
    TooRisky,             ///< Stay: the hand is behind, but a hit is worse.
    ReachesTarget,        ///< Stay: this is likely enough to clear the table.
    KeepResources,        ///< Stay: the hands or discards are worth more later.
    PressAdvantage,       ///< Double.
    TwoHandsBetter,       ///< Split.
    CutLosses,            ///< Surrender.
    InsurancePays,        ///< Insure: more than a third of the unseen cards are tens.
    InsuranceCosts,       ///< Decline.
    SavesTheBust,         ///< Discard or sleeve.
    BetterHand,           ///< Discard, sleeve or unsleeve: the hand scores or draws better so.
    SurelyReachesTarget,  ///< Stay: whatever the dealer draws.
    BetterOrder,          ///< A joker is moved before the hand is scored.
    TrickHelpsNow,
    TrickPaysLater,
    ByTheChart,  ///< Where the very cards that are left favour another move.
    ByTheCount,  ///< Likewise.
};
constexpr auto names(Why /*tag*/) {
    return ids("cannot-bust", "worth-the-risk", "can-be-rescued", "likely-to-win", "too-risky", "reaches-target",
               "keep-resources", "press-advantage", "two-hands-better", "cut-losses", "insurance-pays",
               "insurance-costs", "saves-the-bust", "better-hand", "surely-reaches-target", "better-order",
               "trick-helps-now", "trick-pays-later", "by-the-chart", "by-the-count");
}

struct Advice {
    std::vector<MoveValue> moves;  ///< Every legal move, best first.
    Why why{};
    double bust = 0;  ///< On a hit.
    StayChances stay;
    std::optional<Command> first;  ///< Run: a trick to use or a joker to move, before any of the moves.
    double clears = 0;             ///< Run: the chance of clearing the table by following the advice.
    Judge judge = Judge::Shoe;     ///< Classic: who has said which move is best.

    [[nodiscard]] Command command() const { return first.value_or(best().move); }
    [[nodiscard]] const MoveValue& best() const { return moves.front(); }
    /// Null if the move is not legal.
    [[nodiscard]] const MoveValue* find(Move move) const {
        for (const MoveValue& value : moves) {
            if (value.move.action == move.action && value.move.card == move.card) return &value;
        }
        return nullptr;
    }
};

struct OfferAdvice {
    Command take;
    Ware ware;
    std::optional<planner::WareEffect> effect;
};

struct ShopAdvice {
    planner::ShopPlan plan;
    double average_hand = 0;
    std::vector<OfferAdvice> offers;  ///< On the shelves, or in the pack if one is open.
    std::vector<double> doors;        ///< The chance of clearing the table behind each of the view's.
};

/// The run must be in the shop. Empty only if cancelled.
std::optional<ShopAdvice> advise_shopping(const RunView& view, const std::stop_token& stop = {});

/// A round must be in play. Empty only if cancelled.
std::optional<Advice> advise(const ClassicView& view, const std::stop_token& stop = {});
std::optional<Advice> advise(const RunView& view, const std::stop_token& stop = {});

}  // namespace jokerjack::odds
