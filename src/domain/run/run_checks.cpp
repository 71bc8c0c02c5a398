// Which commands a run allows, and why not.

#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {

Verdict Run::check(const Command& command) const {
    const Shop& shop = status_.shop;
    return std::visit(
        Overloaded{
            [&](Move move) { return check_move(move); },
            [&](Deal) { return check_deal(); },
            [&](Collect) { return check_phase(RunPhase::CashOut); },
            [&](Buy offer) { return check_buy(offer); },
            [&](Learn) { return check_purchase(shop.lesson.has_value(), content_->economy.lesson_price); },
            [&](Reroll) { return check_purchase(true, shop.reroll_price); },
            [&](Sell sale) { return check_sell(sale); },
            [&](Reorder order) { return check_reorder(order); },
            [&](NextTable) { return check_phase(RunPhase::Shop); },
            [&](GoEndless) { return check_phase(RunPhase::Won); },
            [](const auto&) { return refuse(Reason::NotAtThisTable); },
        },
        command);
}

Verdict Run::check_phase(RunPhase needed) const {
    if (status_.phase == needed) return {};
    if (status_.phase == RunPhase::Won || status_.phase == RunPhase::Lost) return refuse(Reason::RunOver);
    if (needed == RunPhase::Shop) return refuse(Reason::NotInShop);
    return refuse(needed == RunPhase::Table ? Reason::NoHandInPlay : Reason::NotNow);
}

Verdict Run::check_move(Move move) const {
    if (const Verdict refusal = check_phase(RunPhase::Table)) return refusal;
    if (const Verdict refusal = round_.check(move)) return refusal;
    const bool spends_a_hand = move.action == Action::Double || move.action == Action::Split;
    return spends_a_hand && hands_left() == 0 ? refuse(Reason::NoSpareHand) : Verdict{};
}

Verdict Run::check_deal() const {
    if (const Verdict refusal = check_phase(RunPhase::Table)) return refusal;
    return round_.in_play() ? refuse(Reason::HandInPlay) : Verdict{};
}

Verdict Run::check_purchase(bool on_offer, Dollars price) const {
    if (const Verdict refusal = check_phase(RunPhase::Shop)) return refusal;
    if (!on_offer) return refuse(Reason::NothingOnOffer);
    return price > status_.money ? refuse(Reason::NotEnoughMoney, price.value) : Verdict{};
}

Verdict Run::check_buy(Buy buy) const {
    const JokerSpec* joker = buy.offer < status_.shop.offers.size() ? status_.shop.offers[buy.offer] : nullptr;
    if (joker == nullptr) return check_purchase(false, {});
    const int slots = round_.rules().joker_slots;
    if (std::ssize(status_.jokers) >= slots) return refuse(Reason::NoFreeSlot, slots);
    return check_purchase(true, joker->price);
}

Verdict Run::check_slot(std::size_t slot) const {
    if (status_.phase == RunPhase::Won || status_.phase == RunPhase::Lost) return refuse(Reason::RunOver);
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
    commands.insert(commands.end(), {Deal{}, Collect{}, Learn{}, Reroll{}, NextTable{}, GoEndless{}});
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
