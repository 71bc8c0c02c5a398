#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace jokerjack::planner {

/// A hash that stands for what it was made from. Among the positions of one search, the chance that two
/// share a key is below one in a billion.
using Key = std::uint64_t;

/// The key of `key` followed by `detail`.
constexpr Key extend(Key key, std::uint64_t detail) {
    Key mixed = (key ^ (key >> 29U)) * 0xBF58476D1CE4E5B9U + (detail + 1) * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 32U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

/// Remembers a value for each key, in one flat array: a search spends much of its time looking here.
template <class T>
class KeyTable {
public:
    /// The pointer lasts until the next `insert`.
    [[nodiscard]] const T* find(Key key) const {
        const Slot& slot = slots_[place_of(key)];
        return slot.key == vacant ? nullptr : &slot.value;
    }

    void insert(Key key, const T& value) {
        if (2 * ++size_ > slots_.size()) {
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
                if (slot.key != vacant) slots_[place_of(slot.key)] = slot;
            }
        }
        slots_[place_of(key)] = {key, value};
    }

private:
    static constexpr Key vacant = 0;
    struct Slot {
        Key key = vacant;
        T value{};
    };

    [[nodiscard]] std::size_t place_of(Key key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = static_cast<std::size_t>(key) & mask;
        while (slots_[place].key != vacant && slots_[place].key != key) place = (place + 1) & mask;
        return place;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t size_ = 0;
};

}  // namespace jokerjack::planner
