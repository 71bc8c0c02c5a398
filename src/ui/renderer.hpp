#pragma once

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <vector>

#include "jokerjack/ui/fonts.hpp"
#include "pictures.hpp"

namespace jokerjack::ui {

/// Draws a Drawing with SFML.
class Renderer {
public:
    explicit Renderer(Art art) : pictures_(std::move(art)) {}

    void draw(const Drawing& drawing, GlyphAtlas& atlas, sf::RenderTarget& target);
    void forget_pictures() {
        pictures_.forget();
        backdrop_version_ = 0;
    }

private:
    void load_pictures(const Layer& layer);
    void upload_glyphs(GlyphAtlas& atlas);
    void draw_layer(const Layer& layer, sf::RenderTarget& target);

    Pictures pictures_;
    sf::Texture glyphs_;
    sf::RenderTexture backdrop_;
    std::uint64_t backdrop_version_ = 0;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace jokerjack::ui
