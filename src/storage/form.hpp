#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "jokerjack/storage/problems.hpp"

namespace jokerjack::storage {

using Keys = std::span<const std::string_view>;

/// A table whose keys are read one by one, so that a fault in one does not hide those in the others.
/// Each call returns whether it found nothing wrong.
class Form {
public:
    using Visit = std::function<void(const Node&)>;

    /// Any key that is in neither list is a problem.
    Form(const Node& table, Problems& problems, Keys keys, Keys more_keys = {});

    bool need(std::string_view key, const Visit& visit);
    bool may(std::string_view key, const Visit& visit);
    /// Visits each item of an optional list.
    bool each(std::string_view key, const Visit& visit);

    template <class Value, class Read>
    bool need(std::string_view key, Value& value, const Read& read) {
        return need(key, [&](const Node& node) { value = std::invoke(read, node); });
    }
    template <class Value, class Read>
    bool may(std::string_view key, Value& value, const Read& read) {
        return may(key, [&](const Node& node) { value = std::invoke(read, node); });
    }

    /// Null if it is not given.
    [[nodiscard]] const Node* find(std::string_view key) const;
    /// Whether it is given, though perhaps misspelt.
    [[nodiscard]] bool mentions(std::string_view key) const;
    /// A problem of the table as a whole.
    void object(std::string cause) { problems_.add(table_, std::move(cause)); }
    [[nodiscard]] Problems& problems() { return problems_; }

private:
    const Node& table_;
    Problems& problems_;
    std::vector<std::string_view> unknown_keys_;
};

template <class E>
E read_choice(const Node& node) {
    return node.choice<E>();
}

inline auto integer_from(int least, int most) {
    return [least, most](const Node& node) { return node.integer(least, most); };
}

}  // namespace jokerjack::storage
