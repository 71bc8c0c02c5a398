#include "paragraph.hpp"

#include <array>
#include <utility>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::ui {
namespace {

constexpr std::u32string_view pip_signs = U"♠♥♦♣";
constexpr std::array<std::string_view, 4> pip_pictures{"suits/spades", "suits/hearts", "suits/diamonds", "suits/clubs"};
constexpr float pip_width = 0.95F;
constexpr float space_width = 0.27F;
/// Longer than any word of ours: a path or a seed may break after this many characters.
constexpr std::size_t longest_unbroken = 22;
constexpr std::size_t longest_figure = 11;
constexpr float hairline = 1e-4F;

}  // namespace

Paragraph::Paragraph(const text::RichText& content, const TextStyle& style, Fonts& fonts)
    : tracking(style.capitals ? 0.1F : 0) {
    for (const text::Span& span : content.spans()) {
        std::u32string characters = text::decode(span.text);
        for (char32_t& character : characters) {
            if (style.capitals && character >= U'a' && character <= U'z') character -= U'a' - U'A';
        }
        const bool stands_out = span.tone != text::Tone::Plain && span.tone != text::Tone::Faint;
        const Face face = stands_out ? Face::Bold : style.face;

        for (std::u32string_view rest = characters; !rest.empty();) {
            const std::size_t length = std::min({rest.find_first_of(U" \n♠♥♦♣"), rest.size(), longest_unbroken});
            if (length > 0) {
                auto word = fonts.shape(rest.substr(0, length), face);
                incomplete |= word->incomplete;
                const float width = word->width + tracking * real(word->glyphs.size());
                add({.word = std::move(word), .tone = span.tone, .width = width});
                if (length == longest_unbroken) pending_space_ = hairline;
            } else if (rest[0] == U' ') {
                // "+8 mult" is one figure, and no line may end within it.
                const bool is_figure = span.tone == text::Tone::Chips || span.tone == text::Tone::Mult;
                if (is_figure && characters.size() <= longest_figure && !pieces.empty()) {
                    pieces.back().width += space_width + tracking;
                } else {
                    pending_space_ += space_width + tracking;
                }
            } else if (rest[0] == U'\n') {
                ++pending_breaks_;
            } else {
                add({.pip = pip_pictures[pip_signs.find(rest[0])], .tone = span.tone, .width = pip_width});
            }
            rest.remove_prefix(std::max<std::size_t>(length, 1));
        }
    }
}

void Paragraph::add(Piece piece) {
    piece.space_before = std::exchange(pending_space_, 0.F);
    piece.breaks_before = std::exchange(pending_breaks_, 0);
    pieces.push_back(std::move(piece));
}

Vec Paragraph::wrap(float width) {
    line_widths.assign(1, 0);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Piece& piece = pieces[i];
        line_widths.resize(line_widths.size() + static_cast<std::size_t>(piece.breaks_before));
        float unbroken = piece.width;
        for (std::size_t next = i + 1; next < pieces.size(); ++next) {
            if (pieces[next].space_before > 0 || pieces[next].breaks_before > 0) break;
            unbroken += pieces[next].width;
        }
        const float used = line_widths.back();
        if (used > 0 && piece.space_before > 0 && used + piece.space_before + unbroken > width)
            line_widths.push_back(0);
        piece.x = line_widths.back() > 0 ? line_widths.back() + piece.space_before : 0;
        piece.line = line_widths.size() - 1;
        line_widths.back() = piece.x + piece.width;
    }
    mirror_right_to_left_runs();
    return {*std::ranges::max_element(line_widths), line_height * real(line_widths.size())};
}

void Paragraph::mirror_right_to_left_runs() {
    const auto runs_leftwards = [this](std::size_t i) { return pieces[i].word && pieces[i].word->right_to_left; };
    for (std::size_t first = 0; first < pieces.size();) {
        std::size_t end = first + 1;
        while (end < pieces.size() && runs_leftwards(first) && runs_leftwards(end) &&
               pieces[end].line == pieces[first].line)
            ++end;
        const float both_edges = pieces[first].x + pieces[end - 1].x + pieces[end - 1].width;
        for (; first < end; ++first) pieces[first].x = both_edges - pieces[first].x - pieces[first].width;
    }
}

}  // namespace jokerjack::ui
