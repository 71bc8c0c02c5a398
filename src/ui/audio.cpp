#include "jokerjack/ui/audio.hpp"

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <map>
#include <optional>
#include <thread>

#include "jokerjack/platform/log.hpp"
#include "jokerjack/platform/system.hpp"
#include "sfml_compat.hpp"

#if SFML_VERSION_MAJOR < 3
#include <alc.h>
#endif

namespace jokerjack::ui {
namespace {

constexpr float fade_seconds = 0.5F;
/// The music steps back under an effect longer than this.
constexpr float fanfare_seconds = 2;
/// Headroom for several effects at once.
constexpr float effects_level = 0.75F;
constexpr float seconds_between_looks_for_a_device = 3;

/// SFML 3 moves to another device by itself. SFML 2 does not notice, and its music then spins on a core.
bool sound_device_is_unplugged() {
#if SFML_VERSION_MAJOR < 3
    constexpr ALCenum connected_query = 0x313;  // ALC_CONNECTED of ALC_EXT_disconnect, which Apple's headers lack.
    ALCint connected = 1;
    alcGetIntegerv(alcGetContextsDevice(alcGetCurrentContext()), connected_query, 1, &connected);
    return connected == 0;
#else
    return false;
#endif
}

}  // namespace

struct Audio::Device {
    Path directory;
    std::atomic<bool> ready = false;
    std::atomic<bool> opening = false;
    std::thread opener;  ///< Until `ready`, the sounds below are its own.
    bool was_unplugged = false;
    float since_opening = 0;

    // The music is first, since it is what holds the device open; buffers outlive the voices.
    std::optional<sf::Music> music;
    std::map<std::string, sf::SoundBuffer, std::less<>> buffers;
    std::array<std::optional<sf::Sound>, 12> voices;
    std::size_t next_voice = 0;
    std::vector<std::string> played_this_frame;
    std::string piece;
    std::string last_piece;
    sf::Time left_off_at;
    float music_gain = 0;
    float ducked_for = 0;
    float effects_volume = 0;

    /// SFML 2 lets go of its device with its last sound, and opens the default one with the next. This works with
    /// any OpenAL, where ALC_SOFT_reopen_device needs 1.22.
    void open() {
        const platform::QuietErrorStream quiet;  // OpenAL and ALSA print dozens of lines if there is no device.
        for (std::optional<sf::Sound>& voice : voices) voice.reset();
        buffers.clear();
        music.emplace();
        piece.clear();
        music_gain = 0;
        ready = !sfml::has_complained_of_audio_device();
        if (!ready && !was_unplugged) log::warn("there is no sound device, so the game is silent");
        opening = false;
    }

    void start_opening() {
        if (opener.joinable()) opener.join();
        ready = false;
        opening = true;
        since_opening = 0;
        opener = std::thread([this] { open(); });
    }

    /// A device that was there once is looked for until one is back.
    void keep_plugged_in(float seconds) {
        if (opening) return;
        since_opening += seconds;
        if (ready && sound_device_is_unplugged()) {
            log::info("the sound device has gone, so sound moves to the default one");
            music->stop();
            ready = false;
            was_unplugged = true;
        }
        if (!ready && was_unplugged && since_opening > seconds_between_looks_for_a_device) start_opening();
    }
};

Audio::Audio(Path directory) : device_(std::make_unique<Device>()) {
    sfml::capture_messages();
    device_->directory = std::move(directory);
    device_->start_opening();
}

Audio::~Audio() {
    device_->opener.join();
}

void Audio::play(std::string_view effect, int semitones_up) {
    Device& device = *device_;
    // Hurrying fires many effects at once, and copies of one would add up to a bang.
    if (!device.ready || device.played_this_frame.size() == 3 ||
        std::ranges::count(device.played_this_frame, effect) > 0)
        return;
    device.played_this_frame.emplace_back(effect);

    const auto [entry, is_new] = device.buffers.try_emplace(std::string(effect));
    sf::SoundBuffer& buffer = entry->second;
    const Path file = with_suffix(device.directory / effect, ".wav");
    if (is_new && !buffer.loadFromFile(sfml::file(file))) log::warn(utf8(file) + ": cannot be played");
    if (buffer.getSampleCount() == 0) return;

    sf::Sound& voice = device.voices[device.next_voice++ % device.voices.size()].emplace(buffer);
    voice.setPitch(std::exp2(static_cast<float>(semitones_up) / 12));
    voice.setVolume(device.effects_volume * effects_level);
    voice.play();
    if (const float length = buffer.getDuration().asSeconds(); length > fanfare_seconds) device.ducked_for = length - 1;
}

void Audio::update(float seconds, int music_volume, int effects_volume) {
    Device& device = *device_;
    device.keep_plugged_in(seconds);
    if (!device.ready) return;
    device.played_this_frame.clear();
    device.effects_volume = static_cast<float>(effects_volume);
    device.ducked_for = std::max(0.F, device.ducked_for - seconds);

    const std::string wanted = music_volume > 0 && !music_rests_ ? wanted_music_ : "";
    const float target = device.piece != wanted ? 0 : device.ducked_for > 0 ? 0.3F : 1;
    device.music_gain += std::clamp(target - device.music_gain, -seconds / fade_seconds, seconds / fade_seconds);
    device.music->setVolume(device.music_gain * static_cast<float>(music_volume));
    if (device.piece == wanted || device.music_gain > 0) return;

    if (!device.piece.empty()) {
        device.last_piece = device.piece;
        device.left_off_at = device.music->getPlayingOffset();
    }
    device.piece = wanted;
    device.music->stop();
    if (!wanted.empty() && device.music->openFromFile(sfml::file(device.directory / ("music-" + wanted + ".ogg")))) {
        sfml::loop(*device.music);
        device.music->play();
        if (wanted == device.last_piece) device.music->setPlayingOffset(device.left_off_at);
    }
}

}  // namespace jokerjack::ui
