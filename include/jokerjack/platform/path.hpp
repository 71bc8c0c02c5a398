#pragma once

#include <string>
#include <string_view>

namespace jokerjack {

/// A file's place, in UTF-8. It stands in for std::filesystem::path, whose header is too heavy for ours.
struct Path {
    std::string text;

    [[nodiscard]] Path operator/(std::string_view name) const { return {std::string(text).append("/").append(name)}; }
    [[nodiscard]] Path with_suffix(std::string_view suffix) const { return {std::string(text).append(suffix)}; }
    [[nodiscard]] bool empty() const { return text.empty(); }
    /// The file's name without its folder and extension.
    [[nodiscard]] std::string stem() const;
    bool operator==(const Path&) const = default;
};

}  // namespace jokerjack
