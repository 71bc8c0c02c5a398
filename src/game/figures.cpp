#include <algorithm>
#include <cmath>

#include "jokerjack/game/wording.hpp"
#include "jokerjack/text/language.hpp"

namespace jokerjack::game {
namespace {

constexpr std::int64_t short_form_from = 1'000'000'000;

}  // namespace

std::string show(Points points) {
    const std::string digits = std::to_string(points.value);
    if (points.value < short_form_from) return text::write_number(digits);
    return text::write_number(digits.substr(0, 3).insert(1, 1, '.')) + "e" + std::to_string(digits.size() - 1);
}

std::string show(Decimal amount) {
    return text::write_number(amount.to_string());
}

text::Argument counted(std::string_view name, Decimal number) {
    return {name, show(number), static_cast<double>(number.millionths()) / Decimal::scale};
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
    const std::int64_t whole = units / per_whole;
    return (value < 0 && units > 0 ? "−" : "") +
           (whole < short_form_from ? text::write_number(std::to_string(whole) + fraction) : show(Points{whole}));
}

std::string show_percent(double chance) {
    const long percent = std::lround(chance * 100);
    return text::write_percent(chance > 0 && chance < 1 ? std::clamp(percent, 1L, 99L) : percent);
}

}  // namespace jokerjack::game
