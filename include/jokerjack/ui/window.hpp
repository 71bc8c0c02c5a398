#pragma once

#include <memory>
#include <optional>
#include <string>

#include "jokerjack/platform/path.hpp"
#include "jokerjack/ui/drawing.hpp"
#include "jokerjack/ui/fonts.hpp"
#include "jokerjack/ui/guest_picture.hpp"
#include "jokerjack/ui/input.hpp"

namespace jokerjack::ui {

/// Throws a UserError if no window could be opened. SFML would abort instead, so ask first.
void require_display();

/// The real window: input comes out of it, and drawings go in.
class Window {
public:
    Window(const std::string& title, Vec pixels, bool fullscreen, Path art_directory, GuestArt guests = {});
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] Vec pixels() const;
    void set_fullscreen(bool fullscreen);
    std::optional<Input> poll();
    /// Throws a UserError if a picture cannot be loaded.
    void show(const Drawing& drawing, GlyphAtlas& glyphs);

    static std::string clipboard();
    static void set_clipboard(const std::string& content);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace jokerjack::ui
