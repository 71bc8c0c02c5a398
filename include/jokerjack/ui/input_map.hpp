#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string>

#include "jokerjack/ui/input.hpp"

namespace jokerjack::ui {

/// What the player means by a key or a gamepad button. Scenes name these, and never a key.
enum class InputAction : std::uint8_t {
    None,
    // Any screen.
    Confirm,
    Back,
    FocusNext,
    FocusPrevious,
    FocusLeft,
    FocusRight,
    FocusUp,
    FocusDown,
    Fullscreen,
    // One of a row: a card, an offer, a prize, a tab.
    Choice1,
    Choice2,
    Choice3,
    Choice4,
    Choice5,
    Choice6,
    Choice7,
    Choice8,
    Choice9,
    // The table.
    Hit,
    Stay,
    Double,
    Split,
    Surrender,
    Insure,
    Decline,
    Discard,
    Sleeve,
    Take,
    Advice,
    FollowAdvice,
    LeaveTable,
    Trick1,
    Trick2,
    Trick3,
    Trick4,
    UseTrick,
    UseAimedTrick,
    Chart,
    CardsLeft,
    NextJoker,
    // The shop.
    Learn,
    BuyTrick,
    OpenPack,
    BuyPerk,
    Reroll,
    SkipPack,
    HighTable,
    ChangeBoss,
    // Menus.
    NewRun,
    Setup,
    DailyRun,
    Challenges,
    Guide,
    Collection,
    Statistics,
    OwnTables,
    Profiles,
    Mods,
    Settings,
    MainMenu,
    Quit,
    // Dialogs.
    PreviousPage,
    NextPage,
    Review,
    PlayOn,
    SameSeed,
    Watch,
    Export,
    SavePicture,
    // The keys on screen.
    Capitals,
    TypeSpace,
    RubOut,
};

/// One of the first nine of a row, counted from 0; None for a later one.
constexpr InputAction nth_choice(std::size_t index) {
    const std::size_t value = static_cast<std::size_t>(InputAction::Choice1) + index;
    return index < 9 ? static_cast<InputAction>(value) : InputAction::None;
}

/// The first of each is the one that badges and help show.
struct Binding {
    std::array<Key, 2> keys{};
    std::array<Pad, 2> buttons{};
};

/// The one map from actions to keys and buttons. Actions that are never on screen together may share a key.
class InputMap {
public:
    [[nodiscard]] Binding binding(InputAction action) const;
    void rebind(InputAction action, Binding binding) { rebound_[action] = binding; }

    /// Whether the input is a press of one of the action's keys or buttons.
    [[nodiscard]] bool means(const Input& input, InputAction action) const;
    /// "H", "Esc"; empty if the action has no key.
    [[nodiscard]] std::string key_name(InputAction action) const;
    /// "X", "LB"; empty if the action has no button.
    [[nodiscard]] std::string button_name(InputAction action) const;

private:
    std::map<InputAction, Binding> rebound_;
};

}  // namespace jokerjack::ui
