#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <map>

#include "jokerjack/platform/path.hpp"
#include "jokerjack/ui/drawing.hpp"
#include "jokerjack/ui/guest_picture.hpp"

namespace jokerjack::ui {

/// Textures of the art at exactly the pixel size that each is drawn at, which is sharper and, without
/// a GPU, much quicker than scaling while drawing.
class Pictures {
public:
    Pictures(Path art_directory, GuestArt guests) : directory_(std::move(art_directory)), guests_(std::move(guests)) {}

    sf::Texture& get(const TextureKey& key);
    /// Lets go of the longest unused textures once they outgrow a few windowfuls.
    void end_frame(Vec window_pixels);

private:
    struct Entry {
        sf::Texture texture;
        std::uint64_t last_used = 0;
    };

    [[nodiscard]] Path file_of(const std::string& picture, int zoom) const;
    /// One of ours, at the size best shrunk to this width.
    [[nodiscard]] platform::Bitmap read(const std::string& picture, int width) const;
    void load(const TextureKey& key, sf::Texture& texture) const;

    Path directory_;
    GuestArt guests_;
    std::map<TextureKey, Entry> entries_;
    std::uint64_t frame_ = 0;
    float pixels_held_ = 0;
};

}  // namespace jokerjack::ui
