#pragma once

#include <string>

#include "jokerjack/domain/run/errands.hpp"
#include "jokerjack/domain/run/run.hpp"

namespace jokerjack {

/// What each command does to a run. It has a call for each, so a new one does not compile until it is handled.
struct Run::Actions {
    Run& run;
    EventSink events;
    RunStatus& status = run.status_;
    Table& table = run.table_;
    const Content& content = *run.content_;
    std::size_t errands_done = 0;

    // run_actions.cpp
    void operator()(Deal deal);
    void operator()(Move move);
    void operator()(PlaceBet /*refused*/) {}
    void operator()(NewBankroll /*refused*/) {}
    void operator()(GoEndless endless);
    void operator()(NextTable next);
    void operator()(Sell sale);
    void operator()(Reorder order);
    void operator()(UseTrick use);
    void operator()(SellTrick sale);
    void finish_round();
    void lose();
    void refresh_rules();
    void set_off(Trigger trigger, std::optional<Card> card = {});
    void learn(Ranking ranking, int levels);

    // run_collecting.cpp
    void operator()(Collect collect);
    void wear_jokers();
    void open_shop();
    void grant(const FavourSpec& favour);

    // run_shopping.cpp
    void operator()(ChangeBoss change);
    void operator()(Reroll reroll);
    void operator()(Buy place);
    void operator()(Swap swap);
    void operator()(RemoveCard removal);
    void operator()(Pick pick);
    void operator()(SkipPack skip);
    void use_in_shop(const TrickSpec& trick, std::optional<std::size_t> card);
    void gain(const Ware& ware, Dollars paid);
    void restock();
    /// The deck or the house rules have changed, and with them the table to come.
    void reset_table();
    /// Each visit has streams of its own, so rerolling here does not change what a later shop opens with.
    [[nodiscard]] Random stream_for(const std::string& purpose) const;
    [[nodiscard]] Customer customer() const;

    // run_errands.cpp
    void run_errands();
    void run_errand(const Errand& errand);
    void follow(const CardEdit& edit, const JokerSpec* by);
};

}  // namespace jokerjack
