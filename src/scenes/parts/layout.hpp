#pragma once

#include "widgets.hpp"

/// Where things lie at a table and in the shop.
namespace jokerjack::scenes::layout {

inline constexpr Rect sidebar{12, 12, 272, 696};
inline constexpr Rect rack{306, 14, 830, 126};
inline constexpr Rect toolbar{1156, 16, 112, 156};
inline constexpr Rect replay_button{984, 192, 176, 48};
inline constexpr Rect parlour{300, 188, 968, 520};
inline constexpr Rect shop_advice{300, 188, 968, 74};
inline constexpr Rect shop_advice_button{1166, 208, 92, 40};

/// They grow to the right, and leave the dealer room to sit and speak.
inline constexpr Rect dealer_cards{622, 178, 400, 140};
/// Kept clear for the scoring, the result, advice and hints.
inline constexpr Rect middle{436, 326, 580, 112};
inline constexpr Rect player_cards{306, 456, 840, 140};
inline constexpr float hand_badges = 602;
inline constexpr Rect moves{306, 646, 962, 58};

inline constexpr Rect dealer_deck{1168, 185, 90, 126};
inline constexpr Rect player_deck{1168, 463, 90, 126};
inline constexpr Rect advice_button{1150, 378, 118, 44};
/// The sleeve in a run, and the bet at a classic table.
inline constexpr Vec side_spot{1084, 392};

}  // namespace jokerjack::scenes::layout
