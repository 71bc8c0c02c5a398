#include "jokerjack/keymap/actions.hpp"

namespace jokerjack::keymap {
namespace screen {

// The kinds of screen, as far as they differ in their actions.
constexpr unsigned run = 1U << 0U;
constexpr unsigned classic = 1U << 1U;
constexpr unsigned insurance = 1U << 2U;
constexpr unsigned aiming = 1U << 3U;  ///< A trick, at a card of the hand.
constexpr unsigned shop = 1U << 4U;
constexpr unsigned pack = 1U << 5U;
constexpr unsigned menu = 1U << 6U;
constexpr unsigned paused = 1U << 7U;
constexpr unsigned ending = 1U << 8U;
constexpr unsigned dialog = 1U << 9U;
constexpr unsigned keyboard = 1U << 10U;

constexpr unsigned tables = run | classic;
constexpr unsigned with_racks = run | insurance | aiming | shop | pack;
constexpr unsigned in_play = with_racks | classic;
constexpr unsigned anywhere = ~0U;

}  // namespace screen

ActionTraits traits(InputAction action) {
    using enum InputAction;
    using namespace screen;
    switch (action) {
        case None: break;
        case Confirm: return {"confirm", Group::General, anywhere, Key::Enter, Pad::A};
        case Back: return {"back", Group::General, anywhere, Key::Escape, Pad::B};
        case FocusNext: return {"focus-next", Group::General, anywhere, Key::Tab};
        case FocusPrevious: return {"focus-previous", Group::General, anywhere, Key::BackTab};
        case FocusLeft: return {"focus-left", Group::General, anywhere, Key::Left, Pad::Left};
        case FocusRight: return {"focus-right", Group::General, anywhere, Key::Right, Pad::Right};
        case FocusUp: return {"focus-up", Group::General, anywhere, Key::Up, Pad::Up};
        case FocusDown: return {"focus-down", Group::General, anywhere, Key::Down, Pad::Down};
        case Fullscreen: return {"fullscreen", Group::General, anywhere, Key::F11};
        case Speech: return {"speech", Group::General, anywhere, function_key(8)};
        case SayAgain: return {"say-again", Group::General, anywhere, Key::F1, Pad::RightStick};
        case Choice1: return {"choice-1", Group::General, in_play | menu | dialog, letter_key('1')};
        case Choice2: return {"choice-2", Group::General, in_play | menu | dialog, letter_key('2')};
        case Choice3: return {"choice-3", Group::General, in_play | menu | dialog, letter_key('3')};
        case Choice4: return {"choice-4", Group::General, in_play | menu | dialog, letter_key('4')};
        case Choice5: return {"choice-5", Group::General, in_play | menu | dialog, letter_key('5')};
        case Choice6: return {"choice-6", Group::General, in_play | menu | dialog, letter_key('6')};
        case Choice7: return {"choice-7", Group::General, in_play | menu | dialog, letter_key('7')};
        case Choice8: return {"choice-8", Group::General, in_play | menu | dialog, letter_key('8')};
        case Choice9: return {"choice-9", Group::General, in_play | menu | dialog, letter_key('9')};
        case Hit: return {"hit", Group::Table, tables, letter_key('H'), Pad::X};
        case Stay: return {"stay", Group::Table, tables, letter_key('S'), Pad::Y};
        case Double: return {"double", Group::Table, tables, letter_key('D'), Pad::LeftBumper};
        case Split: return {"split", Group::Table, tables, letter_key('P'), Pad::RightBumper};
        case Surrender: return {"surrender", Group::Table, tables, letter_key('U')};
        case Insure: return {"insure", Group::Table, insurance, letter_key('I'), Pad::X};
        case Decline: return {"decline", Group::Table, insurance, letter_key('N'), Pad::Y};
        case Discard: return {"discard", Group::Table, run, letter_key('X')};
        case Sleeve: return {"sleeve", Group::Table, run, letter_key('V')};
        case Take: return {"take", Group::Table, run, letter_key('T')};
        case Advice: return {"advice", Group::Table, in_play, letter_key('A'), Pad::Back};
        case FollowAdvice: return {"follow-advice", Group::Table, with_racks, letter_key('F')};
        case LeaveTable: return {"leave-table", Group::Table, classic, letter_key('L')};
        case Trick1: return {"trick-1", Group::Table, run | aiming | insurance, letter_key('Q')};
        case Trick2: return {"trick-2", Group::Table, run | aiming | insurance, letter_key('W')};
        case Trick3: return {"trick-3", Group::Table, run | aiming | insurance, letter_key('E')};
        case Trick4: return {"trick-4", Group::Table, run | aiming | insurance, letter_key('R')};
        case UseTrick: return {"use-trick", Group::Table, run | shop | pack, letter_key('U')};
        case UseAimedTrick: return {"use-aimed-trick", Group::Table, aiming, Key::None, Pad::X};
        case Chart: return {"chart", Group::Table, in_play, letter_key('K')};
        case CardsLeft: return {"cards-left", Group::Table, in_play, letter_key('C')};
        case NextJoker: return {"next-joker", Group::Table, with_racks, letter_key('J')};
        case Learn: return {"learn", Group::Shop, shop | menu | dialog | run | aiming | pack, letter_key('L')};
        case BuyTrick: return {"buy-trick", Group::Shop, shop, letter_key('T')};
        case OpenPack: return {"open-pack", Group::Shop, shop, letter_key('O')};
        case BuyPerk: return {"buy-perk", Group::Shop, shop, letter_key('P')};
        case Reroll: return {"reroll", Group::Shop, shop, letter_key('R'), Pad::X};
        case SkipPack: return {"skip-pack", Group::Shop, pack, letter_key('S'), Pad::Y};
        // These two cannot be undone, so nothing that is pressed just before the shop or within it shares their keys.
        case HighTable: return {"high-table", Group::Shop, shop | pack, letter_key('Z'), Pad::RightBumper};
        case ChangeBoss: return {"change-boss", Group::Shop, shop, letter_key('B')};
        case NewRun: return {"new-run", Group::Menus, menu | paused | ending, letter_key('N')};
        case Setup: return {"setup", Group::Menus, menu | ending, letter_key('K')};
        case DailyRun: return {"daily-run", Group::Menus, menu, letter_key('D')};
        case Challenges: return {"challenges", Group::Menus, menu, letter_key('H')};
        case Guide: return {"guide", Group::Menus, in_play | menu | paused, letter_key('G')};
        case Collection: return {"collection", Group::Menus, menu, letter_key('C')};
        case Statistics: return {"statistics", Group::Menus, menu, letter_key('T')};
        case OwnTables: return {"own-tables", Group::Menus, menu, letter_key('Y')};
        case Mods: return {"mods", Group::Menus, menu, letter_key('M')};
        case Profiles: return {"profiles", Group::Menus, menu, letter_key('P')};
        case Settings: return {"settings", Group::Menus, menu | paused, letter_key('O')};
        case MainMenu: return {"main-menu", Group::Menus, paused, letter_key('M')};
        case Quit: return {"quit", Group::Menus, menu | paused, letter_key('Q')};
        case PreviousPage: return {"previous-page", Group::Dialogs, dialog, letter_key('Z'), Pad::LeftBumper};
        case NextPage: return {"next-page", Group::Dialogs, dialog, letter_key('X'), Pad::RightBumper};
        case Review: return {"review", Group::Dialogs, ending, letter_key('R')};
        case PlayOn: return {"play-on", Group::Dialogs, ending, letter_key('E')};
        case SameSeed: return {"same-seed", Group::Dialogs, paused | ending, letter_key('S')};
        case Watch: return {"watch", Group::Dialogs, dialog, letter_key('W')};
        case Export: return {"export", Group::Dialogs, dialog, letter_key('E')};
        case SavePicture: return {"save-picture", Group::Dialogs, ending, letter_key('P'), Pad::Y};
        case Capitals: return {"capitals", Group::Dialogs, keyboard, Key::None, Pad::LeftBumper};
        case TypeSpace: return {"type-space", Group::Dialogs, keyboard, Key::None, Pad::Y};
        case RubOut: return {"rub-out", Group::Dialogs, keyboard, Key::None, Pad::X};
        case NextLayout: return {"next-layout", Group::Dialogs, keyboard, function_key(2), Pad::RightBumper};
    }
    return {};
}

std::vector<InputAction> all_actions() {
    std::vector<InputAction> actions;
    for (int index = 1; !traits(static_cast<InputAction>(index)).id.empty(); ++index)
        actions.push_back(static_cast<InputAction>(index));
    return actions;
}

bool meet(InputAction first, InputAction second) {
    return (traits(first).screens & traits(second).screens) != 0;
}

}  // namespace jokerjack::keymap
