#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "jokerjack/domain/core/numbers.hpp"

namespace jokerjack::storage {

struct Node;

/// JSON on its way out: a handle on nlohmann/json's value that keeps that library's header out of ours. Keys stay
/// in the order given, and money is written digit for digit, never through a double.
class Json {
public:
    using Member = std::pair<std::string_view, Json>;

    Json();
    Json(std::initializer_list<Member> members);
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(bool flag);
    Json(std::int64_t number);
    Json(std::integral auto number) : Json(static_cast<std::int64_t>(number)) {}
    Json(double number);
    Json(Decimal number);
    Json(Dollars money) : Json(money.value) {}
    /// These two are exact below 2^63, and the nearest double beyond.
    Json(Points points) : Json(fits(points.value) ? Json(narrowed(points.value)) : Json(points.to_double())) {}
    Json(WideDecimal number);
    /// For a stored file, which must lose nothing: beyond 2^63 it is a string of digits.
    static Json exact(Points points) { return fits(points.value) ? Json(points) : Json(digits_of(points.value)); }
    /// The same tree, with every value as a string.
    explicit Json(const Node& node);

    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(Json other) noexcept;
    ~Json();

    /// A whole number of any size, from its digits. Past 64 bits, a stored file keeps them as a string, and a script
    /// gets the nearest double.
    static Json exact(std::string_view digits);
    static Json nearest(std::string_view digits);

    static Json object() { return Json(std::initializer_list<Member>{}); }
    template <class Range, class Convert>
    static Json list(const Range& items, Convert convert) {
        Json json = list();
        for (const auto& item : items) json.push(convert(item));
        return json;
    }
    static Json list();

    /// Adds a member to an object.
    Json& add(std::string_view key, Json value);
    /// Adds an item to a list.
    Json& push(Json item);
    /// On one line, without spaces.
    [[nodiscard]] std::string text() const;

private:
    static bool fits(Wide number) { return narrowed(number) == number; }

    struct Value;
    std::unique_ptr<Value> value_;
};

/// A hash that changes with any byte but white space (64-bit FNV-1a). It finds accidents, not forgeries.
class Digest {
public:
    Digest& add(std::string_view text);
    /// Sixteen digits.
    [[nodiscard]] std::string hex() const;

private:
    std::uint64_t hash_ = 0xCBF29CE484222325U;
};

inline std::string digest(std::string_view text) {
    return Digest().add(text).hex();
}

}  // namespace jokerjack::storage
