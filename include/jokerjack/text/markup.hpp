#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jokerjack::text {

/// What a stretch of text means, which decides its colour.
enum class Tone : std::uint8_t { Plain, Chips, Mult, Money, Strong, Faint, Good };

/// The window draws these as the signs of chips and of mult, so that colour is never the only clue.
inline constexpr std::string_view chips_sign = "◉";
inline constexpr std::string_view mult_sign = "↯";

struct Span {
    std::string text;
    Tone tone{};

    bool operator==(const Span&) const = default;
};

/// Text with tones. A plain string converts to it as it is, and only `parse` reads tags, so what a
/// player typed can never be taken for markup.
class RichText {
public:
    RichText() = default;
    RichText(std::string text, Tone tone = Tone::Plain);
    RichText(std::string_view text) : RichText(std::string(text)) {}
    RichText(const char* text) : RichText(std::string(text)) {}

    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] bool empty() const { return spans_.empty(); }
    [[nodiscard]] std::string plain() const;
    /// The same text, with its plain parts in this tone.
    [[nodiscard]] RichText in(Tone tone) const;

    void append(std::string_view text, Tone tone);
    RichText& operator+=(const RichText& more);
    friend RichText operator+(RichText text, const RichText& more) { return text += more; }
    bool operator==(const RichText&) const = default;

private:
    std::vector<Span> spans_;
};

struct Argument {
    std::string_view name;
    RichText value;
    std::optional<double> count;  ///< What `value` says, if it is a number. It chooses a word's form.

    Argument(std::string_view argument_name, RichText text, std::optional<double> number = std::nullopt)
        : name(argument_name), value(std::move(text)), count(number) {}
    Argument(std::string_view argument_name, std::int64_t number);
};
using Arguments = std::vector<Argument>;

/// Reads one of our own patterns: `[mult]+{amount} mult[/]`, or `{n|hand|hands}` for the form that
/// suits a count in that language. A placeholder with no argument is left as it stands.
RichText parse(std::string_view pattern, const Arguments& arguments = {}, std::string_view language = "en");

}  // namespace jokerjack::text
