#include "jokerjack/domain/core/random.hpp"

#include <numeric>

namespace jokerjack {

Random::Random(const Seed& seed, std::string_view purpose) {
    for (const std::string_view part : {purpose, std::string_view(seed.text)}) {
        for (const char byte : part) state_ = next() ^ static_cast<unsigned char>(byte);
        state_ = next();
    }
}

std::size_t Random::weighted(std::span<const int> weights) {
    auto roll = static_cast<int>(below(static_cast<std::size_t>(std::accumulate(weights.begin(), weights.end(), 0))));
    std::size_t index = 0;
    while (roll >= weights[index]) roll -= weights[index++];
    return index;
}

}  // namespace jokerjack
