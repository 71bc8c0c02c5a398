#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "jokerjack/ui/canvas.hpp"

namespace jokerjack::ui {

/// Text shaped into words and broken into lines. All lengths are in ems, so that trying another size
/// only breaks the lines again.
class Paragraph {
public:
    static constexpr float line_height = 1.25F;

    /// A word, a part of one in one tone, a suit's pip or a space.
    struct Piece {
        std::shared_ptr<const ShapedWord> word;
        std::string_view pip;
        text::Tone tone{};
        std::uint8_t level = 0;  ///< As in text::Segment.
        bool may_start_line = false;
        int breaks_before = 0;
        float width = 0;
        float x = 0;
        std::size_t line = 0;

        [[nodiscard]] bool is_space() const { return !word && pip.empty(); }
    };

    Paragraph(const text::RichText& content, const TextStyle& style, Fonts& fonts);

    /// Returns the width of the widest line and the height of them all.
    Vec wrap(float width);

    std::vector<Piece> pieces;
    std::vector<float> line_widths;
    float tracking = 0;  ///< Extra space after each glyph.
    bool incomplete = false;

private:
    /// The width from this piece to the next place where a line may end, without the spaces there.
    [[nodiscard]] float unbroken_width(std::size_t first) const;
    /// Places the pieces of one line from left to right, and returns its width.
    static float arrange(std::span<Piece> line);
};

}  // namespace jokerjack::ui
