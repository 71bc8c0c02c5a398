#include "jokerjack/scenes/window_app.hpp"

#include <cstdio>
#include <future>

#include "frame_loop.hpp"
#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/practice.hpp"
#include "jokerjack/game/profile_words.hpp"
#include "jokerjack/platform/crash.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/scenes/client.hpp"
#include "jokerjack/scenes/mod_art.hpp"
#include "jokerjack/storage/rulebook_choice.hpp"
#include "jokerjack/text/unicode.hpp"
#include "jokerjack/ui/window.hpp"

namespace jokerjack::scenes {
namespace {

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

std::optional<storage::Locale> parse_language(const WindowFlags& flags, const storage::Resources& resources) {
    if (!flags.language) return std::nullopt;
    std::vector<std::string_view> tags;
    for (const storage::Locale& locale : resources.locales()) tags.push_back(locale.tag);
    return resources.locales()[flag_value("--lang", *flags.language).choice(tags)];
}

bool names_practice(const WindowFlags& flags) {
    return !text::trim(flags.jokers + flags.tricks).empty() || flags.boss;
}

Path data_directory(const WindowFlags& flags) {
    if (flags.data_directory == "") throw UserError("--data-dir is empty");
    return flags.data_directory ? path_of(*flags.data_directory) : platform::default_data_directory();
}

/// The flags, read and checked as far as they can be before anything is loaded.
struct Launch {
    const WindowFlags& flags;
    ui::Vec size = flags.size ? parse_size(*flags.size) : ui::stage.size();
    log::Level log_level = parse_log_level(flags.log_level);
    std::optional<Decimal> speed = flags.speed ? std::optional(parse_speed(*flags.speed)) : std::nullopt;
    Path data = data_directory(flags);
    Path resources = platform::resource_directory();
    std::string display_fault = ui::display_fault();
};

/// Everything but the window, made ready up to the pictures of the first frame.
class LoadedGame {
public:
    explicit LoadedGame(const Launch& launch)
        : resources_(launch.resources, {launch.flags.mods, utf8(launch.data)},
                     storage::chosen_rulebook(launch.flags.rulebook, launch.resources)),
          language_(parse_language(launch.flags, resources_)),
          opening_(check_before_touching_saves(launch)),
          owner_(game::open_session(resources_, launch.data, launch.flags.profile)),
          session_(*owner_),
          fonts_(resources_.directory() / "fonts"),
          art_(resources_.directory() / "art",
               [this](std::string_view name) { return mod_art(session_.resources(), name); }) {
        session_.override_settings([&](game::Settings& settings) {
            if (launch.speed) settings.speed = *launch.speed;
            if (language_) settings.language = language_;
            if (launch.flags.speech) settings.speech = true;
        });
        start_log(launch);
        if (opening_.practice)
            opening_.practice = practice(launch.flags, opening_, session_.unlocks(!opening_.seed.empty()).setup());
        desktop_.emplace(resources_.directory(), art_, launch.flags.mute);
        client_.emplace(session_, *desktop_, fonts_, launch.size, opening_);
        if (!session_.settings().fullscreen) art_.prepare(client_->draw());
    }

    /// Opens the window, and returns the exit status once it is closed.
    int play(const Launch& launch) {
        ui::Window window("Jokerjack", launch.size, session_.settings().fullscreen, std::move(art_), left_at(launch));
        run_frames(*client_, window, fonts_, *desktop_, session_, path_of(launch.flags.ui_dump));
        if (!launch.flags.size) remember(window.place());
        session_.retry_saving();
        return in_use() ? user_error_status : 0;
    }

private:
    /// A size given by the flag holds for this launch alone.
    [[nodiscard]] std::optional<ui::Rect> left_at(const Launch& launch) const {
        const std::optional<storage::WindowPlace>& place = session_.settings().window_place;
        if (!place || launch.flags.size) return std::nullopt;
        return ui::Rect{ui::real(place->x), ui::real(place->y), ui::real(place->width), ui::real(place->height)};
    }

    void remember(ui::Rect place) {
        const storage::WindowPlace whole{static_cast<int>(place.x), static_cast<int>(place.y),
                                         static_cast<int>(place.width), static_cast<int>(place.height)};
        session_.change_settings([whole](game::Settings& settings) { settings.window_place = whole; });
    }

    [[nodiscard]] bool in_use() const {
        return std::ranges::count(session_.notices(), storage::Notice::Kind::InUse, &storage::Notice::kind) > 0;
    }

    [[nodiscard]] RunSetup practice(const WindowFlags& flags, const Opening& opening, const RunSetup& usual) const {
        if (opening.replay || opening.table->rules.mode != Mode::Run)
            throw UserError(
                "--jokers, --tricks and --boss are for a new Joker Run, not for a replay or a classic table");
        return game::practice_setup(usual, {flags.jokers, flags.tricks, flags.boss}, resources_.content(),
                                    opening.table->rules);
    }

    [[nodiscard]] Opening check_before_touching_saves(const Launch& launch) const {
        const WindowFlags& flags = launch.flags;
        for (const storage::SkippedMod& mod : resources_.skipped_mods())
            std::fprintf(stderr, "jokerjack: %s\n", mod.message().c_str());
        check_resources(resources_.directory());
        Opening opening{.seed = text::trim(flags.seed).empty() ? "" : game::make_seed(flags.seed).text};
        if (flags.challenge) {
            if (flags.table || flags.replay || names_practice(flags))
                throw UserError(
                    "--challenge has a fixed start, so it takes no --table, --replay, --tricks, --jokers or --boss");
            opening.challenge = game::challenge_named(*flags.challenge, *resources_.content()).id;
        }
        if (flags.table) opening.table = resources_.table(*flags.table);
        if (flags.replay) opening.replay = storage::read_replay_file(path_of(*flags.replay));
        if (names_practice(flags)) {
            if (!opening.table) opening.table = resources_.table("run");
            // Which deck has been chosen is not known until the saves are open.
            opening.practice = practice(flags, opening, {});
        }
        if (!launch.display_fault.empty()) throw UserError(launch.display_fault);
        return opening;
    }

    void start_log(const Launch& launch) const {
        if (!in_use()) log::start(launch.data / log_name, launch.log_level);
        log::info("Jokerjack " JOKERJACK_VERSION " starts");
        for (const storage::SkippedMod& mod : resources_.skipped_mods()) log::warn(mod.message());
        if (session_.made_its_profile())
            std::fprintf(stderr, "jokerjack: %s\n", game::made_profile_note(*session_.profile_in_use()).c_str());
        for (const storage::Notice& notice : session_.notices()) {
            log::warn(notice.cause);
            std::fprintf(stderr, "jokerjack: %s\n", notice.cause.c_str());
        }
    }

    storage::Resources resources_;  ///< As at launch. The session has its own, which follow the mods.
    std::optional<storage::Locale> language_;
    Opening opening_;
    std::shared_ptr<game::Session> owner_;
    game::PublicSession session_;
    ui::Fonts fonts_;
    ui::Art art_;
    std::optional<Desktop> desktop_;
    std::optional<Client> client_;
};

}  // namespace

int run_window(const WindowFlags& flags) {
    const Launch launch{flags};
    platform::report_crashes_to(launch.data / log_name);
    // The game loads while the graphics driver does. Only the driver minds which thread it is on.
    auto loading = std::async(std::launch::async, [&launch] { return std::make_unique<LoadedGame>(launch); });
    std::optional<ui::GraphicsDriver> driver;
    if (launch.display_fault.empty()) driver.emplace();
    return loading.get()->play(launch);
}

}  // namespace jokerjack::scenes
