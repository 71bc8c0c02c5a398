// Which commands a run allows, and why not.

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {

template <class Spec>
Verdict Run::check_purchase(const Spec* offer) const {
    if (const Verdict refusal = check_counter()) return refusal;
    if (offer == nullptr) return refuse(Reason::NothingOnOffer);
    if constexpr (std::is_constructible_v<Prize, const Spec*>) {
        if (const Verdict refusal = check_room_for(offer)) return refusal;
    }
    return check_cost(asking_price(offer->price, round_.rules()));
}

Verdict Run::check(const Command& command) const {
    const Shop& shop = status_.shop;
    return std::visit(Overloaded{
                          [&](Move move) { return check_move(move); },
                          [&](Deal) { return check_deal(); },
                          [&](Collect) { return check_phase(RunPhase::CashOut); },
                          [&](Buy offer) { return check_buy(offer); },
                          [&](Learn) { return check_learn(); },
                          [&](Reroll) { return check_cost(reroll_cost(shop, round_.rules())); },
                          [&](BuyTrick) { return check_purchase(shop.trick); },
                          [&](BuyPerk) { return check_purchase(shop.perk); },
                          [&](OpenPack) { return check_purchase(shop.pack); },
                          [&](Pick pick) { return check_pick(pick.prize); },
                          [&](SkipPack) { return check_pick(std::nullopt); },
                          [&](UseTrick use) { return check_trick(use); },
                          [&](SellTrick sale) { return check_trick_slot(sale.slot); },
                          [&](Sell sale) { return check_sell(sale); },
                          [&](Reorder order) { return check_reorder(order); },
                          [&](NextTable) { return check_counter(); },
                          [&](GoEndless) { return check_phase(RunPhase::Won); },
                          [](const auto&) { return refuse(Reason::NotAtThisTable); },
                      },
                      command);
}

Verdict Run::check_phase(RunPhase needed) const {
    if (status_.phase == needed) return {};
    if (status_.is_over()) return refuse(Reason::RunOver);
    if (needed == RunPhase::Shop) return refuse(Reason::NotInShop);
    return refuse(needed == RunPhase::Table ? Reason::NoHandInPlay : Reason::NotNow);
}

Verdict Run::check_move(Move move) const {
    if (const Verdict refusal = check_phase(RunPhase::Table)) return refusal;
    if (const Verdict refusal = round_.check(move)) return refusal;
    return hands_spent_on(move.action, round_.rules()) > hands_left() ? refuse(Reason::NoSpareHand) : Verdict{};
}

Verdict Run::check_deal() const {
    if (const Verdict refusal = check_phase(RunPhase::Table)) return refusal;
    return round_.in_play() ? refuse(Reason::HandInPlay) : Verdict{};
}

Verdict Run::check_counter() const {
    if (const Verdict refusal = check_phase(RunPhase::Shop)) return refusal;
    return status_.shop.prizes.empty() ? Verdict{} : refuse(Reason::PackIsOpen);
}

Verdict Run::check_cost(Dollars cost) const {
    if (const Verdict refusal = check_counter()) return refusal;
    return cost > status_.money ? refuse(Reason::NotEnoughMoney, cost.value) : Verdict{};
}

Verdict Run::check_room_for(const Prize& prize) const {
    const TableRules& rules = round_.rules();
    if (std::holds_alternative<const JokerSpec*>(prize) && std::ssize(status_.jokers) >= rules.joker_slots) {
        return refuse(Reason::NoFreeSlot, rules.joker_slots);
    }
    if (std::holds_alternative<const TrickSpec*>(prize) && std::ssize(status_.tricks) >= rules.trick_slots) {
        return refuse(Reason::NoFreeTrickSlot, rules.trick_slots);
    }
    return std::holds_alternative<Card>(prize) ? check_deck_room(1) : Verdict{};
}

Verdict Run::check_buy(Buy buy) const {
    return check_purchase(buy.offer < status_.shop.offers.size() ? status_.shop.offers[buy.offer] : nullptr);
}

Verdict Run::check_learn() const {
    if (const Verdict refusal = check_counter()) return refusal;
    if (!status_.shop.lesson) return refuse(Reason::NothingOnOffer);
    return check_cost(asking_price(content_->economy.lesson_price, round_.rules()));
}

Verdict Run::check_pick(std::optional<std::size_t> prize) const {
    if (const Verdict refusal = check_phase(RunPhase::Shop)) return refusal;
    const Prizes& prizes = status_.shop.prizes;
    if (prizes.empty()) return refuse(Reason::NoPackOpen);
    if (!prize) return {};
    return *prize < prizes.size() ? check_room_for(prizes[*prize]) : refuse(Reason::NothingOnOffer);
}

Verdict Run::check_slot(std::size_t slot) const {
    if (status_.is_over()) return refuse(Reason::RunOver);
    return slot < status_.jokers.size() ? Verdict{} : refuse(Reason::NoSuchJoker, std::ssize(status_.jokers));
}

// Between hands, a change of jokers that took away the last hand would lose the run on the spot.
Verdict Run::check_hand_remains(const Jokers& jokers) const {
    if (check_deal() || rules_with(jokers).hands > hands_spent_) return {};
    return refuse(Reason::LastHandNeeded);
}

Verdict Run::check_sell(Sell sell) const {
    if (const Verdict refusal = check_slot(sell.slot)) return refusal;
    Jokers kept = status_.jokers;
    kept.take(sell.slot);
    return check_hand_remains(kept);
}

Verdict Run::check_reorder(Reorder reorder) const {
    if (const Verdict refusal = check_slot(std::max(reorder.from, reorder.to))) return refusal;
    Jokers moved = status_.jokers;
    moved.insert(reorder.to, moved.take(reorder.from));
    return check_hand_remains(moved);
}

std::vector<Command> Run::legal_commands() const {
    std::vector<Command> commands;
    for (const Move move : round_.candidate_moves()) commands.emplace_back(move);
    for (std::size_t offer = 0; offer < status_.shop.offers.size(); ++offer) commands.emplace_back(Buy{offer});
    commands.insert(commands.end(), {Deal{}, Collect{}, Learn{}, Reroll{}, NextTable{}, GoEndless{}, BuyTrick{},
                                     BuyPerk{}, OpenPack{}});
    for (std::size_t prize = 0; prize < status_.shop.prizes.size(); ++prize) commands.emplace_back(Pick{prize});
    commands.emplace_back(SkipPack{});
    const std::size_t cards_held = round_.in_play() ? round_.active_hand().cards.size() : 0;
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
    std::erase_if(commands, [this](const Command& command) { return check(command).has_value(); });
    return commands;
}

}  // namespace jokerjack
