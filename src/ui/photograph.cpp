#include "jokerjack/ui/photograph.hpp"

#include <SFML/Graphics/Image.hpp>

#include "jokerjack/platform/error.hpp"
#include "renderer.hpp"
#include "sfml_compat.hpp"

namespace jokerjack::ui {

platform::Bitmap photograph(const Drawing& drawing, GlyphAtlas& glyphs, Vec pixels, Art art) {
    const sf::Vector2u size(static_cast<unsigned>(pixels.x), static_cast<unsigned>(pixels.y));
    sf::RenderTexture plate;
    if (!sfml::allocate(plate, size)) throw UserError("the graphics driver cannot draw a picture of this size");
    Renderer renderer(std::move(art));
    renderer.draw(drawing, glyphs, plate);
    plate.display();
    const sf::Image image = plate.getTexture().copyToImage();
    const std::uint8_t* first = image.getPixelsPtr();
    return {size.x, size.y, {first, first + std::size_t{size.x} * size.y * 4}};
}

}  // namespace jokerjack::ui
