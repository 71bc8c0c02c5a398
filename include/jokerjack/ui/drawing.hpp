#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "jokerjack/ui/geometry.hpp"

// A frame as plain data. Scenes make it without a window, and only the renderer knows SFML.
namespace jokerjack::ui {

struct Vertex {
    Vec pixel;
    Colour colour;  ///< Premultiplied by its alpha.
    Vec texel;
};

struct TextureKey {
    enum class Kind : std::uint8_t { None, Glyphs, Picture };

    Kind kind{};
    std::string picture;
    int width = 0;
    int height = 0;

    auto operator<=>(const TextureKey&) const = default;
};

struct Batch {
    TextureKey texture;
    bool smooth = false;  ///< Turned or stretched. Without a GPU, sampling pixel for pixel is far cheaper.
    std::size_t vertices = 0;
};

/// Triangles, in the order they are painted.
struct Layer {
    std::vector<Vertex> vertices;
    std::vector<Batch> batches;
};

struct Drawing {
    Layer backdrop;  ///< What does not move. It is painted once for each version, and kept.
    std::uint64_t backdrop_version = 0;
    Layer foreground;
};

}  // namespace jokerjack::ui
