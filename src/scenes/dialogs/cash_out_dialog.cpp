#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float roomy_pay_row = 54;

/// Many jokers that pay share the room that there is.
float pay_row_height(const RunView& view) {
    return std::min(roomy_pay_row, 8 * roomy_pay_row / real(view.pay.size()));
}

class CashOutDialog final : public Dialog {
public:
    CashOutDialog(Context& context, RunView view, Callback collect)
        : Dialog(context, "cash-out", {560, 262 + pay_row_height(view) * real(view.pay.size())}),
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

    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const auto shown = std::span(view_.pay).first(lines_shown());
        Rect row = area.inset(8, 0).row(0, pay_row_height(view_));
        for (const PayItem& item : shown) {
            canvas.text(frame.words.name(item), row.column(0, 290).row(2, 26),
                        styles::lead.bold().aligned(Align::Start));
            if (row.height == roomy_pay_row)
                canvas.text(reason(frame.words, item), row.column(0, 400).row(28, 20),
                            styles::note.in(palette::faint).aligned(Align::Start));
            for (std::int64_t coin = 0; coin < std::min<std::int64_t>(item.amount.value, 8); ++coin) {
                canvas.picture("ornaments/coin",
                               Rect::around({row.right() - 84 - 13 * real(coin), row.y + 16}, {22, 22}));
            }
            canvas.text(show(item.amount), row.last_column(66).row(0, 32),
                        styles::heading.bold()
                            .in(item.amount > Dollars{} ? palette::money : palette::faint)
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
