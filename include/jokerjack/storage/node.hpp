#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/core/enums.hpp"
#include "jokerjack/domain/core/numbers.hpp"
#include "jokerjack/platform/path.hpp"

namespace jokerjack::storage {

/// A value in a file that we read, with where it stands. Every accessor either returns what was asked
/// for or throws a UserError naming the file, the line and the cause, so readers need no checks of
/// their own. It also keeps the parsers' heavy headers in one source file each.
struct Node {
    enum class Kind : std::uint8_t { Value, List, Table };

    Kind kind = Kind::Table;
    std::string key;    ///< In lower case. A list's items bear its `item_key`.
    std::string value;  ///< A string, number or flag, as text.
    std::vector<Node> children;
    std::shared_ptr<const std::string> file;
    std::size_t line = 0;  ///< 0 if unknown.

    [[noreturn]] void fail(std::string_view cause) const;
    /// Enough of the key for a message. A long key copied to every item of a long list would fill the memory.
    [[nodiscard]] std::string item_key() const { return key.substr(0, 32); }

    [[nodiscard]] const Node* find(std::string_view name) const;
    [[nodiscard]] const Node& operator[](std::string_view name) const;
    [[nodiscard]] std::span<const Node> entries() const;
    /// A single value counts as a list of one.
    [[nodiscard]] std::span<const Node> items() const;
    /// The items of an optional list.
    [[nodiscard]] std::span<const Node> items(std::string_view name) const;
    /// A misspelt key is a fault, not something to pass over.
    void allow_only(std::span<const std::string_view> keys) const;

    [[nodiscard]] const std::string& text() const;
    /// Text that may be part of a file name: lower-case letters, digits and hyphens.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] int integer(int least, int most) const { return static_cast<int>(whole(least, most)); }
    [[nodiscard]] Decimal decimal(Decimal least, Decimal most) const;
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> choices) const;
    template <class E>
    [[nodiscard]] E choice() const {
        return static_cast<E>(choice(names_of<E>));
    }
};

inline constexpr std::size_t toml_size_limit = std::size_t{256} * 1024;
inline constexpr int nesting_limit = 16;

/// Takes UTF-8 or UTF-16, with or without a byte order mark, and any line ends.
Node parse_toml(std::string_view bytes, std::string file_name);
Node read_toml(const Path& path);
Node parse_json(std::string_view bytes, std::string file_name);

}  // namespace jokerjack::storage
