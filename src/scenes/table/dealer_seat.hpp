#pragma once

#include <optional>

#include "../parts/character.hpp"

namespace jokerjack::scenes {

/// What a dealer has a line for. The win is theirs.
enum class Cue : std::uint8_t { Greeting, Win, Lose, Bust, Cleared };
constexpr auto names(Cue /*tag*/) {
    return ids("greeting", "win", "lose", "bust", "cleared");
}

/// Whoever sits across the table. They are told only of events as these are shown, so their face gives nothing away.
class DealerSeat {
public:
    static constexpr Rect portrait{293, 172, 140, 168};

    /// At the table that the session is at.
    explicit DealerSeat(const Context& context);

    void perform(const Event& event);
    /// They keep what they have to say until the cards and the count are at rest.
    void caught_up();
    bool update(ui::Tick tick);
    /// `rules` are those on the screen.
    void compose(Frame& frame, const RoundRules& rules) const;
    void draw_speech(Frame& frame) const;

    /// While a boss is making an entrance.
    bool is_empty = false;

private:
    void take_result(const HandResult& result);
    void react(Expression mood, Cue cue);
    void use_habit();
    [[nodiscard]] bool is_due(Cue cue) const;
    void draw_habit(Frame& frame) const;

    const Context& context_;
    const DealerSpec* spec_;  ///< Null for a face that is only borrowed, and has no habit.
    Character character_;
    int lead_ = 0;  ///< Hands that they have won this round, less those lost.
    bool habit_told_ = false;
    std::optional<Cue> cue_;
    std::optional<Cue> last_said_;
    int round_ = 0;
    EnumMap<Cue, std::optional<int>> said_in_round_;
    ui::Spring swell_;
    ui::Spring tilt_;
};

}  // namespace jokerjack::scenes
