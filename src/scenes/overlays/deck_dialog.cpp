#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

class DeckDialog final : public Dialog {
public:
    DeckDialog(Context& context, Side side)
        : Dialog(context, "deck", {980, 690}), view_(session().round().view()), tab_(index_of(side)) {}

private:
    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const auto count = [this](Side side) { return text::Arguments{{"cards", std::ssize(view_.unseen[side])}}; };
        if (view_.shared_deck) {
            canvas.text(frame.words("deck.shoe", count(Side::Player)), area.row(0, 40), {.size = 20});
        } else {
            tabs(frame, area.inset(160, 0).row(4, 36),
                 {frame.words("deck.player", count(Side::Player)), frame.words("deck.dealer", count(Side::Dealer))},
                 tab_);
        }
        const std::vector<Card>& unseen = view_.unseen.values[tab_];
        for (const Rank rank : all<Rank>()) {
            if (number_of(rank) > view_.rules.ranks) break;
            const Rect column = area.cell(index_of(rank), view_.rules.ranks);
            for (const Suit suit : all<Suit>()) {
                if (static_cast<int>(suit) >= view_.rules.suits) break;
                const auto left =
                    std::ranges::count_if(unseen, [&](Card card) { return card.rank == rank && card.suit == suit; });
                const Rect box =
                    Rect::around(column.row(52 + 96 * real(index_of(suit)), 96).centre(), card_size * 0.65F);
                draw_card(frame, Card{rank, suit}, Side::Player, box,
                          {.tint = left > 0 ? palette::white : palette::white.faded(0.12F)});
                if (view_.rules.decks == 1 || left == 0) continue;
                const Rect tag = Rect::around(box.centre() + Vec{0, 30}, {36, 22});
                plaque(canvas, tag);
                canvas.text("×" + std::to_string(left), tag, {.size = 15, .face = Face::Bold});
            }
            canvas.text(std::to_string(std::ranges::count(unseen, rank, &Card::rank)),
                        column.row(54 + 96 * real(view_.rules.suits), 30),
                        {.size = 22, .face = Face::Bold, .colour = palette::light_brass});
        }
        canvas.text(frame.words("deck.note"), area.last_row(34), {.size = 16, .colour = palette::faint});
    }

    RoundView view_;
    std::size_t tab_;
};

}  // namespace

ScenePointer deck_dialog(Context& context, Side side) {
    return std::make_unique<DeckDialog>(context, side);
}

}  // namespace jokerjack::scenes
