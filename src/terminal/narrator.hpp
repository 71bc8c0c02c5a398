#pragma once

#include <iosfwd>
#include <span>
#include <string>

#include "jokerjack/game/session.hpp"
#include "spoken.hpp"

namespace jokerjack::terminal {

/// Tells a game in whole sentences, with no drawing made of characters, so that it can be read aloud.
class Narrator {
public:
    Narrator(const game::Session& session, std::ostream& out) : session_(session), out_(out) {}

    void introduce();
    /// Call it straight after the command that caused the events, with the rack as it was before.
    void tell(std::span<const Event> events, const Jokers& rack);
    /// Where things stand, and what can be done.
    void prompt();
    /// "help", "deck" and the like, which are no moves.
    static bool is_question(std::string_view word);
    void answer(std::string_view question);

private:
    void tell_round(const Event& event);
    void tell_dealt(const CardDealt& dealt);
    void tell_settled(const HandSettled& settled);
    void tell_run(const Event& event);
    void tell_goods(const Event& event);
    void tell_changes(const Event& event);
    /// Returns how many of the first events were one rise of every ranking, which it has told in a line.
    std::size_t tell_every_lesson(std::span<const Event> events);
    void tell_end(const RunEnded& ended);
    void tell_debrief();
    void tell_new_feats();
    void tell_unlocks();
    void show_setup();
    void show_table();
    void show_hands(const RoundView& round);
    void show_preview(const RunView& view);
    void show_shop(const RunView& view);
    void show_doors(const RunView& view);
    void show_holdings(const RunView& view);
    void show_prizes(const RunView& view);
    void show_tricks();
    void show_perks();
    void show_moves();
    void show_jokers();
    void show_deck();
    void show_dealers();
    void show_favours();
    void show_cards(std::string_view title_key, std::span<const Card> cards);
    void show_rankings();
    void show_rules();
    void show_help();
    [[nodiscard]] std::string about_dealer(const DealerSpec& dealer, const TableRules& rules) const;
    [[nodiscard]] std::string about_favour(const FavourSpec& favour, const RunView& view) const;
    /// With the hand's number before it, once a hand has been split.
    [[nodiscard]] RichText of_hand(std::size_t hand, const RichText& sentence) const;

    [[nodiscard]] game::Wording words() const;
    [[nodiscard]] RichText line(std::string_view key, const text::Arguments& arguments = {}) const;
    /// Prints the sentences as one line, set in by so many steps.
    void say(const Parts& sentences, std::size_t indent = 0);
    /// The name of the joker that the event being told comes from, if any.
    [[nodiscard]] text::Argument actor() const { return {"actor", actor_ != nullptr ? words().name(*actor_) : ""}; }
    [[nodiscard]] text::Argument card(Card named) const { return {"card", spoken(named, words())}; }
    template <class Item>
    [[nodiscard]] text::Argument name(const Item& item) const {
        return {"name", words().name(item)};
    }

    const game::Session& session_;
    std::ostream& out_;
    std::size_t feats_told_ = 0;
    HandRanked scoring_;
    Jokers rack_;  ///< At the event being told.
    const JokerSpec* actor_ = nullptr;
    bool buying_ = false;
    bool using_trick_ = false;
    bool after_step_ = false;  ///< Money that comes with a step of scoring has been told of already.
};

}  // namespace jokerjack::terminal
