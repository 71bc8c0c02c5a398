#include "../parts/wares.hpp"
#include "dialog.hpp"
#include "jokerjack/game/player_input.hpp"

namespace jokerjack::scenes {
namespace {

constexpr EnumMap<Ranking, std::string_view> ranking_examples{{"10S 8H", "9D 9C", "KS 7S 4D", "AS KH", "5C 6D 7S",
                                                               "2H 8H QH", "2S 3D 3C 5H 7S", "6S 6H 6C", "4D 5D 6D",
                                                               "7S 7H 7D"}};

class RankingsDialog final : public Dialog {
public:
    explicit RankingsDialog(Context& context) : Dialog(context, "rankings", {1140, 660}), view_(session().run_view()) {}

private:
    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const TableRules& rules = view_.round.rules;
        for (const Ranking ranking : all<Ranking>()) {
            const std::size_t place = index_of(ranking);
            const Rect box = area.cell(place / 5, 2, 16).row(90 * real(place % 5), 82);
            well(canvas, box);
            Cards example;
            for (const CardPattern card : game::parse_cards(ranking_examples[ranking]))
                example.push_back({card.rank, *card.suit});
            while (ranking == Ranking::Charlie && std::ssize(example) > rules.charlie_cards) example.take(0);
            draw_small_hand(frame, example, box.inset(8, 6).column(0, 128));

            const int level = rules.lessons_count ? view_.lessons[ranking] + 1 : 1;
            const BaseScore base = view_.content->rankings[ranking].at_level(level);
            const Rect words = box.column(146, 206);
            canvas.text(frame.words.name(ranking), words.row(5, 30),
                        styles::subhead.display().in(palette::light_brass).aligned(Align::Start));
            canvas.text(ranking_needs(frame.words, ranking, rules), words.row(36, 42),
                        styles::note.aligned(Align::Start).at_top());
            const Rect figures = box.inset(10, 8).last_column(160);
            canvas.text(frame.words("run.level", {{"level", level}}).in(level > 1 ? Tone::Good : Tone::Faint),
                        figures.row(0, 20), styles::body);
            draw_chips_and_mult(canvas, figures.last_row(40), show(base.chips), game::show_mult(base.mult));
        }
        canvas.text(frame.words(rules.lessons_count ? "rankings.note" : "rankings.no-lessons"), area.last_row(28),
                    styles::body.in(palette::faint));
    }

    RunView view_;
};

}  // namespace

ScenePointer rankings_dialog(Context& context) {
    return std::make_unique<RankingsDialog>(context);
}

}  // namespace jokerjack::scenes
