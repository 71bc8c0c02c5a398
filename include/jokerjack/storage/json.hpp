#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "jokerjack/domain/core/numbers.hpp"

namespace jokerjack::storage {

struct Node;

/// JSON on its way out, held as its text. Money is written digit for digit, never through a double.
class Json {
public:
    using Member = std::pair<std::string_view, Json>;

    Json() = default;
    Json(std::initializer_list<Member> members);
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(bool flag) : text_(flag ? "true" : "false") {}
    Json(std::integral auto number) : text_(std::to_string(number)) {}
    Json(double number);
    Json(Decimal number) : text_(number.to_string()) {}
    template <class Kind>
    Json(Quantity<Kind> quantity) : Json(quantity.value) {}
    /// The same tree, with every value as a string.
    explicit Json(const Node& node);

    static Json object() { return Json(std::initializer_list<Member>{}); }
    template <class Range, class Convert>
    static Json list(const Range& items, Convert convert) {
        Json json = list();
        for (const auto& item : items) json.push(convert(item));
        return json;
    }
    static Json list();

    /// Adds a member to an object.
    Json& add(std::string_view key, const Json& value);
    /// Adds an item to a list.
    Json& push(const Json& item);
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_ = "null";
};

/// Sixteen hex digits that change with any byte but white space. It finds accidents, not forgeries.
std::string digest(std::string_view text);

}  // namespace jokerjack::storage
