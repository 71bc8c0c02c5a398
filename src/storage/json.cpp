#include "jokerjack/storage/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "jokerjack/storage/node.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

/// Builds Nodes straight from the parser's events, which keeps each number's digits as written.
class NodeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit NodeBuilder(Node& root) : root_(root) {}

    bool null() override { return true; }
    bool boolean(bool flag) override { return add_value(flag ? "true" : "false"); }
    bool number_integer(number_integer_t number) override { return add_value(std::to_string(number)); }
    bool number_unsigned(number_unsigned_t number) override { return add_value(std::to_string(number)); }
    bool number_float(number_float_t /*rounded*/, const string_t& digits) override { return add_value(digits); }
    bool string(string_t& text) override { return add_value(std::move(text)); }
    bool binary(binary_t& /*not in JSON text*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Node::Kind::Table); }
    bool start_array(std::size_t /*size*/) override { return open(Node::Kind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        key_ = std::move(name);
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*error*/) override {
        root_.fail("is not whole JSON: it breaks off at byte " + std::to_string(position));
    }

private:
    Node& add(Node::Kind kind) {
        if (open_.empty()) return root_ = {.kind = kind, .file = root_.file};
        Node& parent = *open_.back();
        std::string name = parent.kind == Node::Kind::List ? parent.item_key() : std::move(key_);
        return parent.children.emplace_back(Node{.kind = kind, .key = std::move(name), .file = root_.file});
    }
    bool add_value(std::string text) {
        add(Node::Kind::Value).value = std::move(text);
        return true;
    }
    bool open(Node::Kind kind) {
        if (std::ssize(open_) == nesting_limit)
            root_.fail("is nested more than " + std::to_string(nesting_limit) + " deep");
        open_.push_back(&add(kind));
        return true;
    }
    bool close() {
        open_.pop_back();
        return true;
    }

    Node& root_;
    std::vector<Node*> open_;
    std::string key_;
};

std::string as_string(std::string_view text) {
    // Nearly every string of a save needs no escape, and the library takes many times longer to find that out.
    const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
    if (std::ranges::all_of(text, is_plain)) return std::string(1, '"').append(text).append(1, '"');
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void append_before_bracket(std::string& container, std::string_view item) {
    const char bracket = container.back();
    container.pop_back();
    container.append(container.size() > 1 ? "," : "").append(item).push_back(bracket);
}

}  // namespace

Node parse_json(std::string_view bytes, std::string file_name) {
    Node root{.file = std::make_shared<const std::string>(std::move(file_name))};
    if (bytes.empty()) root.fail("is empty");
    NodeBuilder builder(root);
    nlohmann::json::sax_parse(bytes, &builder);
    if (root.kind != Node::Kind::Table) root.fail("is not a JSON object");
    return root;
}

Json::Json(std::initializer_list<Member> members) : text_("{}") {
    for (const auto& [key, value] : members) add(key, value);
}

Json::Json(std::string_view text) : text_(as_string(text)) {}

Json::Json(double number) : text_(nlohmann::json(number).dump()) {}

Json::Json(const Node& node) {
    if (node.kind == Node::Kind::Value) {
        *this = Json(node.value);
    } else if (node.kind == Node::Kind::List) {
        *this = list(node.children, [](const Node& item) { return Json(item); });
    } else {
        *this = object();
        for (const Node& entry : node.children) add(entry.key, Json(entry));
    }
}

Json Json::list() {
    Json json;
    json.text_ = "[]";
    return json;
}

Json& Json::add(std::string_view key, const Json& value) {
    append_before_bracket(text_, Json(key).text_.append(":").append(value.text_));
    return *this;
}

Json& Json::push(const Json& item) {
    append_before_bracket(text_, item.text_);
    return *this;
}

std::string digest(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325U;  // FNV-1a
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte != ' ' && byte != '\t' && byte != '\r' && byte != '\n') hash = (hash ^ byte) * 0x100000001B3U;
    }
    std::string digits(16, '0');
    for (char& digit : digits) {
        digit = "0123456789abcdef"[hash >> 60U];
        hash <<= 4U;
    }
    return digits;
}

}  // namespace jokerjack::storage
