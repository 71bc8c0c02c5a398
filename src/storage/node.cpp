#include "jokerjack/storage/node.hpp"

#include <algorithm>
#include <charconv>

#include "jokerjack/storage/problems.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {

using text::quote;

void Node::fail(std::string_view cause) const {
    throw ProblemFound({*file, line, std::string(cause)});
}

std::span<const Node> Node::entries() const {
    if (kind != Kind::Table) fail(quote(key) + " must be a table of keys");
    return children;
}

const Node* Node::find(std::string_view name) const {
    const auto all = entries();
    const auto found = std::ranges::find(all, name, &Node::key);
    return found == all.end() ? nullptr : &*found;
}

const Node& Node::operator[](std::string_view name) const {
    const Node* found = find(name);
    if (found == nullptr) fail(quote(name) + " is missing");
    return *found;
}

std::span<const Node> Node::items() const {
    return kind == Kind::List ? std::span(children) : std::span(this, 1);
}

std::span<const Node> Node::items(std::string_view name) const {
    const Node* found = find(name);
    return found == nullptr ? std::span<const Node>{} : found->items();
}

void Node::allow_only(std::span<const std::string_view> keys) const {
    for (const Node& entry : entries()) {
        if (std::ranges::find(keys, entry.key) == keys.end()) {
            entry.fail("unknown key " + quote(entry.key) + "." + text::suggestion(entry.key, keys));
        }
    }
}

const std::string& Node::text() const {
    if (kind != Kind::Value) fail(quote(key) + " must be a single value");
    return value;
}

std::string Node::id() const {
    std::string name = text::normalise(text());
    if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        fail(quote(key) + " must be made of letters, digits and hyphens, not " + quote(value));
    }
    return name;
}

bool Node::flag() const {
    return choice(ids("false", "true")) == 1;
}

std::int64_t Node::whole(std::int64_t least, std::int64_t most) const {
    const std::string digits = text::trim(text());
    std::int64_t number = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, number);
    if (error != std::errc{} || end != last || number < least || number > most) {
        fail(quote(key) + " must be a whole number from " + std::to_string(least) + " to " + std::to_string(most) +
             ", not " + quote(value));
    }
    return number;
}

Decimal Node::decimal(Decimal least, Decimal most) const {
    const auto number = Decimal::parse(text::trim(text()));
    if (!number || *number < least || *number > most) {
        fail(quote(key) + " must be a number from " + least.to_string() + " to " + most.to_string() +
             " with at most six decimals, not " + quote(value));
    }
    return *number;
}

std::size_t Node::choice(std::span<const std::string_view> choices) const {
    auto found = std::ranges::find(choices, text());
    if (found == choices.end()) found = std::ranges::find(choices, text::normalise(text()), text::normalise);
    if (found == choices.end()) {
        // Any two very short words are alike.
        const std::string nearest = value.size() > 2 ? text::suggestion(text::normalise(value), choices) : "";
        fail(quote(key) + " must be one of " + text::join(choices, ", ") + ", not " + quote(value) +
             (nearest.empty() ? "" : "." + nearest));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace jokerjack::storage
