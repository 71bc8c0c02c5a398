#pragma once

#include <functional>
#include <map>
#include <string>

#include "jokerjack/text/markup.hpp"

namespace jokerjack::text {

/// Every sentence of one language, by key.
struct Catalog {
    std::map<std::string, std::string, std::less<>> patterns;
    std::string language = "en";
    /// The English that it is laid over, if it is such a translation.
    const Catalog* original = nullptr;

    /// Whether this is the English that the key's line was translated from.
    [[nodiscard]] bool translates(std::string_view key, std::string_view pattern) const {
        if (original == nullptr) return false;
        const auto found = original->patterns.find(key);
        return found != original->patterns.end() && found->second == pattern;
    }

    /// A missing key reads `{key}`, like a placeholder left unfilled, which the tests look out for.
    [[nodiscard]] RichText operator()(std::string_view key, const Arguments& arguments = {}) const {
        const auto found = patterns.find(key);
        if (found == patterns.end()) return std::string("{").append(key).append("}");
        // A line that was left in English counts as English does.
        return parse(found->second, arguments, translates(key, found->second) ? original->language : language);
    }

    bool operator==(const Catalog&) const = default;
};

/// "joker", "encore", "name" → "joker.encore.name"
template <class... Parts>
std::string key(std::string_view first, const Parts&... rest) {
    std::string joined(first);
    (joined.append(".").append(rest), ...);
    return joined;
}

}  // namespace jokerjack::text
