#pragma once

#include <memory>

#include "../parts/art.hpp"
#include "../parts/character.hpp"
#include "../screens.hpp"
#include "jokerjack/game/background.hpp"
#include "jokerjack/game/school.hpp"

// The blackjack school's screens. They draw and pass on input: every question and judgement is `game::School`'s.
namespace jokerjack::scenes::school {

using game::SchoolStep;
/// Handed from screen to screen, so that what has been worked out for a table is worked out once.
using SharedSchool = std::shared_ptr<game::School>;

ScenePointer course_scene(Context& context, SharedSchool school);
/// It opens at its page or, once its drill has been tried, at its last figure.
ScenePointer lesson_scene(Context& context, SharedSchool school, SchoolStep step);
/// Starts the step's drill, which must be prepared.
ScenePointer drill_scene(Context& context, SharedSchool school, SchoolStep step);
/// Of the drill that has just finished.
ScenePointer report_scene(Context& context, SharedSchool school, SchoolStep step);

inline constexpr Rect sidebar{12, 12, 272, 696};
/// Within it, below the step's title and above the way out.
inline constexpr Rect sidebar_room{30, 156, 236, 470};
inline constexpr Rect classroom{296, 12, 972, 696};

/// What the screens share: the school, its teacher, and the slow work that a step rests on.
class SchoolScene : public Scene {
public:
    /// The step says who teaches.
    SchoolScene(Context& context, SharedSchool school, SchoolStep step);

    bool update(ui::Tick tick) final;
    [[nodiscard]] bool thinking() const final { return work_.pending(); }

protected:
    /// True if the next frame will look different.
    virtual bool animate(ui::Tick /*tick*/) { return false; }

    [[nodiscard]] game::School& school() const { return *school_; }
    [[nodiscard]] SchoolStep step() const { return step_; }
    [[nodiscard]] Character& teacher() { return teacher_; }

    /// Sets another thread to the step's work, unless it is done.
    void prepare();
    /// How far that has come, or why it has failed.
    void compose_progress(Frame& frame, Rect box) const;

    void go_to_course() const;
    void go_to_lesson(SchoolStep step) const;
    void go_to_drill() const;
    void go_to_report() const;

    static void paint_room(Frame& frame);
    /// The step's number and title, and at the foot a button that leads back.
    void compose_sidebar(Frame& frame, std::string_view back_key, Callback back) const;
    void draw_teacher(Frame& frame, Rect box) const;
    /// The teacher, with a slate beside them. Returns the room on the slate.
    Rect compose_slate(Frame& frame, Colour edge = palette::brass) const;
    void compose_pace(Frame& frame, Rect box) const;

private:
    SharedSchool school_;
    SchoolStep step_;
    Character teacher_;
    game::Background<game::Prepared> work_;
    AnswerWatch watch_;
};

/// A line under `[school.window]`.
RichText line(const Frame& frame, std::string_view id, const text::Arguments& arguments = {});
void draw_slate(ui::Canvas& canvas, Rect box, Colour edge = palette::brass);
/// A bar for the share that is right, with a notch at the mark.
void draw_marking(ui::Canvas& canvas, Rect bar, const game::Marking& marking);
/// "18 of 20 · mark 95%"
RichText tally_of(const Frame& frame, const game::Marking& marking);
void draw_shaded_card(Frame& frame, std::optional<Card> card, Rect box, const ui::Pose& pose = {});
/// A card of this height, about a centre.
Rect card_box(Vec centre, float height);

}  // namespace jokerjack::scenes::school
