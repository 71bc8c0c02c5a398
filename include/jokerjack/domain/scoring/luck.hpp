#pragma once

#include <cstdint>
#include <optional>

#include "jokerjack/domain/core/random.hpp"

namespace jokerjack {

/// Decides the chances that jokers take. Play draws them from a seeded stream, which is saved with the run. A preview
/// asks for the worst and the best, and a search lists the ways in which they can fall.
class Luck {
public:
    Luck() = default;
    explicit Luck(Random stream) : stream_(stream) {}
    /// Every chance falls for the player, or every one against.
    static Luck always(bool good);
    /// The first so many chances fall as `next_way` says, starting with none that comes up. Later ones are drawn.
    static Luck listing(int chances);

    /// `harms` is for an effect that the player would rather not have.
    bool comes_up(int one_in, bool harms);

    /// For whatever else a joker does at random.
    Random& stream() { return stream_; }

    /// Of the chances listed since the last way began.
    [[nodiscard]] double likelihood() const { return likelihood_; }
    [[nodiscard]] bool drew_some() const { return taken_ > listed_; }
    /// False once every way has been gone through.
    bool next_way();

    bool operator==(const Luck&) const = default;

private:
    friend struct Snapshot;

    Random stream_;
    std::optional<bool> always_good_;
    int listed_ = 0;
    int taken_ = 0;
    std::uint32_t way_ = 0;  ///< A bit for each listed chance.
    double likelihood_ = 1;
};

}  // namespace jokerjack
