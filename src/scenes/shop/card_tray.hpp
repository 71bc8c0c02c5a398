#pragma once

#include "../parts/play_scene.hpp"

namespace jokerjack::scenes {

/// The cards of the player's deck that the shopkeeper lays out. One is chosen, to be removed or to have a trick used on
/// it.
class CardTray {
public:
    /// The cards are those of the view's shop.
    CardTray(PlayScene& scene, const RunView& view) : scene_(scene), view_(view) {}

    /// `aimed` is the trick that has been picked up, if it needs a card.
    void compose(Frame& frame, std::optional<std::size_t> aimed);
    /// Sparks over the cards that are about to change or go.
    void show_change_to(const Cards& cards);

    [[nodiscard]] std::optional<std::size_t> chosen() const { return chosen_; }
    [[nodiscard]] Rect place_of(std::size_t position) const;

private:
    void compose_card(Frame& frame, std::size_t position, std::optional<std::size_t> aimed);
    void compose_removal(Frame& frame);

    PlayScene& scene_;
    const RunView& view_;
    std::optional<std::size_t> chosen_;
};

}  // namespace jokerjack::scenes
