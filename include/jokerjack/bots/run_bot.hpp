#pragma once

#include <memory>
#include <span>

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack::bots {

enum class Skill : std::uint8_t { Novice, Steady, Expert };
constexpr auto names(Skill /*tag*/) {
    return ids("novice", "steady", "expert");
}

/// What a player has before them.
struct Turn {
    const RunView& view;
    std::span<const Command> legal;

    [[nodiscard]] bool allows(const Command& command) const;
    [[nodiscard]] bool allows(Action action, std::size_t card = 0) const { return allows(Move{action, card}); }
    [[nodiscard]] const Hand& hand() const { return view.round.hands[view.round.active]; }
};

/// Plays one Joker Run. It sees what a player sees, and knows no joker by name.
class RunBot {
public:
    virtual ~RunBot() = default;

    /// One of the legal commands. The run must not be over.
    Command choose(const RunView& view, std::span<const Command> legal);

private:
    virtual Command play(const Turn& turn) = 0;
    virtual Command shop(const Turn& turn) = 0;

    int rerolls_ = 0;  ///< In this visit to the shop.
};

std::unique_ptr<RunBot> make_bot(Skill skill);

}  // namespace jokerjack::bots
