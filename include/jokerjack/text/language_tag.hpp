#pragma once

#include <optional>
#include <string>

namespace jokerjack::text {

struct LanguageTag {
    std::string language;
    std::string script;  ///< The usual one, if the tag has none: Simplified for zh and zh_CN, Traditional for zh_TW.
    std::string region;  ///< Empty if the tag has none.
};

/// Takes "pt-BR" or "pt_br", and a POSIX name such as "pt_BR.UTF-8". Nothing if it names no language.
std::optional<LanguageTag> read_language_tag(std::string tag);

}  // namespace jokerjack::text
