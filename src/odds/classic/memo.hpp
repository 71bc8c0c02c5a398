#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "jokerjack/domain/round/table_rules.hpp"
#include "table.hpp"

namespace jokerjack::odds::classic {

/// Results by hand and table, in one flat array: the solver spends much of its time looking them up. It tells hands of
/// one total apart by their number of cards and their right to double only where the rules do.
template <class Value>
class Memo {
public:
    Memo() = default;
    explicit Memo(const RoundRules& rules) : cards_to_win_(rules.cards_to_win), late_doubles_(rules.double_any_time) {}

    /// `compute` may use this memo too.
    template <class Compute>
    Value get(Sum hand, const Table& table, Compute compute) {
        const Key key = key_of(hand, table);
        if (const Slot& slot = slot_for(key); slot.key == key) return slot.value;
        const Value value = compute();
        if (++filled_ * 2 > slots_.size()) grow();
        slot_for(key) = {key, value};
        return value;
    }

private:
    struct Key {
        std::uint64_t shoe = 0;
        std::uint32_t felt = 0;  ///< 0 only in an empty slot, since a hand has cards.

        bool operator==(const Key&) const = default;
    };
    struct Slot {
        [[no_unique_address]] Key key;  ///< A small value fits in its padding.
        Value value{};
    };

    [[nodiscard]] Key key_of(Sum hand, const Table& table) const {
        const auto cards = static_cast<unsigned>(std::min<int>(hand.cards, cards_to_win_));
        return {table.shoe.key(), hand.key() | table.dealer.key() << 6U | table.holes.key() << 12U |
                                      unsigned{table.dealer_cards} << 23U | unsigned{table.refilled} << 25U |
                                      unsigned{late_doubles_ && hand.cannot_double} << 26U | cards << 27U};
    }

    Slot& slot_for(Key key) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
        const std::uint64_t hash = (key.shoe + key.felt * golden_ratio) * golden_ratio;
        for (auto index = static_cast<std::size_t>(hash >> (64U - index_bits_));; ++index) {
            Slot& slot = slots_[index & (slots_.size() - 1)];
            if (slot.key == key || slot.key.felt == 0) return slot;
        }
    }

    void grow() {
        ++index_bits_;
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
            if (slot.key.felt != 0) slot_for(slot.key) = slot;
        }
    }

    int cards_to_win_ = 0;
    bool late_doubles_ = false;
    unsigned index_bits_ = 8;
    std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << index_bits_);
    std::size_t filled_ = 0;
};

}  // namespace jokerjack::odds::classic
