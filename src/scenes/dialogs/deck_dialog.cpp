#include "../parts/portrait.hpp"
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
    const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
    if (sum.left > 0) frame.canvas.aside(game::short_name(kinds.front().card), cell);
    if (sum.owned == 1 || sum.left == 0) return;
    const Rect tag = Rect::around(cell.centre() + Vec{0, 32}, {46, 22});
    plaque(frame.canvas, tag);
    const std::string left = std::to_string(sum.left);
    frame.canvas.text(sum.left == sum.owned ? "×" + left : left + "/" + std::to_string(sum.owned), tag,
                      styles::body.bold());
}

/// One deck that can be looked through.
struct DeckTab {
    Side side{};
    std::vector<Card> owned;
    std::vector<Card> unseen;
    const DealerSpec* dealer = nullptr;
    RichText play;  ///< The dealer's.
};

/// The player's deck, and then the dealer's; in the shop, that of each dealer who waits behind a door.
std::vector<DeckTab> deck_tabs(const game::PublicSession& session) {
    const RoundView round = session.round_view();
    std::vector<DeckTab> tabs{{Side::Player, session.cards_owned(Side::Player), round.unseen[Side::Player]}};
    if (!session.in_run()) {
        tabs.push_back({Side::Dealer, session.cards_owned(Side::Dealer), round.unseen[Side::Dealer]});
        return tabs;
    }
    const RunView run = session.run_view();
    const auto add = [&](const DealerSpec* dealer, const std::vector<Card>& unseen) {
        const TableRules rules = bent_rules(run.house_rules, run.jokers, dealer);
        tabs.push_back({Side::Dealer, deck_of(dealer), unseen, dealer,
                        dealer != nullptr ? session.words().describe_play(*dealer, rules) : RichText()});
    };
    if (run.doors.empty()) add(run.dealer, round.unseen[Side::Dealer]);
    for (const TableOffer& door : run.doors) {
        if (tabs.size() == 1 || tabs.back().dealer != door.dealer) add(door.dealer, deck_of(door.dealer));
    }
    return tabs;
}

class DeckDialog final : public Dialog {
public:
    DeckDialog(Context& context, Side side, Door door)
        : Dialog(context, "deck", {1140, 690}),
          view_(session().round_view()),
          decks_(deck_tabs(session())),
          tab_(side == Side::Player ? 0 : std::min(1 + index_of(door), decks_.size() - 1)) {}

private:
    static RichText label_of(const game::Wording& words, const DeckTab& deck, std::string_view key) {
        return words(key, {{"name", deck.dealer != nullptr ? words.name(*deck.dealer) : RichText()},
                           {"cards", std::ssize(deck.unseen)},
                           {"owned", std::ssize(deck.owned)}});
    }

    void compose_tabs(Frame& frame, Rect area) {
        std::vector<RichText> labels;
        labels.reserve(decks_.size());
        for (const DeckTab& deck : decks_) {
            labels.push_back(
                label_of(frame.words, deck, text::key("deck", deck.dealer != nullptr ? "named" : name_of(deck.side))));
        }
        tabs(frame, area.inset(decks_.size() > 2 ? 130 : 240, 0).row(4, 36), labels, tab_);
    }

    static void compose_dealer(Frame& frame, const DeckTab& deck, Rect area) {
        draw_portrait(frame, *deck.dealer, Rect{area.x + 14, area.y - 70, 100, 120});
        frame.canvas.text(deck.play + "  ·  " + frame.words.describe(*deck.dealer), area.last_row(34), styles::body);
    }

    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        if (view_.shared_deck) {
            canvas.text(label_of(frame.words, decks_.front(), "deck.shoe"), area.row(0, 40), styles::lead);
        } else {
            compose_tabs(frame, area);
        }
        const DeckTab& deck = decks_[tab_];
        const std::vector<Card>& unseen = deck.unseen;
        for (const Rank rank : all<Rank>()) {
            if (number_of(rank) > view_.rules.ranks) break;
            const Rect column = area.cell(index_of(rank), view_.rules.ranks);
            for (const Suit suit : all<Suit>()) {
                if (static_cast<int>(suit) >= view_.rules.suits) break;
                compose_like_cards(frame, like_cards(rank, suit, deck.owned, unseen),
                                   column.row(52 + 96 * real(index_of(suit)), 96));
            }
            const auto left = std::ranges::count(unseen, rank, &Card::rank);
            canvas.aside(left > 0 ? std::to_string(left) + " × " + std::string(name_of(rank)) : "");
            const auto hearing = canvas.hearing(ui::Heard::Never);
            canvas.text(std::to_string(left), column.row(54 + 96 * real(view_.rules.suits), 30),
                        styles::subhead.in(left > 0 ? palette::light_brass : palette::dull_brass));
        }
        if (deck.dealer != nullptr) return compose_dealer(frame, deck, area);
        canvas.text(frame.words("deck.note"), area.last_row(34), styles::body.in(palette::faint));
    }

    RoundView view_;
    std::vector<DeckTab> decks_;
    std::size_t tab_;
};

}  // namespace

ScenePointer deck_dialog(Context& context, Side side, Door door) {
    return std::make_unique<DeckDialog>(context, side, door);
}

}  // namespace jokerjack::scenes
