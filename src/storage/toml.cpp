#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <sstream>
#include <tuple>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/problems.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

/// Each dot of a key nests a table, and the parser has no limit of its own on those.
constexpr std::ptrdiff_t most_dots_on_a_line = 32;
constexpr std::string_view bad_byte = "\uFFFD";

/// Mends what people write and TOML forbids, where the meaning is beyond doubt: odd spaces, and `Peek = True`.
std::string tidy_line(std::string_view raw) {
    const std::string_view line = text::trimmed(raw);
    if (line.starts_with('#')) return {};
    const std::size_t equals = line.find('=');
    const std::string_view key = text::trimmed(line.substr(0, equals));
    if (equals == std::string_view::npos || key.find_first_of("\"'") != std::string_view::npos)
        return std::string(line);
    const std::string_view value = text::trimmed(line.substr(equals + 1));
    const std::string word = value.find_first_of("tTfF") == 0 ? text::normalise(value.substr(0, value.find('#'))) : "";
    return std::string(key).append("=").append(word == "true" || word == "false" ? word : value);
}

/// Whether the line opens or closes a string of several lines.
bool has_odd_triple_quotes(std::string_view line) {
    bool odd = false;
    for (const std::string_view quotes : {R"(""")", "'''"}) {
        for (auto at = line.find(quotes); at != std::string_view::npos; at = line.find(quotes, at + 3)) odd = !odd;
    }
    return odd;
}

/// The file as the parser takes it, line for line.
std::string tidy_file(std::string_view bytes, const std::string& file_name) {
    const std::string source = text::from_file(bytes);
    const bool has_bad_bytes = source != bytes && bytes.find(bad_byte) == std::string_view::npos;
    std::string tidy;
    bool in_long_string = false;
    for (std::size_t start = 0, number = 1; start < source.size(); ++number) {
        std::size_t end = start;
        while (end < source.size() && source[end] != '\n' && source[end] != '\r') ++end;
        const std::string_view raw = std::string_view(source).substr(start, end - start);
        const std::string line = in_long_string ? std::string(raw) : tidy_line(raw);
        // A comment in an old encoding harms nothing, but a value in one would be read wrongly.
        if (has_bad_bytes && line.find(bad_byte) < line.find('#'))
            throw ProblemFound({file_name, number, "is not UTF-8; save it as UTF-8"});
        if (std::ranges::count(line, '.') > most_dots_on_a_line) {
            throw ProblemFound(
                {file_name, number, "has more than " + std::to_string(most_dots_on_a_line) + " dots on one line"});
        }
        in_long_string = in_long_string != has_odd_triple_quotes(line);
        tidy.append(line).push_back('\n');
        start = end + (source.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    return tidy;
}

/// The parser's own words, and how to mend the two commonest slips.
std::string cause_of(const toml::parse_error& error, std::string_view source) {
    std::string cause = text::one_line(error.description());
    for (std::size_t line = 1; line < error.source().begin.line; ++line) source.remove_prefix(source.find('\n') + 1);
    const std::string_view line = source.substr(0, source.find('\n'));
    if (cause.find("redefine") != std::string::npos) return cause;
    if (line.find("“") != std::string_view::npos || line.find("‘") != std::string_view::npos)
        return text::sentence(cause) + " Use straight quotes, not curly ones";
    const std::string_view value = line.substr(std::min(line.find('='), line.size()));
    const bool is_bare_word = value.size() > 1 && std::isalpha(static_cast<unsigned char>(value[1])) != 0;
    return is_bare_word ? text::sentence(cause) + " Text goes in quotes" : cause;
}

std::string value_text(const toml::node& source) {
    if (const auto* string = source.as_string()) return string->get();
    if (const auto* integer = source.as_integer()) return std::to_string(integer->get());
    if (const auto* flag = source.as_boolean()) return flag->get() ? "true" : "false";
    if (const auto* number = source.as_floating_point()) {
        std::array<char, 512> digits{};
        return {
            digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number->get(), std::chars_format::fixed).ptr};
    }
    std::ostringstream date_or_time;
    if (const auto* date = source.as_date()) date_or_time << date->get();
    if (const auto* time = source.as_time()) date_or_time << time->get();
    if (const auto* both = source.as_date_time()) date_or_time << both->get();
    return date_or_time.str();
}

/// TOML takes `peek` and `PEEK` for two keys, and we for one.
void refuse_twins(std::vector<Node>& entries, Problems& problems) {
    std::ranges::sort(entries, {}, [](const Node& entry) { return std::tie(entry.key, entry.line); });
    for (std::size_t i = 1; i < entries.size(); ++i) {
        if (entries[i].key == entries[i - 1].key)
            problems.add(entries[i], text::quote(entries[i].key) + " is given twice");
    }
}

void convert(const toml::node& source, Node& node, int depth, Problems& problems) {
    if (depth > nesting_limit) node.fail("is nested more than " + std::to_string(nesting_limit) + " deep");
    const auto add = [&](std::string key, const toml::node& child) {
        node.children.push_back({.key = std::move(key), .file = node.file, .line = child.source().begin.line});
        convert(child, node.children.back(), depth + 1, problems);
    };
    if (const auto* table = source.as_table()) {
        node.children.reserve(table->size());
        bool respelt = false;
        for (const auto& [key, child] : *table) {
            add(text::normalise(key.str()), child);
            respelt = respelt || node.children.back().key != key.str();
        }
        if (respelt) refuse_twins(node.children, problems);
        std::ranges::sort(node.children, {}, [](const Node& entry) { return std::tie(entry.line, entry.key); });
    } else if (const auto* list = source.as_array()) {
        node.kind = Node::Kind::List;
        node.children.reserve(list->size());
        for (const toml::node& child : *list) add(node.item_key(), child);
    } else {
        node.kind = Node::Kind::Value;
        node.value = value_text(source);
    }
}

}  // namespace

Node parse_toml(std::string_view bytes, std::string file_name, Problems& problems) {
    Node root{.file = std::make_shared<const std::string>(std::move(file_name))};
    const std::string source = tidy_file(bytes, *root.file);
    try {
        convert(toml::parse(source), root, 0, problems);
    } catch (const toml::parse_error& error) {
        throw ProblemFound({*root.file, error.source().begin.line, cause_of(error, source)});
    }
    return root;
}

Node parse_toml(std::string_view bytes, std::string file_name) {
    Problems problems(1);
    Node root = parse_toml(bytes, std::move(file_name), problems);
    problems.throw_first();
    return root;
}

Node read_toml(const Path& path) {
    return parse_toml(platform::read_file(path, toml_size_limit), utf8(path));
}

}  // namespace jokerjack::storage
