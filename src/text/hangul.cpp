#include "jokerjack/text/hangul.hpp"

#include <array>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::text {
namespace {

constexpr std::u32string_view plain_jamo = U"ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
constexpr std::u32string_view shifted_jamo = U"ㅁㅠㅊㅇㄸㄹㅎㅗㅑㅓㅏㅣㅡㅜㅒㅖㅃㄲㄴㅆㅕㅍㅉㅌㅛㅋ";

/// The jamo that can stand at one place in a syllable, in the order of Unicode's joining forms.
struct JamoPlace {
    std::u32string_view jamo;
    char32_t first_form;

    [[nodiscard]] bool takes(char32_t letter) const { return jamo.find(letter) != std::u32string_view::npos; }
    [[nodiscard]] char32_t form_of(char32_t letter) const {
        return first_form + static_cast<char32_t>(jamo.find(letter));
    }
};

constexpr JamoPlace leading{U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ", 0x1100};
constexpr JamoPlace vowels{U"ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ", 0x1161};
constexpr JamoPlace trailing{U"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ", 0x11A8};

/// Two keys, and the one jamo that they make.
constexpr std::array<std::u32string_view, 18> jamo_pairs{
    U"ㅗㅏㅘ", U"ㅗㅐㅙ", U"ㅗㅣㅚ", U"ㅜㅓㅝ", U"ㅜㅔㅞ", U"ㅜㅣㅟ", U"ㅡㅣㅢ", U"ㄱㅅㄳ", U"ㄴㅈㄵ",
    U"ㄴㅎㄶ", U"ㄹㄱㄺ", U"ㄹㅁㄻ", U"ㄹㅂㄼ", U"ㄹㅅㄽ", U"ㄹㅌㄾ", U"ㄹㅍㄿ", U"ㄹㅎㅀ", U"ㅂㅅㅄ"};

/// Takes the first jamo, and the second with it if they make one.
char32_t take_jamo(std::u32string_view& keys, bool may_pair) {
    for (const std::u32string_view pair : jamo_pairs) {
        if (!may_pair || !keys.starts_with(pair.substr(0, 2))) continue;
        keys.remove_prefix(2);
        return pair[2];
    }
    const char32_t first = keys.front();
    keys.remove_prefix(1);
    return first;
}

}  // namespace

std::optional<char32_t> two_set_jamo(char letter) {
    if (letter >= 'a' && letter <= 'z') return plain_jamo[static_cast<std::size_t>(letter - 'a')];
    if (letter >= 'A' && letter <= 'Z') return shifted_jamo[static_cast<std::size_t>(letter - 'A')];
    return std::nullopt;
}

std::string type_two_set(std::string_view letters) {
    std::u32string pressed;
    for (const char letter : letters) pressed += two_set_jamo(letter).value_or(static_cast<char32_t>(letter));

    std::u32string typed;
    for (std::u32string_view keys = pressed; !keys.empty();) {
        const auto vowel_at = [&keys](std::size_t at) { return at < keys.size() && vowels.takes(keys[at]); };
        if (!leading.takes(keys[0]) || !vowel_at(1)) {
            typed += take_jamo(keys, vowel_at(0));
            continue;
        }
        typed += leading.form_of(take_jamo(keys, false));
        typed += vowels.form_of(take_jamo(keys, true));
        // A consonant before a vowel belongs to the next syllable.
        if (!keys.empty() && trailing.takes(keys[0]) && !vowel_at(1))
            typed += trailing.form_of(take_jamo(keys, !vowel_at(2)));
    }
    return compose(encode(typed));
}

}  // namespace jokerjack::text
