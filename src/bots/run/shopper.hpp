#pragma once

#include <optional>

#include "appraiser.hpp"
#include "jokerjack/bots/run_bot.hpp"
#include "jokerjack/domain/commands.hpp"

namespace jokerjack::bots {

/// The expert in the shop: it takes whichever step gains most over the money that it costs, until none does.
class Shopper {
public:
    Command choose(const Turn& turn);

private:
    std::size_t visit_ = 0;
    std::optional<Appraiser> appraiser_;
    std::optional<Command> promised_;  ///< The purchase that a joker was sold for.
    std::optional<Jokers> final_order_;
};

}  // namespace jokerjack::bots
