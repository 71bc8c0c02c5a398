#pragma once

#include <cstdint>
#include <optional>

#include "jokerjack/domain/classic/judge.hpp"
#include "jokerjack/keymap/bindings.hpp"
#include "jokerjack/storage/resources.hpp"

namespace jokerjack::storage {

enum class TextSize : std::uint8_t { Normal, Large, Largest };
constexpr auto names(TextSize /*tag*/) {
    return ids("normal", "large", "largest");
}

enum class CoachLevel : std::uint8_t { Off, OnRequest, FlagMistakes };
constexpr auto names(CoachLevel /*tag*/) {
    return ids("off", "on-request", "flag-mistakes");
}

/// What the first run teaches, one thing at a time.
enum class Hint : std::uint8_t { Goal, Ranking, Rescue, Outcome, Shop, Order, Trick, Pack, Perk, Doors };
constexpr auto names(Hint /*tag*/) {
    return ids("goal", "ranking", "rescue", "outcome", "shop", "order", "trick", "pack", "perk", "doors");
}

inline constexpr Decimal slowest_speed = one_half;
/// At this speed nothing is animated.
inline constexpr Decimal instant_speed = Decimal::whole(100);

/// Where the window was left, in the desktop's pixels and without its frame.
struct WindowPlace {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const WindowPlace&) const = default;
};

struct Settings {
    std::optional<Locale> language;  ///< Empty to follow the system. It stays chosen while its file is away.
    Decimal speed = one;
    bool reduced_motion = false;
    bool four_colour_suits = false;
    TextSize text_size = TextSize::Normal;
    bool fullscreen = false;
    int music_volume = 70;
    int effects_volume = 100;
    CoachLevel coach = CoachLevel::OnRequest;
    SmallSet<Hint> hints_seen;
    bool unlock_everything = false;
    ModNames mods_off;
    bool spoken_lines = true;
    bool speech = false;  ///< The window is read aloud.
    std::optional<WindowPlace> window_place;
    Judge judge = Judge::Chart;
    bool show_count = false;
    std::string count = "hi-lo";  ///< The system that is shown, and that judges.
    keymap::Bindings<keymap::Key> keys;
    keymap::Bindings<keymap::Pad> buttons;

    bool operator==(const Settings&) const = default;
};

}  // namespace jokerjack::storage
