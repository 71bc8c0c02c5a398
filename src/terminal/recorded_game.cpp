#include "recorded_game.hpp"

#include <algorithm>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {
namespace {

/// Ids are the words of the moves and of these flags.
std::vector<std::string> words_used(const Flags& flags) {
    return text::split(
        text::normalise(*flags.moves + "," + flags.deck.value_or("") + "," + flags.typed_stake.value_or("")), U", \t");
}

bool has_id(const Content& content, const std::string& id) {
    const auto is_in = [&](const auto&... lists) { return (... || (find_by_id(lists, id) != nullptr)); };
    return is_in(content.jokers, content.bosses, content.dealers, content.favours, content.tricks, content.perks,
                 content.packs, content.decks, content.stakes);
}

bool uses_something_later(const Invocation& call) {
    const Content& first = *call.resources.under(1).content();
    const Content& later = *call.resources.content();
    const auto is_later = [&](const std::string& word) {
        const bool is_later_move =
            std::ranges::count(ids("swap", "remove", "change-boss"), word) > 0 || from_name<Door>(word);
        return is_later_move || (has_id(later, word) && !has_id(first, word));
    };
    return call.flags.jokers || call.flags.tricks || call.flags.boss || call.flags.challenge ||
           call.setup().stake > std::max<std::ptrdiff_t>(1, std::ssize(first.stakes)) ||
           std::ranges::any_of(words_used(call.flags), is_later);
}

}  // namespace

bool is_recorded_game(const Invocation& call) {
    const Flags& flags = call.flags;
    if (!flags.seed || !flags.moves || flags.rulebook) return false;
    return call.resources.rulebook() == 1 || !uses_something_later(call);
}

}  // namespace jokerjack::terminal
