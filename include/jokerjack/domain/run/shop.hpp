#pragma once

#include <array>
#include <optional>

#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/domain/run/content.hpp"

namespace jokerjack {

struct Shop {
    std::array<const JokerSpec*, 3> offers{};  ///< Null once bought.
    std::optional<Ranking> lesson;
    Dollars reroll_price;

    /// Fills the shelves, never with one joker twice or with one that is owned.
    void stock(const Content& content, const Jokers& owned, Random& random);
    bool operator==(const Shop&) const = default;
};

}  // namespace jokerjack
