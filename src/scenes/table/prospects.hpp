#pragma once

#include "../parts/widgets.hpp"
#include "jokerjack/domain/run/forecast.hpp"

// The preview's rows: what the hand in play would score with each outcome. `needed` would clear the table.
namespace jokerjack::scenes {

/// Whether any score needs a second line, for what it assumes or for falling only just short.
bool has_notes(const game::Wording& words, const Forecast& forecast, Points needed);
/// From the first row downwards. It must be tall enough for the notes.
void compose_prospects(Frame& frame, Rect row, const Forecast& forecast, const RunView& view, Points needed);

}  // namespace jokerjack::scenes
