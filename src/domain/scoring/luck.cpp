#include "jokerjack/domain/scoring/luck.hpp"

#include <algorithm>

namespace jokerjack {

Luck Luck::always(bool good) {
    Luck luck;
    luck.always_good_ = good;
    return luck;
}

Luck Luck::listing(int chances) {
    Luck luck;
    luck.listed_ = chances;
    return luck;
}

bool Luck::comes_up(int one_in, bool harms) {
    if (always_good_) return *always_good_ != harms;
    if (listed_ == 0 || taken_++ >= listed_) return stream_.below(static_cast<std::size_t>(one_in)) == 0;
    const bool up = (way_ >> (taken_ - 1) & 1U) != 0;
    likelihood_ *= (up ? 1.0 : one_in - 1.0) / one_in;
    return up;
}

// The ways form a tree, since one chance can bring about others. The last chance that failed now comes up, and all
// after it start afresh.
bool Luck::next_way() {
    int chance = std::min(taken_, listed_) - 1;
    taken_ = 0;
    likelihood_ = 1;
    for (; chance >= 0; --chance) {
        way_ ^= 1U << chance;
        if ((way_ >> chance & 1U) != 0) return true;
    }
    return false;
}

}  // namespace jokerjack
