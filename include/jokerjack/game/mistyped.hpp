#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/text/catalog.hpp"

namespace jokerjack::game {

/// A move that cannot be read. Moves are also read from files, with no catalogue at hand, so the error has English of
/// its own; a player is told the catalogue's line `key` instead.
struct Mistyped : UserError {
    Mistyped(std::string_view code, std::string_view english, text::Arguments filling = {})
        : UserError(text::parse(english, filling).plain()),
          key(text::key("cli.typed", code)),
          arguments(std::move(filling)) {}

    std::string key;
    text::Arguments arguments;
};

}  // namespace jokerjack::game
