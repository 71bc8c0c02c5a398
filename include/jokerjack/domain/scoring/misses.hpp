#pragma once

#include <string>
#include <vector>

#include "jokerjack/domain/scoring/scoring.hpp"

// Why a clause did nothing for a hand. The code that scores the hand notes it as it goes, so the two cannot disagree.
namespace jokerjack {

enum class MissCause : std::uint8_t {
    OtherTrigger,  ///< It is not for scoring at all.
    Silenced,
    HandCondition,
    CardCondition,  ///< No scoring card meets it.
    Chance,
    NothingCounted,  ///< What its amount is multiplied by is 0.
    NoJoker,         ///< To copy or destroy.
    NotForACopy,
};
constexpr auto names(MissCause /*tag*/) {
    return ids("other-trigger", "silenced", "condition", "no-card", "chance", "nothing-counted", "no-joker",
               "not-for-a-copy");
}

/// One key of a condition.
struct ConditionPart {
    std::string key;  ///< As a file has it, such as "min_total".
    Condition alone;
    std::optional<std::int64_t> found;  ///< In a miss, the figure that fell outside a bound.
};
std::vector<ConditionPart> parts_of(const Condition& condition);

struct Miss {
    std::optional<std::size_t> slot;  ///< Empty for the dealer.
    const Clause* clause = nullptr;   ///< Another joker's, if this one was copying it.
    MissCause cause{};
    std::vector<ConditionPart> failed;
};

/// What `score_hand` passes over, in its order.
std::vector<Miss> misses_of(const Hand& hand, Outcome outcome, const ScoringContext& context);

}  // namespace jokerjack
