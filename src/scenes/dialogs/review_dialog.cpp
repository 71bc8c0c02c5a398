#include <cmath>

#include "../parts/charts.hpp"
#include "dialog.hpp"
#include "jokerjack/game/background.hpp"

namespace jokerjack::scenes {
namespace {

class ReviewDialog final : public Dialog {
public:
    ReviewDialog(Context& context, game::ReviewWork work, Callback then)
        : Dialog(context, "review", {1120, 640}),
          mode_(session().mode()),
          units_(units_of(session().round_view().rules)),
          then_(std::move(then)) {
        review_.ask(std::move(work));
    }
    [[nodiscard]] bool thinking() const override { return review_.pending(); }

private:
    bool animate(ui::Tick /*tick*/) override { return watch_.changed(review_.pending()); }

    [[nodiscard]] std::string amount(double value) const {
        return mode_ == Mode::Run
                   ? game::show_share(value)
                   : game::show_rounded(value, value != std::round(value) && std::abs(value) < 100 ? 2 : 0);
    }

    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        const odds::Review* review = review_.answer();
        if (review == nullptr) return compose_no_answer(frame, area, review_.failure(), "review.failed");

        const Rect left = area.column(0, 520);
        const double share = review->decisions == 0 ? 1 : static_cast<double>(review->best_moves) / review->decisions;
        canvas.text(game::show_percent(share), left.row(0, 70).column(0, 150),
                    styles::figure.in(share >= 0.8 ? palette::good : palette::ivory));
        canvas.text(words("review.share", {{"best", review->best_moves}, {"moves", review->decisions}}),
                    left.row(0, 70).after(160), styles::lead.aligned(Align::Start));
        caption(canvas, words("review.mistakes"), left.row(86, 20), Align::Start);
        if (mode_ == Mode::Run) {
            canvas.text(words("review.moves-only"), left.row(86, 20).after(220),
                        styles::note.in(palette::faint).aligned(Align::End));
        }
        if (review->costliest.empty())
            canvas.text(words("review.flawless"), left.row(112, 60), styles::lead.aligned(Align::Start));
        for (std::size_t i = 0; i < review->costliest.size(); ++i)
            draw_mistake(frame, review->costliest[i], left.row(112 + 114 * real(i), 106));

        const Rect right = area.after(548);
        std::array<ChartLine, 2> lines{{{{0}, palette::light_brass}, {{0}, palette::good}}};
        for (const odds::ReviewPoint& point : review->chart) {
            lines[0].values.push_back(point.luck);
            lines[1].values.push_back(point.decisions);
        }
        canvas.text(words("review.legend",
                          {{"luck", amount(lines[0].values.back())}, {"decisions", amount(lines[1].values.back())}}),
                    right.row(0, 30), styles::lead);
        line_chart(frame, right.row(36, 364), lines, [this](double value) { return amount(value); });
        canvas.text(words(text::key("review-unit", units_)), right.last_row(52), styles::note.in(palette::faint));
    }

    void draw_mistake(Frame& frame, const odds::Mistake& mistake, Rect box) const {
        const game::Wording& words = frame.words;
        well(frame.canvas, box);
        const Rect inside = box.inset(10, 6);
        caption(frame.canvas, words("review.you"), inside.row(0, 18).column(0, 130), Align::Start);
        draw_small_hand(frame, mistake.hand, inside.last_row(70).column(0, 130));
        caption(frame.canvas, words.of("side", Side::Dealer), inside.row(0, 18).column(144, 90), Align::Start);
        draw_small_hand(frame, mistake.dealer, inside.last_row(70).column(144, 86));
        frame.canvas.text(
            words("review.mistake", {{"played", words.describe(mistake.played, mistake.hand)},
                                     {"better", words.describe(mistake.better, mistake.hand)}}) +
                "\n" +
                words.of("review-cost", mode_, {{"occasion", mistake.occasion}, {"cost", amount(mistake.cost)}})
                    .in(Tone::Faint),
            inside.after(246), styles::body.aligned(Align::Start));
    }

    std::vector<Button> buttons(const Frame& frame) override {
        if (!then_) return Dialog::buttons(frame);
        return {close_button(frame, "review.back", false),
                {.id = "main-menu", .label = frame.words("menu.main-menu"), .press = then_, .is_default = true}};
    }

    Mode mode_;
    std::string_view units_;
    Callback then_;
    game::Background<odds::Review> review_;
    AnswerWatch watch_;
};

}  // namespace

ScenePointer review_dialog(Context& context, game::ReviewWork work, Callback then) {
    return std::make_unique<ReviewDialog>(context, std::move(work), std::move(then));
}

}  // namespace jokerjack::scenes
