#pragma once

#include <vector>

#include "widgets.hpp"

// The row of moves has the same places, colours and keys at a table and in the school.
namespace jokerjack::scenes {

struct MoveLook {
    Look look;
    InputAction action;
};

inline constexpr EnumMap<Action, MoveLook> move_looks{{{
    {Look::Jade, InputAction::Hit},
    {Look::Oxblood, InputAction::Stay},
    {Look::Lacquer, InputAction::Double},
    {Look::Lacquer, InputAction::Split},
    {Look::Lacquer, InputAction::Surrender},
    {Look::Midnight, InputAction::Insure},
    {Look::Oxblood, InputAction::Decline},
    {Look::Midnight, InputAction::Discard},
    {Look::Midnight, InputAction::Sleeve},
    {Look::Midnight, InputAction::Sleeve},
    {Look::Midnight, InputAction::Take},
}}};

inline std::vector<Action> actions_on_offer(const TableRules& rules, bool insurance, bool sleeve_full) {
    if (insurance && rules.early_surrender) return {Action::Insure, Action::Decline, Action::Surrender};
    if (insurance) return {Action::Insure, Action::Decline};
    std::vector actions{Action::Hit, Action::Stay};
    if (rules.doubling != DoubleRule::Never) actions.push_back(Action::Double);
    if (rules.max_hands > 1) actions.push_back(Action::Split);
    if (rules.surrender || rules.early_surrender) actions.push_back(Action::Surrender);
    if (rules.take) actions.push_back(Action::Take);
    if (rules.mode == Mode::Run) actions.push_back(Action::Discard);
    if (rules.sleeve) actions.push_back(sleeve_full ? Action::Unsleeve : Action::Sleeve);
    return actions;
}

}  // namespace jokerjack::scenes
