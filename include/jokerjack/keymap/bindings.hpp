#pragma once

#include <map>
#include <optional>
#include <vector>

#include "jokerjack/keymap/buttons.hpp"

namespace jokerjack::keymap {

enum class InputAction : std::uint8_t;

/// Why an action cannot have a key or a button.
struct Objection {
    enum class Kind : std::uint8_t {
        Reserved,  ///< It always means `other`, or if that is None, belongs to text fields.
        Needed,    ///< `other` would be left with none, and the game cannot be steered without it.
        Shared     ///< `other` has it too, on the same screen.
    };
    Kind kind{};
    InputAction other{};
};

/// The key, or the gamepad button, of each action. Nobody can be locked out: Enter, Esc and the four directions keep
/// their meanings beside whatever is chosen, and Confirm and Back always have a button.
template <class Button>
class Bindings {
public:
    [[nodiscard]] Button of(InputAction action) const;
    [[nodiscard]] bool means(Button pressed, InputAction action) const;
    /// Those that are not as usual.
    [[nodiscard]] const std::map<InputAction, Button>& changed() const { return changed_; }

    /// Asks no questions, so ask for an `objection` afterwards.
    void set(InputAction action, Button button);
    /// To what the action has now.
    [[nodiscard]] std::optional<Objection> objection(InputAction action) const;

    struct Proposal;
    /// Gives the action this button. Whichever is in the way gets the action's old one in exchange, or else none.
    [[nodiscard]] Proposal propose(InputAction action, Button button) const;

    bool operator==(const Bindings&) const = default;

private:
    [[nodiscard]] std::vector<InputAction> rivals(InputAction action) const;

    std::map<InputAction, Button> changed_;
};

template <class Button>
struct Bindings<Button>::Proposal {
    Bindings result;
    std::vector<InputAction> displaced;
    std::optional<Objection> objection;  ///< If so, `result` must not be used.
};

}  // namespace jokerjack::keymap
