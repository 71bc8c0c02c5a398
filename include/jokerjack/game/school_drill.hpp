#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "jokerjack/game/wording.hpp"

// A drill of the blackjack school, as data that the window and the terminal only show.
namespace jokerjack::game {

enum class Ask : std::uint8_t { Move, RunningCount, DecksLeft, TrueCount, Bet };
constexpr auto names(Ask /*tag*/) {
    return ids("move", "running-count", "decks-left", "true-count", "bet");
}

/// The cards on the table.
struct Felt {
    std::vector<Cards> hands;                 ///< Empty if the question shows no table.
    std::optional<std::size_t> active;        ///< Empty once the round is over.
    std::vector<std::optional<Card>> dealer;  ///< A face-down card is empty.

    bool operator==(const Felt&) const = default;
};

/// The discard tray, which is as tall as the whole shoe. Draw it; its figures would give the answer away.
struct Tray {
    int discarded = 0;
    int shoe = 0;
    int deck = 52;  ///< Cards to a deck.

    bool operator==(const Tray&) const = default;
};

/// The numbers that may be answered. It is the same whatever the right one is.
struct NumberRange {
    Decimal least;
    Decimal most;
    Decimal step = one;
    Decimal start;  ///< Where a dial begins: at the last count that the player was told, for one.
};

struct Question {
    Ask ask{};
    /// To be shown one at a time at the school's pace, and gone before the answer is given.
    std::vector<Card> flashed;
    Felt felt;
    std::optional<Tray> tray;
    /// A count that the player is given. The prompt says it too.
    std::optional<int> running_count;
    std::optional<int> true_count;
    std::vector<Action> moves;  ///< The legal answers to `Ask::Move`.
    NumberRange numbers;        ///< Those to the rest.
};

using Answer = std::variant<Action, Decimal>;

/// What the school says of an answer.
struct Correction {
    bool right = false;
    Answer expected;
    RichText text;  ///< A word of praise, or else the right answer and why, in up to four sentences.
};

enum class Skill : std::uint8_t { Count, Decks, Play, Bets };
constexpr auto names(Skill /*tag*/) {
    return ids("count", "decks", "play", "bets");
}

/// How one skill has gone in a drill.
struct Marking {
    Skill skill{};
    int needed = 0;  ///< In percent.
    int right = 0;
    int asked = 0;

    /// Rounded down, so that a near miss never looks like the mark.
    [[nodiscard]] int percent() const { return asked == 0 ? 0 : right * 100 / asked; }
    [[nodiscard]] bool reached() const { return percent() >= needed; }
};

/// One sitting of a step: see `School::start`.
class Drill {
public:
    Drill() = default;
    Drill(const Drill&) = delete;
    Drill& operator=(const Drill&) = delete;
    virtual ~Drill() = default;

    [[nodiscard]] virtual bool finished() const = 0;
    /// These three are only for until it is finished.
    [[nodiscard]] virtual const Question& question() const = 0;
    [[nodiscard]] virtual RichText prompt(const Wording& words) const = 0;
    /// Marks the answer, keeps the progress and moves on: copy the question first to show it beside the correction.
    /// An answer that the question does not offer throws a UserError, and changes nothing.
    virtual Correction answer(const Answer& given, const Wording& words) = 0;

    [[nodiscard]] virtual int answered() const = 0;
    /// 0 for the exam, which lasts until the cut card.
    [[nodiscard]] virtual int length() const = 0;
    [[nodiscard]] virtual const std::vector<Marking>& marks() const = 0;
    /// These two are for when it is finished.
    [[nodiscard]] virtual bool passed() const = 0;
    /// Passed or not, a line for each mark, and whatever else there is to say.
    [[nodiscard]] virtual std::vector<RichText> report(const Wording& words) const = 0;
};

/// "+3" for a count, "2.5" for decks, "Hit".
RichText show_answer(Ask ask, const Answer& answer, const Wording& words);
/// "Play: 18 of 20, 90% (mark 95%)"
RichText describe(const Marking& marking, const Wording& words);

}  // namespace jokerjack::game
