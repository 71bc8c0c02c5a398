// The session's part in mods and their languages.

#include <algorithm>
#include <utility>

#include "jokerjack/game/session.hpp"
#include "jokerjack/platform/log.hpp"
#include "system_language.hpp"

namespace jokerjack::game {

void Session::reload_mods() {
    adopt(resources_.reloaded(settings_.mods_off));
}

void Session::adopt(storage::Resources resources) {
    // The old ones own the content and words that an open screen may still be showing.
    former_resources_.push_back(std::exchange(resources_, std::move(resources)));
    content_.reset();
    system_language_ = system_language_among(resources_);
    for (const storage::SkippedMod& mod : resources_.skipped_mods()) log::warn(mod.message());
}

void Session::turn_mod(const std::string& name, bool on) {
    change_settings([&](Settings& settings) {
        settings.mods_off.erase(name);
        if (!on) settings.mods_off.insert(name);
    });
    reload_mods();
}

storage::Locale Session::language() const {
    const storage::Locale wanted = settings_.language.value_or(system_language_);
    return std::ranges::count(resources_.locales(), wanted) > 0 ? wanted : storage::Language::English;
}

}  // namespace jokerjack::game
