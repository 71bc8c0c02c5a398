#pragma once

#include <cstddef>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "jokerjack/game/wording.hpp"

namespace jokerjack::terminal {

struct TextColumn {
    std::size_t least_width = 0;
    bool flush_left = false;
};

/// A row of these lines of a group in the catalogue.
std::vector<std::string> headings(std::string_view group, std::span<const std::string_view> keys,
                                  const game::Wording& words);

/// Two spaces apart, and each as wide on a terminal as its widest cell. A row has a cell for each column.
void print_columns(std::vector<TextColumn> columns, const std::vector<std::vector<std::string>>& rows,
                   std::ostream& out);

}  // namespace jokerjack::terminal
