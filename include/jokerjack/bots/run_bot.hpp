#pragma once

#include <memory>

#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack::bots {

enum class Skill : std::uint8_t { Novice, Steady, Expert, Casual };
constexpr auto names(Skill /*tag*/) {
    return ids("novice", "steady", "expert", "casual");
}

/// Plays one Joker Run. It sees what a player sees, and knows no joker by name.
class RunBot {
public:
    virtual ~RunBot() = default;

    /// One of the legal commands. The run must not be over.
    Command choose(const RunView& view);
    /// Told what each command led to, with the view that it was chosen from.
    virtual void watch(const Events& /*events*/, const RunView& /*before*/) {}

private:
    virtual Command play(const RunView& view) = 0;
    virtual Command shop(const RunView& view) = 0;

    int rerolls_ = 0;  ///< In this visit to the shop.
};

std::unique_ptr<RunBot> make_bot(Skill skill);

}  // namespace jokerjack::bots
