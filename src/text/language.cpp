#include "jokerjack/text/language.hpp"

#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

#include "icu.hpp"

namespace jokerjack::text {
namespace {

struct LanguageRules {
    std::unique_ptr<icu::PluralRules> plurals;
    std::vector<icu::UnicodeString> categories;
    /// By how many decimals they write. A formatter that is used again is many times quicker than a new one.
    std::map<std::int32_t, icu::number::LocalizedNumberFormatter> numbers;
    std::map<std::int32_t, icu::number::LocalizedNumberFormatter> percentages;
};

LanguageRules& rules_of(std::string_view language) {
    thread_local std::map<std::string, LanguageRules, std::less<>> known;
    if (const auto found = known.find(language); found != known.end()) return found->second;

    const std::string tag(language);
    Status status;
    LanguageRules rules{std::unique_ptr<icu::PluralRules>(icu::PluralRules::forLocale(tag.c_str(), status))};
    status.assertSuccess();
    for (const char16_t* category : {u"zero", u"one", u"two", u"few", u"many", u"other"}) {
        if (rules.plurals->isKeyword(category) != 0) rules.categories.emplace_back(category);
    }
    return known[tag] = std::move(rules);
}

std::string& number_language() {
    thread_local std::string language = "en";
    return language;
}

icu::number::LocalizedNumberFormatter with_decimals(std::int32_t decimals) {
    return icu::number::NumberFormatter::withLocale(number_language().c_str())
        .precision(icu::number::Precision::fixedFraction(decimals));
}

std::string written(const icu::number::FormattedNumber& number, Status& status) {
    const icu::UnicodeString text = number.toString(status);
    status.assertSuccess();
    return from_icu(text);
}

}  // namespace

std::size_t plural_form(std::string_view language, double count, std::size_t forms) {
    const LanguageRules& rules = rules_of(forms == 2 && rules_of(language).categories.size() != 2 ? "en" : language);
    const auto category = std::ranges::find(rules.categories, rules.plurals->select(count));
    return std::min(static_cast<std::size_t>(category - rules.categories.begin()), forms - 1);
}

void write_numbers_in(std::string_view language) {
    number_language() = language;
}

std::string write_number(std::string_view digits) {
    const std::size_t point = digits.find('.');
    const auto decimals = static_cast<std::int32_t>(point == std::string_view::npos ? 0 : digits.size() - point - 1);
    const auto [format, is_new] = rules_of(number_language()).numbers.try_emplace(decimals);
    if (is_new) format->second = with_decimals(decimals);
    Status status;
    return written(format->second.formatDecimal(std::string(digits), status), status);
}

std::string write_percent(double percent, int decimals) {
    const auto [format, is_new] = rules_of(number_language()).percentages.try_emplace(decimals);
    if (is_new) format->second = with_decimals(decimals).unit(icu::MeasureUnit::getPercent());
    Status status;
    return written(format->second.formatDouble(percent, status), status);
}

}  // namespace jokerjack::text
