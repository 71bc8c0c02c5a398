#include "jokerjack/storage/language_choice.hpp"

#include <algorithm>

#include "jokerjack/text/language_tag.hpp"

namespace jokerjack::storage {

std::optional<Locale> first_spoken(const std::vector<std::string>& wanted, const std::vector<Locale>& locales) {
    for (const std::string& tag : wanted) {
        if (std::ranges::count(locales, Locale(tag)) > 0) return Locale(tag);
        const std::optional<text::LanguageTag> asked = text::read_language_tag(tag);
        if (!asked) continue;
        const auto fit = [&](const Locale& locale) {
            const std::optional<text::LanguageTag> offered = text::read_language_tag(locale.tag);
            if (!offered || offered->language != asked->language || offered->script != asked->script) return 0;
            return offered->region == asked->region ? 3 : offered->region.empty() ? 2 : 1;
        };
        if (const auto best = std::ranges::max_element(locales, {}, fit); best != locales.end() && fit(*best) > 0)
            return *best;
    }
    return std::nullopt;
}

}  // namespace jokerjack::storage
