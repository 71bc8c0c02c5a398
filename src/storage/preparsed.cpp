#include "jokerjack/storage/preparsed.hpp"

#include <cstring>
#include <functional>

#include "jokerjack/platform/files.hpp"

namespace jokerjack::storage {
namespace {

/// A node is this, then its key, its value and its children.
struct NodeHeader {
    std::uint32_t kind = 0;
    std::uint32_t line = 0;
    std::uint32_t key_size = 0;
    std::uint32_t value_size = 0;
    std::uint32_t children = 0;
};

constexpr std::size_t parsed_size_limit = 16 * toml_size_limit;

Path parsed_file_of(const Path& toml_file) {
    return with_suffix(toml_file, ".parsed");
}

/// The first line of a parsed file. It changes if the TOML is edited or the nodes are damaged.
std::string seal(std::string_view toml, std::string_view nodes) {
    const std::hash<std::string_view> hash;
    return std::to_string(hash(toml)) + " " + std::to_string(hash(nodes)) + "\n";
}

void append_node(const Node& node, std::string& bytes) {
    const auto narrow = [](auto number) { return static_cast<std::uint32_t>(number); };
    const NodeHeader header{narrow(node.kind), narrow(node.line), narrow(node.key.size()), narrow(node.value.size()),
                            narrow(node.children.size())};
    bytes.append(reinterpret_cast<const char*>(&header), sizeof header).append(node.key).append(node.value);
    for (const Node& child : node.children) append_node(child, bytes);
}

void take_node(std::string_view& bytes, Node& node) {
    NodeHeader header;
    std::memcpy(&header, bytes.data(), sizeof header);
    node.kind = static_cast<Node::Kind>(header.kind);
    node.line = header.line;
    node.key = bytes.substr(sizeof header, header.key_size);
    node.value = bytes.substr(sizeof header + header.key_size, header.value_size);
    bytes.remove_prefix(sizeof header + header.key_size + header.value_size);
    node.children.resize(header.children);
    for (Node& child : node.children) {
        child.file = node.file;
        take_node(bytes, child);
    }
}

}  // namespace

void write_preparsed(const Path& toml_file) {
    const std::string toml = platform::read_file(toml_file, toml_size_limit);
    std::string nodes;
    append_node(parse_toml(toml, utf8(toml_file)), nodes);
    platform::replace_file(parsed_file_of(toml_file), seal(toml, nodes) + nodes, platform::Durability::Crash);
}

Node read_preparsed(const Path& toml_file) {
    const std::string toml = platform::read_file(toml_file, toml_size_limit);
    const Path parsed_file = parsed_file_of(toml_file);
    const std::string parsed = platform::exists(parsed_file) ? platform::read_file(parsed_file, parsed_size_limit) : "";
    std::string_view nodes = std::string_view(parsed).substr(parsed.find('\n') + 1);
    if (!parsed.starts_with(seal(toml, nodes))) return parse_toml(toml, utf8(toml_file));

    Node root{.file = std::make_shared<const std::string>(utf8(toml_file))};
    take_node(nodes, root);
    return root;
}

}  // namespace jokerjack::storage
