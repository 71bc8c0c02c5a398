#include "../parts/favour_art.hpp"
#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float roomy_pay_row = 54;

/// Under the total, at a high table.
float favour_row_height(const RunView& view) {
    return view.favour != nullptr ? 92 : 0;
}

/// Many jokers that pay share the room that there is.
float pay_row_height(const RunView& view) {
    return std::min(roomy_pay_row, (8 * roomy_pay_row - favour_row_height(view)) / real(view.pay.size()));
}

class CashOutDialog final : public Dialog {
public:
    CashOutDialog(Context& context, RunView view, Callback collect)
        : Dialog(context, "cash-out",
                 {560, 262 + favour_row_height(view) + pay_row_height(view) * real(view.pay.size())}),
          view_(std::move(view)),
          collect_(std::move(collect)) {}

    [[nodiscard]] bool busy() const override { return counted_ < real(view_.pay.size()); }
    void hurry() override { counted_ = real(view_.pay.size()); }

private:
    [[nodiscard]] std::size_t lines_shown() const { return static_cast<std::size_t>(counted_); }

    bool animate(ui::Tick tick) override {
        if (!busy()) return false;
        const std::size_t before = lines_shown();
        counted_ = std::min(real(view_.pay.size()), counted_ + tick.seconds * 4.5F);
        if (lines_shown() > before) context().play("coin", 2 * static_cast<int>(std::min<std::size_t>(before, 2)));
        return true;
    }

    [[nodiscard]] RichText reason(const game::Wording& words, const PayItem& item) const {
        if (item.kind == PayKind::Rent) return words("cash-out.rent");
        if (item.joker != nullptr) return words.describe(Joker{item.joker}).plain();
        const Economy& economy = view_.content->economy;
        const TableRules& rules = view_.round.rules;
        const game::ScoreAndTarget shown = show(view_.table.score, view_.table.target);
        return words.of("cash-out", item.kind,
                        {{"score", shown.score},
                         {"target", shown.target},
                         {"hands", view_.hands_left},
                         {"each", show(economy.per_unused_hand)},
                         {"discards", view_.discards_left},
                         {"pay", show(Dollars{rules.discard_pay})},
                         {"step", show(economy.interest_step)},
                         {"most", show(economy.most_interest(rules))}});
    }

    void compose_favour(Frame& frame, Rect box) const {
        ui::Canvas& canvas = frame.canvas;
        canvas.fill(
            box, {palette::oxblood.towards(palette::black, 0.3F), palette::oxblood.towards(palette::black, 0.7F)}, 7);
        canvas.outline(box, palette::light_brass, 2, 7);
        draw_favour(frame, *view_.favour, Rect::around(box.column(6, 84).centre(), {80, 80}));
        const ui::Tip label = promised_favour_label(frame.words, *view_.favour, view_);
        const Rect words = box.after(88).inset(10, 6);
        caption(canvas, frame.words("doors.won"), words.row(0, 34).last_column(130), Align::End);
        canvas.text(label.title, words.row(0, 34).column(0, words.width - 134),
                    styles::heading.in(palette::light_brass).aligned(Align::Start));
        canvas.text(label.body, words.last_row(44), styles::body.aligned(Align::Start).at_top());
    }

    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const auto shown = std::span(view_.pay).first(lines_shown());
        if (view_.favour != nullptr && !busy()) compose_favour(frame, area.last_row(favour_row_height(view_)));
        area.height -= favour_row_height(view_);
        Rect row = area.inset(8, 0).row(0, pay_row_height(view_));
        for (const PayItem& item : shown) {
            const Rect line = row.row(0, std::min(row.height, 32.F));
            canvas.text(frame.words.name(item), line.column(0, 290),
                        (line.height < 24 ? styles::note : styles::lead).bold().aligned(Align::Start));
            if (row.height == roomy_pay_row)
                canvas.text(reason(frame.words, item), row.column(0, 400).row(28, 20),
                            styles::note.in(palette::faint).aligned(Align::Start));
            for (std::int64_t coin = 0; coin < std::min<std::int64_t>(item.amount.value, 8); ++coin) {
                canvas.picture("ornaments/coin",
                               Rect::around({row.right() - 84 - 13 * real(coin), line.centre().y}, {22, 22}));
            }
            canvas.text(show(item.amount), line.last_column(66),
                        (line.height < 24   ? styles::note
                         : line.height < 32 ? styles::lead
                                            : styles::heading)
                            .bold()
                            .in(item.amount > Dollars{}   ? palette::money
                                : item.amount < Dollars{} ? palette::warning
                                                          : palette::faint)
                            .aligned(Align::End));
            canvas.fill(row.last_row(1), palette::dull_brass.faded(0.6F));
            row.y += row.height;
        }
        figure_row(canvas, area.inset(8, 0).last_row(70), frame.words("cash-out.total"),
                   RichText(show(total_pay(shown)), Tone::Money), styles::title.bold());
    }

    std::vector<Button> buttons(const Frame& frame) override {
        return {{.id = "collect",
                 .label = frame.words("cash-out.collect"),
                 .press =
                     [this] {
                         close();
                         collect_();
                     },
                 .action = InputAction::Back,
                 .is_default = true}};
    }

    RunView view_;
    Callback collect_;
    float counted_ = 0;
};

}  // namespace

ScenePointer cash_out_dialog(Context& context, Callback collect) {
    return std::make_unique<CashOutDialog>(context, context.session.run_view(), std::move(collect));
}

}  // namespace jokerjack::scenes
