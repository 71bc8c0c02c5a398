#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "jokerjack/platform/path.hpp"

namespace jokerjack::ui {

/// Plays the effects and the music. The device is opened on another thread, so that the first frame
/// does not wait for it; with no device everything here does nothing. If it is unplugged, the default one takes over.
class Audio {
public:
    explicit Audio(Path directory);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    void play(std::string_view effect, int semitones_up);
    /// Fades over to this piece.
    void choose_music(std::string_view piece) { wanted_music_ = piece; }
    /// The music fades out, and later goes on from where it was.
    void rest_music(bool resting) { music_rests_ = resting; }
    /// Volumes run from 0 to 100. Call it every frame.
    void update(float seconds, int music_volume, int effects_volume);

private:
    struct Device;
    std::unique_ptr<Device> device_;
    std::string wanted_music_;
    bool music_rests_ = false;
};

}  // namespace jokerjack::ui
