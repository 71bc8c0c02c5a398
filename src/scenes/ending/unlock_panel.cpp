#include "unlock_panel.hpp"

#include "../parts/art.hpp"
#include "../parts/feat_art.hpp"
#include "jokerjack/game/challenges.hpp"

namespace jokerjack::scenes {

UnlockPanel::UnlockPanel(const game::PublicSession& session, const RunSetup& setup)
    : earned_(session.unlocks().earned(setup, session.todays_words())),
      to_come_(session.unlocks().to_come(session.todays_words())),
      nearest_(session.unlocks().nearest_feat(session.todays_words())) {}

void UnlockPanel::compose(Frame& frame, Rect box) const {
    ui::Canvas& canvas = frame.canvas;
    const game::PublicSession& session = frame.context.session;
    const game::Unlocks unlocks = session.unlocks();
    plaque(canvas, box);
    const Rect inside = box.inset(14, 10);
    if (session.practising())
        return canvas.text(frame.words("practice.not-saved"), inside, styles::body.in(palette::faint));
    if (!session.run_counts()) {
        const storage::RunRecord* run = session.saved_record();
        const RichText why =
            run != nullptr ? game::why_not_counted(run->replay, session.profile(), session.resources(), frame.words)
                           : frame.words("unlock.not-counted");
        return canvas.text(why, inside, styles::body.in(palette::faint));
    }

    const RichText cleared = frame.words("unlock.cleared", {{"tables", session.profile().tables_cleared}});
    if (nearest_) return compose_with_feat(frame, *nearest_, inside);
    if (earned_.empty() && to_come_.empty())
        return canvas.text(frame.words("unlock.all") + "\n" + cleared.in(Tone::Strong), inside, styles::lead);
    compose_items(frame, inside.row(0, inside.height - 36));
    const Rect foot = inside.last_row(32);
    const std::optional<int> tables = unlocks.tables_to_next();
    if (!tables) return figure_row(canvas, foot, frame.words("unlock.all"), cleared, styles::note);
    figure_row(canvas, foot.row(0, 22), frame.words("unlock.next", {{"tables", *tables}}), cleared.in(Tone::Faint),
               styles::note.up_to(15));
    meter(canvas, foot.last_row(8), real(unlocks.share_of_next()));
}

/// The feat has the whole panel, unless the run has opened something.
void UnlockPanel::compose_with_feat(Frame& frame, const game::FeatCard& feat, Rect area) const {
    if (earned_.empty()) {
        caption(frame.canvas, frame.words("feats.nearest-title"), area.row(0, 20), Align::Start);
        return compose_feat(frame, feat, area.last_row(area.height - 24));
    }
    compose_items(frame, area.row(0, area.height - 36));
    const Rect foot = area.last_row(32);
    frame.canvas.text(frame.words("feats.nearest", {{"feat", feat.name}}), foot.row(0, 22),
                      styles::note.up_to(15).aligned(Align::Start));
    meter(frame.canvas, foot.last_row(8), real(feat.share()));
    explain(frame, "feat-" + feat.id, foot, {feat.name, feat.task + "\n" + feat.progress.in(Tone::Faint)});
}

/// What the run opened, and then as many of those to come as there is room for.
void UnlockPanel::compose_items(Frame& frame, Rect area) const {
    constexpr std::size_t places = 6;
    caption(frame.canvas,
            frame.words(earned_.empty() ? "unlock.to-come" : "unlock.earned", {{"count", std::ssize(earned_)}}),
            area.row(0, 20), Align::Start);
    const std::size_t shown = std::max(earned_.size(), std::min(places, earned_.size() + to_come_.size()));
    // Many are shown smaller, and overlap only when they would be too small to make out.
    const float width = std::clamp(area.width / real(shown) - 4, 46.F, 78.F);
    const float step = (area.width - width) / real(std::max(places, shown) - 1);
    for (std::size_t i = 0; i < shown; ++i) {
        const bool is_new = i < earned_.size();
        const game::Item& item = is_new ? earned_[i] : to_come_[i - earned_.size()];
        const Rect box = item_box(item.kind, area.last_row(area.height - 22).column(step * real(i), width));
        if (is_new) {
            draw_shadow(frame.canvas, box, {}, palette::money.faded(item.kind == ItemKind::Stake ? 0 : 0.7F));
            draw_item(frame, item, box);
            explain(frame, "unlocked-" + std::to_string(i), box, item_tip(frame.words, item));
        } else if (const std::optional<game::Lock> lock = frame.context.session.unlocks().lock_on(item)) {
            draw_locked_item(frame, item, box, *lock);
            explain(frame, "to-come-" + std::to_string(i), box, locked_tip(frame.words, item, *lock));
        }
    }
}

}  // namespace jokerjack::scenes
