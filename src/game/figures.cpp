#include <algorithm>
#include <cmath>

#include "jokerjack/game/wording.hpp"

namespace jokerjack::game {
namespace {

constexpr std::int64_t short_form_from = 1'000'000'000;

std::string with_commas(std::string digits) {
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t at = std::min(digits.find('.'), digits.size()); at > first + 3;) digits.insert(at -= 3, 1, ',');
    return digits;
}

}  // namespace

std::string show(Points points) {
    const std::string digits = std::to_string(points.value);
    if (points.value < short_form_from) return with_commas(digits);
    return digits.substr(0, 3).insert(1, 1, '.') + "e" + std::to_string(digits.size() - 1);
}

std::string show(Decimal amount) {
    return with_commas(amount.to_string());
}

std::string show(Dollars money) {
    return std::string("$").append(show(Points{money.value}));
}

std::string show_signed(Decimal amount) {
    if (amount == Decimal{}) return "0";
    return std::string(amount > Decimal{} ? "+" : "−").append(show(std::max(amount, -amount)));
}

std::string show_mult(Decimal mult) {
    constexpr std::int64_t hundredth = Decimal::scale / 100;
    if (mult.whole_part() >= 1000) return show(Points{mult.whole_part()});
    return show(Decimal::from_millionths(mult.millionths() / hundredth * hundredth));
}

std::string show_factor(Decimal factor) {
    return std::string("×").append(factor == one_half ? "½" : show_mult(factor));
}

std::string show_rounded(double value, int decimals) {
    constexpr double largest = 9e18;
    const double unit = std::pow(10, decimals);
    const std::int64_t units = std::llround(std::min(std::abs(value) * unit, largest));
    const auto per_whole = static_cast<std::int64_t>(unit);
    std::string fraction = decimals == 0 ? "" : std::to_string(per_whole + units % per_whole);
    if (decimals > 0) fraction.front() = '.';
    return (value < 0 && units > 0 ? "−" : "") + show(Points{units / per_whole}) + fraction;
}

std::string show_percent(double chance) {
    const long percent = std::lround(chance * 100);
    return std::to_string(chance > 0 && chance < 1 ? std::clamp(percent, 1L, 99L) : percent) + "%";
}

}  // namespace jokerjack::game
