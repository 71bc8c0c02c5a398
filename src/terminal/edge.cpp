#include <cmath>

#include "commands.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/odds/classic.hpp"
#include "jokerjack/platform/error.hpp"
#include "odds_figures.hpp"
#include "progress_bar.hpp"

namespace jokerjack::terminal {
namespace {

std::vector<Card> cards_not_seen(const TableRules& rules, std::string_view seen) {
    Deck shoe(make_cards(rules.decks, rules.ranks, rules.suits), {});
    take_from(shoe, game::parse_cards(seen));
    if (shoe.left() < odds::cards_in_a_deal) {
        throw UserError("--seen leaves " + std::to_string(shoe.left()) + " of the shoe's cards, and a deal takes " +
                        std::to_string(odds::cards_in_a_deal));
    }
    return shoe.cards_left();
}

odds::ShoeValue value_with_progress_bar(const TableRules& rules, const Invocation& call) {
    const std::vector<Card> left = cards_not_seen(rules, call.flags.seen);
    constexpr std::int64_t steps = 100;
    ProgressBar bar(call.streams.error, steps);
    return *odds::shoe_value(rules, left, call.flags.threads, {},
                             [&bar](double share) { bar.show(std::llround(share * steps)); });
}

}  // namespace

int edge(const Invocation& call) {
    const TableRules rules = classic_rules(call, "edge");
    const auto [value, exact] = value_with_progress_bar(rules, call);
    if (call.flags.json) {
        call.print({{"ev", value}, {"exact", exact}});
    } else {
        call.tell(text::key("cli.edge", call.flags.seen.empty() ? "full" : "used", unit_of_winnings(rules)),
                  {{"value", show_value(value, exact)}});
        call.tell(value > 0 ? "cli.edge.player" : "cli.edge.house", {{"edge", game::show_share(std::abs(value), 3)}});
    }
    return 0;
}

}  // namespace jokerjack::terminal
