#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "jokerjack/text/markup.hpp"

// Where lines may end, and in what order text of both directions is drawn, by Unicode's algorithms.
namespace jokerjack::text {

/// A stretch of text in one tone and one direction, in which no line may end. A space, a line feed and a suit's sign
/// are each a segment to itself.
struct Segment {
    std::u32string characters;
    Tone tone{};
    std::uint8_t level = 0;  ///< How deeply directions nest here. An odd level runs from right to left.
    bool may_start_line = false;
};

/// In the order of reading.
std::vector<Segment> segments_of(const RichText& text, bool in_capitals = false);
/// Given the levels of the segments on one line, their indices from left to right.
std::vector<std::int32_t> visual_order(std::span<const std::uint8_t> levels);

}  // namespace jokerjack::text
