#pragma once

#include <string>
#include <string_view>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/png.hpp"
#include "jokerjack/ui/canvas.hpp"

namespace jokerjack::scenes {

/// What the scenes need from the machine besides drawing. The tests bring one with no window.
class Host {
public:
    virtual ~Host() = default;

    virtual void play(std::string_view effect, int semitones_up) = 0;
    virtual void choose_music(std::string_view piece) = 0;
    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& content) = 0;
    /// The pixels of what the canvas has painted with these fonts. Throws a UserError if they cannot be had.
    virtual platform::Bitmap photograph(const ui::Canvas& /*canvas*/, ui::Fonts& /*fonts*/) {
        throw UserError("there is no display to draw it with");
    }
    virtual void quit() = 0;

    /// Reads plain text aloud, after whatever is being said. None of these waits for the voice.
    virtual void say(const std::string& /*text*/, std::string_view /*language*/) {}
    virtual void stop_speaking() {}
    [[nodiscard]] virtual bool lacks_a_voice() const { return false; }
};

}  // namespace jokerjack::scenes
