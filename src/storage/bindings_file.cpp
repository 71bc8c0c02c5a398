#include "bindings_file.hpp"

#include <algorithm>

#include "jokerjack/keymap/actions.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

template <class Button>
constexpr std::string_view button_kinds = "a key, such as H, 5, F2, Space or none";
template <>
constexpr std::string_view button_kinds<keymap::Pad> =
    "a button: A, B, X, Y, LB, RB, LT, RT, LS, RS, Back, Start or none";

std::string objection_cause(keymap::Objection objection, const std::string& button) {
    const std::string other = text::quote(traits(objection.other).id);
    switch (objection.kind) {
        case keymap::Objection::Kind::Needed: return "none, since the game cannot be steered without it";
        case keymap::Objection::Kind::Shared: return button + ", which is also " + other + " on the same screen";
        case keymap::Objection::Kind::Reserved: break;
    }
    return button + ", which is kept for " + (objection.other == keymap::InputAction::None ? "text fields" : other);
}

}  // namespace

template <class Button>
keymap::Bindings<Button> read_bindings(const Node& table) {
    const std::vector<keymap::InputAction> actions = keymap::all_actions();
    std::vector<std::string_view> action_ids(actions.size());
    std::ranges::transform(actions, action_ids.begin(), [](keymap::InputAction action) { return traits(action).id; });
    if (table.kind != Node::Kind::Table || table.children.empty())
        table.fail(text::quote(table.key) + " must be written on one line, like " + table.key +
                   " = { hit = \"none\" }");
    table.allow_only(action_ids);

    keymap::Bindings<Button> bindings;
    for (const keymap::InputAction action : actions) {
        const Node* entry = table.find(traits(action).id);
        if (entry == nullptr) continue;
        const std::optional<Button> button = keymap::spelt_as<Button>(entry->text());
        if (!button) {
            entry->fail(text::quote(entry->key) + " is " + text::quote(entry->text()) + ", but must be " +
                        std::string(button_kinds<Button>));
        }
        bindings.set(action, button.value_or(Button::None));
    }
    for (const auto& [action, button] : bindings.changed()) {
        if (const std::optional<keymap::Objection> objection = bindings.objection(action))
            table.fail(text::quote(traits(action).id) + " cannot be " + objection_cause(*objection, spelling(button)));
    }
    return bindings;
}

template <class Button>
std::string spelt_bindings(const keymap::Bindings<Button>& bindings) {
    std::vector<std::string> entries;
    for (const auto& [action, button] : bindings.changed())
        entries.push_back(std::string(traits(action).id) + " = \"" +
                          (button == Button::None ? "none" : spelling(button)) + '"');
    return entries.empty() ? "" : "{ " + text::join(entries, ", ") + " }";
}

template keymap::Bindings<keymap::Key> read_bindings(const Node& table);
template keymap::Bindings<keymap::Pad> read_bindings(const Node& table);
template std::string spelt_bindings(const keymap::Bindings<keymap::Key>& bindings);
template std::string spelt_bindings(const keymap::Bindings<keymap::Pad>& bindings);

}  // namespace jokerjack::storage
