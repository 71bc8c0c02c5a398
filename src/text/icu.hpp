#pragma once

#include <unicode/errorcode.h>
#include <unicode/unistr.h>

#include <stdexcept>
#include <string>
#include <string_view>

// ICU's headers stay out of our public ones.
namespace jokerjack::text {

class Status : public icu::ErrorCode {
    void handleFailure() const override { throw std::runtime_error(std::string("ICU failed: ") + errorName()); }
};

inline icu::UnicodeString to_icu(std::string_view utf8) {
    return icu::UnicodeString::fromUTF8({utf8.data(), static_cast<std::int32_t>(utf8.size())});
}

inline std::string from_icu(const icu::UnicodeString& text) {
    std::string utf8;
    text.toUTF8String(utf8);
    return utf8;
}

}  // namespace jokerjack::text
