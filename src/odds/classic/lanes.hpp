#pragma once

#include <cstddef>
#include <cstdint>

// Compiles a function twice, and lets the loader pick the version that the processor can run. Neither version fuses a
// multiplication with an addition, so both give the same bits.
#if defined(__x86_64__) && defined(__GLIBC__)
#define JOKERJACK_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define JOKERJACK_WIDE
#endif

namespace jokerjack::odds::classic {

/// One number for each of several shoes, which vector instructions work on together.
struct alignas(32) Lanes {
    static constexpr std::size_t count = 8;
    using Four [[gnu::vector_size(32)]] = double;

    // Two halves, so that one sum need not wait for the other.
    Four low{};
    Four high{};

    [[gnu::always_inline]] void set(std::size_t lane, double value) {
        Four& half = lane < 4 ? low : high;
        half[lane % 4] = value;
    }
    [[gnu::always_inline]] double operator[](std::size_t lane) const { return lane < 4 ? low[lane] : high[lane - 4]; }

    [[gnu::always_inline]] Lanes operator+(const Lanes& other) const { return {low + other.low, high + other.high}; }
    [[gnu::always_inline]] Lanes operator*(const Lanes& other) const { return {low * other.low, high * other.high}; }
    [[gnu::always_inline]] Lanes operator*(double factor) const { return {low * factor, high * factor}; }
    [[gnu::always_inline]] Lanes operator-(double amount) const { return {low - amount, high - amount}; }
    /// 1 over each number, and 0 for those that are not positive.
    [[nodiscard, gnu::always_inline]] Lanes inverse() const {
        return {low > 0 ? 1 / low : Four{}, high > 0 ? 1 / high : Four{}};
    }
};

}  // namespace jokerjack::odds::classic
