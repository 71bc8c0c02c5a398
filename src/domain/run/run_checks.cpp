// Which commands a run allows, and why not.

#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/domain/run/trick_play.hpp"

namespace jokerjack {

/// It has a call for each command, so a new one does not compile until it is checked.
struct Run::Checks {
    const Run& run;
    const RunStatus& status = run.status_;
    const Round& round = run.round();

    [[nodiscard]] Verdict in_phase(RunPhase needed) const {
        if (status.phase == needed) return allow();
        if (status.is_over()) return refuse(Reason::RunOver);
        if (needed == RunPhase::Shop) return refuse(Reason::NotInShop);
        return refuse(needed == RunPhase::Table ? Reason::NoHandInPlay : Reason::NotNow);
    }

    Verdict operator()(Move move) const {
        return status.phase == RunPhase::Table ? round.check(move) : in_phase(RunPhase::Table);
    }
    Verdict operator()(Deal /*unused*/) const {
        return round.in_play() ? refuse(Reason::HandInPlay) : in_phase(RunPhase::Table);
    }
    Verdict operator()(PlaceBet /*unused*/) const { return refuse(Reason::NotAtThisTable); }
    Verdict operator()(NewBankroll /*unused*/) const { return refuse(Reason::NotAtThisTable); }
    Verdict operator()(Collect /*unused*/) const { return in_phase(RunPhase::CashOut); }
    Verdict operator()(GoEndless /*unused*/) const { return in_phase(RunPhase::Won); }

    // In the shop

    [[nodiscard]] Verdict at_counter(Dollars cost = {}) const {
        if (status.phase != RunPhase::Shop) return in_phase(RunPhase::Shop);
        if (!status.shop.prizes.empty()) return refuse(Reason::PackIsOpen);
        return cost > status.money ? refuse(Reason::NotEnoughMoney, cost.value) : allow();
    }

    Verdict operator()(NextTable next) const {
        return next.door == Door::High && !has_high_tables(*run.content_) ? refuse(Reason::NoHighTable) : at_counter();
    }
    Verdict operator()(ChangeBoss /*unused*/) const {
        const std::optional<Dollars> price = status.shop.boss_price;
        if (const Verdict counter = at_counter(price.value_or(Dollars{})); counter.refused()) return counter;
        const bool has_another = bosses_for(run.table().ante, *run.content_, status.setup).size() > 1;
        return price && has_another ? allow() : refuse(Reason::NoOtherBoss);
    }
    Verdict operator()(Reroll /*unused*/) const { return at_counter(reroll_cost(status.shop, round.rules())); }

    Verdict operator()(Buy place) const {
        if (const Verdict counter = at_counter(); counter.refused()) return counter;
        const std::optional<Ware> ware = status.shop.at(place);
        if (!ware) return refuse(Reason::NothingOnOffer);
        if (const Verdict room = status.check_room(*ware, round.rules()); room.refused()) return room;
        return at_counter(asking_price(*ware, *run.content_, round.rules()));
    }

    Verdict operator()(Swap swap) const {
        if (!run.content_->swaps) return refuse(Reason::NotAtThisTable);
        const Verdict buying = (*this)(Buy{swap.offer});
        if (!buying.is(Reason::NoFreeSlot))
            return buying.allowed() || buying.is(Reason::NotEnoughMoney) ? refuse(Reason::RackHasRoom) : buying;
        if (const Verdict selling = (*this)(Sell{swap.slot}); selling.refused()) return selling;

        // The sale may raise the prices, or take a slot away.
        Holdings rest = static_cast<const Holdings&>(status);
        rest.earn(rest.jokers.take(swap.slot).sale_price());
        const TableRules rules = run.rules_with(rest.jokers);
        const Ware ware = *status.shop.at({swap.offer});
        if (const Verdict room = rest.check_room(ware, rules); room.refused()) return room;
        const Dollars price = asking_price(ware, *run.content_, rules);
        return price > rest.money ? refuse(Reason::NotEnoughMoney, price.value) : allow();
    }

    Verdict operator()(RemoveCard removal) const {
        const Shop& shop = status.shop;
        if (const Verdict counter = at_counter(shop.removal_price.value_or(Dollars{})); counter.refused())
            return counter;
        if (!shop.removal_price) return refuse(Reason::NothingOnOffer);
        if (removal.card >= shop.cards.size()) return refuse(Reason::NoSuchCard, std::ssize(shop.cards));
        return status.deck.size() > smallest_deck ? allow() : refuse(Reason::DeckTooSmall, smallest_deck);
    }

    Verdict operator()(SkipPack /*unused*/) const {
        if (status.phase != RunPhase::Shop) return in_phase(RunPhase::Shop);
        return status.shop.prizes.empty() ? refuse(Reason::NoPackOpen) : allow();
    }

    Verdict operator()(Pick pick) const {
        if (const Verdict open = (*this)(SkipPack{}); open.refused()) return open;
        const Prizes& prizes = status.shop.prizes;
        return pick.prize < prizes.size() ? status.check_room(prizes[pick.prize], round.rules())
                                          : refuse(Reason::NothingOnOffer);
    }

    // With the holdings

    [[nodiscard]] Verdict holds(std::size_t slot, std::size_t held, Reason otherwise) const {
        if (status.is_over()) return refuse(Reason::RunOver);
        return slot < held ? allow() : refuse(otherwise, static_cast<std::int64_t>(held));
    }

    /// Between hands, a change of jokers that took away the last hand would lose the run on the spot.
    [[nodiscard]] Verdict keeps_a_hand(const Jokers& jokers) const {
        if ((*this)(Deal{}).refused() || run.rules_with(jokers).hands > round.state().spent.hands) return allow();
        return refuse(Reason::LastHandNeeded);
    }

    Verdict operator()(Sell sale) const {
        const Verdict held = holds(sale.slot, status.jokers.size(), Reason::NoSuchJoker);
        if (held.refused()) return held;
        if (status.jokers[sale.slot].term == Term::Bolted) return refuse(Reason::JokerIsBolted);
        return keeps_a_hand(without(status.jokers, sale.slot));
    }

    Verdict operator()(Reorder order) const {
        const Verdict held = holds(std::max(order.from, order.to), status.jokers.size(), Reason::NoSuchJoker);
        return held.refused() ? held : keeps_a_hand(reordered(status.jokers, order));
    }

    Verdict operator()(SellTrick sale) const { return holds(sale.slot, status.tricks.size(), Reason::NoSuchTrick); }

    Verdict operator()(UseTrick use) const {
        if (const Verdict held = (*this)(SellTrick{use.slot}); held.refused()) return held;
        const TrickSpec& trick = *status.tricks[use.slot];
        const TrickTraits effect = traits(trick.effect);
        if (status.phase == RunPhase::Shop && (effect.edits_cards || effect.target == TrickTarget::Nothing))
            return check_trick(trick, use.card, round_of(status.shop.cards), round.rules(), status);
        if (trick.has_a_price()) return refuse(Reason::NotInShop);
        if (effect.target != TrickTarget::Nothing && status.phase != RunPhase::Table)
            return refuse(Reason::NoHandInPlay);
        return check_trick(trick, use.card, round.state(), round.rules(), status);
    }
};

Verdict Run::check(const Command& command) const {
    return std::visit(Checks{*this}, command);
}

std::vector<Command> Run::legal_commands() const {
    std::vector<Command> commands;
    for (const Move move : round().state().legal_moves(round().rules())) commands.emplace_back(move);
    // Scripts see this order, and may choose by it.
    for (std::size_t offer = 0; offer < status_.shop.shelves[Shelf::Joker].size(); ++offer)
        commands.emplace_back(Buy{offer});
    commands.insert(commands.end(), {Deal{}, Collect{}, Buy{0, Shelf::Lesson}, Reroll{}, NextTable{}, GoEndless{},
                                     Buy{0, Shelf::Trick}, Buy{0, Shelf::Perk}, Buy{0, Shelf::Pack}});
    for (std::size_t prize = 0; prize < status_.shop.prizes.size(); ++prize) commands.emplace_back(Pick{prize});
    commands.emplace_back(SkipPack{});
    const std::size_t cards_held = round().in_play() ? round().active_hand().cards.size() : status_.shop.cards.size();
    for (std::size_t slot = 0; slot < status_.tricks.size(); ++slot) {
        commands.emplace_back(UseTrick{slot});
        for (std::size_t card = 0; card < cards_held; ++card) commands.emplace_back(UseTrick{slot, card});
        commands.emplace_back(SellTrick{slot});
    }
    for (std::size_t slot = 0; slot < status_.jokers.size(); ++slot) {
        commands.emplace_back(Sell{slot});
        for (std::size_t to = 0; to < status_.jokers.size(); ++to) {
            if (to != slot) commands.emplace_back(Reorder{slot, to});
        }
    }
    for (std::size_t card = 0; card < status_.shop.cards.size(); ++card) commands.emplace_back(RemoveCard{card});
    for (const Buy place : status_.shop.offers()) {
        for (std::size_t slot = 0; content_->swaps && place.shelf == Shelf::Joker && slot < status_.jokers.size();
             ++slot)
            commands.emplace_back(Swap{place.offer, slot});
    }
    commands.insert(commands.end(), {NextTable{Door::High}, ChangeBoss{}});
    std::erase_if(commands, [this](const Command& command) { return check(command).refused(); });
    return commands;
}

}  // namespace jokerjack
