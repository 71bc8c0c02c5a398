#include "pictures.hpp"

#include <algorithm>

#include "jokerjack/platform/error.hpp"
#include "sfml_compat.hpp"

namespace jokerjack::ui {
namespace {

constexpr float windowfuls_kept = 1.5F;

}  // namespace

sf::Texture& Pictures::get(const TextureKey& key) {
    const auto [found, is_new] = entries_.try_emplace(key);
    if (is_new) {
        load(key, found->second.texture);
        pixels_held_ += real(key.width) * real(key.height);
    }
    found->second.last_used = frame_;
    return found->second.texture;
}

void Pictures::load(const TextureKey& key, sf::Texture& texture) {
    const sf::Vector2u size(static_cast<unsigned>(key.width) + 2, static_cast<unsigned>(key.height) + 2);
    if (!sfml::allocate(texture, size))
        throw UserError("the graphics driver cannot hold " + key.picture + " at this window size");
    sfml::upload(texture, art_.fitted(key).rgba.data(), size, 0);
}

void Pictures::end_frame(Vec window_pixels) {
    while (pixels_held_ > windowfuls_kept * window_pixels.x * window_pixels.y) {
        const auto oldest =
            std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.last_used; });
        if (oldest == entries_.end() || oldest->second.last_used == frame_) break;
        pixels_held_ -= real(oldest->first.width) * real(oldest->first.height);
        entries_.erase(oldest);
    }
    art_.forget_prepared();
    ++frame_;
}

}  // namespace jokerjack::ui
