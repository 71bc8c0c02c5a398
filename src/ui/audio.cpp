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

namespace jokerjack::ui {
namespace {

constexpr float fade_seconds = 0.5F;
/// The music steps back under an effect longer than this.
constexpr float fanfare_seconds = 2;
/// Headroom for several effects at once.
constexpr float effects_level = 0.75F;

}  // namespace

struct Audio::Device {
    Path directory;
    std::atomic<bool> ready = false;
    std::thread opener;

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

    void open() {
        const platform::QuietErrorStream quiet;  // OpenAL and ALSA print dozens of lines if there is no device.
        music.emplace();
        if (sfml::has_complained_of_audio_device()) {
            log::warn("there is no sound device, so the game is silent");
        } else {
            ready = true;
        }
    }
};

Audio::Audio(Path directory) : device_(std::make_unique<Device>()) {
    sfml::capture_messages();
    device_->directory = std::move(directory);
    device_->opener = std::thread([this] { device_->open(); });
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
