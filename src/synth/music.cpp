#include "jokerjack/synth/music.hpp"

#include <algorithm>
#include <ranges>

#include "jokerjack/synth/filters.hpp"

namespace jokerjack::synth {
namespace {

/// Whatever rings past the end is heard over the start, just as if the band had played on.
void wrap_tail(Signal& channel, std::size_t length) {
    for (std::size_t i = length; i < channel.size(); ++i) channel[i % length] += channel[i];
    channel.resize(length);
}

/// Moves the seam back to the stillest instant before the downbeat, so that starting from silence makes no click.
void start_at_stillest(Stereo& loop) {
    const std::size_t length = loop[0].size();
    const auto motion = [&](std::size_t i) {
        return std::hypot(loop[0][i], loop[1][i]) + std::hypot(loop[0][i - 1], loop[1][i - 1]);
    };
    std::size_t stillest = length - 1;
    for (std::size_t i = length - to_samples(0.1); i < length; ++i) {
        if (motion(i) < motion(stillest)) stillest = i;
    }
    for (Signal& channel : loop) std::ranges::rotate(channel, channel.begin() + static_cast<std::ptrdiff_t>(stillest));
}

/// Turns the level down smoothly around any peak above `ceiling`; clipping it instead would buzz.
void limit(Signal& channel, double ceiling) {
    Signal cut(channel.size());
    const auto spread = [&](double& here, double& held, double seconds) {
        held = here = std::max(here, held - 1 / (seconds * sample_rate));
    };
    std::ranges::transform(channel, cut.begin(),
                           [&](double x) { return 1 - ceiling / std::max(ceiling, std::abs(x)); });
    double release = 0;
    double attack = 0;
    for (int lap = 0; lap < 2; ++lap) {  // The second lap carries a cut across the seam.
        for (double& here : cut) spread(here, release, 0.4);
        for (double& here : std::views::reverse(cut)) spread(here, attack, 0.03);
    }
    for (std::size_t i = 0; i < channel.size(); ++i) channel[i] *= 1 - cut[i];
}

void set_background_level(Stereo& loop) {
    const double gain = from_decibels(-27) * std::numbers::sqrt2 / std::hypot(rms(loop[0]), rms(loop[1]));
    for (Signal& channel : loop) {
        amplify(channel, gain);
        limit(channel, from_decibels(-13.2));  // Vorbis overshoots a little.
    }
}

}  // namespace

Stereo render(const Tune& tune) {
    const Feel feel{60 / tune.beats_per_minute, tune.swing, 1};
    const double beats = tune.parts.front().line.beats;
    Stereo loop;
    Signal room_send;
    for (const Part& part : tune.parts) {
        const Signal track = perform(part.instrument, part.line, feel, beats);
        const double gain = from_decibels(part.decibels);
        mix_into(loop[0], track, 0, gain * std::sqrt((1 - part.pan) / 2));
        mix_into(loop[1], track, 0, gain * std::sqrt((1 + part.pan) / 2));
        mix_into(room_send, track, 0, gain);
    }
    band_pass(room_send, 1200, 1200, 0.25);  // Echoing bass is only mud.
    mix_into(loop[0], reverberate(room_send, 1), 0, 0.22);
    mix_into(loop[1], reverberate(room_send, 1.07), 0, 0.22);
    for (Signal& channel : loop) {
        remove_offset(channel);
        wrap_tail(channel, to_samples(beats * feel.beat_seconds));
    }
    start_at_stillest(loop);
    set_background_level(loop);
    return loop;
}

}  // namespace jokerjack::synth
