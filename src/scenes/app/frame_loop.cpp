#include "frame_loop.hpp"

#include <chrono>
#include <thread>

#include "jokerjack/platform/files.hpp"

namespace jokerjack::scenes {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto frame_time = 16ms;
/// SFML reports no uncovering of the window, so a still picture is repainted now and then.
constexpr auto repaint_interval = 4s;
constexpr auto unwatched_repaint_interval = 20s;
/// Once nothing has changed for a while, input is looked for less often.
constexpr auto dozing_after = 3s;
constexpr auto dozing_frame_time = 50ms;
constexpr float longest_step = 0.1F;

}  // namespace

void run_frames(Client& client, ui::Window& window, ui::Fonts& fonts, Desktop& desktop,
                const game::PublicSession& session, const Path& dump_file) {
    std::string last_dump;
    Clock::time_point last_step = Clock::now();
    Clock::time_point last_paint = last_step - 2 * unwatched_repaint_interval;  // The first frame is due in any case.
    Clock::time_point last_change = last_step;
    std::size_t reloads = session.reloads();
    while (desktop.running) {
        while (const std::optional<ui::Input> input = window.poll()) client.handle(*input);
        window.set_fullscreen(session.settings().fullscreen);
        if (window.pixels() != client.viewport().pixels) client.handle(ui::Resized{window.pixels()});

        const Clock::time_point now = Clock::now();
        const float seconds =
            std::min(longest_step, std::chrono::duration<float>(now - std::exchange(last_step, now)).count());
        client.update(seconds);
        if (std::exchange(reloads, session.reloads()) != session.reloads()) window.forget_pictures();
        if (client.needs_drawing()) last_change = now;
        const bool away = client.player_is_away();
        if (client.needs_drawing() || now - last_paint > (away ? unwatched_repaint_interval : repaint_interval)) {
            window.show(client.draw(), fonts.atlas());
            last_paint = now;
            if (const std::string dump = dump_file.empty() ? "" : client.dump(); dump != last_dump) {
                platform::replace_file(dump_file, last_dump = dump, platform::Durability::Crash);
            }
        }
        // Playing music costs more than all else that an idle game does.
        if (desktop.audio) {
            desktop.audio->rest_music(away);
            desktop.audio->update(seconds, session.settings().music_volume, session.settings().effects_volume);
        }
        // Where vertical sync works, showing the frame has already taken this long.
        std::this_thread::sleep_until(now + (now - last_change > dozing_after ? dozing_frame_time : frame_time));
    }
}

}  // namespace jokerjack::scenes
