#pragma once

#include "../parts/play_scene.hpp"
#include "jokerjack/game/background.hpp"
#include "jokerjack/odds/advice.hpp"

namespace jokerjack::scenes {

/// Advice in the shop and in a pack. Once asked for, it follows each step until it is hidden.
class ShopCoach {
public:
    explicit ShopCoach(PlayScene& scene) : scene_(scene) {}

    /// The shop is about to change, so what is on screen must go.
    void outdate() {
        state_ = State::Outdated;
        work_.forget();
    }
    bool update();
    /// Its button, and the line of advice over the shop's sign.
    void compose(Frame& frame);
    /// Tags an offer's picture with what it would do to an average hand.
    void tag(Frame& frame, const Command& take, Rect picture) const;
    /// Adds the same in a sentence, if advice is on screen.
    void explain(const Frame& frame, const Command& take, RichText& tip) const;
    /// To the button's tip, which is all that the keys and the pad can reach.
    void explain(const Frame& frame, const Command& take, Button& spec) const {
        explain(frame, take, spec.why_not.empty() ? spec.tip.body : spec.why_not);
    }

    /// Of clearing its table; empty unless advice is on screen.
    [[nodiscard]] std::optional<double> chance_behind(Door door) const;
    [[nodiscard]] bool is_on() const { return wanted_ && scene_.coach_on(); }
    [[nodiscard]] bool thinking() const { return work_.pending(); }
    [[nodiscard]] std::optional<Command> advised() const {
        return advice() != nullptr ? std::optional(advice()->plan.best) : std::nullopt;
    }

private:
    enum class State : std::uint8_t { Outdated, Asked, Answered };

    [[nodiscard]] const odds::ShopAdvice* advice() const {
        return is_on() && state_ == State::Answered ? work_.answer() : nullptr;
    }
    [[nodiscard]] const odds::OfferAdvice* advice_on(const Command& take) const;
    void compose_line(Frame& frame);

    PlayScene& scene_;
    bool wanted_ = false;
    State state_ = State::Outdated;
    std::optional<RunView> view_;  ///< What was asked about.
    game::Background<odds::ShopAdvice> work_;
};

}  // namespace jokerjack::scenes
