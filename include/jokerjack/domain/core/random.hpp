#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace jokerjack {

/// Reads and writes the private state of a game for its save. The storage layer defines it.
struct Snapshot;

/// The text that decides a whole game.
struct Seed {
    std::string text;
    bool operator==(const Seed&) const = default;
};

/// One stream of random numbers (SplitMix64). The standard distributions differ between libraries,
/// so they cannot carry a seed from one player to another.
class Random {
public:
    Random() = default;
    /// Streams with different purposes are independent: drawing a card never changes a shop.
    Random(const Seed& seed, std::string_view purpose);

    /// Each of 0 to bound - 1 is exactly as likely.
    std::size_t below(std::size_t bound);
    /// An index, with a chance in proportion to its weight. Some weight must be positive.
    std::size_t weighted(std::span<const int> weights);

    bool operator==(const Random&) const = default;

private:
    friend struct Snapshot;

    std::uint64_t next();
    std::uint64_t state_ = 0;
};

inline std::uint64_t Random::next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

inline std::size_t Random::below(std::size_t bound) {
    assert(bound > 0 && bound <= UINT32_MAX);
    const auto range = static_cast<std::uint32_t>(bound);
    std::uint64_t product = (next() >> 32U) * range;
    if (static_cast<std::uint32_t>(product) < range) [[unlikely]] {
        // The few products that would favour some results are drawn again.
        while (static_cast<std::uint32_t>(product) < (0U - range) % range) product = (next() >> 32U) * range;
    }
    return static_cast<std::size_t>(product >> 32U);
}

}  // namespace jokerjack
