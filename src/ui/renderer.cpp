#include "renderer.hpp"

#include <SFML/Graphics/Sprite.hpp>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/system.hpp"
#include "sfml_compat.hpp"

namespace jokerjack::ui {
namespace {

void view_in_pixels(sf::RenderTarget& target) {
    const sf::Vector2f size(target.getSize());
    target.setView(sf::View(size / 2.F, size));
}

void reallocate(auto& texture, sf::Vector2u size) {
    if (texture.getSize() == size || sfml::allocate(texture, size)) return;
    throw UserError("the graphics driver cannot draw a window of this size");
}

}  // namespace

void Renderer::draw(const Drawing& drawing, GlyphAtlas& atlas, sf::RenderTarget& target) {
    upload_glyphs(atlas);
    load_pictures(drawing.foreground);
    if (backdrop_version_ != drawing.backdrop_version) {
        load_pictures(drawing.backdrop);
        backdrop_version_ = drawing.backdrop_version;
        reallocate(backdrop_, target.getSize());
        view_in_pixels(backdrop_);
        backdrop_.clear();
        draw_layer(drawing.backdrop, backdrop_);
        backdrop_.display();
        // Decoding pictures leaves holes in the heap, which would add up over an evening.
        platform::release_free_memory();
    }
    view_in_pixels(target);
    target.draw(sf::Sprite(backdrop_.getTexture()), sf::RenderStates(sf::BlendNone));
    draw_layer(drawing.foreground, target);
    pictures_.end_frame({real(target.getSize().x), real(target.getSize().y)});
}

/// Before anything is drawn. SFML flushes after each upload, and a flush in the midst of drawing lets Mesa's
/// software renderer (22.3) free a mutex that one of its threads may still hold.
void Renderer::load_pictures(const Layer& layer) {
    for (const Batch& batch : layer.batches) {
        if (batch.texture.kind == TextureKey::Kind::Picture) pictures_.get(batch.texture);
    }
}

void Renderer::upload_glyphs(GlyphAtlas& atlas) {
    if (atlas.changed_from >= atlas.changed_to) return;
    const auto side = static_cast<unsigned>(atlas.side);
    const auto top = static_cast<unsigned>(atlas.changed_from);
    const auto rows = static_cast<unsigned>(atlas.changed_to) - top;
    reallocate(glyphs_, {side, side});
    std::vector<std::uint8_t> white(std::size_t{side} * rows * 4);
    for (std::size_t i = 0; i < white.size(); ++i) white[i] = atlas.coverage[std::size_t{top} * side + i / 4];
    sfml::upload(glyphs_, white.data(), {side, rows}, top);
    atlas.changed_from = atlas.side;
    atlas.changed_to = 0;
}

void Renderer::draw_layer(const Layer& layer, sf::RenderTarget& target) {
    vertices_.clear();
    for (const Vertex& vertex : layer.vertices) {
        const Colour colour = vertex.colour;
        vertices_.push_back({{vertex.pixel.x, vertex.pixel.y},
                             sf::Color(colour.red, colour.green, colour.blue, colour.alpha),
                             {vertex.texel.x, vertex.texel.y}});
    }
    using Factor = sf::BlendMode::Factor;
    sf::RenderStates states(sf::BlendMode(Factor::One, Factor::OneMinusSrcAlpha));
    const sf::Vertex* next = vertices_.data();
    for (const Batch& batch : layer.batches) {
        sf::Texture* texture = nullptr;
        if (batch.texture.kind == TextureKey::Kind::Glyphs) texture = &glyphs_;
        if (batch.texture.kind == TextureKey::Kind::Picture) texture = &pictures_.get(batch.texture);
        if (texture != nullptr) texture->setSmooth(batch.smooth);
        states.texture = texture;
        target.draw(next, batch.vertices, sf::PrimitiveType::Triangles, states);
        next += batch.vertices;
    }
}

}  // namespace jokerjack::ui
