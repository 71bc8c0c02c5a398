#include <cmath>

#include "../parts/charts.hpp"
#include "dialog.hpp"
#include "jokerjack/game/background.hpp"
#include "jokerjack/game/trainer_words.hpp"

namespace jokerjack::scenes {
namespace {

class ReviewDialog final : public Dialog {
public:
    ReviewDialog(Context& context, game::ReviewWork work, Callback then)
        : Dialog(context, "review", {1120, 640}),
          mode_(session().mode()),
          units_(units_of(session().round_view().rules)),
          then_(std::move(then)) {
        review_.ask_with_progress(std::move(work));
    }
    [[nodiscard]] bool thinking() const override { return review_.pending(); }

private:
    bool animate(ui::Tick /*tick*/) override {
        const odds::Review* review = review_.answer();
        if (review != nullptr && mode_ == Mode::Run && !std::exchange(noted_, true))
            session().note_review(review->decisions, review->best_moves);
        return watch_.changed(review_.pending(), review_.percent_done());
    }

    [[nodiscard]] std::string amount(double value) const {
        return game::show_rounded(value, value != std::round(value) && std::abs(value) < 100 ? 2 : 0);
    }

    /// "Luck won you 2.56 tables"
    [[nodiscard]] RichText worth_of(const game::Wording& words, std::string_view cause, double value) const {
        const std::string shown = amount(std::abs(value));
        const RichText measure = words(text::key("review-amount", units_), {{"amount", shown, shown == "1" ? 1. : 2.}});
        const bool nothing = std::abs(value) < 0.005;
        return words(text::key(cause, nothing ? "even" : value > 0 ? "gain" : "loss"), {{"amount", measure}});
    }

    [[nodiscard]] RichText cost_of(const game::Wording& words, const odds::Mistake& mistake) const {
        if (mode_ == Mode::Classic) {
            if (mistake.cost == 0) return words("review-cost.nothing", {{"occasion", mistake.occasion}});
            return words(text::key("review-cost", units_),
                         {{"occasion", mistake.occasion},
                          {"share", game::show_share(mistake.cost / mistake.stake, 1)},
                          {"bet", amount(mistake.stake)}});
        }
        // A move can also be the worse for the pay or the growth that it gives up.
        const std::string best = game::show_percent(mistake.clears_at_best);
        const std::string played = game::show_percent(mistake.clears_as_played);
        const bool lowered = mistake.clears_as_played < mistake.clears_at_best && played != best;
        return words(lowered ? "review-cost.run" : "review-cost.slight",
                     {{"occasion", mistake.occasion}, {"best", best}, {"played", played}});
    }

    void compose_progress(Frame& frame, Rect area) const {
        const float share = real(review_.percent_done()) / 100;
        const Rect box = Rect::around(area.centre(), {460, 60});
        frame.canvas.text(frame.words("review.working", {{"share", game::show_share(share)}}), box.row(0, 34),
                          styles::lead.in(palette::faint));
        meter(frame.canvas, box.last_row(14), share);
    }

    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const game::Wording& words = frame.words;
        const odds::Review* review = review_.answer();
        if (review == nullptr && review_.failure() == nullptr) return compose_progress(frame, area);
        if (review == nullptr) return compose_no_answer(frame, area, review_.failure(), "review.failed");

        const Rect left = area.column(0, 520);
        const double share = review->decisions == 0 ? 1 : static_cast<double>(review->best_moves) / review->decisions;
        canvas.text(game::show_percent(share), left.row(0, 70).column(0, 150),
                    styles::figure.in(share >= 0.8 ? palette::good : palette::ivory));
        canvas.text(words("review.share", {{"best", review->best_moves}, {"moves", review->decisions}}),
                    left.row(0, 70).after(160), styles::lead.aligned(Align::Start));
        caption(canvas, words("review.mistakes"), left.row(86, 20), Align::Start);
        canvas.text(mode_ == Mode::Run ? words("review.moves-only") : game::judged_by(review->judge, words),
                    left.row(86, 20).after(220), styles::note.in(palette::faint).aligned(Align::End));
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
        canvas.text(worth_of(words, "review-luck", lines[0].values.back()).in(Tone::Strong) + "\n" +
                        worth_of(words, "review-decisions", lines[1].values.back()).in(Tone::Good),
                    right.row(0, 54), styles::lead);
        line_chart(frame, right.row(62, 338), lines, [this](double value) { return amount(value); });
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
        frame.canvas.text(words("review.mistake", {{"played", words.describe(mistake.played, mistake.hand)},
                                                   {"better", words.describe(mistake.better, mistake.hand)}}) +
                              "\n" + cost_of(words, mistake).in(Tone::Faint),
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
    bool noted_ = false;  ///< In the statistics.
};

}  // namespace

ScenePointer review_dialog(Context& context, game::ReviewWork work, Callback then) {
    return std::make_unique<ReviewDialog>(context, std::move(work), std::move(then));
}

}  // namespace jokerjack::scenes
