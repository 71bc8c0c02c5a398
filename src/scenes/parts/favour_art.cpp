#include "favour_art.hpp"

#include "art.hpp"
#include "jokerjack/domain/run/doors.hpp"
#include "jokerjack/domain/run/finale.hpp"

namespace jokerjack::scenes {

void draw_favour(Frame& frame, const FavourSpec& favour, Rect box, const ui::Pose& pose) {
    frame.canvas.picture(picture_of(frame, ItemKind::Favour, favour.id), box, pose);
}

ui::Tip favour_label(const game::Wording& words, const FavourSpec& favour, const RunView& view) {
    return {words.name(favour), words.describe(favour, *view.content, view.round.rules)};
}

ui::Tip promised_favour_label(const game::Wording& words, const FavourSpec& favour, const RunView& view) {
    if (is_of_use(favour, view, view.house_rules)) return favour_label(words, favour, view);
    return {words.name(favour), words("doors.no-use", {{"cash", show(view.content->high_tables->cash)}})};
}

ui::Tip promised_favour_tip(const game::Wording& words, const FavourSpec& favour, const RunView& view) {
    ui::Tip tip = favour_label(words.unabridged(), favour, view);
    if (!is_of_use(favour, view, view.house_rules)) tip.body += "\n" + promised_favour_label(words, favour, view).body;
    tip.body += "\n" + words(is_at_finale(view) ? "doors.endless-only-tip" : "doors.favour-tip").in(Tone::Faint);
    return tip;
}

const FavourSpec* favour_just_won(const RunStatus& status) {
    const bool won = status.phase == RunPhase::Shop && !status.favours.empty() && !status.finished_tables.empty() &&
                     status.finished_tables.back().door == Door::High;
    return won ? status.favours.back() : nullptr;
}

}  // namespace jokerjack::scenes
