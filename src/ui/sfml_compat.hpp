#pragma once

#include <SFML/Config.hpp>
#include <SFML/System/String.hpp>
#include <SFML/System/Vector2.hpp>
#include <string>

#include "jokerjack/platform/path.hpp"
#include "jokerjack/text/unicode.hpp"

#if SFML_VERSION_MAJOR >= 3
#include <filesystem>
#endif

// What SFML 2 and 3 spell differently, apart from events.
namespace jokerjack::ui::sfml {

#if SFML_VERSION_MAJOR >= 3

inline std::filesystem::path file(const Path& path) {
    return path;
}
inline bool allocate(auto& texture, sf::Vector2u size) {
    return texture.resize(size);
}
inline void upload(auto& texture, const std::uint8_t* pixels, sf::Vector2u size, unsigned top) {
    texture.update(pixels, size, {0, top});
}
inline void set_icon(auto& window, const auto& image) {
    window.setIcon(image);
}
inline void loop(auto& music) {
    music.setLooping(true);
}
inline auto handle_of(const auto& window) {
    return window.getNativeHandle();
}

#else

inline std::string file(const Path& path) {
    return utf8(path);
}
inline bool allocate(auto& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}
inline void upload(auto& texture, const std::uint8_t* pixels, sf::Vector2u size, unsigned top) {
    texture.update(pixels, size.x, size.y, 0, top);
}
inline void set_icon(auto& window, const auto& image) {
    window.setIcon(image.getSize().x, image.getSize().y, image.getPixelsPtr());
}
inline void loop(auto& music) {
    music.setLoop(true);
}
inline auto handle_of(const auto& window) {
    return window.getSystemHandle();
}

#endif

inline sf::String from_utf8(const std::string& utf8) {
    return sf::String::fromUtf8(utf8.begin(), utf8.end());
}
inline std::string to_utf8(const sf::String& string) {
    return text::encode(std::u32string(string.begin(), string.end()));
}

/// Sends what SFML would print to the log, from now on.
void capture_messages();
/// Since the last time that this was asked.
bool has_complained_of_audio_device();

}  // namespace jokerjack::ui::sfml
