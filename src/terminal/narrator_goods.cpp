// What is for sale, and what is held.

#include <ostream>

#include "jokerjack/text/unicode.hpp"
#include "narrator.hpp"

namespace jokerjack::terminal {

using game::show;

void Narrator::show_shop(const RunView& view) {
    const Shop& shop = view.shop;
    const TableRules& rules = view.round.rules;
    const auto offer = [&](const std::string& move, const game::RichText& name, Dollars list_price,
                           const game::RichText& description) {
        out_ << "  " << move << ": " << name.plain() << ", " << show(asking_price(list_price, rules)) << ". "
             << text::sentence(description.plain()) << '\n';
    };
    out_ << "\nThe shop. You have " << show(view.money) << ".\n";
    for (std::size_t i = 0; i < shop.offers.size(); ++i) {
        const JokerSpec* joker = shop.offers[i];
        if (joker == nullptr) continue;
        offer("buy " + std::to_string(i + 1), words().name(*joker) + ", " + name_of(joker->rarity), joker->price,
              words().describe(Joker{joker}));
    }
    if (shop.lesson) {
        offer("learn", words().lesson_name(*shop.lesson), view.content->economy.lesson_price,
              words().describe_lesson(*shop.lesson, *view.content, rules.lesson_levels));
    }
    if (const TrickSpec* trick = shop.trick)
        offer("buy-trick", words().name(*trick), trick->price, words().describe(*trick, *view.content));
    if (const PackSpec* pack = shop.pack)
        offer("open-pack", words().name(*pack), pack->price, words().describe(*pack, rules.extra_prizes));
    if (const PerkSpec* perk = shop.perk) offer("buy-perk", words().name(*perk), perk->price, words().describe(*perk));
    out_ << "  reroll: " << show(reroll_cost(shop, rules)) << ".\n  next: the "
         << words().of("stage", view.table.stage).plain() << " of ante " << view.table.ante << ", target "
         << show(view.table.target) << ". This ante's boss is " << text::sentence(words().name(*view.boss).plain())
         << ' ' << text::sentence(words().describe(*view.boss).plain()) << '\n';
}

void Narrator::show_prizes(const RunView& view) {
    const Content& content = *view.content;
    const Overloaded describe{
        [&](const JokerSpec* joker) {
            return words().name(*joker) + ", " + name_of(joker->rarity) + ". " + words().describe(Joker{joker});
        },
        [&](const TrickSpec* trick) {
            return text::sentence(words().name(*trick).plain()) + " " + words().describe(*trick, content);
        },
        [&](Ranking lesson) {
            return words().lesson_name(lesson) + ". " +
                   words().describe_lesson(lesson, content, view.round.rules.lesson_levels);
        },
        [&](Card card) {
            return game::RichText("The ") + spoken(card) + ": " + words().describe(card.enhancement, content);
        },
    };
    out_ << "\nThe pack is open. Pick one prize, or skip.\n";
    for (std::size_t i = 0; i < view.shop.prizes.size(); ++i)
        out_ << "  pick " << i + 1 << ": " << text::sentence(std::visit(describe, view.shop.prizes[i]).plain()) << '\n';
}

void Narrator::show_jokers() {
    const Jokers jokers = session_.mode() == Mode::Run ? session_.run().status().jokers : Jokers{};
    if (jokers.empty()) out_ << "You hold no jokers.\n";
    for (std::size_t slot = 0; slot < jokers.size(); ++slot) {
        out_ << "  " << slot + 1 << ": " << text::sentence(words().name(*jokers[slot].spec).plain()) << ' '
             << text::sentence(words().describe(jokers[slot]).plain()) << " Sells for "
             << show(jokers[slot].spec->sale_price()) << ".\n";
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
