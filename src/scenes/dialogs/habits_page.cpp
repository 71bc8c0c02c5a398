#include "habits_page.hpp"

#include "../parts/charts.hpp"
#include "../parts/item_art.hpp"

namespace jokerjack::scenes {
namespace {

void compose_streaks(Frame& frame, const storage::Statistics& totals, Rect row) {
    const std::array streaks{std::pair{"statistics.win-streak", totals.win_streak},
                             std::pair{"statistics.best-win-streak", totals.best_win_streak},
                             std::pair{"statistics.best-hand-streak", totals.best_hand_streak}};
    for (std::size_t i = 0; i < streaks.size(); ++i) {
        const Rect box = row.cell(i, streaks.size(), 8);
        well(frame.canvas, box);
        caption(frame.canvas, frame.words(streaks[i].first), box.row(6, 20));
        frame.canvas.text(show(Points{streaks[i].second}), box.last_row(46), styles::title.bold());
    }
}

void compose_best_moves(Frame& frame, const storage::Statistics& totals, Rect area) {
    caption(frame.canvas, frame.words("statistics.best-moves"), area.row(0, 20), Align::Start);
    const Rect box = area.last_row(area.height - 24);
    if (totals.reviews.empty()) {
        well(frame.canvas, box);
        return frame.canvas.text(frame.words("statistics.no-reviews"), box.inset(40), styles::body.in(palette::faint));
    }
    std::array<ChartLine, 1> line{{{{}, palette::good}}};
    for (const storage::ReviewedRun& review : totals.reviews) line[0].values.push_back(review.share());
    line_chart(frame, box.row(0, box.height - 30), line, game::show_percent);
    frame.canvas.text(game::best_moves_in_all(totals, frame.words), box.last_row(26), styles::body);
}

void compose_favourites(Frame& frame, std::string_view title, const std::vector<game::Favourite>& favourites,
                        Rect area) {
    ui::Canvas& canvas = frame.canvas;
    caption(canvas, frame.words(title), area.row(0, 20), Align::Start);
    const Rect list = area.last_row(area.height - 24);
    well(canvas, list);
    if (favourites.empty()) canvas.text(frame.words("statistics.nothing"), list, styles::body.in(palette::faint));
    const float step = (list.height - 8) / real(game::most_favourites);
    for (std::size_t i = 0; i < favourites.size(); ++i) {
        const auto& [item, hands] = favourites[i];
        const Rect row = list.inset(10, 4).row(step * real(i), step).inset(0, 3);
        draw_item(frame, item, item_box(item.kind, row.column(0, 48)));
        const Rect story = row.after(58);
        canvas.text(item.name, story.row(0, 26), styles::body.bold().aligned(Align::Start));
        canvas.text(frame.words("statistics.hands", {{"hands", hands}}), story.row(26, 20),
                    styles::note.in(palette::faint).aligned(Align::Start));
        meter(canvas, story.row(50, 7), real(hands) / real(std::max(1, favourites.front().hands)));
    }
}

}  // namespace

HabitsPage::HabitsPage(const game::PublicSession& session)
    : totals_(session.statistics()),
      jokers_(game::favourite_jokers(totals_, *session.resources().content(), session.todays_words())),
      rankings_(game::favourite_rankings(totals_, session.todays_words())) {}

void HabitsPage::compose(Frame& frame, Rect area) const {
    compose_streaks(frame, totals_, area.row(0, 74));
    const Rect below = area.last_row(area.height - 86);
    const Rect lists = below.column(0, 540);
    compose_favourites(frame, "statistics.favourite-jokers", jokers_, lists.cell(0, 2, 12));
    compose_favourites(frame, "statistics.favourite-rankings", rankings_, lists.cell(1, 2, 12));
    compose_best_moves(frame, totals_, below.after(552));
}

}  // namespace jokerjack::scenes
