#include "jokerjack/storage/json.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "jokerjack/storage/node.hpp"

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

using Tree = nlohmann::ordered_json;

// The library has no exact decimals. So one travels as an empty binary value that is tagged with its millionths, and
// gets its digits once the tree is text. No string can pass for this opening, since its quotes would be escaped.
constexpr std::string_view decimal_opening = R"({"bytes":[],"subtype":)";

std::string with_decimals_spelt_out(std::string_view dumped) {
    std::string text;
    for (std::size_t at = 0; (at = dumped.find(decimal_opening)) != std::string_view::npos;) {
        const std::size_t end = dumped.find('}', at);
        std::uint64_t millionths = 0;
        std::from_chars(&dumped[at + decimal_opening.size()], &dumped[end], millionths);
        text.append(dumped.substr(0, at)) +=
            Decimal::from_millionths(static_cast<std::int64_t>(millionths)).to_string();
        dumped.remove_prefix(end + 1);
    }
    return text.append(dumped);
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

struct Json::Value {
    explicit Value(Tree from) : tree(std::move(from)) {}

    Tree tree;
};

Json::Json() : value_(std::make_unique<Value>(nullptr)) {}
Json::Json(std::string_view text) : value_(std::make_unique<Value>(text)) {}
Json::Json(bool flag) : value_(std::make_unique<Value>(flag)) {}
Json::Json(std::int64_t number) : value_(std::make_unique<Value>(number)) {}
Json::Json(double number) : value_(std::make_unique<Value>(number)) {}
Json::Json(Decimal number)
    : value_(std::make_unique<Value>(number.is_whole()
                                         ? Tree(number.whole_part())
                                         : Tree::binary({}, static_cast<std::uint64_t>(number.millionths())))) {}

// A mult that is too large for a Decimal has no use for its fraction.
Json::Json(WideDecimal number)
    : Json(fits(number.millionths()) ? Json(Decimal::from_millionths(narrowed(number.millionths())))
                                     : Json(Points{number.whole_part()})) {}

Json::Json(std::initializer_list<Member> members) : value_(std::make_unique<Value>(Tree::object())) {
    // An object that outgrows its room copies every member, however deep. Callers often add a few.
    value_->tree.get_ref<Tree::object_t&>().reserve(members.size() + 4);
    for (const auto& [key, value] : members) add(key, value);
}

Json::Json(const Node& node) : Json(node.kind == Node::Kind::Value ? Json(node.value) : object()) {
    if (node.kind == Node::Kind::List) {
        *this = list(node.children, [](const Node& item) { return Json(item); });
    } else {
        for (const Node& entry : node.children) add(entry.key, Json(entry));
    }
}

Json::Json(const Json& other) : value_(std::make_unique<Value>(*other.value_)) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
    value_ = std::move(other.value_);
    return *this;
}

Json Json::exact(std::string_view digits) {
    std::int64_t number = 0;
    const bool fits = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{};
    return fits ? Json(number) : Json(digits);
}

Json Json::nearest(std::string_view digits) {
    Json json = exact(digits);
    return json.value_->tree.is_number() ? json : Json(Tree::parse(digits).get<double>());
}

Json Json::list() {
    Json json;
    json.value_->tree = Tree::array();
    return json;
}

Json& Json::add(std::string_view key, Json value) {
    value_->tree[std::string(key)] = std::move(value.value_->tree);
    return *this;
}

Json& Json::push(Json item) {
    value_->tree.push_back(std::move(item.value_->tree));
    return *this;
}

std::string Json::text() const {
    return with_decimals_spelt_out(value_->tree.dump(-1, ' ', false, Tree::error_handler_t::replace));
}

Digest& Digest::add(std::string_view text) {
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte != ' ' && byte != '\t' && byte != '\r' && byte != '\n') hash_ = (hash_ ^ byte) * 0x100000001B3U;
    }
    return *this;
}

std::string Digest::hex() const {
    std::string digits(16, '0');
    std::uint64_t rest = hash_;
    for (char& digit : digits) {
        digit = "0123456789abcdef"[rest >> 60U];
        rest <<= 4U;
    }
    return digits;
}

}  // namespace jokerjack::storage
