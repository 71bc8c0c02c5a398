#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <vector>

#include "jokerjack/ui/geometry.hpp"

// SFML knows only one desktop, which on X11 is all the monitors together.
namespace jokerjack::ui {

/// The primary one first. Empty if the system does not say.
std::vector<Rect> system_monitors();
/// Puts a window that has no frame, and covers a monitor, above the desktop's panels too.
void declare_fullscreen(sf::WindowHandle window);

}  // namespace jokerjack::ui
