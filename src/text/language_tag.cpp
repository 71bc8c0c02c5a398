#include "jokerjack/text/language_tag.hpp"

#include <unicode/locid.h>

#include <algorithm>

namespace jokerjack::text {

std::optional<LanguageTag> read_language_tag(std::string tag) {
    tag.resize(std::min(tag.find_first_of(".@"), tag.size()));
    std::ranges::replace(tag, '_', '-');
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
    LanguageTag read{.language = locale.getLanguage(), .region = locale.getCountry()};
    locale.addLikelySubtags(status);
    if (U_FAILURE(status) != 0 || read.language.empty()) return std::nullopt;
    read.script = locale.getScript();
    return read;
}

}  // namespace jokerjack::text
