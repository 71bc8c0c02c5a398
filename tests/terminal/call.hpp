#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "jokerjack/terminal/command_line.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/pinned.hpp"

namespace jokerjack::test {

/// What one call of jokerjack-cli gave.
struct Reply {
    int status = 0;
    std::string out;
    std::string error;

    [[nodiscard]] std::vector<std::string> lines() const { return text::split(out, U"\n"); }
    [[nodiscard]] storage::Node json(std::size_t line) const { return storage::parse_json(lines().at(line), "output"); }
    [[nodiscard]] storage::Node last_json() const { return json(lines().size() - 1); }
};

/// The words of a command, split at spaces as a shell would, except within single quotes.
inline std::vector<std::string> words_of(std::string_view command) {
    std::vector<std::string> words(command.empty() ? 0 : 1);
    bool quoted = false;
    for (const char character : command) {
        if (character == '\'') {
            quoted = !quoted;
        } else if (character == ' ' && !quoted) {
            words.emplace_back();
        } else {
            words.back() += character;
        }
    }
    return words;
}

/// Runs a command within this process.
inline Reply call(std::string_view command, const std::string& input = "",
                  const storage::Resources& resources = shipped()) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream error;
    const int status = terminal::run_command_line(words_of(command), {in, out, error}, resources.directory());
    return {status, out.str(), error.str()};
}

/// For a result that would change with the balance of the shipped content.
inline Reply call_pinned(std::string_view command, const std::string& input = "") {
    return call(command, input, pinned());
}

inline std::string in_quotes(const Path& path) {
    return "'" + utf8(path) + "'";
}

inline double figure(const storage::Node& node) {
    return std::stod(node.value);
}

/// A list's items, joined by commas.
inline std::string listed(const storage::Node& list) {
    std::vector<std::string> items;
    for (const storage::Node& item : list.items()) items.push_back(item.text());
    return text::join(items, ",");
}

/// Bad input gets status 2 and one line on standard error.
inline void expect_refused(const Reply& reply, std::string_view cause) {
    EXPECT_EQ(reply.status, 2) << cause;
    EXPECT_TRUE(says(reply.error, cause));
    EXPECT_EQ(reply.error.find('\n'), reply.error.size() - 1) << reply.error;
}

}  // namespace jokerjack::test
