#include <CLI/CLI.hpp>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/process.hpp"
#include "jokerjack/scenes/window_app.hpp"

int main(int argc, char** argv) try {
    jokerjack::platform::prepare_process();
    jokerjack::scenes::WindowFlags flags;
    CLI::App app("Jokerjack, a blackjack roguelike.", "jokerjack");
    const auto add_optional = [&app](const char* name, std::optional<std::string>& target, const char* description) {
        return app.add_option_function<std::string>(
            name, [&target](const std::string& value) { target = value; }, description);
    };
    app.set_version_flag("--version", "jokerjack " JOKERJACK_VERSION);
    app.add_option("--seed", flags.seed, "The seed of the next run or classic table");
    add_optional("--data-dir", flags.data_directory, "Where to keep saves, settings and the log")->type_name("DIR");
    add_optional("--profile", flags.profile, "Whose game to open, made if new; by default the last used")
        ->type_name("NAME");
    add_optional("--size", flags.size, "The window's size in pixels; by default, as it was left")
        ->type_name("1280x720");
    add_optional("--speed", flags.speed, "Animation speed from 0.5; 100 is instant")->type_name("N");
    add_optional("--lang", flags.language, "The language: en, ko or the locale of a mod's")->type_name("CODE");
    app.add_flag("--mute", flags.mute, "Play no sound");
    app.add_flag("--speech", flags.speech, "Read the window aloud");
    app.add_option("--log-level", flags.log_level, "trace, debug, info, warn, error or off")->type_name("LEVEL");
    app.add_option("--ui-dump", flags.ui_dump, "Keep the places of the controls in this file, for tests")
        ->type_name("FILE");
    add_optional("--table", flags.table, "Go straight to run, thirty, duel, casino, a mod's table or a table file");
    app.add_option("--mod", flags.mods, "Add the mod in this folder")->type_name("DIR")->allow_extra_args(false);
    add_optional("--rulebook", flags.rulebook, "The Joker Run's rules; by default JOKERJACK_RULEBOOK, or the newest")
        ->type_name("N");
    app.add_option("--jokers", flags.jokers, "Start a practice run with these jokers")->type_name("ID,ID");
    app.add_option("--tricks", flags.tricks, "Start a practice run with these tricks")->type_name("ID,ID");
    add_optional("--boss", flags.boss, "Start a practice run at this boss's or dealer's table")->type_name("ID");
    add_optional("--challenge", flags.challenge, "Start this challenge")->type_name("ID");
    add_optional("--replay", flags.replay, "Play back an exported run")->type_name("FILE");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    }
    return jokerjack::scenes::run_window(flags);
} catch (const std::exception& error) {
    jokerjack::platform::report_failure(error.what());
    return jokerjack::user_error_status;
}
