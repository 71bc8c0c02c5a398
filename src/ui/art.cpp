#include "jokerjack/ui/art.hpp"

#include <array>
#include <cmath>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/files.hpp"

namespace jokerjack::ui {
namespace {

using platform::Bitmap;

constexpr int large_zoom = 3;
constexpr std::size_t largest_file = std::size_t{16} << 20U;
constexpr std::size_t longest_side = 8192;

struct Tap {
    std::size_t source;
    float weight;
};

/// For each target pixel, the source pixels that it covers and by how much.
std::vector<std::vector<Tap>> coverage(std::size_t source_size, std::size_t target_size) {
    const float step = real(source_size) / real(target_size);
    const float span = std::max(step, 1.F);
    std::vector<std::vector<Tap>> taps(target_size);
    for (std::size_t i = 0; i < target_size; ++i) {
        const float from = (real(i) + 0.5F) * step - span / 2;
        for (auto at = static_cast<int>(std::floor(from)); real(at) < from + span; ++at) {
            const float overlap = std::min(real(at + 1), from + span) - std::max(real(at), from);
            const int source = std::clamp(at, 0, static_cast<int>(source_size) - 1);
            taps[i].push_back({static_cast<std::size_t>(source), overlap / span});
        }
    }
    return taps;
}

/// Premultiplied, and inside a clear border of one pixel.
Bitmap resampled(const Bitmap& image, std::size_t width, std::size_t height) {
    const auto columns = coverage(image.width, width);
    const auto rows = coverage(image.height, height);
    const std::uint8_t* const source = image.rgba.data();
    const std::size_t source_width = image.width;
    std::vector<std::uint8_t> pixels((width + 2) * (height + 2) * 4);
    for (std::size_t y = 0; y < height; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            std::array<float, 4> sum{0.5F, 0.5F, 0.5F, 0.5F};
            for (const Tap row : rows[y]) {
                for (const Tap column : columns[x]) {
                    const std::uint8_t* pixel = source + (row.source * source_width + column.source) * 4;
                    const float share = row.weight * column.weight * real(pixel[3]) * (1.F / 255);
                    sum = {sum[0] + share * real(pixel[0]), sum[1] + share * real(pixel[1]),
                           sum[2] + share * real(pixel[2]), sum[3] + share * 255};
                }
            }
            for (std::size_t channel = 0; channel < 4; ++channel) {
                pixels[((y + 1) * (width + 2) + x + 1) * 4 + channel] = static_cast<std::uint8_t>(sum[channel]);
            }
        }
    }
    return {width + 2, height + 2, std::move(pixels)};
}

/// From the PNG's header, to choose a size without decoding any.
int natural_width(const Path& file) {
    const std::string bytes = platform::read_file(file, largest_file);
    constexpr std::size_t low_half_of_width = 18;
    if (bytes.size() < low_half_of_width + 2) return 1;
    return std::max(1, static_cast<std::uint8_t>(bytes[low_half_of_width]) << 8U |
                           static_cast<std::uint8_t>(bytes[low_half_of_width + 1]));
}

}  // namespace

Path Art::file_of(const std::string& picture, int zoom) const {
    return with_suffix(directory_ / (std::to_string(zoom) + "x") / path_of(picture), ".png");
}

Bitmap Art::read(const std::string& picture, int width) const {
    // Shrinking by only a little blurs, so anything but an exact fit starts from well above.
    const int natural = natural_width(file_of(picture, 1));
    const int wanted = width % natural == 0 ? width : width * 3 / 2;
    const Path larger = file_of(picture, wanted <= natural ? 1 : large_zoom);
    const Path file = platform::exists(larger) ? larger : file_of(picture, 1);  // Portraits have one size.
    try {
        return platform::decode_png(platform::read_file(file, largest_file), longest_side);
    } catch (const UserError&) {
        throw UserError(utf8(file) + ": is not a picture; install the game again");
    }
}

Bitmap Art::fitted(const TextureKey& key) {
    if (auto ready = prepared_.extract(key)) return std::move(ready.mapped());
    // A mod's picture comes before ours of the same name, and ours before a stand-in.
    std::optional<GuestPicture> guest = guests_ ? guests_(key.picture) : std::nullopt;
    if (guest && !guest->bitmap && platform::exists(file_of(key.picture, 1))) guest.reset();
    const Bitmap source = guest && guest->bitmap ? cropped(*guest->bitmap, {real(key.width), real(key.height)})
                                                 : read(guest ? guest->stand_in : key.picture, key.width);
    Bitmap bitmap = resampled(source, static_cast<std::size_t>(key.width), static_cast<std::size_t>(key.height));
    if (guest) mount(bitmap, *guest);
    return bitmap;
}

void Art::prepare(const Drawing& drawing) {
    for (const Layer* layer : {&drawing.backdrop, &drawing.foreground}) {
        for (const Batch& batch : layer->batches) {
            if (batch.texture.kind == TextureKey::Kind::Picture)
                prepared_.emplace(batch.texture, fitted(batch.texture));
        }
    }
}

}  // namespace jokerjack::ui
