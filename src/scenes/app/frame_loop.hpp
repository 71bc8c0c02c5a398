#pragma once

#include "jokerjack/scenes/client.hpp"
#include "jokerjack/ui/audio.hpp"
#include "jokerjack/ui/window.hpp"

namespace jokerjack::scenes {

/// The real machine: its speakers and its clipboard.
class Desktop final : public Host {
public:
    Desktop(const Path& resources, bool mute) {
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
    void quit() override { running = false; }

    std::optional<ui::Audio> audio;
    bool running = true;
};

/// Until the player quits: input, a step of time, and a new picture if anything has changed.
void run_frames(Client& client, ui::Window& window, ui::Fonts& fonts, Desktop& desktop,
                const game::PublicSession& session, const Path& dump_file);

}  // namespace jokerjack::scenes
