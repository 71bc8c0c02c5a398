#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// What differs between languages in counting and in writing numbers, from Unicode's locale data (CLDR).
// A language is given by its tag, such as "en".
namespace jokerjack::text {

/// Which of a word's `forms` suits the count. They stand in the order zero, one, two, few, many, other, without those
/// that the language lacks, and the last also serves for any that are left out. Two forms in a language that does not
/// have two are read as English, since a mod's English text stands in for the languages that it leaves out.
std::size_t plural_form(std::string_view language, double count, std::size_t forms);

/// Sets the language of `write_number` for this thread. It is English until then.
void write_numbers_in(std::string_view language);
/// "-1234.50" is "-1,234.50" in English and "-1.234,50" in German. Every digit is kept.
std::string write_number(std::string_view digits);
/// "38%" in English, and with a space in German.
std::string write_percent(double percent, int decimals = 0);

}  // namespace jokerjack::text
