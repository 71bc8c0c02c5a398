#include "jokerjack/domain/core/numbers.hpp"

namespace jokerjack {
namespace {

constexpr std::size_t decimal_places = 6;

}  // namespace

Wide scale_large(Wide n, WideDecimal factor, Wide limit) {
    if (n == 0 || factor == WideDecimal{}) return 0;
    // What was too large to hold stays so, rather than turning into a plausible wrong figure.
    if (n >= limit || factor.millionths() == WideDecimal::limit) return limit;
    const Wide whole = factor.whole_part();
    if (whole > limit / n) return limit;
    // The parts are small enough to multiply apart.
    const Wide fraction = factor.millionths() % Decimal::scale;
    return std::min(limit, n * whole + n / Decimal::scale * fraction + n % Decimal::scale * fraction / Decimal::scale);
}

std::string digits_of(Wide number) {
    if (number < 0) return digits_of(-number).insert(0, 1, '-');
    const std::string front = number >= 10 ? digits_of(number / 10) : "";
    return front + static_cast<char>('0' + number % 10);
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
    return WideDecimal(*this).to_string();
}

std::string WideDecimal::to_string() const {
    if (millionths_ < 0) return (-*this).to_string().insert(0, 1, '-');
    std::string fraction = digits_of(Decimal::scale + millionths_ % Decimal::scale);
    fraction.front() = '.';
    return digits_of(whole_part()) + fraction.erase(fraction.find_last_not_of(".0") + 1);
}

}  // namespace jokerjack
