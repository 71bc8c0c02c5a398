#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace jokerjack {

// An enum that appears in files or JSON has beside it either a `names(E)`, listing its ids in order, or a `traits(E)`
// that gives a row with an `id` for each member, and an empty row past the last.

template <class... Ids>
constexpr auto ids(Ids... id) {
    return std::array<std::string_view, sizeof...(Ids)>{id...};
}

template <class E>
    requires requires { traits(E{}).id; }
constexpr auto names(E /*tag*/) {
    constexpr std::size_t members = [] {
        std::size_t count = 0;
        while (!traits(static_cast<E>(count)).id.empty()) ++count;
        return count;
    }();
    std::array<std::string_view, members> listed;
    for (std::size_t i = 0; i < members; ++i) listed[i] = traits(static_cast<E>(i)).id;
    return listed;
}

template <class E>
inline constexpr auto names_of = names(E{});

template <class E>
constexpr std::size_t index_of(E value) {
    return static_cast<std::size_t>(value);
}

template <class E>
constexpr std::string_view name_of(E value) {
    return names_of<E>[index_of(value)];
}

template <class E>
constexpr auto all() {
    std::array<E, names_of<E>.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}

template <class E>
constexpr std::optional<E> from_name(std::string_view name) {
    for (const E value : all<E>()) {
        if (name_of(value) == name) return value;
    }
    return std::nullopt;
}

/// One value for each member of a named enum.
template <class E, class T>
struct EnumMap {
    std::array<T, names_of<E>.size()> values{};

    constexpr T& operator[](E key) { return values[index_of(key)]; }
    constexpr const T& operator[](E key) const { return values[index_of(key)]; }
    bool operator==(const EnumMap&) const = default;
};

/// A set of enum members, or of positions below 32.
template <class E>
class SmallSet {
public:
    constexpr SmallSet() = default;
    constexpr SmallSet(std::initializer_list<E> members) {
        for (const E member : members) insert(member);
    }

    constexpr void insert(E member) { bits_ |= bit(member); }
    constexpr void erase(E member) { bits_ &= ~bit(member); }
    [[nodiscard]] constexpr bool contains(E member) const { return (bits_ & bit(member)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool is_single() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
    [[nodiscard]] constexpr bool includes(SmallSet other) const { return (other.bits_ & ~bits_) == 0; }
    /// The set must not be empty.
    [[nodiscard]] constexpr E lowest() const { return static_cast<E>(std::countr_zero(bits_)); }
    friend constexpr SmallSet operator&(SmallSet a, SmallSet b) {
        a.bits_ &= b.bits_;
        return a;
    }
    constexpr SmallSet& operator|=(SmallSet other) {
        bits_ |= other.bits_;
        return *this;
    }
    bool operator==(const SmallSet&) const = default;

    // The set is its own iterator, over the members not yet visited.
    [[nodiscard]] constexpr SmallSet begin() const { return *this; }
    [[nodiscard]] constexpr SmallSet end() const { return {}; }
    constexpr E operator*() const { return lowest(); }
    constexpr void operator++() { bits_ &= bits_ - 1; }

private:
    static constexpr std::uint32_t bit(E member) { return std::uint32_t{1} << index_of(member); }
    std::uint32_t bits_ = 0;
};

/// Builds a visitor from lambdas.
template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

}  // namespace jokerjack
