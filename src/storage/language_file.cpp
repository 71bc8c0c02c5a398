#include "language_file.hpp"

#include <algorithm>

#include "form.hpp"
#include "jokerjack/storage/preparsed.hpp"
#include "jokerjack/text/unicode.hpp"
#include "mod_manifest.hpp"

namespace jokerjack::storage {
namespace {

using VisitLine = std::function<void(const std::string& key, const Node& line)>;

void for_each_line(const Node& table, const std::string& prefix, const VisitLine& visit) {
    for (const Node& entry : table.children) {
        if (entry.kind == Node::Kind::Table) {
            for_each_line(entry, prefix + entry.key + ".", visit);
        } else {
            visit(prefix + entry.key, entry);
        }
    }
}

/// Each `[…]` and `{…}` of a pattern. One that is left open, or a stray end, is given as far as the next bracket.
std::vector<std::string_view> markup_in(std::string_view pattern) {
    constexpr std::string_view brackets = "[]{}";
    std::vector<std::string_view> found;
    for (std::size_t open = 0; (open = pattern.find_first_of(brackets)) != std::string_view::npos;) {
        pattern.remove_prefix(open);
        const std::size_t next = std::min(pattern.find_first_of(brackets, 1), pattern.size());
        const std::string_view rest = pattern.substr(next);
        const bool is_closed =
            (pattern.front() == '[' && rest.starts_with(']')) || (pattern.front() == '{' && rest.starts_with('}'));
        found.push_back(pattern.substr(0, is_closed ? next + 1 : next));
        pattern.remove_prefix(found.back().size());
    }
    return found;
}

std::string_view placeholder_name(std::string_view markup) {
    return markup.substr(1, markup.find_first_of("|}") - 1);
}

/// Empty if the line may stand in for the English one.
std::string fault_of_line(const Node& line, std::string_view english) {
    if (line.kind != Node::Kind::Value) return "a line must be one text";
    const std::u32string characters = text::decode(line.value);
    if (characters.size() > mod_limits::translation_length)
        return "the line is longer than " + std::to_string(mod_limits::translation_length) + " characters";
    if (std::ranges::any_of(characters, [](char32_t one_of) { return one_of != U'\n' && text::is_control(one_of); }))
        return "the line holds a control character";

    std::vector<std::string_view> known;
    for (const std::string_view markup : markup_in(english)) {
        if (markup.front() == '{' && std::ranges::count(known, placeholder_name(markup)) == 0)
            known.push_back(placeholder_name(markup));
    }
    for (const std::string_view markup : markup_in(line.value)) {
        if (markup.front() == ']' || markup.front() == '}') return text::quote(markup.substr(0, 1)) + " closes nothing";
        if (markup.back() != ']' && markup.back() != '}') return text::quote(markup) + " is never closed";
        if (markup.front() == '[' && !text::parse(markup).empty()) return "unknown tag " + text::quote(markup);
        if (markup.front() == '{' && std::ranges::count(known, placeholder_name(markup)) == 0) {
            return "unknown placeholder " + text::quote(markup) + ". This line has" +
                   (known.empty() ? " none" : ": " + text::join(known, ", "));
        }
    }
    return {};
}

/// Only those of its group, since comparing it with every key would be slow.
std::string nearest_key(const std::string& key, const text::Catalog& english) {
    const std::string group = key.substr(0, key.find('.') + 1);
    std::vector<std::string_view> keys;
    for (auto line = english.patterns.lower_bound(group);
         !group.empty() && line != english.patterns.end() && line->first.starts_with(group); ++line)
        keys.push_back(line->first);
    return text::suggestion(key, keys);
}

}  // namespace

Locale read_locale(const Node& node) {
    std::string tag = text::normalise(node.text());
    std::ranges::replace(tag, '_', '-');
    const std::vector<std::string> parts = text::split(tag, U"-");
    const auto is_subtag = [](const std::string& part) {
        return part.size() >= 2 && part.size() <= 4 &&
               part.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
    };
    if (parts.empty() || parts.size() > 3 || parts[0].size() > 3 || !std::ranges::all_of(parts, is_subtag))
        node.fail(text::quote(node.key) + " must be a code such as en, ko or pt-BR, not " + text::quote(node.value));
    return Locale(text::join(parts, "-"));
}

void add_patterns(Node table, const std::string& prefix, text::Catalog& catalog) {
    for (Node& entry : table.children) {
        if (entry.kind == Node::Kind::Table) {
            const std::string longer_prefix = prefix + entry.key + ".";
            add_patterns(std::move(entry), longer_prefix, catalog);
        } else {
            catalog.patterns.insert_or_assign(prefix + entry.key, std::move(entry.value));
        }
    }
}

text::Catalog english_to_translate(const Resources& resources) {
    text::Catalog english;
    add_patterns(read_preparsed(resources.directory() / "text/en.toml"), "", english);
    const auto& in_use = resources.catalog(Language::English).patterns;
    english.patterns.insert(in_use.begin(), in_use.end());
    return english;
}

FoundLanguage find_language(const Resources& resources, const Locale& locale) {
    for (const auto& mod : resources.mods()) {
        const auto found = std::ranges::find(mod->languages, locale, &ModLanguage::locale);
        if (found != mod->languages.end()) return {mod.get(), &*found};
    }
    return {};
}

bool is_language_file(const Node& file) {
    const Node* header = file.find("language");
    return header != nullptr && header->kind == Node::Kind::Table;
}

ModLanguage read_language(Node file, Problems& problems) {
    ModLanguage language;
    Form form(file["language"], problems, ids("locale", "name"));
    form.need("locale", language.locale, read_locale);
    form.need("name", [&](const Node& node) {
        language.name = read_plain_text(node, mod_limits::name_length);
        if (language.name.empty()) node.fail("'name' is empty");
        if (!markup_in(language.name).empty()) node.fail("a language's name has no square or curly brackets");
    });
    for (const Node& entry : file.children) {
        if (entry.kind == Node::Kind::List)
            problems.add(entry, "a language's file holds only lines; move " + text::quote(entry.key) + " to another");
    }
    language.file = std::move(file);
    return language;
}

void check_lines(const Node& file, const text::Catalog& english, Problems& problems) {
    for_each_line(file, "", [&](const std::string& key, const Node& line) {
        if (problems.full()) return;
        const auto original = english.patterns.find(key);
        if (original == english.patterns.end()) {
            problems.add(line, "the game has no line " + text::quote(key) + "." + nearest_key(key, english));
        } else if (std::string fault = fault_of_line(line, original->second); !fault.empty()) {
            problems.add(line, std::move(fault));
        }
    });
}

void translate(const Node& file, text::Catalog& catalog) {
    for_each_line(file, "", [&](const std::string& key, const Node& line) {
        const auto english = catalog.patterns.find(key);
        if (english == catalog.patterns.end() || text::trimmed(line.value).empty()) return;
        if (fault_of_line(line, english->second).empty()) english->second = line.value;
    });
}

}  // namespace jokerjack::storage
