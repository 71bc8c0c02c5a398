#include "keyword_notes.hpp"

#include "jokerjack/game/keywords.hpp"
#include "jokerjack/scenes/scene_manager.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float note_width = 268;
constexpr Vec note_margin{10, 7};
constexpr float note_gap = 5;
constexpr ui::TextStyle note_style = styles::note.aligned(Align::Start);

/// In a run the figures are that run's. On the menu they are those that a new one would start with.
std::vector<game::Keyword> keywords_here(const Frame& frame, const RichText& description) {
    const game::PublicSession& session = frame.context.session;
    if (frame.context.scenes.scene().name() == "menu") {
        const Content& content = *session.resources().content();
        TableRules rules = session.resources().table("run").rules;
        bend(rules, content.rule_changes);
        return game::keywords_in(description, session.todays_words(), {content, rules});
    }
    if (!session.in_run()) return {};  // The terms mean other things at a classic table.
    const RunView view = session.run_view();
    return game::keywords_in(description, frame.words, {*view.content, view.round.rules, view.lessons});
}

}  // namespace

void draw_keyword_notes(Frame& frame, const ui::Control& control, Rect tip) {
    if (control.tip.title.empty()) return;
    ui::Canvas& canvas = frame.canvas;
    const Rect screen = ui::stage.inset(6);

    std::vector<std::pair<RichText, float>> notes;
    float height = -note_gap;
    for (const game::Keyword& keyword : keywords_here(frame, control.tip.body)) {
        RichText note = keyword.name.in(Tone::Strong) + "\n" + keyword.meaning;
        const float tall = canvas.measure(note, note_width - 2 * note_margin.x, note_style).y + 2 * note_margin.y;
        if (height + note_gap + tall > screen.height) break;
        height += note_gap + tall;
        notes.emplace_back(std::move(note), tall);
    }
    if (notes.empty()) return;

    // The column grows away from the control, and steps aside if it would still hide it.
    Rect column{0, tip.y < control.box.y ? tip.bottom() - height : tip.y, note_width, height};
    column.y = std::clamp(column.y, screen.y, screen.bottom() - height);
    const bool level_with_control = column.y < control.box.bottom() && column.bottom() > control.box.y;
    const float right = (level_with_control ? std::max(tip.right(), control.box.right()) : tip.right()) + note_gap;
    const float left = (level_with_control ? std::min(tip.x, control.box.x) : tip.x) - note_gap - note_width;
    column.x = right + note_width <= screen.right() ? right : std::max(left, screen.x);

    for (const auto& [note, tall] : notes) {
        const Rect box = column.row(0, tall);
        canvas.fill(box.moved({3, 4}), palette::black.faded(0.4F), 8);
        canvas.fill(box, palette::midnight.towards(palette::black, 0.55F), 8);
        canvas.outline(box, palette::brass, 1, 8);
        canvas.text(note, box.inset(note_margin.x, note_margin.y), note_style);
        column.y += tall + note_gap;
    }
}

}  // namespace jokerjack::scenes
