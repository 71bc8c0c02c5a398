#pragma once

#include <string>
#include <vector>

#include "jokerjack/scenes/scene.hpp"

namespace jokerjack::scenes {

/// A screen as it is heard. It is made from what the screen paints and the controls that it declares, so a new
/// screen speaks with no code of its own: the words within a control are its name, and the rest is read in order.
class SpokenPage {
public:
    struct Line {
        std::string text;
        ui::Heard heard{};
        bool is_aside = false;
        const ui::Control* control = nullptr;  ///< The one that it names.
    };

    /// The controls must outlive it.
    SpokenPage(ui::Transcript transcript, const ui::Controls& controls, game::Wording words);

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// With its value, if it shows one.
    [[nodiscard]] std::string name(const ui::Control& control) const;
    /// The name, and then the key that presses it or that none does now.
    [[nodiscard]] std::string offer(const ui::Control& control) const;
    /// How it is worked, and its tip or why it is disabled.
    [[nodiscard]] std::string help(const ui::Control& control) const;

private:
    [[nodiscard]] const ui::Control* owner_of(const ui::Passage& passage) const;

    ui::Transcript transcript_;
    const ui::Controls& controls_;
    game::Wording words_;
    std::vector<Line> lines_;
};

}  // namespace jokerjack::scenes
