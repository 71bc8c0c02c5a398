// What is for sale, and what is held.

#include <ostream>

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "narrator.hpp"

namespace jokerjack::terminal {

using game::show;

namespace {

std::string title_of(const Ware& ware, const game::Wording& words) {
    if (const auto* card = std::get_if<Card>(&ware)) return "The " + spoken(*card);
    const auto* joker = std::get_if<Joker>(&ware);
    return words.name_of_ware(ware).plain() +
           (joker != nullptr ? ", " + std::string(name_of(joker->spec->rarity)) : "");
}

}  // namespace

void Narrator::show_shop(const RunView& view) {
    const Shop& shop = view.shop;
    const TableRules& rules = view.round.rules;
    out_ << "\nThe shop. You have " << show(view.money) << ".\n";
    for (const Buy place : shop.offers()) {
        const Ware ware = *shop.at(place);
        out_ << "  " << game::notation(place) << ": " << title_of(ware, words()) << ", " << show(view.price_of(ware))
             << ". " << text::sentence(words().describe_ware(ware, *view.content, rules).plain()) << '\n';
    }
    out_ << "  reroll: " << show(reroll_cost(shop, rules)) << ".\n  next: the "
         << words().of("stage", view.table.stage).plain() << " of ante " << view.table.ante << ", target "
         << show(view.table.target) << ". This ante's boss is " << text::sentence(words().name(*view.boss).plain())
         << ' ' << text::sentence(words().describe(*view.boss).plain()) << '\n';
}

void Narrator::show_prizes(const RunView& view) {
    out_ << "\nThe pack is open. Pick one prize, or skip.\n";
    for (std::size_t i = 0; i < view.shop.prizes.size(); ++i) {
        const Ware& prize = view.shop.prizes[i];
        out_ << "  pick " << i + 1 << ": " << text::sentence(title_of(prize, words())) << ' '
             << text::sentence(words().describe_ware(prize, *view.content, view.round.rules).plain()) << '\n';
    }
}

void Narrator::show_jokers() {
    const Jokers jokers = session_.mode() == Mode::Run ? session_.run().status().jokers : Jokers{};
    if (jokers.empty()) out_ << "You hold no jokers.\n";
    for (std::size_t slot = 0; slot < jokers.size(); ++slot) {
        out_ << "  " << slot + 1 << ": " << text::sentence(words().name(*jokers[slot].spec).plain()) << ' '
             << text::sentence(words().describe(jokers[slot]).plain()) << " Sells for "
             << show(jokers[slot].sale_price()) << ".\n";
    }
}

void Narrator::show_tricks() {
    const RunView view = session_.mode() == Mode::Run ? session_.run().view() : RunView{};
    if (view.tricks.empty()) out_ << "You hold no tricks.\n";
    for (std::size_t slot = 0; slot < view.tricks.size(); ++slot) {
        const TrickSpec& trick = *view.tricks[slot];
        out_ << "  use " << slot + 1 << (trick.names_a_card() ? " and a card" : "") << ": "
             << text::sentence(words().name(trick).plain()) << ' '
             << text::sentence(words().describe(trick, *view.content).plain()) << " Sells for "
             << show(trick.sale_price()) << ".\n";
    }
}

void Narrator::show_perks() {
    const RunStatus status = session_.mode() == Mode::Run ? session_.run().status() : RunStatus{};
    if (status.perks.empty()) out_ << "You have no perks.\n";
    for (const PerkSpec* perk : status.perks)
        out_ << "  " << text::sentence(words().name(*perk).plain()) << ' '
             << text::sentence(words().describe(*perk).plain()) << '\n';
}

}  // namespace jokerjack::terminal
