#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace jokerjack {

/// A short list stored in place, so that copying a game never allocates for it.
template <class T, std::size_t Capacity>
class FixedList {
    static constexpr std::size_t small_item = 16;

public:
    static constexpr std::size_t capacity = Capacity;

    constexpr FixedList() noexcept = default;  // GCC 12 crashes on a list of jokers without the noexcept.
    constexpr FixedList(std::initializer_list<T> items) {
        for (const T& item : items) push_back(item);
    }

    constexpr FixedList(const FixedList&) = default;
    constexpr ~FixedList() = default;
    /// Of large items only those in use are copied, which a search does at every step.
    constexpr FixedList& operator=(const FixedList& other) {
        if (this == &other) return *this;
        size_ = other.size_;
        if constexpr (sizeof(items_) <= small_item * Capacity) {
            items_ = other.items_;
        } else {
            for (std::size_t i = 0; i < size_; ++i) items_[i] = other.items_[i];
        }
        return *this;
    }

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return items_.data() + size_; }
    [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }

    constexpr T& operator[](std::size_t index) {
        assert(index < size_);
        return items_[index];
    }
    constexpr const T& operator[](std::size_t index) const {
        assert(index < size_);
        return items_[index];
    }

    [[nodiscard]] constexpr const T& back() const { return (*this)[size_ - 1]; }

    constexpr void push_back(const T& item) {
        assert(!full());
        items_[size_++] = item;
    }
    /// Adds an item that still holds whatever was last in its place, which for a large one saves building it anew.
    constexpr T& reuse_next() {
        assert(!full());
        return items_[size_++];
    }
    constexpr void insert(std::size_t index, const T& item) {
        push_back(item);
        std::rotate(begin() + index, end() - 1, end());
    }
    /// Removes the item and returns it.
    constexpr T take(std::size_t index) {
        assert(index < size_);
        std::rotate(begin() + index, begin() + index + 1, end());
        return items_[--size_];
    }
    constexpr void truncate(std::size_t size) {
        size_ = static_cast<std::uint32_t>(std::min<std::size_t>(size, size_));
    }
    constexpr void clear() { size_ = 0; }

    friend constexpr bool operator==(const FixedList& a, const FixedList& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::array<T, Capacity> items_{};
    std::uint32_t size_ = 0;
};

}  // namespace jokerjack
