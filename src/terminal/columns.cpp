#include "columns.hpp"

#include <algorithm>
#include <ostream>

#include "jokerjack/text/width.hpp"

namespace jokerjack::terminal {

std::vector<std::string> headings(std::string_view group, std::span<const std::string_view> keys,
                                  const game::Wording& words) {
    std::vector<std::string> row;
    for (const std::string_view key : keys) row.push_back(words(text::key(group, key)).plain());
    return row;
}

void print_columns(std::vector<TextColumn> columns, const std::vector<std::vector<std::string>>& rows,
                   std::ostream& out) {
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < columns.size(); ++i)
            columns[i].least_width = std::max(columns[i].least_width, text::width_in_cells(row[i]));
    }
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const std::size_t spare = columns[i].least_width - text::width_in_cells(row[i]);
            const std::size_t before = columns[i].flush_left ? 0 : spare;
            line.append(before, ' ').append(row[i]).append(spare - before + 2, ' ');
        }
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

}  // namespace jokerjack::terminal
