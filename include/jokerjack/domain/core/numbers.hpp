#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

// No floating point decides a game: these types give the same answer on every compiler, and stop at
// their limit where an integer would wrap round.
namespace jokerjack {

__extension__ using Wide = __int128;

inline constexpr std::int64_t number_limit = std::numeric_limits<std::int64_t>::max();
/// 1e30. A score stops here, and a target that has come this far cannot be met.
inline constexpr Wide score_limit = Wide{1'000'000'000'000'000} * 1'000'000'000'000'000;

constexpr std::int64_t narrowed(Wide number) {
    return static_cast<std::int64_t>(std::clamp<Wide>(number, -number_limit, number_limit));
}
constexpr std::int64_t saturating_add(std::int64_t a, std::int64_t b) {
    return narrowed(Wide{a} + b);
}
constexpr std::int64_t saturating_multiply(std::int64_t a, std::int64_t b) {
    return narrowed(Wide{a} * b);
}
constexpr double as_double(Wide number) {
    // Converting all 128 bits takes a call, which most numbers can do without.
    const auto low = static_cast<std::int64_t>(number);
    return low == number ? static_cast<double>(low) : static_cast<double>(number);
}
std::string digits_of(Wide number);

/// A run's money.
struct Dollars {
    std::int64_t value = 0;

    constexpr Dollars& operator+=(Dollars other) { return *this = {saturating_add(value, other.value)}; }
    constexpr Dollars& operator-=(Dollars other) { return *this += Dollars{-other.value}; }
    friend constexpr Dollars operator+(Dollars a, Dollars b) { return a += b; }
    friend constexpr Dollars operator-(Dollars a, Dollars b) { return a -= b; }
    friend constexpr Dollars operator*(Dollars a, std::int64_t n) { return {saturating_multiply(a.value, n)}; }
    auto operator<=>(const Dollars&) const = default;
};

/// Chips, scores and targets.
struct Points {
    Wide value = 0;

    [[nodiscard]] constexpr bool is_at_limit() const { return value >= score_limit; }
    [[nodiscard]] constexpr double to_double() const { return as_double(value); }

    constexpr Points& operator+=(Points other) { return *this = {std::min(value + other.value, score_limit)}; }
    friend constexpr Points operator+(Points a, Points b) { return a += b; }
    friend constexpr Points operator-(Points a, Points b) { return {a.value - b.value}; }
    auto operator<=>(const Points&) const = default;
};

/// An exact number with six decimal places: amounts in the content, payout ratios and the bankroll.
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
    [[nodiscard]] constexpr double to_double() const { return static_cast<double>(millionths_) / scale; }
    [[nodiscard]] std::string to_string() const;

    constexpr Decimal operator-() const { return from_millionths(-millionths_); }
    constexpr Decimal& operator+=(Decimal other) {
        millionths_ = saturating_add(millionths_, other.millionths_);
        return *this;
    }
    friend constexpr Decimal operator+(Decimal a, Decimal b) { return a += b; }
    friend constexpr Decimal operator-(Decimal a, Decimal b) { return a += -b; }
    friend constexpr Decimal operator*(Decimal a, Decimal b) {
        return from_millionths(narrowed(Wide{a.millionths_} * b.millionths_ / scale));
    }

    auto operator<=>(const Decimal&) const = default;

private:
    std::int64_t millionths_ = 0;
};

inline constexpr Decimal one = Decimal::whole(1);
inline constexpr Decimal one_half = Decimal::from_millionths(Decimal::scale / 2);

/// A Decimal with room for all that jokers can pile up: the mult, and an amount that scales.
class WideDecimal {
public:
    /// In millionths. It is far enough past `score_limit` that a score made from it is past that too.
    static constexpr Wide limit = score_limit * 50 * Decimal::scale;

    constexpr WideDecimal() = default;
    constexpr WideDecimal(Decimal number) : millionths_(number.millionths()) {}
    static constexpr WideDecimal from_millionths(Wide n) {
        WideDecimal number;
        number.millionths_ = std::min(n, limit);
        return number;
    }

    [[nodiscard]] constexpr Wide millionths() const { return millionths_; }
    [[nodiscard]] constexpr Wide whole_part() const {
        const auto low = static_cast<std::int64_t>(millionths_);
        return low == millionths_ ? low / Decimal::scale : millionths_ / Decimal::scale;
    }
    [[nodiscard]] constexpr double to_double() const { return as_double(millionths_) / Decimal::scale; }
    [[nodiscard]] std::string to_string() const;

    constexpr WideDecimal operator-() const { return from_millionths(-millionths_); }
    constexpr WideDecimal& operator+=(WideDecimal other) {
        return *this = from_millionths(millionths_ + other.millionths_);
    }
    friend constexpr WideDecimal operator+(WideDecimal a, WideDecimal b) { return a += b; }
    auto operator<=>(const WideDecimal&) const = default;

private:
    Wide millionths_ = 0;
};

/// n × factor, rounded down and at most `limit`. Neither may be negative.
Wide scale_large(Wide n, WideDecimal factor, Wide limit);

inline Wide scale_by(Wide n, WideDecimal factor, Wide limit) {
    // Nearly every product fits in 64 bits, where dividing by a constant is quick.
    std::int64_t product = 0;
    const bool fits =
        (n | factor.millionths()) >> 63 == 0 &&
        !__builtin_mul_overflow(static_cast<std::int64_t>(n), static_cast<std::int64_t>(factor.millionths()), &product);
    return fits ? product / Decimal::scale : scale_large(n, factor, limit);
}

inline WideDecimal operator*(WideDecimal a, WideDecimal b) {
    return WideDecimal::from_millionths(scale_by(a.millionths(), b, WideDecimal::limit));
}

/// Rounds down.
inline Points operator*(Points points, WideDecimal factor) {
    return {scale_by(points.value, factor, score_limit)};
}
inline Points operator*(Points points, std::int64_t n) {
    return points * Decimal::whole(n);
}

}  // namespace jokerjack
