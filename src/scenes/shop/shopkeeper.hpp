#pragma once

#include "../parts/character.hpp"

namespace jokerjack::scenes {

/// Brings to life the shopkeeper who is painted in the parlour.
class Shopkeeper {
public:
    explicit Shopkeeper(const Context& context);

    void perform(const Event& event);
    bool update(ui::Tick tick) { return character_.update(tick); }
    /// `room` is where shop/parlour is painted, at its own size.
    void draw(Frame& frame, Rect room) const;

private:
    void react(Expression look, std::string_view cue);

    Character character_;
    std::size_t turn_;      ///< It starts elsewhere on each visit, so that she does not repeat herself.
    bool selling_ = false;  ///< A ware has left its shelf, and an event to come will say what it was.
};

}  // namespace jokerjack::scenes
