// Who deals, and what waits behind each door.

#include "jokerjack/domain/run/finale.hpp"
#include "jokerjack/game/player_input.hpp"
#include "narrator.hpp"

namespace jokerjack::terminal {

using game::show;

std::string Narrator::about_dealer(const DealerSpec& dealer, const TableRules& rules) const {
    return prose({line(dealer.is_boss() ? "cli.table.boss" : "cli.table.dealer", {name(dealer)}),
                  describe_dealer(dealer, rules, words())},
                 words());
}

std::string Narrator::about_favour(const FavourSpec& favour, const RunView& view) const {
    Parts told{line("cli.doors.favour", {name(favour)}), words().describe(favour, *view.content, view.round.rules)};
    if (!is_of_use(favour, view, view.house_rules))
        told.push_back(line("cli.doors.no-use", {{"cash", show(view.content->high_tables->cash)}}));
    if (is_at_finale(view)) told.push_back(line("doors.endless-only-tip"));
    return prose(told, words());
}

void Narrator::show_doors(const RunView& view) {
    const bool at_boss = view.table.stage == Stage::Boss;
    const std::string boss =
        prose({line("speech.boss-ahead", {name(*view.boss)}), words().describe(*view.boss)}, words());
    const text::Arguments table{{"stage", words().of("stage", view.table.stage)},
                                {"ante", view.table.ante},
                                {"target", show(view.table.target)}};
    if (view.content->dealers.empty() && view.doors.size() == 1) return say({line("cli.doors.only", table), boss}, 1);

    say({line("cli.doors.ahead", table), at_boss ? "" : boss});
    if (view.shop.boss_price) say({line("cli.doors.change-boss", {{"price", show(*view.shop.boss_price)}})}, 1);
    for (const TableOffer& door : view.doors) {
        const int rise = door.door == Door::Usual ? view.house_rules.usual_table_percent : 0;
        const bool same_boss = at_boss && door.door == Door::High;
        say({words().of("cli.doors", door.door,
                        {{"move", game::notation(NextTable{door.door})}, {"target", show(door.target)}}),
             rise > 0 ? line("cli.doors.toll", {{"percent", rise}}) : "", same_boss ? line("cli.doors.same-boss") : ""},
            1);
        if (door.dealer != nullptr && !same_boss)
            say({about_dealer(*door.dealer, bent_rules(view.house_rules, view.jokers, door.dealer))}, 2);
        if (door.favour != nullptr) say({about_favour(*door.favour, view)}, 2);
    }
}

void Narrator::show_dealers() {
    const RunView view = session_.mode() == Mode::Run ? session_.run().view() : RunView{};
    if (view.phase != RunPhase::Shop) {
        const RoundView round = session_.round().view();
        say({view.dealer != nullptr ? about_dealer(*view.dealer, round.rules)
                                    : line("cli.deck.stays-on", {{"total", round.rules.dealer_stays_on}})});
        return show_cards("cli.deck.unseen", round.unseen[Side::Dealer]);
    }
    const auto show_with_deck = [&](const RichText& where, const DealerSpec& dealer) {
        say({where, about_dealer(dealer, bent_rules(view.house_rules, view.jokers, &dealer))});
        show_cards("cli.deck.whole", dealer.cards);
    };
    for (const TableOffer& door : view.doors) {
        if (door.dealer != nullptr && door.dealer != view.boss)
            show_with_deck(words().of("cli.deck.at", door.door), *door.dealer);
    }
    show_with_deck(line("cli.deck.at-last"), *view.boss);
}

void Narrator::show_favours() {
    const RunView view = session_.mode() == Mode::Run ? session_.run().view() : RunView{};
    if (view.favours.empty()) say({line("cli.held.no-favours")});
    for (const FavourSpec* favour : view.favours)
        say({words().name(*favour), words().describe(*favour, *view.content, view.round.rules)}, 1);
}

}  // namespace jokerjack::terminal
