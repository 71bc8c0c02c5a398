#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

// No floating point decides a game: these types give the same answer on every compiler, and stop at
// their limit where an integer would wrap round.
namespace jokerjack {

inline constexpr std::int64_t number_limit = std::numeric_limits<std::int64_t>::max();

constexpr std::int64_t saturating_add(std::int64_t a, std::int64_t b) {
    if (b > 0 && a > number_limit - b) return number_limit;
    if (b < 0 && a < -number_limit - b) return -number_limit;
    return a + b;
}

constexpr std::int64_t saturating_multiply(std::int64_t a, std::int64_t b) {
    // Most products plainly fit, which spares the slow division.
    if (a >= 0 && b >= 0 && (a >> 42 == 0 && b >> 21 == 0)) return a * b;
    if (b == 0) return 0;
    if ((a < 0 ? -a : a) <= number_limit / (b < 0 ? -b : b)) return a * b;
    return (a < 0) == (b < 0) ? number_limit : -number_limit;
}

/// A whole number that mixes only with its own kind.
template <class Kind>
struct Quantity {
    std::int64_t value = 0;

    constexpr Quantity& operator+=(Quantity other) {
        value = saturating_add(value, other.value);
        return *this;
    }
    constexpr Quantity& operator-=(Quantity other) { return *this += Quantity{-other.value}; }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return a += b; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return a -= b; }
    friend constexpr Quantity operator*(Quantity a, std::int64_t n) { return {saturating_multiply(a.value, n)}; }
    auto operator<=>(const Quantity&) const = default;
};

using Points = Quantity<struct PointsKind>;    ///< Chips, scores and targets.
using Dollars = Quantity<struct DollarsKind>;  ///< A run's money.

/// An exact number with six decimal places: mult, payout ratios and the bankroll.
class Decimal {
public:
    static constexpr std::int64_t scale = 1'000'000;

    constexpr Decimal() = default;
    static constexpr Decimal whole(std::int64_t n) { return from_millionths(saturating_multiply(n, scale)); }
    static constexpr Decimal from_millionths(std::int64_t n) {
        Decimal number;
        number.millionths_ = n;
        return number;
    }
    /// Reads "-12.5". Nothing if the text is no number, or the number cannot be held exactly.
    static std::optional<Decimal> parse(std::string_view text);

    [[nodiscard]] constexpr std::int64_t millionths() const { return millionths_; }
    [[nodiscard]] constexpr std::int64_t whole_part() const { return millionths_ / scale; }
    [[nodiscard]] constexpr bool is_whole() const { return millionths_ % scale == 0; }
    [[nodiscard]] constexpr bool is_saturated() const { return millionths_ == number_limit; }
    [[nodiscard]] constexpr double to_double() const { return static_cast<double>(millionths_) / scale; }
    [[nodiscard]] std::string to_string() const;

    constexpr Decimal operator-() const { return from_millionths(-millionths_); }
    constexpr Decimal& operator+=(Decimal other) {
        millionths_ = saturating_add(millionths_, other.millionths_);
        return *this;
    }
    friend constexpr Decimal operator+(Decimal a, Decimal b) { return a += b; }
    friend constexpr Decimal operator-(Decimal a, Decimal b) { return a += -b; }

    auto operator<=>(const Decimal&) const = default;

private:
    std::int64_t millionths_ = 0;
};

inline constexpr Decimal one = Decimal::whole(1);
inline constexpr Decimal one_half = Decimal::from_millionths(Decimal::scale / 2);

/// n × factor, rounded down, for numbers of any size.
std::int64_t scale_wide(std::int64_t n, Decimal factor);

inline std::int64_t scale_by(std::int64_t n, Decimal factor) {
    const bool plainly_fits = (n | factor.millionths()) >> 31 == 0;
    return plainly_fits ? n * factor.millionths() / Decimal::scale : scale_wide(n, factor);
}

inline Decimal operator*(Decimal a, Decimal b) {
    return Decimal::from_millionths(scale_by(a.millionths(), b));
}

/// Rounds down.
inline Points operator*(Points points, Decimal factor) {
    return {scale_by(points.value, factor)};
}

}  // namespace jokerjack
