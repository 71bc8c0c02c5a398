// What is for sale, and what is held.

#include <algorithm>
#include <ostream>

#include "jokerjack/game/player_input.hpp"
#include "narrator.hpp"

namespace jokerjack::terminal {

using game::show;

namespace {

RichText title_of(const Ware& ware, const game::Wording& words) {
    if (const auto* card = std::get_if<Card>(&ware)) return words("cli.card.alone", {{"card", spoken(*card, words)}});
    RichText rarity;
    if (const auto* joker = std::get_if<Joker>(&ware)) rarity = words.of("cli.rarity", joker->spec->rarity);
    if (const auto* trick = std::get_if<const TrickSpec*>(&ware); trick != nullptr && (*trick)->rare)
        rarity = words.of("cli.rarity", Rarity::Rare);
    return clauses({words.name_of_ware(ware), rarity}, words);
}

RichText description_of(const Ware& ware, const RunView& view, const game::Wording& words) {
    const RichText told = words.describe_ware(ware, *view.content, view.round.rules);
    // An enhancement's description is only a phrase.
    const bool is_phrase = std::holds_alternative<Card>(ware) && !told.empty();
    return is_phrase ? words("ware.enhanced", {{"bonus", told}}) : told;
}

/// What matters when choosing one to sell.
RichText name_and_worth(const Joker& joker, const TableRules& rules, const game::Wording& words) {
    return words.of("cli.held.joker", joker.term,
                    {{"name", words.name(joker)},
                     {"price", show(joker.sale_price())},
                     {"tables", joker.tables_left},
                     {"rent", show(Dollars{rules.rent})}});
}

/// "1: ace of spades; 2: 7 of hearts", since moves name them by their places.
RichText numbered(Parts things, const game::Wording& words) {
    for (std::size_t place = 0; place < things.size(); ++place)
        things[place] = labelled(std::to_string(place + 1), things[place], words);
    return entries(things, words);
}

}  // namespace

void Narrator::show_holdings(const RunView& view) {
    Parts jokers;
    for (const Joker& joker : view.jokers) jokers.push_back(name_and_worth(joker, view.round.rules, words()));
    if (!jokers.empty()) {
        say({line("cli.held.slots",
                  {{"taken", static_cast<int>(slots_taken(view.jokers))}, {"slots", view.round.rules.joker_slots}}),
             numbered(jokers, words())});
    }
    Parts tricks;
    for (const TrickSpec* trick : view.tricks) tricks.push_back(words().name(*trick));
    if (!tricks.empty()) say({line("cli.held.tricks"), numbered(tricks, words())});
    Parts cards;
    for (const Card each : view.shop.cards) cards.push_back(spoken(each, words()));
    if (!cards.empty() && (view.shop.prizes.empty() || !tricks.empty()))
        say({line("cli.shop.laid-out", {{"cards", std::ssize(view.deck)}}), numbered(cards, words())});
}

void Narrator::show_shop(const RunView& view) {
    const Shop& shop = view.shop;
    out_ << '\n';
    say({line("cli.shop.title"), line("speech.money", {{"money", show(view.money)}})});
    show_holdings(view);
    for (const Buy place : shop.offers()) {
        const Ware ware = *shop.at(place);
        say({line("cli.shop.offer", {{"move", game::notation(place)},
                                     {"ware", title_of(ware, words())},
                                     {"price", show(view.price_of(ware))}}),
             description_of(ware, view, words())},
            1);
    }
    if (std::ranges::any_of(view.legal, [](const Command& command) { return std::holds_alternative<Swap>(command); }))
        say({line("cli.shop.swap")}, 1);
    if (shop.removal_price) {
        say({line(shop.free_removals > 0 ? "cli.shop.remove-free" : "cli.shop.remove",
                  {{"count", shop.free_removals}, {"price", show(*shop.removal_price)}}),
             line("cli.shop.removal")},
            1);
    }
    say({labelled(game::notation(Reroll{}), show(reroll_cost(shop, view.round.rules)), words())}, 1);
    show_doors(view);
}

void Narrator::show_prizes(const RunView& view) {
    out_ << '\n';
    say({line(view.shop.picks > 1 ? "cli.shop.pick-many" : "cli.shop.pick-one", {{"count", view.shop.picks}})});
    show_holdings(view);
    for (std::size_t place = 0; place < view.shop.prizes.size(); ++place) {
        const Ware& prize = view.shop.prizes[place];
        say({labelled(game::notation(Pick{place}), title_of(prize, words()), words()),
             description_of(prize, view, words())},
            1);
    }
}

void Narrator::show_jokers() {
    const RunView view = session_.mode() == Mode::Run ? session_.run().view() : RunView{};
    if (view.jokers.empty()) say({line("cli.held.no-jokers")});
    for (std::size_t slot = 0; slot < view.jokers.size(); ++slot) {
        const Joker& joker = view.jokers[slot];
        say({labelled(std::to_string(slot + 1), words().name(joker), words()), description_of(joker, view, words()),
             joker.term == Term::Bolted ? "" : line("cli.held.sells-for", {{"price", show(joker.sale_price())}})},
            1);
    }
}

void Narrator::show_tricks() {
    const RunView view = session_.mode() == Mode::Run ? session_.run().view() : RunView{};
    if (view.tricks.empty()) say({line("cli.held.no-tricks")});
    for (std::size_t slot = 0; slot < view.tricks.size(); ++slot) {
        const TrickSpec& trick = *view.tricks[slot];
        const std::string move = game::notation(UseTrick{slot});
        say({trick.names_a_card() ? line("cli.held.use-on-card", {{"move", move}, name(trick)})
                                  : labelled(move, words().name(trick), words()),
             words().describe(trick, *view.content), line("cli.held.sells-for", {{"price", show(trick.sale_price())}})},
            1);
    }
}

void Narrator::show_perks() {
    const RunStatus status = session_.mode() == Mode::Run ? session_.run().status() : RunStatus{};
    if (status.perks.empty()) say({line("cli.held.no-perks")});
    for (const PerkSpec* perk : status.perks) say({words().name(*perk), words().describe(*perk)}, 1);
    for (const TrickSpec* trick : status.debts)
        say({line("cli.held.debt", {name(*trick)}), words().describe(*trick, *session_.run().view().content)}, 1);
}

}  // namespace jokerjack::terminal
