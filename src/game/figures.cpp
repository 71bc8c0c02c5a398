#include <algorithm>
#include <cmath>

#include "jokerjack/game/wording.hpp"
#include "jokerjack/text/language.hpp"

namespace jokerjack::game {
namespace {

constexpr std::int64_t short_form_from = 1'000'000'000;
constexpr std::size_t usual_digits = 3;
constexpr std::size_t most_digits = 10;

/// Rounded down to so many digits, if it is large.
std::string show_within(Points points, std::size_t significant, std::int64_t large = short_form_from) {
    const std::string digits = digits_of(points.value);
    if (points.value < large) return text::write_number(digits);
    return text::write_number(digits.substr(0, significant).insert(1, 1, '.')) + "e" +
           std::to_string(digits.size() - 1);
}

}  // namespace

std::string show(Points points) {
    return show_within(points, usual_digits) + (points.is_at_limit() ? "+" : "");
}

std::string show_briefly(Points points) {
    return points.is_at_limit() ? show(points) : show_within(points, usual_digits, 1'000'000);
}

ScoreAndTarget show(Points score, Points target) {
    if (score >= target || target.is_at_limit()) return {show(score), show(target)};
    std::size_t significant = usual_digits;
    while (show_within(score, significant) == show_within(target, significant)) ++significant;
    if (significant > most_digits) return {show(target) + " − " + show(target - score), show(target)};
    return {show_within(score, significant), show_within(target, significant)};
}

std::string show(WideDecimal amount) {
    const bool is_huge = narrowed(amount.millionths()) != amount.millionths();
    return is_huge ? show(Points{amount.whole_part()}) : text::write_number(amount.to_string());
}

text::Argument counted(std::string_view name, WideDecimal number) {
    return {name, show(number), number.to_double()};
}

std::string show(Dollars money) {
    return std::string(money < Dollars{} ? "−$" : "$").append(show(Points{std::abs(money.value)}));
}

std::string show_signed(Decimal amount) {
    if (amount == Decimal{}) return "0";
    return std::string(amount > Decimal{} ? "+" : "−").append(show(std::max(amount, -amount)));
}

std::string show_mult(WideDecimal mult) {
    constexpr std::int64_t hundredth = Decimal::scale / 100;
    if (mult.whole_part() >= 1000) return show(Points{mult.whole_part()});
    return show(WideDecimal::from_millionths(mult.millionths() / hundredth * hundredth));
}

std::string show_factor(WideDecimal factor) {
    return std::string("×").append(factor == one_half ? "½" : show_mult(factor));
}

std::string show_rounded(double value, int decimals) {
    const double unit = std::pow(10, decimals);
    const auto units = static_cast<Wide>(std::round(std::min(std::abs(value), as_double(score_limit)) * unit));
    const auto per_whole = static_cast<Wide>(unit);
    std::string fraction = decimals == 0 ? "" : digits_of(per_whole + units % per_whole);
    if (decimals > 0) fraction.front() = '.';
    const Wide whole = units / per_whole;
    return (value < 0 && units > 0 ? "−" : "") +
           (whole < short_form_from ? text::write_number(digits_of(whole) + fraction) : show(Points{whole}));
}

std::string show_percent(double chance) {
    const double percent = std::round(chance * 100);
    return text::write_percent(chance > 0 && chance < 1 ? std::clamp(percent, 1., 99.) : percent);
}

std::string show_share(double share, int decimals) {
    const double unit = std::pow(10, decimals);
    const double percent = std::round(std::abs(share) * 100 * unit) / unit;
    return (share < 0 && percent > 0 ? "−" : "") + text::write_percent(percent, decimals);
}

}  // namespace jokerjack::game
