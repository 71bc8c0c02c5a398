#pragma once

#include "jokerjack/scenes/scene.hpp"

// A game in words, for the ear. Both use only the views and events that the screen has.
namespace jokerjack::scenes {

/// What has just been shown. Empty for an event that the state tells of as well.
text::RichText comment_on(const Event& event, const game::PublicSession& session);

/// These put where things stand into the frame's transcript, a line for each thing, so that only what has changed
/// is read again.
void tell_table(Frame& frame);
void tell_shop(Frame& frame);
/// Names the button at `box` after the ware that it takes.
void tell_ware(Frame& frame, const Ware& ware, const RunView& view, ui::Rect box);

}  // namespace jokerjack::scenes
