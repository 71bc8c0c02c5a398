#include "mod_words.hpp"

#include <algorithm>
#include <cctype>

#include "jokerjack/storage/mod.hpp"
#include "jokerjack/storage/placeholders.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

/// The moments at which a dealer may speak.
constexpr auto spoken_moments = ids("greeting", "win", "lose", "bust", "cleared");

using CheckWords = std::function<void(const Node&, const std::string&)>;

/// A language that is left out takes the first that is given.
Translations read_translations(const Node* node, const std::string& by_default, Problems& problems,
                               const CheckWords& check) {
    Translations words;
    const auto read = [&](const Node& entry) {
        std::string line = text::join(text::split(text::one_line(entry.text()), U" "), " ");
        check(entry, line);
        return line;
    };
    if (node != nullptr && node->kind == Node::Kind::Table) {
        Form form(*node, problems, names_of<Language>);
        for (const Language language : all<Language>()) form.may(name_of(language), words[language], read);
    } else if (node != nullptr) {
        problems.attempt([&] { words.values.front() = read(*node); });
    }
    const auto given = std::ranges::find_if_not(words.values, [](const std::string& line) { return line.empty(); });
    const std::string stand_in = given == words.values.end() ? by_default : *given;
    std::ranges::replace(words.values, std::string(), stand_in);
    return words;
}

void check_length(const Node& node, std::string_view what, std::size_t length, std::size_t most) {
    if (length <= most) return;
    node.fail(std::string(what) + " is " + std::to_string(length) + " characters long; the limit is " +
              std::to_string(most));
}

std::string name_from_id(std::string_view id) {
    std::vector<std::string> words = text::split(id.substr(0, mod_limits::name_length), U"-");
    for (std::string& word : words) word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
    return words.empty() ? "?" : text::join(words, " ");
}

/// What is wrong with one `[…]` or `{…}`, if anything.
std::string markup_fault(std::string_view markup, Keys placeholders) {
    const std::string_view inside = markup.substr(1, markup.size() - 2);
    if (markup.front() == '[') {
        if (text::parse(markup).empty()) return {};
        // Other words in brackets are shown as they are, unless they look like a slip.
        if (inside.starts_with('/')) return "unknown tag " + text::quote(markup) + ". Did you mean '[/]'?";
        const std::string nearest =
            text::suggestion(text::normalise(inside), ids("chips", "mult", "money", "strong", "faint", "good"));
        return nearest.empty() ? "" : "unknown tag " + text::quote(markup) + "." + nearest;
    }
    const std::string_view name = inside.substr(0, inside.find('|'));
    if (std::ranges::count(placeholders, name) > 0) return {};
    const std::string nearest = text::suggestion(text::normalise(name), placeholders);
    constexpr std::size_t most_listed = 20;
    const bool lists_them = nearest.empty() && placeholders.size() <= most_listed;
    return "unknown placeholder " + text::quote(markup) + "." +
           (lists_them ? " This item has: " + text::join(placeholders, ", ") : nearest);
}

void check_pattern(const Node& node, std::string_view pattern, Keys placeholders, Problems& problems) {
    check_length(node, "with its tags, the description", text::decode(pattern).size(), mod_limits::pattern_length);
    constexpr std::size_t usual_figure_length = 2;
    std::size_t shown = 0;
    for (std::size_t open = 0; (open = pattern.find_first_of("[{")) != std::string_view::npos;) {
        const bool is_tag = pattern[open] == '[';
        const std::size_t close = pattern.find(is_tag ? ']' : '}', open);
        if (close == std::string_view::npos) node.fail(text::quote(pattern.substr(open)) + " is never closed");
        const std::string_view markup = pattern.substr(open, close - open + 1);
        if (std::string fault = markup_fault(markup, placeholders); !fault.empty())
            problems.add(node, std::move(fault));
        const bool is_figure = !is_tag && markup.find('|') == std::string_view::npos;
        const std::string_view widest = is_tag ? markup : markup.substr(markup.rfind('|') + 1);
        shown += text::decode(pattern.substr(0, open)).size() +
                 (is_figure ? usual_figure_length : text::decode(text::parse(widest).plain()).size());
        pattern.remove_prefix(close + 1);
    }
    check_length(node, "the description", shown + text::decode(pattern).size(), mod_limits::description_length);
}

}  // namespace

Translations read_name(const Node* name, std::string_view id, Problems& problems) {
    return read_translations(name, name_from_id(id), problems, [](const Node& node, const std::string& line) {
        check_length(node, "the name", text::decode(line).size(), mod_limits::name_length);
        if (text::parse(line).plain() != line) node.fail("a name is plain text; tags belong in the description");
    });
}

Translations read_description(const Node* description, Keys placeholders, Problems& problems) {
    return read_translations(
        description, std::ranges::count(placeholders, "effect") > 0 ? std::string(effect_placeholder) : "", problems,
        [&](const Node& node, const std::string& line) { check_pattern(node, line, placeholders, problems); });
}

bool is_of_the_staff(std::string_view id) {
    return id == "shopkeeper" || id == "stand-in";
}

void read_lines(const Node& table, std::string_view id, Catalogs& lines, Problems& problems) {
    const auto check = [](const Node& node, const std::string& line) {
        check_length(node, "the line", text::decode(line).size(), mod_limits::line_length);
        if (line.find('{') != std::string::npos || text::parse(line).plain() != line)
            node.fail("a line is plain text, with no tags or placeholders");
    };
    Form form(table, problems, spoken_moments);
    for (const std::string_view moment : spoken_moments) {
        const Translations said = read_translations(form.find(moment), "", problems, check);
        for (const Language language : all<Language>()) {
            if (!said[language].empty()) lines[language].patterns[text::key("line", id, moment)] = said[language];
        }
    }
}

void add_lines(const Mod& mod, Language language, text::Catalog& catalog) {
    for (const ModItem kind : {ModItem::Boss, ModItem::Dealer}) {
        for (const std::string& id : mod.ids[kind]) {
            if (is_of_the_staff(id)) continue;
            for (const std::string_view moment : spoken_moments) catalog.patterns.erase(text::key("line", id, moment));
        }
    }
    catalog.patterns.insert(mod.lines[language].patterns.begin(), mod.lines[language].patterns.end());
}

}  // namespace jokerjack::storage
