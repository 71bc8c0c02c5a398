#include "form.hpp"

#include <algorithm>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {

Form::Form(const Node& table, Problems& problems, Keys keys, Keys more_keys) : table_(table), problems_(problems) {
    std::vector<std::string_view> known(keys.begin(), keys.end());
    known.insert(known.end(), more_keys.begin(), more_keys.end());
    problems.attempt([&] {
        for (const Node& entry : table.entries()) {
            if (std::ranges::count(known, entry.key) > 0 || problems.full()) continue;
            const std::string nearest = text::suggestion(entry.key, known);
            problems.add(entry, "unknown key " + text::quote(entry.key) + "." +
                                    (nearest.empty() ? " The keys here are " + text::join(known, ", ") : nearest));
            unknown_keys_.push_back(entry.key);
        }
    });
}

const Node* Form::find(std::string_view key) const {
    return table_.kind == Node::Kind::Table ? table_.find(key) : nullptr;
}

bool Form::mentions(std::string_view key) const {
    const auto resembles = [key](std::string_view unknown) { return !text::suggestion(unknown, ids(key)).empty(); };
    return table_.kind != Node::Kind::Table || find(key) != nullptr || std::ranges::any_of(unknown_keys_, resembles);
}

bool Form::need(std::string_view key, const Visit& visit) {
    if (!mentions(key)) object(text::quote(key) + " is missing");
    return find(key) != nullptr && may(key, visit);
}

bool Form::may(std::string_view key, const Visit& visit) {
    const Node* node = find(key);
    return node == nullptr ? !mentions(key) : problems_.attempt([&] { visit(*node); });
}

bool Form::each(std::string_view key, const Visit& visit) {
    return may(key, [&](const Node& list) {
        for (const Node& item : list.items()) problems_.attempt([&] { visit(item); });
    });
}

}  // namespace jokerjack::storage
