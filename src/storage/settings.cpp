#include "jokerjack/storage/settings.hpp"

#include "fields.hpp"

namespace jokerjack::storage {

Settings read_settings(std::string_view bytes, const std::string& file_name) {
    const Node file = parse_toml(bytes, file_name);
    if (file.entries().empty()) file.fail("is empty");
    if (file.find("format") != nullptr) check_format(file, settings_format);
    file.allow_only(ids("format", "language", "speed", "reduced_motion", "four_colour_suits", "text_size", "fullscreen",
                        "music_volume", "effects_volume", "coach", "hints_seen", "unlock_everything"));
    Settings settings;
    if (const Node* node = file.find("language")) settings.language = node->choice<Language>();
    if (const Node* node = file.find("speed")) settings.speed = node->decimal(slowest_speed, instant_speed);
    if (const Node* node = file.find("reduced_motion")) settings.reduced_motion = node->flag();
    if (const Node* node = file.find("four_colour_suits")) settings.four_colour_suits = node->flag();
    if (const Node* node = file.find("text_size")) settings.text_size = node->choice<TextSize>();
    if (const Node* node = file.find("fullscreen")) settings.fullscreen = node->flag();
    if (const Node* node = file.find("music_volume")) settings.music_volume = node->integer(0, 100);
    if (const Node* node = file.find("effects_volume")) settings.effects_volume = node->integer(0, 100);
    if (const Node* node = file.find("coach")) settings.coach = node->choice<CoachLevel>();
    if (const Node* node = file.find("unlock_everything")) settings.unlock_everything = node->flag();
    for (const Node& hint : file.items("hints_seen")) settings.hints_seen.insert(hint.choice<Hint>());
    return settings;
}

std::string write_settings(const Settings& settings) {
    std::string file = "# Jokerjack's settings. You may edit them while the game is closed.\n";
    // Flags, numbers, plain words and lists of them are spelt alike in JSON and TOML.
    const auto line = [&](std::string_view key, const Json& value) {
        file.append(key).append(" = ").append(value.text()).append("\n");
    };
    line("format", settings_format);
    if (settings.language) line("language", name_of(*settings.language));
    line("speed", settings.speed);
    line("reduced_motion", settings.reduced_motion);
    line("four_colour_suits", settings.four_colour_suits);
    line("text_size", name_of(settings.text_size));
    line("fullscreen", settings.fullscreen);
    line("music_volume", settings.music_volume);
    line("effects_volume", settings.effects_volume);
    line("coach", name_of(settings.coach));
    line("unlock_everything", settings.unlock_everything);
    Json seen = Json::list();
    for (const Hint hint : all<Hint>()) {
        if (settings.hints_seen.contains(hint)) seen.push(name_of(hint));
    }
    line("hints_seen", seen);
    return file;
}

}  // namespace jokerjack::storage
