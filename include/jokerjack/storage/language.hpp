#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <utility>

#include "jokerjack/domain/core/enums.hpp"

namespace jokerjack::storage {

struct Node;

/// Those in which a stored run keeps its words, so the list is part of the formats. Any other language is one file,
/// found at run time and laid over English.
enum class Language : std::uint8_t { English, Korean };
constexpr auto names(Language /*tag*/) {
    return ids("en", "ko");
}

/// Any language, by its locale in lower case, such as "de" or "pt-br". The game need not have it.
struct Locale {
    Locale(Language language) : tag(name_of(language)) {}
    explicit Locale(std::string locale_tag) : tag(std::move(locale_tag)) {}

    std::string tag;

    friend std::string_view name_of(const Locale& locale) { return locale.tag; }
    auto operator<=>(const Locale&) const = default;
};

/// Takes a language's code, with a script or a region after it if need be.
Locale read_locale(const Node& node);

}  // namespace jokerjack::storage
