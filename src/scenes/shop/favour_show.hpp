#pragma once

#include "../parts/play_scene.hpp"

namespace jokerjack::scenes {

/// A favour is presented in the middle of the shop, and then hangs on the awning for the rest of the visit.
class FavourShow {
public:
    FavourShow(PlayScene& scene, const RunView& view) : scene_(scene), view_(view) {}

    /// Without ceremony, for a visit that is taken up again. It may be null.
    void hang(const FavourSpec* favour) { granted_ = {favour}; }
    /// Returns the seconds that the presentation takes.
    float present(const FavourGranted& granted);
    bool update(ui::Tick tick);
    /// The rosette at rest.
    void compose_rosette(Frame& frame) const;
    /// Over everything else in the parlour.
    void draw_presentation(Frame& frame) const;

private:
    PlayScene& scene_;
    const RunView& view_;
    FavourGranted granted_;
    float left_ = 0;  ///< Seconds of the presentation.
    bool still_ = false;
};

}  // namespace jokerjack::scenes
