// A seed that players have shared must give the same game for ever, so this differs from `normalise` on purpose.
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>

#include <algorithm>
#include <functional>

#include "icu.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::text {
namespace {

/// The Latin, Greek and Cyrillic letters whose case does not matter in a seed. Any other letter stays as it is typed.
constexpr std::string_view caseless_letters = "[A-Z À-Þ Ā-į Ĳ-ž Ơ Ư Ḁ-ẕ Ạ-ỿ Ά-Ώ Α-Ϋ ς Ѐ-Я Ґ-ҿ]";

/// NFC, but for the characters that NFC would replace although they are not decomposed. One that is merely a twin of
/// another, like the ohm sign, stays itself. One that NFC takes apart, like क़, is put together instead.
class Composer {
public:
    Composer() {
        const icu::UnicodeSet replaced(u"[:NFC_Quick_Check=No:]", status_);
        status_.assertSuccess();
        for (std::int32_t i = 0; i < replaced.size(); ++i) {
            const UChar32 character = replaced.charAt(i);
            icu::UnicodeString parts = nfc_.normalize(character, status_);
            if (parts.countChar32() > 1) {
                taken_apart_.emplace_back(std::move(parts), character);
            } else {
                all_but_twins_.remove(character);
            }
        }
        std::ranges::sort(taken_apart_, {},
                          [](const auto& pair) { return std::pair(-pair.first.length(), pair.second); });
    }

    icu::UnicodeString operator()(const icu::UnicodeString& text) const {
        Status status;
        icu::UnicodeString composed;
        icu::FilteredNormalizer2(nfc_, all_but_twins_).normalize(text, composed, status);
        for (const auto& [parts, whole] : taken_apart_) composed.findAndReplace(parts, whole);
        return composed;
    }

private:
    Status status_;
    const icu::Normalizer2& nfc_ = *icu::Normalizer2::getNFCInstance(status_);
    icu::UnicodeSet all_but_twins_{0, UCHAR_MAX_VALUE};
    std::vector<std::pair<icu::UnicodeString, UChar32>> taken_apart_;
};

icu::UnicodeString composed(const icu::UnicodeString& text) {
    // Nothing below the combining accents composes, and most seeds need not wait for the composer to be built.
    if (std::all_of(text.getBuffer(), text.getBuffer() + text.length(), [](char16_t unit) { return unit < 0x300; }))
        return text;
    static const Composer composer;
    return composer(text);
}

}  // namespace

std::string fold_seed(std::string_view text) {
    Status status;
    static const icu::UnicodeSet caseless(to_icu(caseless_letters), status);
    const icu::UnicodeString typed = composed(to_icu(trimmed(text)));
    icu::UnicodeString folded;
    for (std::int32_t at = 0; at < typed.length(); at = typed.moveIndex32(at, 1)) {
        const UChar32 character = typed.char32At(at);
        folded.append(caseless.contains(character) != 0 ? u_foldCase(character, U_FOLD_CASE_DEFAULT) : character);
    }
    // A small letter may compose where its capital could not, as with ǰ.
    return from_icu(composed(folded));
}

}  // namespace jokerjack::text
