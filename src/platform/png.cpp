#include "jokerjack/platform/png.hpp"

#include <png.h>

#include <string>

#include "jokerjack/platform/error.hpp"

namespace jokerjack::platform {
namespace {

/// Frees what libpng holds between the header and the pixels.
struct Reading {
    Reading() { image.version = PNG_IMAGE_VERSION; }
    ~Reading() { png_image_free(&image); }
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;

    void require(int succeeded) const {
        if (succeeded == 0) throw UserError(std::string("is a damaged PNG: ") + &image.message[0]);
    }

    void read_header(std::string_view bytes, std::size_t longest_side) {
        if (!bytes.starts_with("\x89PNG"))
            throw UserError("is not a PNG; export it as one, since renaming will not do");
        require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
        if (image.width <= longest_side && image.height <= longest_side) return;
        throw UserError("is " + std::to_string(image.width) + "×" + std::to_string(image.height) +
                        " pixels; the limit is " + std::to_string(longest_side) + " a side");
    }

    png_image image{};
};

}  // namespace

Bitmap decode_png(std::string_view bytes, std::size_t longest_side) {
    Reading reading;
    reading.read_header(bytes, longest_side);
    png_image& image = reading.image;
    image.format = PNG_FORMAT_RGBA;
    // Paint programs mean sRGB by 16 bits as they do by 8, where libpng would take them as linear.
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Bitmap bitmap{image.width, image.height, std::vector<std::uint8_t>(std::size_t{image.width} * image.height * 4)};
    reading.require(png_image_finish_read(&image, nullptr, bitmap.rgba.data(), 0, nullptr));
    return bitmap;
}

std::string encode_png(const Bitmap& bitmap) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(bitmap.width);
    image.height = static_cast<png_uint_32>(bitmap.height);
    image.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.rgba.data(), 0, nullptr) == 0)
        throw UserError(std::string("it cannot be made a PNG: ") + &image.message[0]);
    bytes.resize(size);
    return bytes;
}

}  // namespace jokerjack::platform
