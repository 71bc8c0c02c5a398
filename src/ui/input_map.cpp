#include "jokerjack/ui/input_map.hpp"

#include <algorithm>

namespace jokerjack::ui {
namespace {

Binding usual_binding(InputAction action) {
    using enum InputAction;
    switch (action) {
        case None: break;
        case Confirm: return {{Key::Enter, Key::Space}, {Pad::A}};
        case Back: return {{Key::Escape}, {Pad::B, Pad::Start}};
        case FocusNext: return {{Key::Tab}};
        case FocusPrevious: return {{Key::BackTab}};
        case FocusLeft: return {{Key::Left}, {Pad::Left}};
        case FocusRight: return {{Key::Right}, {Pad::Right}};
        case FocusUp: return {{Key::Up}, {Pad::Up}};
        case FocusDown: return {{Key::Down}, {Pad::Down}};
        case Fullscreen: return {{Key::F11, Key::AltEnter}};
        case Choice1: return {{letter_key('1')}};
        case Choice2: return {{letter_key('2')}};
        case Choice3: return {{letter_key('3')}};
        case Choice4: return {{letter_key('4')}};
        case Choice5: return {{letter_key('5')}};
        case Choice6: return {{letter_key('6')}};
        case Choice7: return {{letter_key('7')}};
        case Choice8: return {{letter_key('8')}};
        case Choice9: return {{letter_key('9')}};
        case Hit: return {{letter_key('H')}, {Pad::X}};
        case Stay: return {{letter_key('S')}, {Pad::Y}};
        case Double: return {{letter_key('D')}, {Pad::LeftBumper}};
        case Split: return {{letter_key('P')}, {Pad::RightBumper}};
        case Surrender: return {{letter_key('U')}};
        case Insure: return {{letter_key('I')}, {Pad::X}};
        case Decline: return {{letter_key('N')}, {Pad::Y}};
        case Discard: return {{letter_key('X')}};
        case Sleeve: return {{letter_key('V')}};
        case Take: return {{letter_key('T')}};
        case Advice: return {{letter_key('A')}, {Pad::Back}};
        case FollowAdvice: return {{letter_key('F')}};
        case LeaveTable: return {{letter_key('L')}};
        case Trick1: return {{letter_key('Q')}};
        case Trick2: return {{letter_key('W')}};
        case Trick3: return {{letter_key('E')}};
        case Trick4: return {{letter_key('R')}};
        case UseTrick: return {{letter_key('U')}};
        case UseAimedTrick: return {{}, {Pad::X}};
        case Chart: return {{letter_key('K')}};
        case CardsLeft: return {{letter_key('C')}};
        case NextJoker: return {{letter_key('J')}};
        case Learn: return {{letter_key('L')}};
        case BuyTrick: return {{letter_key('T')}};
        case OpenPack: return {{letter_key('O')}};
        case BuyPerk: return {{letter_key('P')}};
        case Reroll: return {{letter_key('R')}, {Pad::X}};
        case SkipPack: return {{letter_key('S')}, {Pad::Y}};
        // These two cannot be undone, so nothing that is pressed just before the shop or within it shares their keys.
        case HighTable: return {{letter_key('Z')}, {Pad::RightBumper}};
        case ChangeBoss: return {{letter_key('B')}};
        case NewRun: return {{letter_key('N')}};
        case Setup: return {{letter_key('K')}};
        case DailyRun: return {{letter_key('D')}};
        case Challenges: return {{letter_key('H')}};
        case Guide: return {{letter_key('G')}};
        case Collection: return {{letter_key('C')}};
        case Statistics: return {{letter_key('T')}};
        case OwnTables: return {{letter_key('Y')}};
        case Mods: return {{letter_key('M')}};
        case Profiles: return {{letter_key('P')}};
        case Settings: return {{letter_key('O')}};
        case MainMenu: return {{letter_key('M')}};
        case Quit: return {{letter_key('Q')}};
        case PreviousPage: return {{letter_key('Z')}, {Pad::LeftBumper}};
        case NextPage: return {{letter_key('X')}, {Pad::RightBumper}};
        case Review: return {{letter_key('R')}};
        case PlayOn: return {{letter_key('E')}};
        case SameSeed: return {{letter_key('S')}};
        case Watch: return {{letter_key('W')}};
        case Export: return {{letter_key('E')}};
        case SavePicture: return {{letter_key('P')}, {Pad::Y}};
        case Capitals: return {{}, {Pad::LeftBumper}};
        case TypeSpace: return {{}, {Pad::Y}};
        case RubOut: return {{}, {Pad::X}};
    }
    return {};
}

}  // namespace

Binding InputMap::binding(InputAction action) const {
    const auto found = rebound_.find(action);
    return found == rebound_.end() ? usual_binding(action) : found->second;
}

bool InputMap::means(const Input& input, InputAction action) const {
    const Binding bound = binding(action);
    if (const auto* press = std::get_if<KeyPressed>(&input))
        return press->key != Key::None && std::ranges::count(bound.keys, press->key) > 0;
    const auto* press = std::get_if<PadPressed>(&input);
    return press != nullptr && press->button != Pad::None && std::ranges::count(bound.buttons, press->button) > 0;
}

std::string InputMap::key_name(InputAction action) const {
    const Key key = binding(action).keys.front();
    switch (key) {
        case Key::None: return "";
        case Key::Enter: return "Enter";
        case Key::Space: return "Space";
        case Key::Escape: return "Esc";
        case Key::Tab: return "Tab";
        case Key::BackTab: return "Shift+Tab";
        case Key::Left: return "←";
        case Key::Right: return "→";
        case Key::Up: return "↑";
        case Key::Down: return "↓";
        case Key::Backspace: return "Backspace";
        case Key::F11: return "F11";
        case Key::AltEnter: return "Alt+Enter";
        case Key::SelectAll: return "Ctrl+A";
    }
    return {static_cast<char>(key)};
}

std::string InputMap::button_name(InputAction action) const {
    switch (binding(action).buttons.front()) {
        case Pad::None: break;
        case Pad::A: return "A";
        case Pad::B: return "B";
        case Pad::X: return "X";
        case Pad::Y: return "Y";
        case Pad::LeftBumper: return "LB";
        case Pad::RightBumper: return "RB";
        case Pad::Back: return "Back";
        case Pad::Start: return "Start";
        case Pad::Left: return "←";
        case Pad::Right: return "→";
        case Pad::Up: return "↑";
        case Pad::Down: return "↓";
    }
    return "";
}

}  // namespace jokerjack::ui
