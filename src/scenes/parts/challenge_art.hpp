#pragma once

#include "art.hpp"

namespace jokerjack::scenes {

/// A mod's own picture, or else the challenge's poster, or else its deck. The box is shaped like a card.
void draw_challenge(Frame& frame, const ChallengeSpec& challenge, Rect box);
/// Its rules, one to a line.
RichText listed_challenge_rules(const ChallengeSpec& challenge, const Content& content, const game::Wording& words);
/// Its name, its twist and its rules.
ui::Tip challenge_tip(const ChallengeSpec& challenge, const Content& content, const game::Wording& words);
/// "3 of 20 won"
RichText challenges_standing(const Frame& frame);

}  // namespace jokerjack::scenes
