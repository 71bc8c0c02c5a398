#pragma once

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

}  // namespace jokerjack
