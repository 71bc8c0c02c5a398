// jokerjack-synth OUT_DIR: writes every sound effect and music loop of the game.

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/OutputSoundFile.hpp>
#include <SFML/Config.hpp>
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "jokerjack/synth/effects.hpp"
#include "jokerjack/synth/music.hpp"

namespace {

namespace fs = std::filesystem;
namespace synth = jokerjack::synth;

bool open_for_writing(sf::OutputSoundFile& file, const fs::path& path, unsigned channels) {
#if SFML_VERSION_MAJOR >= 3
    using enum sf::SoundChannel;
    const auto speakers = channels == 1 ? std::vector{Mono} : std::vector{FrontLeft, FrontRight};
    return file.openFromFile(path, synth::sample_rate, channels, speakers);
#else
    return file.openFromFile(path.string(), synth::sample_rate, channels);
#endif
}

void write_sound(const fs::path& path, std::span<const synth::Signal> channels) {
    std::vector<std::int16_t> samples;
    for (std::size_t i = 0; i < channels.front().size(); ++i) {
        for (const auto& channel : channels)
            samples.push_back(static_cast<std::int16_t>(std::lrint(channel[i] * 32767)));
    }
    const std::string failure = "cannot write " + path.string();
    {
        sf::OutputSoundFile file;  // Finished by its destructor.
        if (!open_for_writing(file, path, static_cast<unsigned>(channels.size()))) throw std::runtime_error(failure);
        // libvorbis puts a whole write on the stack, so it gets a little at a time. A WAV goes in one piece, because
        // SFML asserts on the write after a failed one.
        const std::size_t block = path.extension() == ".ogg" ? 8192 : samples.size();
        for (std::size_t i = 0; i < samples.size(); i += block)
            file.write(&samples[i], std::min(block, samples.size() - i));
    }
    // SFML does not report a full disk, so look at what arrived.
    sf::InputSoundFile written;
    if (!written.openFromFile(path.string()) || written.getSampleCount() != samples.size())
        throw std::runtime_error(failure);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '\0' || argv[1][0] == '-') {
        std::cerr << "usage: jokerjack-synth OUT_DIR\n";
        return 2;
    }
    try {
        const fs::path folder = argv[1];
        fs::create_directories(folder);
        for (const synth::Effect& effect : synth::effects()) {
            write_sound(folder / (std::string(effect.name) + ".wav"), std::array{synth::render(effect)});
        }
        for (const synth::Tune& tune : synth::tunes()) {
            write_sound(folder / ("music-" + std::string(tune.name) + ".ogg"), synth::render(tune));
        }
    } catch (const std::exception& error) {
        std::cerr << "jokerjack-synth: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
