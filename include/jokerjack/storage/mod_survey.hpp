#pragma once

#include <vector>

#include "jokerjack/storage/mod.hpp"

// Every mod that was found, loaded or not, for the mods screen and the `mods` command.
namespace jokerjack::storage {

enum class ModState : std::uint8_t { On, Off, Skipped };
constexpr auto names(ModState /*tag*/) {
    return ids("on", "off", "skipped");
}

struct ModReport {
    Mod mod;  ///< As much of it as could be read.
    ModState state{};
    bool is_named = false;    ///< By --mod, so it cannot be turned off.
    bool is_a_folder = true;  ///< An archive or a stray file is reported too.
    /// A mod that is on may have some: a faulty picture or line of a language costs only itself.
    std::vector<Problem> problems;
};

/// Reads each as `check` does, pictures and all, in the order of loading.
std::vector<ModReport> survey_mods(const Resources& resources);

}  // namespace jokerjack::storage
