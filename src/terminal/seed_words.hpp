#pragma once

#include <string>

#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {

/// The seed as the end of a sentence. One with a stop of its own is quoted, since that stop is part of it.
inline std::string seed_and_stop(const Seed& seed) {
    return text::sentence(seed.text) == seed.text ? "'" + seed.text + "'." : seed.text + ".";
}

}  // namespace jokerjack::terminal
