#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/platform/error.hpp"

// A reader may refuse its input with a UserError. What it accepts must be fit to play and to write again.
namespace jokerjack::fuzz {

/// Each target defines this.
void take(std::string_view bytes);

inline void require(bool holds, const char* what) {
    if (holds) return;
    std::fputs(what, stderr);
    std::abort();
}

/// For reading back what we wrote ourselves, where a refusal is a fault.
template <class Read>
auto must_read(Read read) {
    try {
        return read();
    } catch (const UserError& refusal) {
        std::fputs(refusal.what(), stderr);
        std::abort();
    }
}

template <class Game>
void play_on(Game game, int moves) {
    Random random({"fuzz"}, "moves");
    for (; moves > 0; --moves) {
        const std::vector<Command> legal = game.legal_commands();
        if (legal.empty()) break;
        require(game.apply(legal[random.below(legal.size())]).allowed(), "a legal command was refused");
    }
    require(game.is_sound(), "play led to an unsound game");
    static_cast<void>(game.view());
}

}  // namespace jokerjack::fuzz

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry, once in each program.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        jokerjack::fuzz::take({reinterpret_cast<const char*>(data), size});
    } catch (const jokerjack::UserError& refusal) {
        jokerjack::fuzz::require(*refusal.what() != '\0', "a refusal has no cause");
    }
    return 0;
}
