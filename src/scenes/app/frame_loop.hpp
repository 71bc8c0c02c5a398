#pragma once

#include "jokerjack/scenes/client.hpp"
#include "jokerjack/ui/audio.hpp"
#include "jokerjack/ui/photograph.hpp"
#include "jokerjack/ui/voice.hpp"
#include "jokerjack/ui/window.hpp"

namespace jokerjack::scenes {

/// The real machine: its speakers, its voice and its clipboard.
class Desktop final : public Host {
public:
    Desktop(const Path& resources, ui::Art art, bool mute) : art_(std::move(art)) {
        if (!mute) audio.emplace(resources / "audio");
    }
    void play(std::string_view effect, int semitones_up) override {
        if (audio) audio->play(effect, semitones_up);
    }
    void choose_music(std::string_view piece) override {
        if (audio) audio->choose_music(piece);
    }
    std::string clipboard() override { return ui::Window::clipboard(); }
    void set_clipboard(const std::string& content) override { ui::Window::set_clipboard(content); }
    platform::Bitmap photograph(const ui::Canvas& canvas, ui::Fonts& fonts) override {
        return ui::photograph(canvas.drawing(), fonts.atlas(), canvas.viewport().pixels, art_);
    }
    void quit() override { running = false; }
    void say(const std::string& text, std::string_view language) override { voice_.say(text, std::string(language)); }
    void stop_speaking() override { voice_.cancel(); }
    [[nodiscard]] bool lacks_a_voice() const override { return voice_.is_missing(); }

    std::optional<ui::Audio> audio;
    bool running = true;

private:
    ui::Art art_;
    ui::Voice voice_;
};

/// Until the player quits: input, a step of time, and a new picture if anything has changed.
void run_frames(Client& client, ui::Window& window, ui::Fonts& fonts, Desktop& desktop,
                const game::PublicSession& session, const Path& dump_file);

}  // namespace jokerjack::scenes
