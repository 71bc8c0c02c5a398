#pragma once

#include <map>

#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack::bots {

/// Hides the dealer's cards and deck from a bot, to measure what they are worth. The bot still knows each dealer's
/// habit and total to stay on, and takes every deck for an ordinary one.
class Blindfold {
public:
    /// The view then refers to this blindfold, which must outlive it.
    void cover(RunView& view);

private:
    void disguise(const DealerSpec*& dealer);

    std::map<const DealerSpec*, DealerSpec> disguises_;
};

}  // namespace jokerjack::bots
