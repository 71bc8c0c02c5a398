#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <map>

#include "jokerjack/ui/art.hpp"

namespace jokerjack::ui {

/// Textures of the art at exactly the pixel size that each is drawn at, which is sharper and, without
/// a GPU, much quicker than scaling while drawing.
class Pictures {
public:
    explicit Pictures(Art art) : art_(std::move(art)) {}

    sf::Texture& get(const TextureKey& key);
    /// Lets go of the longest unused textures once they outgrow a few windowfuls.
    void end_frame(Vec window_pixels);
    void forget() {
        entries_.clear();
        pixels_held_ = 0;
    }

private:
    struct Entry {
        sf::Texture texture;
        std::uint64_t last_used = 0;
    };

    void load(const TextureKey& key, sf::Texture& texture);

    Art art_;
    std::map<TextureKey, Entry> entries_;
    std::uint64_t frame_ = 0;
    float pixels_held_ = 0;
};

}  // namespace jokerjack::ui
