#pragma once

#include "jokerjack/domain/events.hpp"

namespace jokerjack::terminal {

/// Events name a joker by the slot that it had just then. So whoever tells of a command starts from the rack as it was
/// before, and keeps it up to date with this.
inline void follow(Jokers& rack, const Event& event) {
    std::visit(Overloaded{
                   [&](const JokerGained& gained) { rack.push_back(gained.joker); },
                   [&](const JokerChanged& changed) { rack[changed.slot] = changed.joker; },
                   [&](const JokerSold& sold) { rack.take(sold.slot); },
                   [&](const JokerDestroyed& destroyed) { rack.take(destroyed.slot); },
                   [&](JokerMoved moved) { rack.insert(moved.to, rack.take(moved.from)); },
                   [](const auto&) {},
               },
               event);
}

}  // namespace jokerjack::terminal
