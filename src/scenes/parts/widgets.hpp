#pragma once

#include <functional>
#include <string>
#include <utility>

#include "jokerjack/scenes/scene.hpp"

namespace jokerjack::scenes {

namespace palette = ui::palette;
namespace styles = ui::styles;
using game::show;
using text::RichText;
using text::Tone;
using ui::Align;
using ui::Colour;

using ui::InputAction;
using ui::nth_choice;
using ui::real;
using ui::Rect;
using ui::Vec;

enum class Look : std::uint8_t { Lacquer, Brass, Jade, Oxblood, Midnight };

struct Button {
    std::string id;
    Rect box;
    RichText label;
    RichText spoken;  ///< In place of a label that is only a sign.
    std::function<void()> press;
    Look look = Look::Lacquer;
    InputAction action = InputAction::None;
    bool is_default = false;
    bool advised = false;
    RichText detail;       ///< A second, smaller line.
    RichText why_not;      ///< Disables it, and is its tip.
    bool waiting = false;  ///< Disables it for a moment that needs no explaining.
    ui::Tip tip;
    float tip_lift = 0;
    bool key_inside = false;  ///< Its key is named beside the label, since there are words right above the button.
};

void button(Frame& frame, const Button& spec);
/// The little tab that names a control's key or gamepad button.
void key_cap(Frame& frame, Rect control, InputAction action, bool takes_enter = false);
/// The green frame round whatever the coach means.
void mark_advised(ui::Canvas& canvas, Rect box);
/// A word or a figure on a plate, across the foot of a picture.
void foot_tag(ui::Canvas& canvas, Rect picture, const RichText& words, Colour plate = palette::jade);
/// An area that only explains itself.
void explain(Frame& frame, std::string id, Rect box, ui::Tip tip);

/// What the coach counts in at such a table, as the last part of a key: a run's chances, a bet, or a point.
std::string_view units_of(const TableRules& rules);

/// Says when an answer from another thread has come, or has come nearer, so that it is drawn.
class AnswerWatch {
public:
    bool changed(bool pending, int percent = 0) {
        const bool nearer = std::exchange(percent_, percent) != percent;
        return std::exchange(pending_, pending) != pending || nearer;
    }

private:
    bool pending_ = true;
    int percent_ = 0;
};

/// A bar that is filled to `share` of its length.
void meter(ui::Canvas& canvas, Rect bar, float share, ui::Fill fill = {palette::light_brass, palette::brass});

/// Says that work on another thread has failed, with the cause as its tip.
void report_failure(Frame& frame, Rect box, std::string_view key, const std::string& cause);

/// A named value with arrows to either side.
struct Stepper {
    std::string id;
    Rect box;
    RichText label;
    RichText value;
    std::function<void(int step)> change;
    bool compact = false;  ///< For rows that stand two abreast.
    RichText tip;
};
void stepper(Frame& frame, const Stepper& spec);

/// The choice after or before the present value, going round at the ends.
template <class Value>
Value stepped(std::span<const Value> ascending, const Value& now, int step) {
    const auto beside = step > 0 ? std::ranges::upper_bound(ascending, now) : std::ranges::lower_bound(ascending, now);
    if (step > 0) return beside == ascending.end() ? ascending.front() : *beside;
    return beside == ascending.begin() ? ascending.back() : *(beside - 1);
}

/// The start of a text too long to show whole.
std::string head_of(const std::string& content, std::size_t characters);
/// The end of a text too long to show whole.
std::string tail_of(const std::string& content, std::size_t characters);

/// Black lacquer in a brass frame with stepped corners.
void panel(ui::Canvas& canvas, Rect box);
/// A small dark plate, for words that lie on the felt.
void plaque(ui::Canvas& canvas, Rect box, Colour edge = palette::dull_brass);
/// A sunken area within a panel.
void well(ui::Canvas& canvas, Rect box);
void caption(ui::Canvas& canvas, const RichText& words, Rect box, Align align = Align::Centre);
/// A name at the left of a row and its figure at the right.
void figure_row(ui::Canvas& canvas, Rect row, const RichText& name, const RichText& figure,
                const ui::TextStyle& style = styles::body);

/// Drawn last, over everything.
void draw_focus_and_tip(Frame& frame);

}  // namespace jokerjack::scenes
