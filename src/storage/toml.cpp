#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <tuple>

#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/problems.hpp"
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

struct Line {
    std::string text;
    bool in_long_string = false;

    [[nodiscard]] bool is_header() const { return !in_long_string && text.starts_with('['); }
    /// The bare key that the line gives a value to, if it does.
    [[nodiscard]] std::string key() const {
        constexpr std::string_view key_characters = "abcdefghijklmnopqrstuvwxyz0123456789_-.";
        const std::string name = text::normalise(text.substr(0, text.find_first_of("=:")));
        const bool is_bare = name.size() < text.size() && name.find_first_not_of(key_characters) == std::string::npos;
        return is_bare && !in_long_string ? name : "";
    }
    [[nodiscard]] bool opens_a_statement() const { return is_header() || !key().empty(); }
};

/// A file's lines. A statement that will not parse is patched over, so that the rest can still be read.
class Source {
public:
    Source(std::string_view bytes, std::string file_name, Problems& problems)
        : file_name_(std::move(file_name)), problems_(problems) {
        const std::string source = as_utf8(bytes);
        bool in_long_string = false;
        for (std::size_t start = 0; start < source.size();) {
            const std::size_t end = std::min(source.find_first_of("\r\n", start), source.size());
            const std::string_view raw = std::string_view(source).substr(start, end - start);
            lines_.push_back({in_long_string ? std::string(raw) : tidy_line(raw), in_long_string});
            if (has_odd_triple_quotes(lines_.back().text)) in_long_string = !in_long_string;
            check_last_line(raw);
            start = end + (source.compare(end, 2, "\r\n") == 0 ? 2 : 1);
        }
    }

    toml::table parse() {
        for (int patches = 0; !problems_.full(); ++patches) {
            try {
                return toml::parse(first_lines(lines_.size()));
            } catch (const toml::parse_error& error) {
                patch(error);
            }
            if (patches < most_patches) continue;
            problems_.add({file_name_, 0, "has too many faults of syntax to be read further"});
            break;
        }
        return {};
    }

private:
    static constexpr int most_patches = 50;

    void check_last_line(std::string_view raw) {
        // A comment in an old encoding harms nothing, but a value in one would be read wrongly.
        const std::string_view before_comment = raw.substr(0, raw.find('#'));
        if (text::encode(text::decode(before_comment)) != before_comment) {
            problems_.add({file_name_, lines_.size(), "is not UTF-8; save it as UTF-8"});
        }
        if (std::ranges::count(lines_.back().text, '.') > most_dots_on_a_line) {
            problems_.add({file_name_, lines_.size(),
                           "has more than " + std::to_string(most_dots_on_a_line) + " dots on one line"});
            lines_.back().text.clear();
        }
    }

    [[nodiscard]] std::string first_lines(std::size_t count) const {
        std::string joined;
        for (const Line& line : std::span(lines_).first(count)) joined.append(line.text).append("\n");
        return joined;
    }

    [[nodiscard]] bool parses_up_to(std::size_t count) const {
        try {
            static_cast<void>(toml::parse(first_lines(count)));
            return true;
        } catch (const toml::parse_error&) {
            return false;
        }
    }

    /// Where the statement at fault begins. A bracket left open is noticed only in the statement after it.
    [[nodiscard]] std::size_t culprit(std::size_t noticed) const {
        if (parses_up_to(noticed)) return noticed;
        std::size_t first = noticed == 0 ? 0 : noticed - 1;
        while (first > 0 && !lines_[first].opens_a_statement()) --first;
        return first;
    }

    void patch(const toml::parse_error& error) {
        const std::size_t noticed = std::clamp<std::size_t>(error.source().begin.line, 1, lines_.size()) - 1;
        const std::size_t first = culprit(noticed);
        // The keys under a broken header belong nowhere, so they go with it.
        const bool is_header = lines_[first].is_header();
        const std::string key = lines_[first].key();
        std::size_t end = first + 1;
        while (end < lines_.size() && !(is_header ? lines_[end].is_header() : lines_[end].opens_a_statement())) ++end;

        const std::string cause = text::one_line(error.description());
        problems_.add({file_name_, (noticed < end ? noticed : first) + 1, cause + advice(lines_[noticed], cause)});
        problems_.excuse(file_name_, first + 1);
        const std::string stand_in = key.empty() || lines_[first].text == key + "=''" ? "" : key + "=''";
        for (std::size_t line = first; line < end; ++line) lines_[line] = {line == first ? stand_in : ""};
    }

    static std::string advice(const Line& line, std::string_view cause) {
        const std::string_view written = line.text;
        if (cause.find("redefine") != std::string_view::npos) return {};
        if (written.find("“") != std::string_view::npos || written.find("‘") != std::string_view::npos) {
            return ". Use straight quotes, not curly ones";
        }
        const std::size_t equals = written.find('=');
        const std::string_view value = equals == std::string_view::npos ? "" : written.substr(equals + 1);
        const bool is_bare_word = !value.empty() && std::isalpha(static_cast<unsigned char>(value.front())) != 0;
        return is_bare_word ? ". Text goes in quotes" : "";
    }

    std::string file_name_;
    Problems& problems_;
    std::vector<Line> lines_;
};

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

void convert(const toml::node& source, Node& node, int depth, Problems& problems) {
    if (depth > nesting_limit) node.fail("is nested more than " + std::to_string(nesting_limit) + " deep");
    const auto add = [&](std::string key, const toml::node& child) {
        node.children.push_back({.key = std::move(key), .file = node.file, .line = child.source().begin.line});
        Node& added = node.children.back();
        if (!problems.attempt([&] { convert(child, added, depth + 1, problems); }) && added.children.empty()) {
            problems.excuse(*added.file, added.line);
        }
    };
    if (const auto* table = source.as_table()) {
        for (const auto& [key, child] : *table) add(text::normalise(key.str()), child);
        std::ranges::sort(node.children, {}, &Node::key);
        for (std::size_t i = 1; i < node.children.size(); ++i) {
            const Node& twin = node.children[i];
            if (twin.key != node.children[i - 1].key) continue;
            problems.add({*node.file, std::max(twin.line, node.children[i - 1].line),
                          text::quote(twin.key) + " is given twice"});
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

Node parse_toml(std::string_view bytes, std::string file_name, Problems& problems) {
    Node root{.file = std::make_shared<const std::string>(std::move(file_name))};
    convert(Source(bytes, *root.file, problems).parse(), root, 0, problems);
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
