#include "mod_manifest.hpp"

#include "form.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {

std::string read_plain_text(const Node& node, std::size_t most_characters) {
    std::string line = text::join(text::split(text::compose(text::one_line(node.text())), U" "), " ");
    if (const std::size_t length = text::decode(line).size(); length > most_characters) {
        node.fail(text::quote(node.key) + " is " + std::to_string(length) + " characters long; the limit is " +
                  std::to_string(most_characters));
    }
    return line;
}

Manifest read_manifest(const Node& table, Problems& problems) {
    Manifest manifest;
    if (table.kind != Node::Kind::Table) {
        problems.add(table, "write the mod's name, author and version under [mod]");
        return manifest;
    }
    const auto at_most = [](std::size_t most) {
        return [most](const Node& node) { return read_plain_text(node, most); };
    };
    Form form(table, problems, ids("name", "author", "version"));
    form.may("name", manifest.name, at_most(mod_limits::title_length));
    form.may("author", manifest.author, at_most(mod_limits::author_length));
    form.may("version", manifest.version, at_most(mod_limits::version_length));
    return manifest;
}

}  // namespace jokerjack::storage
