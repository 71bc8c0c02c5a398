#include "jokerjack/scenes/window_app.hpp"

#include <chrono>
#include <cstdio>
#include <thread>

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/platform/crash.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/scenes/client.hpp"
#include "jokerjack/scenes/mod_art.hpp"
#include "jokerjack/text/unicode.hpp"
#include "jokerjack/ui/audio.hpp"
#include "jokerjack/ui/window.hpp"

namespace jokerjack::scenes {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto frame_time = 16ms;
/// SFML reports no uncovering of the window, so a still picture is repainted now and then.
constexpr auto repaint_interval = 4s;
/// Once nothing has changed for a while, input is looked for less often.
constexpr auto dozing_after = 3s;
constexpr auto dozing_frame_time = 50ms;
constexpr float longest_step = 0.1F;
constexpr std::string_view log_name = "jokerjack.log";

/// A flag's value as a Node, which checks it as it would a file's and words the fault alike.
storage::Node flag_value(const std::string& flag, const std::string& value) {
    return {.kind = storage::Node::Kind::Value,
            .key = flag,
            .value = value,
            .file = std::make_shared<const std::string>("bad flag")};
}

ui::Vec parse_size(const std::string& typed) {
    const std::vector<std::string> parts = text::split(typed, U"xX×");
    if (parts.size() != 2) throw UserError("--size must be written like 1280x720, not " + text::quote(typed));
    return {ui::real(flag_value("--size width", parts[0]).whole(320, 7680)),
            ui::real(flag_value("--size height", parts[1]).whole(180, 4320))};
}

Decimal parse_speed(const std::string& typed) {
    if (text::normalise(typed) == "instant") return storage::instant_speed;
    return std::min(storage::instant_speed,
                    flag_value("--speed", typed).decimal(storage::slowest_speed, Decimal::whole(1'000'000)));
}

log::Level parse_log_level(const std::string& typed) {
    const std::string name = text::normalise(typed) == "warning" ? "warn" : typed;
    return static_cast<log::Level>(
        flag_value("--log-level", name).choice(ids("trace", "debug", "info", "warn", "error", "off")));
}

void check_resources(const Path& directory) {
    for (const std::string& name :
         text::split(platform::read_file(directory / "manifest.txt", storage::toml_size_limit), U"\n")) {
        if (!platform::exists(directory / name))
            throw UserError(utf8(directory / name) + ": is missing; install the game again");
    }
}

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

void run_frames(Client& client, ui::Window& window, ui::Fonts& fonts, Desktop& desktop,
                const game::PublicSession& session, const Path& dump_file) {
    std::string last_dump;
    Clock::time_point last_step = Clock::now();
    Clock::time_point last_paint = last_step;
    Clock::time_point last_change = last_step;
    while (desktop.running) {
        while (const std::optional<ui::Input> input = window.poll()) client.handle(*input);
        window.set_fullscreen(session.settings().fullscreen);
        if (window.pixels() != client.viewport().pixels) client.handle(ui::Resized{window.pixels()});

        const Clock::time_point now = Clock::now();
        const float seconds =
            std::min(longest_step, std::chrono::duration<float>(now - std::exchange(last_step, now)).count());
        client.update(seconds);
        if (client.needs_drawing()) last_change = now;
        if (client.needs_drawing() || now - last_paint > repaint_interval) {
            window.show(client.draw(), fonts.atlas());
            last_paint = now;
            if (const std::string dump = dump_file.empty() ? "" : client.dump(); dump != last_dump) {
                platform::replace_file(dump_file, last_dump = dump, platform::Durability::Crash);
            }
        }
        if (desktop.audio)
            desktop.audio->update(seconds, session.settings().music_volume, session.settings().effects_volume);
        // Where vertical sync works, showing the frame has already taken this long.
        std::this_thread::sleep_until(now + (now - last_change > dozing_after ? dozing_frame_time : frame_time));
    }
}

}  // namespace

int run_window(const WindowFlags& flags) {
    const ui::Vec size = parse_size(flags.size);
    const log::Level log_level = parse_log_level(flags.log_level);
    const Decimal speed = flags.speed ? parse_speed(*flags.speed) : one;
    const auto language = flags.language
                              ? std::optional(flag_value("--lang", *flags.language).choice<storage::Language>())
                              : std::nullopt;
    if (flags.data_directory == "") throw UserError("--data-dir is empty");
    const Path data = flags.data_directory ? path_of(*flags.data_directory) : platform::default_data_directory();

    platform::report_crashes_to(data / log_name);

    const storage::Resources resources(platform::resource_directory(), {flags.mods, utf8(data)});
    for (const storage::SkippedMod& mod : resources.skipped_mods())
        std::fprintf(stderr, "jokerjack: %s\n", mod.message().c_str());
    check_resources(resources.directory());
    Opening opening{.seed = text::trim(flags.seed).empty() ? "" : game::make_seed(flags.seed).text};
    if (flags.table) opening.table = resources.table(*flags.table);
    if (flags.replay) opening.replay = storage::read_replay_file({*flags.replay});
    ui::require_display();

    const std::shared_ptr<game::Session> owner = game::open_session(resources, data);
    game::PublicSession session(*owner);
    session.override_settings([&](game::Settings& settings) {
        if (flags.speed) settings.speed = speed;
        if (language) settings.language = language;
    });
    const bool in_use = std::ranges::count(session.notices(), storage::Notice::Kind::InUse, &storage::Notice::kind) > 0;
    if (!in_use) log::start(data / log_name, log_level);
    log::info("Jokerjack " JOKERJACK_VERSION " starts");
    for (const storage::SkippedMod& mod : resources.skipped_mods()) log::warn(mod.message());
    for (const storage::Notice& notice : session.notices()) {
        log::warn(notice.cause);
        std::fprintf(stderr, "jokerjack: %s\n", notice.cause.c_str());
    }

    Desktop desktop(resources.directory(), flags.mute);
    ui::Fonts fonts(resources.directory() / "fonts");
    ui::Window window("Jokerjack", size, session.settings().fullscreen, resources.directory() / "art",
                      [&resources](std::string_view name) { return mod_art(resources, name); });
    Client client(session, desktop, fonts, window.pixels(), opening);
    run_frames(client, window, fonts, desktop, session, {flags.ui_dump});
    session.retry_saving();
    return in_use ? user_error_status : 0;
}

}  // namespace jokerjack::scenes
