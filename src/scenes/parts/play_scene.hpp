#pragma once

#include <deque>
#include <optional>

#include "../screens.hpp"
#include "effects.hpp"
#include "widgets.hpp"

namespace jokerjack::scenes {

/// A scene in which a game is played. The domain answers a command at once with events; they are
/// shown here a beat at a time, and only they advance what is on screen. So no result shows early,
/// and hurrying cannot change one.
class PlayScene : public Scene {
public:
    using Scene::Scene;

    bool update(ui::Tick tick) final;
    [[nodiscard]] bool busy() const final { return busy_; }
    void hurry() final { hurried_ = busy_; }
    /// The events still to be shown, from the one that is being performed.
    [[nodiscard]] const std::deque<Event>& upcoming() const { return waiting_; }

    virtual void issue(const Command& command);
    /// Makes the button send this command, or say why it cannot.
    [[nodiscard]] virtual Button sending(const Command& command, Button spec);
    /// What the advice on screen, or the guided table, says to do.
    [[nodiscard]] virtual std::optional<Command> advised() const = 0;
    /// The same, if it is a command of this kind.
    template <class Kind>
    [[nodiscard]] std::optional<Kind> advised_to() const {
        const std::optional<Command> command = advised();
        const Kind* wanted = command ? std::get_if<Kind>(&*command) : nullptr;
        return wanted != nullptr ? std::optional(*wanted) : std::nullopt;
    }
    /// A step on the racks takes several presses, so its advice has a button at the end of its room. Returns the rest.
    Rect compose_follow_button(Frame& frame, Rect room);
    [[nodiscard]] bool coach_on() const { return session().settings().coach != storage::CoachLevel::Off; }
    [[nodiscard]] Effects& effects() { return effects_; }
    using Scene::context;

protected:
    /// Shows one event, and returns the seconds to wait before the next.
    virtual float perform(const Event& event) = 0;
    /// The screen has caught up with the domain.
    virtual void caught_up() = 0;
    /// True while anything moves.
    virtual bool animate(ui::Tick tick) = 0;
    virtual void before_issuing(const Command& /*command*/) {}

    virtual void go_to_main_menu() { context().scenes.switch_to(menu_scene(context())); }
    /// Puts off the next event, or the catching up. Input hurries this as it does any beat.
    void hold(float seconds) { wait_ += seconds; }
    /// Moves to the scene that the game has gone on to.
    void leave();
    /// The rankings or the chart, the deck, the rules and the menu: each one click away.
    void compose_toolbar(Frame& frame);

private:
    bool play_back(float seconds);

    std::deque<Event> waiting_;
    float wait_ = 0;
    bool busy_ = true;  ///< A new scene has yet to catch up.
    bool hurried_ = false;
    float until_next_replayed_move_ = 0;
    bool replay_paused_ = false;
    Effects effects_;
};

}  // namespace jokerjack::scenes
