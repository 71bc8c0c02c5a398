#include "jokerjack/storage/profile_name.hpp"

#include <algorithm>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {

std::string tidy_profile_name(std::string_view typed) {
    return text::compose(text::trim(text::one_line(typed)));
}

const ProfileEntry* find_profile(std::span<const ProfileEntry> profiles, std::string_view typed) {
    const auto found = std::ranges::find(profiles, text::normalise(tidy_profile_name(typed)),
                                         [](const ProfileEntry& profile) { return text::normalise(profile.name); });
    return found == profiles.end() ? nullptr : &*found;
}

std::optional<NameFault> profile_name_fault(std::string_view typed, std::span<const ProfileEntry> others) {
    const std::u32string characters = text::decode(tidy_profile_name(typed));
    if (characters.empty()) return NameFault::Empty;
    if (characters.size() > longest_profile_name) return NameFault::TooLong;
    if (characters.find(text::replacement_character) != std::u32string::npos) return NameFault::NotText;
    if (find_profile(others, typed) != nullptr) return NameFault::Taken;
    return std::nullopt;
}

std::string checked_profile_name(std::string_view typed, std::span<const ProfileEntry> others) {
    const std::optional<NameFault> fault = profile_name_fault(typed, others);
    if (fault == NameFault::Empty) throw UserError("a profile's name cannot be empty");
    if (fault == NameFault::TooLong)
        throw UserError("a profile's name can have at most " + std::to_string(longest_profile_name) + " characters");
    if (fault == NameFault::NotText) throw UserError("the name " + text::quote(typed) + " is not text in UTF-8");
    if (fault) throw UserError("there is already a profile named " + text::quote(find_profile(others, typed)->name));
    return tidy_profile_name(typed);
}

std::string free_profile_name(const std::string& name, std::span<const ProfileEntry> others) {
    std::string candidate = name;
    for (int copy = 2; find_profile(others, candidate) != nullptr; ++copy) {
        const std::string suffix = " (" + std::to_string(copy) + ")";
        candidate = text::encode(text::decode(name).substr(0, longest_profile_name - suffix.size())) + suffix;
    }
    return candidate;
}

}  // namespace jokerjack::storage
