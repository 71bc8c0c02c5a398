#include "jokerjack/domain/core/numbers.hpp"

namespace jokerjack {
namespace {

constexpr std::size_t decimal_places = 6;

}  // namespace

// It needs no wider integer type: the parts are small enough to multiply apart.
std::int64_t scale_wide(std::int64_t n, Decimal factor) {
    // What was too large to hold stays so, rather than turning into a plausible wrong figure.
    if (factor.is_saturated() && n > 0) return number_limit;
    if (n == number_limit && factor > Decimal{}) return number_limit;

    const std::int64_t fraction = factor.millionths() % Decimal::scale;
    const std::int64_t from_fraction = n / Decimal::scale * fraction + n % Decimal::scale * fraction / Decimal::scale;
    return saturating_add(saturating_multiply(n, factor.whole_part()), from_fraction);
}

std::optional<Decimal> Decimal::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    const std::size_t point = text.find('.');
    std::string fraction(point == std::string_view::npos ? "" : text.substr(point + 1));
    const std::string whole_digits(text.substr(0, point));
    if (whole_digits.empty() && fraction.empty()) return std::nullopt;
    if (fraction.find_first_not_of('0', decimal_places) != std::string::npos) return std::nullopt;
    fraction.resize(decimal_places, '0');

    std::int64_t millionths = 0;
    for (const char digit : whole_digits + fraction) {
        if (digit < '0' || digit > '9') return std::nullopt;
        millionths = saturating_add(saturating_multiply(millionths, 10), digit - '0');
    }
    if (millionths == number_limit) return std::nullopt;
    return from_millionths(negative ? -millionths : millionths);
}

std::string Decimal::to_string() const {
    if (millionths_ < 0) return (-*this).to_string().insert(0, 1, '-');
    std::string text = std::to_string(whole_part());
    if (is_whole()) return text;
    std::string fraction = std::to_string(scale + millionths_ % scale);
    fraction.front() = '.';
    return text + fraction.erase(fraction.find_last_not_of('0') + 1);
}

}  // namespace jokerjack
