#pragma once

#include "jokerjack/platform/system.hpp"
#include "jokerjack/storage/language_choice.hpp"
#include "jokerjack/storage/resources.hpp"

namespace jokerjack::game {

/// The first of the user's languages that the game or a mod has, or else English.
inline storage::Locale system_language_among(const storage::Resources& resources) {
    return storage::first_spoken(platform::system_languages(), resources.locales())
        .value_or(storage::Language::English);
}

}  // namespace jokerjack::game
