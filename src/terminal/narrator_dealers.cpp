// Who deals, and what waits behind each door.

#include <ostream>

#include "jokerjack/domain/run/finale.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "narrator.hpp"

namespace jokerjack::terminal {

using game::show;

std::string spoken(const FavourSpec& favour, const RunView& view, const game::Wording& words) {
    return text::sentence(words.name(favour).plain()) + ' ' +
           text::sentence(words.describe(favour, *view.content, view.round.rules).plain());
}

std::string describe_dealer(const DealerSpec& dealer, const TableRules& rules, const game::Wording& words) {
    return text::sentence(words.describe(dealer).plain()) + ' ' +
           text::sentence(words.describe_play(dealer, rules).plain()) + ' ' +
           text::sentence(words.describe_deck(dealer).plain());
}

void Narrator::show_dealer(const DealerSpec& dealer, const TableRules& rules, std::string_view indent) {
    out_ << indent << (dealer.is_boss() ? "Boss: " : "Dealer: ") << text::sentence(words().name(dealer).plain()) << ' '
         << describe_dealer(dealer, rules, words()) << '\n';
}

void Narrator::show_favour(const FavourSpec& favour, const RunView& view, std::string_view indent) {
    out_ << indent << "Favour: " << spoken(favour, view, words());
    if (!is_of_use(favour, view, view.house_rules))
        out_ << " It could do nothing for you now, and would pay " << show(view.content->high_tables->cash)
             << " instead.";
    if (is_at_finale(view)) out_ << ' ' << text::sentence(words()("doors.endless-only-tip").plain());
    out_ << '\n';
}

void Narrator::show_doors(const RunView& view) {
    const bool at_boss = view.table.stage == Stage::Boss;
    const std::string boss =
        text::sentence(words().name(*view.boss).plain()) + ' ' + text::sentence(words().describe(*view.boss).plain());
    const std::string table =
        words().of("stage", view.table.stage).plain() + " of ante " + std::to_string(view.table.ante);
    if (view.content->dealers.empty() && view.doors.size() == 1) {
        out_ << "  next: the " << table << ", target " << show(view.table.target) << ". This ante's boss is " << boss
             << '\n';
        return;
    }

    out_ << "Ahead is the " << table << '.' << (at_boss ? "" : " This ante's boss is " + boss) << '\n';
    if (view.shop.boss_price)
        out_ << "  change-boss: " << show(*view.shop.boss_price) << ". Another boss takes this one's place.\n";
    for (const TableOffer& door : view.doors) {
        out_ << "  " << game::notation(NextTable{door.door}) << ": the " << name_of(door.door) << " table, target "
             << show(door.target) << '.';
        if (const int rise = view.house_rules.usual_table_percent; door.door == Door::Usual && rise > 0)
            out_ << " It raises every later target by " << rise << "%.";
        const bool same_boss = at_boss && door.door == Door::High;
        out_ << (same_boss ? " The same boss deals.\n" : "\n");
        if (door.dealer != nullptr && !same_boss)
            show_dealer(*door.dealer, bent_rules(view.house_rules, view.jokers, door.dealer), "    ");
        if (door.favour != nullptr) show_favour(*door.favour, view, "    ");
    }
}

void Narrator::show_dealers() {
    const RunView view = session_.mode() == Mode::Run ? session_.run().view() : RunView{};
    if (view.phase != RunPhase::Shop) {
        const RoundView round = session_.round().view();
        if (view.dealer != nullptr) {
            show_dealer(*view.dealer, round.rules, "");
        } else {
            out_ << "The dealer stays on " << round.rules.dealer_stays_on << ".\n";
        }
        return show_cards("Unseen", round.unseen[Side::Dealer]);
    }
    const auto show_with_deck = [&](std::string_view where, const DealerSpec& dealer) {
        out_ << where << ". ";
        show_dealer(dealer, bent_rules(view.house_rules, view.jokers, &dealer), "");
        show_cards("The whole deck", dealer.cards);
    };
    for (const TableOffer& door : view.doors) {
        if (door.dealer != nullptr && door.dealer != view.boss)
            show_with_deck("At the " + std::string(name_of(door.door)) + " table", *door.dealer);
    }
    show_with_deck("At this ante's last table", *view.boss);
}

void Narrator::show_favours() {
    const RunView view = session_.mode() == Mode::Run ? session_.run().view() : RunView{};
    if (view.favours.empty()) out_ << "You have won no favours.\n";
    for (const FavourSpec* favour : view.favours) out_ << "  " << spoken(*favour, view, words()) << '\n';
}

}  // namespace jokerjack::terminal
