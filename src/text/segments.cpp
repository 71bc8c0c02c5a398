#include "jokerjack/text/segments.hpp"

#include <unicode/brkiter.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>

#include <memory>

#include "icu.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::text {
namespace {

/// Longer than any word of ours: a path or a seed may break after this many characters.
constexpr std::size_t longest_unbroken = 22;
constexpr std::int32_t longest_figure = 11;
constexpr char16_t begin_isolate = 0x2068;
constexpr char16_t end_isolate = 0x2069;

/// The spans as one string, with what each of its code units came from.
struct Flattened {
    struct Origin {
        Tone tone{};
        bool inside_figure = false;  ///< "+8 mult" is one figure, and no line may end within it.
    };

    icu::UnicodeString text;
    std::vector<Origin> origins;
};

Flattened flatten(const RichText& text, bool in_capitals) {
    Flattened flat;
    for (const Span& span : text.spans()) {
        icu::UnicodeString part = to_icu(span.text);
        if (in_capitals) part.toUpper(icu::Locale::getRoot());
        if (runs_right_to_left(span.text)) part.insert(0, begin_isolate).append(end_isolate);
        const bool is_quantity = span.tone == Tone::Chips || span.tone == Tone::Mult || span.tone == Tone::Money;
        flat.text += part;
        flat.origins.push_back({span.tone});
        flat.origins.resize(static_cast<std::size_t>(flat.text.length()),
                            {span.tone, is_quantity && part.length() <= longest_figure});
    }
    return flat;
}

bool stands_alone(char32_t character) {
    return std::u32string_view(U" \n♠♥♦♣◉↯✕◯◻△☰⧉").find(character) != std::u32string_view::npos;
}

bool is_hangul(UChar32 character) {
    return u_getIntPropertyValue(character, UCHAR_HANGUL_SYLLABLE_TYPE) != U_HST_NOT_APPLICABLE;
}

/// Unicode lets Korean break between any two syllables, but it reads better with its words kept whole.
bool splits_korean_word(UChar32 before, UChar32 after) {
    return before != ' ' && (is_hangul(before) || is_hangul(after));
}

icu::BreakIterator& line_breaks(const icu::UnicodeString& text) {
    Status status;
    thread_local const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createLineInstance(icu::Locale::getRoot(), status));
    status.assertSuccess();
    breaks->setText(text);
    return *breaks;
}

}  // namespace

std::vector<Segment> segments_of(const RichText& text, bool in_capitals) {
    const Flattened flat = flatten(text, in_capitals);
    Status status;
    const icu::LocalUBiDiPointer directions(ubidi_open());
    ubidi_setPara(directions.getAlias(), flat.text.getBuffer(), flat.text.length(), UBIDI_LTR, nullptr, status);
    status.assertSuccess();
    icu::BreakIterator& breaks = line_breaks(flat.text);

    std::vector<Segment> segments;
    bool may_break = false;
    std::size_t unbroken = 0;
    for (std::int32_t at = 0, next_break = breaks.next(); at < flat.text.length(); at = flat.text.moveIndex32(at, 1)) {
        const UChar32 code = flat.text.char32At(at);
        const auto [tone, inside_figure] = flat.origins[static_cast<std::size_t>(at)];
        if (at == next_break) {
            may_break = may_break || (!inside_figure && !splits_korean_word(flat.text.char32At(at - 1), code));
            next_break = breaks.next();
        }
        if (code == begin_isolate || code == end_isolate) continue;
        const bool is_overlong = unbroken >= longest_unbroken && (U_GET_GC_MASK(code) & U_GC_M_MASK) == 0;
        may_break = code != ' ' && (may_break || is_overlong);
        unbroken = may_break ? 1 : unbroken + 1;

        const auto character = static_cast<char32_t>(code);
        const UBiDiLevel level = ubidi_getLevelAt(directions.getAlias(), at);
        const bool continues = !segments.empty() && !may_break && segments.back().tone == tone &&
                               segments.back().level == level && !stands_alone(character) &&
                               !stands_alone(segments.back().characters[0]);
        if (!continues) segments.push_back({{}, tone, level, may_break});
        segments.back().characters += character;
        may_break = false;
    }
    return segments;
}

std::vector<std::int32_t> visual_order(std::span<const std::uint8_t> levels) {
    std::vector<std::int32_t> order(levels.size());
    ubidi_reorderVisual(levels.data(), static_cast<std::int32_t>(levels.size()), order.data());
    return order;
}

}  // namespace jokerjack::text
