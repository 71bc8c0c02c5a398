#pragma once

#include <type_traits>

#include "jokerjack/ui/fonts.hpp"
#include "jokerjack/ui/palette.hpp"

namespace jokerjack::ui {

enum class Align : std::uint8_t { Start, Centre, End };

/// Start from one of `styles`, as in `styles::body.bold().in(palette::money)`.
struct TextStyle {
    float size = 16;
    Face face = Face::Text;
    Colour colour = palette::ivory;
    Align align = Align::Centre;
    Align vertical = Align::Centre;
    bool capitals = false;
    float zoom = 1;
    float ceiling = 1000;  ///< The setting for larger text takes it no further than this.

private:
    template <class Value>
    [[nodiscard]] constexpr TextStyle with(Value TextStyle::* member, std::type_identity_t<Value> value) const {
        TextStyle changed = *this;
        changed.*member = value;
        return changed;
    }

public:
    [[nodiscard]] constexpr TextStyle bold() const { return with(&TextStyle::face, Face::Bold); }
    [[nodiscard]] constexpr TextStyle display() const { return with(&TextStyle::face, Face::Display); }
    [[nodiscard]] constexpr TextStyle in(Colour ink) const { return with(&TextStyle::colour, ink); }
    [[nodiscard]] constexpr TextStyle aligned(Align across) const { return with(&TextStyle::align, across); }
    [[nodiscard]] constexpr TextStyle at_top() const { return with(&TextStyle::vertical, Align::Start); }
    /// Spaced capitals, for labels.
    [[nodiscard]] constexpr TextStyle spaced() const { return with(&TextStyle::capitals, true); }
    [[nodiscard]] constexpr TextStyle up_to(float largest) const { return with(&TextStyle::ceiling, largest); }
    /// About the box's centre, for a passing pulse.
    [[nodiscard]] constexpr TextStyle zoomed(float factor) const { return with(&TextStyle::zoom, factor); }
};

/// Every size of text in the game. Each is about a fifth larger than the one before.
namespace styles {

inline constexpr TextStyle fine{12};  ///< Key badges and the scales of charts.
inline constexpr TextStyle note{14};  ///< Labels and small print.
inline constexpr TextStyle body{16};
inline constexpr TextStyle lead{19};  ///< What a dialog or a plaque has to say.
inline constexpr TextStyle subhead{22, Face::Bold};
inline constexpr TextStyle heading{27, Face::Display};
inline constexpr TextStyle title{34, Face::Display};
inline constexpr TextStyle figure{40, Face::Bold};  ///< The one number to look at.

}  // namespace styles
}  // namespace jokerjack::ui
