#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jokerjack::platform {

struct Bitmap {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<std::uint8_t> rgba;  ///< Row by row from the top, not premultiplied.
};

/// Throws a UserError that holds only the cause. A picture that is too large is refused before it is unpacked.
Bitmap decode_png(std::string_view bytes, std::size_t longest_side);
/// The bytes of a PNG file. Throws a UserError that holds only the cause.
std::string encode_png(const Bitmap& bitmap);

}  // namespace jokerjack::platform
