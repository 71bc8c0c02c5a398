#pragma once

#include <memory>
#include <vector>

#include "jokerjack/domain/round/round.hpp"
#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack {

/// A Joker Run, from its first table to its end. It is a value: copy it to try something out.
class Run {
public:
    /// Starts at the first table, waiting for a Deal. The content must have the setup's deck and stake.
    Run(std::shared_ptr<const Content> content, const TableRules& rules, const Seed& seed, const Jokers& jokers = {},
        const RunSetup& setup = {});

    [[nodiscard]] Verdict check(const Command& command) const;
    Verdict apply(const Command& command, EventSink events = {});
    [[nodiscard]] std::vector<Command> legal_commands() const;
    [[nodiscard]] RunView view() const;

    [[nodiscard]] const RunStatus& status() const { return status_; }
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] int hands_left() const { return std::max(0, round_.rules().hands - hands_spent_); }
    /// See Deck::stack. It lasts until the table ends.
    std::optional<CardPattern> stack(Side side, std::span<const CardPattern> order) {
        return round_.stack(side, order);
    }

    /// See Round::is_sound.
    [[nodiscard]] bool is_sound() const;

    bool operator==(const Run&) const = default;

private:
    friend struct Snapshot;

    // run_checks.cpp
    [[nodiscard]] Verdict check_phase(RunPhase needed) const;
    [[nodiscard]] Verdict check_move(Move move) const;
    [[nodiscard]] Verdict check_deal() const;
    [[nodiscard]] Verdict check_counter() const;
    [[nodiscard]] Verdict check_cost(Dollars cost) const;
    template <class Spec>
    [[nodiscard]] Verdict check_purchase(const Spec* offer) const;
    [[nodiscard]] Verdict check_room_for(const Prize& prize) const;
    [[nodiscard]] Verdict check_buy(Buy buy) const;
    [[nodiscard]] Verdict check_learn() const;
    [[nodiscard]] Verdict check_pick(std::optional<std::size_t> prize) const;
    [[nodiscard]] Verdict check_slot(std::size_t slot) const;
    [[nodiscard]] Verdict check_hand_remains(const Jokers& jokers) const;
    [[nodiscard]] Verdict check_sell(Sell sell) const;
    [[nodiscard]] Verdict check_reorder(Reorder reorder) const;

    // run_table.cpp

    void choose_boss();
    void set_table();
    void deal(EventSink events);
    void play(Move move, EventSink events);
    void announce_allowance(EventSink events) const;
    void grant(Allowance more);
    void score_round(EventSink events);
    void clear_table(EventSink events);

    // run_shop.cpp
    [[nodiscard]] const PerkSpec* perk_of_the_ante() const;
    [[nodiscard]] Customer customer() const;
    void collect(EventSink events);
    void restock(EventSink events);
    void pay_for(Dollars list_price, EventSink events);
    void buy(Buy buy, EventSink events);
    void buy_lesson(EventSink events);
    void buy_trick(EventSink events);
    void buy_perk(EventSink events);
    void gain(const JokerSpec* joker, std::optional<std::size_t> offer, EventSink events);
    void gain(const TrickSpec* trick, EventSink events);
    void learn(Ranking ranking, int levels, EventSink events);
    void reroll(EventSink events);
    void open_pack(EventSink events);
    void close_pack(std::optional<std::size_t> picked, EventSink events);

    // run_tricks.cpp
    [[nodiscard]] Verdict check_trick_slot(std::size_t slot) const;
    [[nodiscard]] Verdict check_deck_room(std::size_t cards) const;
    [[nodiscard]] Verdict check_trick(UseTrick use) const;
    [[nodiscard]] Verdict check_trick_on(const TrickSpec& trick, std::size_t card) const;
    /// Makes a card like this one part of the player's deck, under an id of its own.
    Card enrol(Card card);
    void change_hand(const TrickSpec& trick, std::size_t chosen, EventSink events);
    void use_trick(UseTrick use, EventSink events);
    void sell_trick(SellTrick sale, EventSink events);

    // run.cpp
    [[nodiscard]] TableRules house_rules() const;
    [[nodiscard]] TableRules rules_with(const Jokers& jokers) const;
    [[nodiscard]] ScoringContext context() const;
    void trigger(Trigger trigger, EventSink events);
    void add_money(Dollars amount, EventSink events);
    void sell(Sell sell, EventSink events);
    void reorder(Reorder reorder, EventSink events);
    void refresh_rules(EventSink events);
    /// Lets the round act on new rules or changed cards, which may end it.
    void play_on(EventSink events);

    [[nodiscard]] bool deck_is_sound() const;

    std::shared_ptr<const Content> content_;
    TableRules base_rules_;
    RunStatus status_;
    std::vector<Card> player_cards_;
    Round round_;
    int hands_spent_ = 0;  ///< Less those granted, so it may be negative.
    int last_perk_ante_ = 0;
    std::vector<const BossSpec*> bosses_met_;
    Random shop_random_;
    Random boss_random_;
};

}  // namespace jokerjack
