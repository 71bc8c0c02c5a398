#include "jokerjack/domain/core/random.hpp"

#include <cassert>
#include <numeric>

namespace jokerjack {

Random::Random(const Seed& seed, std::string_view purpose) {
    for (const std::string_view part : {purpose, std::string_view(seed.text)}) {
        for (const char byte : part) state_ = next() ^ static_cast<unsigned char>(byte);
        state_ = next();
    }
}

std::uint64_t Random::next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

std::size_t Random::below(std::size_t bound) {
    assert(bound > 0 && bound <= UINT32_MAX);
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
        const std::uint64_t product = (next() >> 32U) * range;
        const auto low = static_cast<std::uint32_t>(product);
        // The few products that would favour some results are drawn again.
        if (low >= range || low >= (0U - range) % range) return static_cast<std::size_t>(product >> 32U);
    }
}

std::size_t Random::weighted(std::span<const int> weights) {
    auto roll = static_cast<int>(below(static_cast<std::size_t>(std::accumulate(weights.begin(), weights.end(), 0))));
    std::size_t index = 0;
    while (roll >= weights[index]) roll -= weights[index++];
    return index;
}

}  // namespace jokerjack
