#pragma once

#include <optional>
#include <span>

#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/odds/strategy.hpp"
#include "widgets.hpp"

namespace jokerjack::scenes {

enum class ChartMedium : std::uint8_t { Screen, Paper };

/// Some of the sheet's grids side by side, with its legend and note below them.
void draw_chart(ui::Canvas& canvas, const game::ChartSheet& sheet, std::span<const game::ChartGrid> grids, Rect area,
                ChartMedium medium, const std::optional<odds::ChartPlace>& marked = std::nullopt);

}  // namespace jokerjack::scenes
