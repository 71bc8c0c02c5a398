#pragma once

#include <string>

#include "portrait.hpp"

namespace jokerjack::scenes {

/// Someone with a face and a few things to say. They keep their own time, so they hold up nothing, and they use no
/// chance: their blinks follow a fixed, uneven rhythm.
class Character {
public:
    Character(const Context& context, std::string id) : context_(context), id_(std::move(id)) {}

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] Expression expression() const;

    /// Until they feel otherwise.
    void feel(Expression mood);
    /// For a moment, after which the mood returns.
    void flash(Expression look);
    /// Their line under `line.<id>.<cue>`, if they have one. With more under `<cue>-2` and so on, `turn` picks one.
    void say(std::string_view cue, std::size_t turn = 0);
    void hush() { line_.clear(); }

    /// True only as something changes, so that a blink costs two frames.
    bool update(ui::Tick tick);
    /// The line, if there is one, in a bubble within `room` whose tail points at `mouth`.
    void draw_speech(Frame& frame, Rect room, Vec mouth) const;

private:
    const Context& context_;
    std::string id_;
    Expression mood_ = Expression::Calm;
    Expression look_ = Expression::Calm;
    float look_left_ = 0;
    float until_blink_ = 2;
    std::size_t blinks_ = 0;
    std::string line_;  ///< Its key.
    float line_age_ = 0;
    float bubble_ = 0;  ///< From 0, unseen, to 1.
};

}  // namespace jokerjack::scenes
