#include "jokerjack/storage/settings.hpp"

#include "target.hpp"

void jokerjack::fuzz::take(std::string_view bytes) {
    using namespace storage;
    const Settings settings = read_settings(bytes, "settings.toml");
    require(must_read([&] { return read_settings(write_settings(settings), "settings.toml"); }) == settings,
            "the settings changed on being saved");
}
