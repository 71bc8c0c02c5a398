#pragma once

#include <cstddef>
#include <vector>

#include "jokerjack/keymap/buttons.hpp"

namespace jokerjack::keymap {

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
    Speech,
    SayAgain,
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
    NextLayout,
};

/// One of the first nine of a row, counted from 0; None for a later one.
constexpr InputAction nth_choice(std::size_t index) {
    const std::size_t value = static_cast<std::size_t>(InputAction::Choice1) + index;
    return index < 9 ? static_cast<InputAction>(value) : InputAction::None;
}

/// The tabs of the Controls page.
enum class Group : std::uint8_t { General, Table, Shop, Menus, Dialogs };
inline constexpr std::size_t group_count = 5;

struct ActionTraits {
    std::string_view id;  ///< In the settings, and under `[control]` in the words.
    Group group{};
    unsigned screens = 0;  ///< A bit for each kind of screen that has it.
    Key key{};             ///< Until the player chooses another.
    Pad button{};
};

ActionTraits traits(InputAction action);
/// All but None, in order.
std::vector<InputAction> all_actions();
/// Whether some screen has both, so that they cannot share a key.
bool meet(InputAction first, InputAction second);

}  // namespace jokerjack::keymap
