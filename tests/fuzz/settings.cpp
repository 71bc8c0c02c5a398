#include "jokerjack/storage/settings_file.hpp"
#include "target.hpp"

void jokerjack::fuzz::take(std::string_view bytes) {
    using namespace storage;
    const SettingsFile file(bytes, "settings.toml");
    Settings changed = file.settings();
    changed.fullscreen = !changed.fullscreen;
    changed.hints_seen.insert(Hint::Shop);
    const auto reread = [&] {
        return SettingsFile(file.changed(file.settings(), changed), "settings.toml").settings();
    };
    require(must_read(reread) == changed, "the settings changed on being saved");
}
