#include "jokerjack/text/markup.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "jokerjack/text/language.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::text {
namespace {

constexpr std::array<std::string_view, 7> tone_tags{"/", "chips", "mult", "money", "strong", "faint", "good"};

std::optional<RichText> fill(std::string_view placeholder, const Arguments& arguments, std::string_view language) {
    const std::size_t bar = placeholder.find('|');
    const auto found = std::ranges::find(arguments, placeholder.substr(0, bar), &Argument::name);
    if (found == arguments.end()) return std::nullopt;
    if (bar == std::string_view::npos) return found->value;

    const auto forms = static_cast<std::size_t>(std::ranges::count(placeholder, '|'));
    const std::size_t form = found->count ? plural_form(language, *found->count, forms) : forms - 1;
    for (std::size_t i = 0; i <= form; ++i) placeholder.remove_prefix(placeholder.find('|') + 1);
    return placeholder.substr(0, placeholder.find('|'));
}

}  // namespace

RichText::RichText(std::string text, Tone tone) {
    if (!text.empty()) spans_.push_back({std::move(text), tone});
}

std::string RichText::plain() const {
    std::string text;
    for (const Span& span : spans_) text += span.text;
    return text;
}

RichText RichText::in(Tone tone) const {
    RichText toned;
    for (const Span& span : spans_) toned.append(span.text, span.tone == Tone::Plain ? tone : span.tone);
    return toned;
}

void RichText::append(std::string_view text, Tone tone) {
    if (text.empty()) return;
    // Text that runs from right to left keeps a span to itself, so that it cannot draw its neighbours into its order.
    if (spans_.empty() || spans_.back().tone != tone || runs_right_to_left(spans_.back().text) ||
        runs_right_to_left(text)) {
        spans_.push_back({std::string(text), tone});
    } else {
        spans_.back().text += text;
    }
}

RichText& RichText::operator+=(const RichText& more) {
    for (const Span& span : std::vector(more.spans_)) append(span.text, span.tone);
    return *this;
}

Argument::Argument(std::string_view argument_name, std::int64_t number)
    : Argument(argument_name, write_number(std::to_string(number)), static_cast<double>(number)) {}

RichText parse(std::string_view pattern, const Arguments& arguments, std::string_view language) {
    RichText result;
    Tone tone = Tone::Plain;
    for (;;) {
        const std::size_t open = pattern.find_first_of("[{");
        const bool is_tag = open != std::string_view::npos && pattern[open] == '[';
        const std::size_t close = pattern.find(is_tag ? ']' : '}', open);
        if (close == std::string_view::npos) break;

        result.append(pattern.substr(0, open), tone);
        const std::string_view inside = pattern.substr(open + 1, close - open - 1);
        const auto tag = static_cast<std::size_t>(std::ranges::find(tone_tags, inside) - tone_tags.begin());
        if (is_tag && tag < tone_tags.size()) {
            tone = static_cast<Tone>(tag);
        } else if (const std::optional<RichText> value = is_tag ? std::nullopt : fill(inside, arguments, language)) {
            for (const Span& span : value->spans())
                result.append(span.text, span.tone == Tone::Plain ? tone : span.tone);
        } else {
            result.append(pattern.substr(open, close - open + 1), tone);
        }
        pattern.remove_prefix(close + 1);
    }
    result.append(pattern, tone);
    return result;
}

}  // namespace jokerjack::text
