#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

/// The cards of a deck that look exactly alike.
struct LikeCards {
    Card card;
    std::int64_t owned = 0;
    std::int64_t left = 0;
};

/// Those of one rank and suit, with the ones still to come last, where they lie on top.
std::vector<LikeCards> like_cards(Rank rank, Suit suit, std::span<const Card> owned, std::span<const Card> unseen) {
    std::vector<LikeCards> kinds;
    for (const Enhancement enhancement : all<Enhancement>()) {
        const auto alike = [&](Card card) {
            return card.rank == rank && card.suit == suit && card.enhancement == enhancement;
        };
        if (const auto count = std::ranges::count_if(owned, alike); count > 0)
            kinds.push_back({{rank, suit, {}, enhancement}, count, std::ranges::count_if(unseen, alike)});
    }
    std::ranges::sort(kinds, {}, [](const LikeCards& kind) { return std::pair(kind.left > 0, kind.card); });
    return kinds;
}

void explain_like_cards(Frame& frame, std::span<const LikeCards> kinds, Rect cell) {
    const auto is_plain = [](const LikeCards& kind) { return kind.card.enhancement == Enhancement::None; };
    if (std::ranges::all_of(kinds, is_plain)) return;
    const Card card = kinds.front().card;
    ui::Tip tip{std::string(name_of(card.rank)).append(sign_of(card.suit))};
    for (const LikeCards& kind : kinds) {
        const RichText name = is_plain(kind) ? frame.words("deck.plain") : frame.words.name(kind.card.enhancement);
        if (!tip.body.empty()) tip.body += "\n";
        tip.body += frame.words("deck.kind", {{"name", name}, {"left", kind.left}, {"owned", kind.owned}});
        if (!is_plain(kind)) tip.body += "\n" + card_tip(frame, kind.card).body.in(Tone::Faint);
    }
    explain(frame, "about-" + to_string(card), cell, tip);
}

void compose_like_cards(Frame& frame, std::span<const LikeCards> kinds, Rect cell) {
    const Rect middle = Rect::around(cell.centre(), card_size * (kinds.size() > 1 ? 0.55F : 0.65F));
    if (kinds.empty()) return frame.canvas.outline(middle.inset(2), palette::dull_brass.faded(0.45F), 1, 5);
    LikeCards sum;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const float out = kinds.size() > 1 ? real(i) / real(kinds.size() - 1) - 0.5F : 0;
        draw_card(frame, kinds[i].card, Side::Player, middle.moved(Vec{22, 14} * out),
                  {.tint = kinds[i].left > 0 ? palette::white : Colour::hex(0x34322F)});
        sum.owned += kinds[i].owned;
        sum.left += kinds[i].left;
    }
    explain_like_cards(frame, kinds, cell);
    if (sum.owned == 1 || sum.left == 0) return;
    const Rect tag = Rect::around(cell.centre() + Vec{0, 32}, {46, 22});
    plaque(frame.canvas, tag);
    const std::string left = std::to_string(sum.left);
    frame.canvas.text(sum.left == sum.owned ? "×" + left : left + "/" + std::to_string(sum.owned), tag,
                      styles::body.bold());
}

class DeckDialog final : public Dialog {
public:
    DeckDialog(Context& context, Side side)
        : Dialog(context, "deck", {1140, 690}), view_(session().round_view()), tab_(index_of(side)) {
        for (const Side owner : all<Side>()) owned_[owner] = session().cards_owned(owner);
    }

private:
    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const auto count = [this](Side side) {
            return text::Arguments{{"cards", std::ssize(view_.unseen[side])}, {"owned", std::ssize(owned_[side])}};
        };
        if (view_.shared_deck) {
            canvas.text(frame.words("deck.shoe", count(Side::Player)), area.row(0, 40), styles::lead);
        } else {
            tabs(frame, area.inset(240, 0).row(4, 36),
                 {frame.words("deck.player", count(Side::Player)), frame.words("deck.dealer", count(Side::Dealer))},
                 tab_);
        }
        const std::vector<Card>& unseen = view_.unseen.values[tab_];
        for (const Rank rank : all<Rank>()) {
            if (number_of(rank) > view_.rules.ranks) break;
            const Rect column = area.cell(index_of(rank), view_.rules.ranks);
            for (const Suit suit : all<Suit>()) {
                if (static_cast<int>(suit) >= view_.rules.suits) break;
                compose_like_cards(frame, like_cards(rank, suit, owned_.values[tab_], unseen),
                                   column.row(52 + 96 * real(index_of(suit)), 96));
            }
            const auto left = std::ranges::count(unseen, rank, &Card::rank);
            canvas.text(std::to_string(left), column.row(54 + 96 * real(view_.rules.suits), 30),
                        styles::subhead.in(left > 0 ? palette::light_brass : palette::dull_brass));
        }
        canvas.text(frame.words("deck.note"), area.last_row(34), styles::body.in(palette::faint));
    }

    RoundView view_;
    EnumMap<Side, std::vector<Card>> owned_;
    std::size_t tab_;
};

}  // namespace

ScenePointer deck_dialog(Context& context, Side side) {
    return std::make_unique<DeckDialog>(context, side);
}

}  // namespace jokerjack::scenes
