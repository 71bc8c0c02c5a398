#pragma once

#include "jokerjack/domain/run/dealer.hpp"
#include "widgets.hpp"

// A portrait is a figure with one expression laid over it, and is clear outside its niche.
namespace jokerjack::scenes {

/// Any box of these proportions will do.
inline constexpr Vec portrait_size{200, 240};

enum class Expression : std::uint8_t { Calm, Blink, Pleased, Stung };
constexpr auto names(Expression /*tag*/) {
    return ids("calm", "blink", "pleased", "stung");
}

/// Whoever has no portrait gets a masked stand-in.
void draw_portrait(ui::Canvas& canvas, std::string_view id, Rect box, Expression expression = Expression::Calm,
                   const ui::Pose& pose = {});
/// The stand-in for a mod's boss wears its emblem.
void draw_portrait(Frame& frame, const DealerSpec& dealer, Rect box, Expression expression = Expression::Calm,
                   const ui::Pose& pose = {});

}  // namespace jokerjack::scenes
