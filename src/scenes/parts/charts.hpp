#pragma once

#include <functional>
#include <span>
#include <vector>

#include "widgets.hpp"

namespace jokerjack::scenes {

struct ChartLine {
    std::vector<double> values;
    Colour colour;
};

/// The scale always takes in 0. `label` words a value for the axis.
void line_chart(Frame& frame, Rect box, std::span<const ChartLine> lines,
                const std::function<std::string(double)>& label);
/// A bar for each table's score against a mark for its target, on a scale of powers of ten.
void score_chart(Frame& frame, Rect box, std::span<const TableRecord> tables);

}  // namespace jokerjack::scenes
