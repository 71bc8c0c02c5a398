#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/node.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

/// Each dot of a key nests a table, and the parser has no limit of its own on those.
constexpr std::ptrdiff_t most_dots_on_a_line = 32;

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string characters;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const auto byte = [&](std::size_t at) { return static_cast<char32_t>(static_cast<unsigned char>(bytes[at])); };
        const char32_t unit = big_endian ? byte(i) << 8U | byte(i + 1) : byte(i + 1) << 8U | byte(i);
        if (unit >> 10U == 0x37 && !characters.empty() && characters.back() >> 10U == 0x36) {
            characters.back() = 0x10000 + ((characters.back() & 0x3FFU) << 10U | (unit & 0x3FFU));
        } else {
            characters += unit;
        }
    }
    return text::encode(characters);
}

std::string as_utf8(std::string_view bytes) {
    if (bytes.size() < 2) return std::string(bytes);
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return from_utf16(bytes, true);
    return std::string(bytes);
}

/// Mends what people write and TOML forbids, where the meaning is beyond doubt: `Peek = True`.
std::string tidy_line(std::string_view raw) {
    std::string line = text::trim(raw);
    const std::size_t equals = line.find('=');
    if (line.starts_with('#')) return {};
    if (equals == std::string::npos || line.find_first_of("\"'") < equals) return line;
    const std::string value = text::normalise(line.substr(equals + 1, line.find('#', equals) - equals - 1));
    return text::trim(line.substr(0, equals)) + "=" +
           (value == "true" || value == "false" ? value : text::trim(line.substr(equals + 1)));
}

/// Whether the line opens or closes a string of several lines.
bool has_odd_triple_quotes(std::string_view line) {
    bool odd = false;
    for (const std::string_view quotes : {R"(""")", "'''"}) {
        for (auto at = line.find(quotes); at != std::string_view::npos; at = line.find(quotes, at + 3)) odd = !odd;
    }
    return odd;
}

std::string tidy(std::string_view bytes, Node& root) {
    const std::string source = as_utf8(bytes);
    std::string tidied;
    bool in_long_string = false;
    for (std::size_t start = 0; start < source.size();) {
        const std::size_t end = std::min(source.find_first_of("\r\n", start), source.size());
        const std::string_view raw = std::string_view(source).substr(start, end - start);
        const std::string line = in_long_string ? std::string(raw) : tidy_line(raw);
        if (has_odd_triple_quotes(line)) in_long_string = !in_long_string;
        ++root.line;
        // A comment in an old encoding harms nothing, but a value in one would be read wrongly.
        const std::string_view before_comment = raw.substr(0, raw.find('#'));
        if (text::encode(text::decode(before_comment)) != before_comment) root.fail("is not UTF-8; save it as UTF-8");
        if (std::ranges::count(line, '.') > most_dots_on_a_line) {
            root.fail("has more than " + std::to_string(most_dots_on_a_line) + " dots on one line");
        }
        tidied.append(line).append("\n");
        start = end + (source.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    root.line = 0;
    return tidied;
}

std::string value_text(const toml::node& source, const Node& node) {
    if (const auto* string = source.as_string()) return string->get();
    if (const auto* integer = source.as_integer()) return std::to_string(integer->get());
    if (const auto* flag = source.as_boolean()) return flag->get() ? "true" : "false";
    if (!source.is_floating_point()) node.fail(text::quote(node.key) + " cannot be a date or a time");
    std::array<char, 512> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), source.as_floating_point()->get(),
                                   std::chars_format::fixed);
    return {digits.data(), end.ptr};
}

void convert(const toml::node& source, Node& node, int depth) {
    if (depth > nesting_limit) node.fail("is nested more than " + std::to_string(nesting_limit) + " deep");
    const auto add = [&](std::string key, const toml::node& child) {
        node.children.push_back({.key = std::move(key), .file = node.file, .line = child.source().begin.line});
        convert(child, node.children.back(), depth + 1);
    };
    if (const auto* table = source.as_table()) {
        for (const auto& [key, child] : *table) add(text::normalise(key.str()), child);
        std::ranges::sort(node.children, {}, &Node::key);
        const auto twin = std::ranges::adjacent_find(node.children, {}, &Node::key);
        if (twin != node.children.end()) {
            std::ranges::max(twin[0], twin[1], {}, &Node::line).fail(text::quote(twin->key) + " is given twice");
        }
        std::ranges::sort(node.children, {}, [](const Node& entry) { return std::tie(entry.line, entry.key); });
    } else if (const auto* list = source.as_array()) {
        node.kind = Node::Kind::List;
        for (const toml::node& child : *list) add(node.item_key(), child);
    } else {
        node.kind = Node::Kind::Value;
        node.value = value_text(source, node);
    }
}

}  // namespace

Node parse_toml(std::string_view bytes, std::string file_name) {
    Node root{.file = std::make_shared<const std::string>(std::move(file_name))};
    try {
        convert(toml::parse(tidy(bytes, root)), root, 0);
    } catch (const toml::parse_error& error) {
        root.line = error.source().begin.line;
        root.fail(text::one_line(error.description()));
    }
    return root;
}

Node read_toml(const Path& path) {
    return parse_toml(platform::read_file(path, toml_size_limit), path.text);
}

}  // namespace jokerjack::storage
