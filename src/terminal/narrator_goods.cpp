// What is for sale, and what is held.

#include <algorithm>
#include <ostream>

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "narrator.hpp"

namespace jokerjack::terminal {

using game::show;

namespace {

std::string title_of(const Ware& ware, const game::Wording& words) {
    if (const auto* card = std::get_if<Card>(&ware)) return "The " + spoken(*card);
    const std::string name = words.name_of_ware(ware).plain();
    if (const auto* joker = std::get_if<Joker>(&ware)) return name + ", " + std::string(name_of(joker->spec->rarity));
    const auto* trick = std::get_if<const TrickSpec*>(&ware);
    return name + (trick != nullptr && (*trick)->rare ? ", rare" : "");
}

std::string description_of(const Ware& ware, const RunView& view, const game::Wording& words) {
    const game::RichText told = words.describe_ware(ware, *view.content, view.round.rules);
    // An enhancement's description is only a phrase.
    const bool is_phrase = std::holds_alternative<Card>(ware) && !told.empty();
    return text::sentence((is_phrase ? words("ware.enhanced", {{"bonus", told}}) : told).plain());
}

/// What matters when choosing one to sell.
std::string worth_of(const Joker& joker, const TableRules& rules) {
    std::string worth = "worth " + show(joker.sale_price());
    switch (joker.term) {
        case Term::Bolted: return "bolted";
        case Term::Worn: return worth + ", worn, tables left: " + std::to_string(joker.tables_left);
        case Term::Rented: return worth + ", rented at " + show(Dollars{rules.rent}) + " a table";
        case Term::None: break;
    }
    return worth;
}

/// "1: ace of spades; 2: 7 of hearts.", since moves name them by their places.
std::string numbered(std::vector<std::string> things) {
    for (std::size_t place = 0; place < things.size(); ++place)
        things[place].insert(0, std::to_string(place + 1) + ": ");
    return text::sentence(text::join(things, "; "));
}

}  // namespace

void Narrator::show_holdings(const RunView& view) {
    std::vector<std::string> jokers;
    for (const Joker& joker : view.jokers)
        jokers.push_back(words().name(joker).plain() + ", " + worth_of(joker, view.round.rules));
    if (!jokers.empty()) {
        out_ << "Your jokers fill " << slots_taken(view.jokers) << " of " << view.round.rules.joker_slots << " slots. "
             << numbered(jokers) << '\n';
    }
    std::vector<std::string> tricks;
    for (const TrickSpec* trick : view.tricks) tricks.push_back(words().name(*trick).plain());
    if (!tricks.empty()) out_ << "Your tricks. " << numbered(tricks) << '\n';
    std::vector<std::string> cards;
    for (const Card card : view.shop.cards) cards.push_back(spoken(card));
    if (!cards.empty() && (view.shop.prizes.empty() || !tricks.empty()))
        out_ << "Laid out from your deck of " << view.deck.size() << ", for tricks to work on. " << numbered(cards)
             << '\n';
}

void Narrator::show_shop(const RunView& view) {
    const Shop& shop = view.shop;
    const TableRules& rules = view.round.rules;
    out_ << "\nThe shop. You have " << show(view.money) << ".\n";
    show_holdings(view);
    for (const Buy place : shop.offers()) {
        const Ware ware = *shop.at(place);
        out_ << "  " << game::notation(place) << ": " << title_of(ware, words()) << ", " << show(view.price_of(ware))
             << ". " << description_of(ware, view, words()) << '\n';
    }
    if (std::ranges::any_of(view.legal, [](const Command& command) { return std::holds_alternative<Swap>(command); }))
        out_ << "  swap N N: buy the joker on offer that you name first, and sell the one of yours that you name "
                "second.\n";
    if (shop.removal_price) {
        out_ << "  remove N: "
             << (shop.free_removals > 0 ? "free, " + std::to_string(shop.free_removals) + " more"
                                        : show(*shop.removal_price))
             << ". One card laid out leaves your deck for good.\n";
    }
    out_ << "  reroll: " << show(reroll_cost(shop, rules)) << ".\n";
    show_doors(view);
}

void Narrator::show_prizes(const RunView& view) {
    const int picks = view.shop.picks;
    out_ << "\nThe pack is open. Pick " << (picks > 1 ? std::to_string(picks) + " prizes, one at a time" : "one prize")
         << ", or skip.\n";
    show_holdings(view);
    for (std::size_t i = 0; i < view.shop.prizes.size(); ++i) {
        const Ware& prize = view.shop.prizes[i];
        out_ << "  pick " << i + 1 << ": " << text::sentence(title_of(prize, words())) << ' '
             << description_of(prize, view, words()) << '\n';
    }
}

void Narrator::show_jokers() {
    const RunView view = session_.mode() == Mode::Run ? session_.run().view() : RunView{};
    if (view.jokers.empty()) out_ << "You hold no jokers.\n";
    for (std::size_t slot = 0; slot < view.jokers.size(); ++slot) {
        const Joker& joker = view.jokers[slot];
        out_ << "  " << slot + 1 << ": " << text::sentence(words().name(joker).plain()) << ' '
             << description_of(joker, view, words())
             << (joker.term == Term::Bolted ? "" : " Sells for " + show(joker.sale_price()) + ".") << '\n';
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
    for (const TrickSpec* trick : status.debts) {
        out_ << "  You still pay for " << text::sentence(words().name(*trick).plain()) << ' '
             << text::sentence(words().describe(*trick, *session_.run().view().content).plain()) << '\n';
    }
}

}  // namespace jokerjack::terminal
