#pragma once

#include <map>
#include <optional>

#include "../parts/play_scene.hpp"
#include "dealer_seat.hpp"
#include "felt.hpp"
#include "jokerjack/game/background.hpp"
#include "jokerjack/odds/referee.hpp"

namespace jokerjack::scenes {

/// What choosing a card would leave, and what staying would then score on average.
struct CardChoice {
    Aftermath after;
    double average = 0;
};

/// The table: the felt, the moves and the coach. Every game is played on it; what a round is played
/// for, a score or a bet, is left to the two classes that complete it.
class TableScene : public PlayScene {
public:
    explicit TableScene(Context& context);

    [[nodiscard]] std::string_view name() const final { return "table"; }
    void compose(Frame& frame) final;
    [[nodiscard]] bool thinking() const override { return advice_.pending(); }
    [[nodiscard]] bool agrees_with_domain() const override { return felt_.agrees_with(session().round_view()); }
    [[nodiscard]] std::optional<Command> advised() const final {
        if (session().guiding()) return busy() ? std::nullopt : session().guided_command();
        return advice() != nullptr ? std::optional(advice()->command()) : std::nullopt;
    }

protected:
    float perform(const Event& event) override;
    void caught_up() override;
    bool animate(ui::Tick tick) override;
    void before_issuing(const Command& command) override;

    /// What never changes while the player is at this table.
    virtual void paint_backdrop(Frame& frame) = 0;
    [[nodiscard]] virtual std::string backdrop_name() const = 0;
    /// What plays over the felt, under everything else.
    virtual void compose_light(Frame& frame);
    /// The sidebar, and whatever else lies round the cards.
    virtual void compose_surroundings(Frame& frame) = 0;
    /// The middle of the table, unless the coach has it.
    virtual void compose_middle(Frame& frame) = 0;
    /// In place of the moves.
    virtual void compose_between_rounds(Frame& frame) = 0;
    /// Over all the controls.
    virtual void compose_guidance(Frame& /*frame*/) {}

    /// Over everything.
    virtual void compose_curtain(Frame& /*frame*/) {}

    /// The slot of a trick that has been picked up, and waits for its card or for a yes.
    [[nodiscard]] virtual std::optional<std::size_t> aimed_trick() const { return std::nullopt; }
    virtual void stop_aiming() {}

    /// Who advises at a classic table.
    [[nodiscard]] const odds::Referee& referee() const { return referee_; }
    void appoint(odds::Referee referee);

    static void paint_markings(ui::Canvas& canvas);

    [[nodiscard]] DealerSeat& seat() { return seat_; }
    [[nodiscard]] Felt& felt() { return felt_; }
    [[nodiscard]] const Felt& felt() const { return felt_; }
    /// As it stood when the screen last caught up.
    [[nodiscard]] const RoundView& round() const { return round_; }
    [[nodiscard]] bool deciding() const { return !busy() && round_.in_play(); }
    [[nodiscard]] const Hand& hand_in_play() const { return round_.hands[round_.active]; }
    /// The card that undoes a bust and leaves the best score, with this trick or else by being given up.
    [[nodiscard]] std::optional<std::size_t> saving_card(std::optional<std::size_t> trick) const;
    /// The hand is bust, and as it is it clears the table or scores more than giving up any card would.
    [[nodiscard]] bool bust_pays() const { return bust_pays_; }

private:
    void compose_decks(Frame& frame);

    // table_moves.cpp
    void compose_moves(Frame& frame);
    [[nodiscard]] Button move_button(const Frame& frame, Action action);

    // table_cards.cpp
    /// Empty if the card cannot be chosen.
    [[nodiscard]] std::optional<Total> total_after_choosing(std::size_t card, std::optional<std::size_t> trick) const;
    /// In a run, and for a card that can be chosen. It is worked out once for each position.
    [[nodiscard]] const CardChoice& aftermath_of(std::size_t card, std::optional<std::size_t> trick) const;
    [[nodiscard]] bool weigh_bust() const;
    /// The one that starts out chosen, and so the one that Enter acts on.
    [[nodiscard]] std::optional<std::size_t> offered_card(std::optional<std::size_t> trick) const;
    void compose_card(Frame& frame, std::size_t position);
    void compose_card_choice(Frame& frame);
    /// In place of the moves.
    void compose_aim(Frame& frame, std::size_t trick);

    // table_coach.cpp
    void ask_coach();
    /// The card to give up, or to use the trick on.
    [[nodiscard]] std::optional<std::size_t> advised_card() const;
    void compose_coach(Frame& frame);
    void compose_advice(Frame& frame, const odds::Advice& advice);
    [[nodiscard]] const odds::Advice* advice() const {
        return advice_shown_ && coach_on() ? advice_.answer() : nullptr;
    }

    RoundView round_;
    Felt felt_;
    DealerSeat seat_{context()};
    std::optional<std::size_t> chosen_card_;
    std::optional<std::size_t> hovered_card_;
    std::optional<std::size_t> last_aimed_;
    mutable std::map<std::pair<std::size_t, std::optional<std::size_t>>, CardChoice> aftermaths_;
    odds::Referee referee_;
    game::Background<odds::Advice> advice_;
    std::optional<RunView> advised_view_;  ///< What was asked about, in a run.
    bool advice_shown_ = false;
    bool advice_goes_on_ = false;  ///< Its trick or order has been followed, and the move is still to come.
    bool bust_pays_ = false;
    bool was_moving_ = false;
};

}  // namespace jokerjack::scenes
