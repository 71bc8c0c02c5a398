#pragma once

#include <memory>
#include <optional>
#include <string>

#include "jokerjack/ui/art.hpp"
#include "jokerjack/ui/drawing.hpp"
#include "jokerjack/ui/fonts.hpp"
#include "jokerjack/ui/input.hpp"

namespace jokerjack::ui {

/// Why no window could be opened; empty if one can. SFML would abort instead, so ask first.
std::string display_fault();

/// Loads the graphics driver, which is most of the time that opening a window takes, and holds it while it lives.
class GraphicsDriver {
public:
    GraphicsDriver();
    ~GraphicsDriver();
    GraphicsDriver(const GraphicsDriver&) = delete;
    GraphicsDriver& operator=(const GraphicsDriver&) = delete;

private:
    struct Hold;
    std::unique_ptr<Hold> hold_;
};

/// The real window: input comes out of it, and drawings go in.
class Window {
public:
    /// See `opening_place`.
    Window(const std::string& title, Vec pixels, bool fullscreen, Art art, std::optional<Rect> left_at = std::nullopt);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] Vec pixels() const;
    /// Where it is on the desktop or, while it fills a monitor, where it will be again.
    [[nodiscard]] Rect place() const;
    /// It fills the monitor that it is on.
    void set_fullscreen(bool fullscreen);
    std::optional<Input> poll();
    /// Throws a UserError if a picture cannot be loaded.
    void show(const Drawing& drawing, GlyphAtlas& glyphs);
    /// For when a picture of some name may have become another.
    void forget_pictures();

    static std::string clipboard();
    static void set_clipboard(const std::string& content);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace jokerjack::ui
