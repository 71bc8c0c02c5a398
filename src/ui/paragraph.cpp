#include "paragraph.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jokerjack/text/segments.hpp"

namespace jokerjack::ui {
namespace {

constexpr std::u32string_view pip_signs = U"♠♥♦♣◉↯✕◯◻△☰⧉";
constexpr std::array<std::string_view, pip_signs.size()> pip_pictures{
    "suits/spades",         "suits/hearts",        "suits/diamonds", "suits/clubs",
    "ornaments/chips-sign", "ornaments/mult-sign", "pad/cross",      "pad/circle",
    "pad/square",           "pad/triangle",        "pad/menu",       "pad/view"};
constexpr float pip_width = 0.95F;
constexpr float space_width = 0.27F;

}  // namespace

Paragraph::Paragraph(const text::RichText& content, const TextStyle& style, Fonts& fonts)
    : tracking(style.capitals ? 0.1F : 0) {
    int breaks = 0;
    for (const text::Segment& segment : text::segments_of(content, style.capitals)) {
        if (segment.characters == U"\n") {
            ++breaks;
            continue;
        }
        Piece piece{.tone = segment.tone,
                    .level = segment.level,
                    .may_start_line = segment.may_start_line,
                    .breaks_before = std::exchange(breaks, 0)};
        if (segment.characters == U" ") {
            piece.width = space_width + tracking;
        } else if (const std::size_t suit = pip_signs.find(segment.characters[0]); suit != std::u32string_view::npos) {
            piece.pip = pip_pictures[suit];
            piece.width = pip_width;
        } else {
            const bool stands_out = segment.tone != text::Tone::Plain && segment.tone != text::Tone::Faint;
            piece.word = fonts.shape(segment.characters, stands_out ? Face::Bold : style.face, segment.level % 2 == 1);
            piece.width = piece.word->width + tracking * real(piece.word->glyphs.size());
            incomplete |= piece.word->incomplete;
        }
        pieces.push_back(std::move(piece));
    }
}

Vec Paragraph::wrap(float width) {
    line_widths.assign(1, 0);
    std::size_t first = 0;
    float used = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Piece& piece = pieces[i];
        const bool overflows = used > 0 && piece.may_start_line && used + unbroken_width(i) > width;
        if (const int breaks = std::max(piece.breaks_before, overflows ? 1 : 0); breaks > 0) {
            line_widths.back() = arrange(std::span(pieces).subspan(first, i - first));
            line_widths.resize(line_widths.size() + static_cast<std::size_t>(breaks));
            first = i;
            used = 0;
        }
        piece.line = line_widths.size() - 1;
        if (used > 0 || !piece.is_space()) used += piece.width;
    }
    line_widths.back() = arrange(std::span(pieces).subspan(first));
    return {*std::ranges::max_element(line_widths), line_height * real(line_widths.size())};
}

float Paragraph::unbroken_width(std::size_t first) const {
    float to_last_word = 0;
    float total = 0;
    for (std::size_t i = first; i < pieces.size(); ++i) {
        if (i > first && (pieces[i].may_start_line || pieces[i].breaks_before > 0)) break;
        total += pieces[i].width;
        if (!pieces[i].is_space()) to_last_word = total;
    }
    return to_last_word;
}

float Paragraph::arrange(std::span<Piece> line) {
    while (!line.empty() && line.front().is_space()) line = line.subspan(1);
    while (!line.empty() && line.back().is_space()) line = line.first(line.size() - 1);
    std::vector<std::uint8_t> levels(line.size());
    std::ranges::transform(line, levels.begin(), &Piece::level);
    float x = 0;
    for (const std::int32_t index : text::visual_order(levels)) {
        Piece& piece = line[static_cast<std::size_t>(index)];
        piece.x = std::exchange(x, x + piece.width);
    }
    return x;
}

}  // namespace jokerjack::ui
