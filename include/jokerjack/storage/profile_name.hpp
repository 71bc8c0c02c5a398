#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "jokerjack/domain/core/enums.hpp"

// A profile's name is only ever text. Its files are found by its number.
namespace jokerjack::storage {

/// The profile whose files lie in the data directory itself, where the first release kept them.
inline constexpr int first_profile = 1;
inline constexpr std::size_t longest_profile_name = 32;

struct ProfileEntry {
    int number = first_profile;
    std::string name;
    bool is_named = false;  ///< Otherwise its name is "Profile" and its number.
};

enum class NameFault : std::uint8_t { Empty, TooLong, NotText, Taken };
constexpr auto names(NameFault /*tag*/) {
    return ids("empty", "too-long", "not-text", "taken");
}

/// One trimmed line in Unicode's composed form, as a name is stored and shown.
std::string tidy_profile_name(std::string_view typed);
/// Letter case and the form of accents do not matter. Null if there is none.
const ProfileEntry* find_profile(std::span<const ProfileEntry> profiles, std::string_view typed);
std::optional<NameFault> profile_name_fault(std::string_view typed, std::span<const ProfileEntry> others = {});
/// The tidy name, or a UserError that says what is wrong with it.
std::string checked_profile_name(std::string_view typed, std::span<const ProfileEntry> others = {});
/// The name itself, or if that is taken, "Ann (2)", "Ann (3)" and so on, cut to fit.
std::string free_profile_name(const std::string& name, std::span<const ProfileEntry> others);

}  // namespace jokerjack::storage
