#pragma once

#include <map>
#include <string>

#include "jokerjack/platform/path.hpp"
#include "jokerjack/ui/drawing.hpp"
#include "jokerjack/ui/guest_picture.hpp"

namespace jokerjack::ui {

/// Reads pictures and shrinks them to the pixels wanted. It needs no window, so it can work while one is opening.
/// It throws a UserError if a picture cannot be read.
class Art {
public:
    explicit Art(Path directory, GuestArt guests = {}) : directory_(std::move(directory)), guests_(std::move(guests)) {}

    /// Premultiplied, and inside a clear border of one pixel.
    platform::Bitmap fitted(const TextureKey& key);
    /// Does now what `fitted` would have to do for each picture of this drawing.
    void prepare(const Drawing& drawing);
    void forget_prepared() { prepared_.clear(); }
    [[nodiscard]] Path file_of(const std::string& picture, int zoom) const;

private:
    /// One of ours, at the size best shrunk to this width.
    [[nodiscard]] platform::Bitmap read(const std::string& picture, int width) const;

    Path directory_;
    GuestArt guests_;
    std::map<TextureKey, platform::Bitmap> prepared_;
};

}  // namespace jokerjack::ui
