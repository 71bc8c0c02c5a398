#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "jokerjack/ui/canvas.hpp"

namespace jokerjack::ui {

/// Text shaped into words and broken into lines. All lengths are in ems, so that trying another size
/// only breaks the lines again.
class Paragraph {
public:
    static constexpr float line_height = 1.25F;

    /// A word, a part of one in one tone, or a suit's pip.
    struct Piece {
        std::shared_ptr<const ShapedWord> word;
        std::string_view pip;
        text::Tone tone{};
        float width = 0;
        float space_before = 0;  ///< A line may break only where this is not 0.
        int breaks_before = 0;
        float x = 0;
        std::size_t line = 0;
    };

    Paragraph(const text::RichText& content, const TextStyle& style, Fonts& fonts);

    /// Returns the width of the widest line and the height of them all.
    Vec wrap(float width);

    std::vector<Piece> pieces;
    std::vector<float> line_widths;
    float tracking = 0;  ///< Extra space after each glyph.
    bool incomplete = false;

private:
    void add(Piece piece);
    void mirror_right_to_left_runs();

    float pending_space_ = 0;
    int pending_breaks_ = 0;
};

}  // namespace jokerjack::ui
