#include "bet_bar.hpp"

#include "../parts/art.hpp"
#include "../parts/layout.hpp"
#include "../parts/text_field.hpp"
#include "jokerjack/game/player_input.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Decimal first_bet = Decimal::whole(10);
constexpr std::size_t longest_bet = 13;

}  // namespace

void BetBar::offer_again(Decimal last_bet, Decimal bankroll) {
    typed_.clear();
    const Decimal wanted = std::max(last_bet >= one ? last_bet : first_bet, Decimal::whole(rules_.min_bet));
    repeated_ = std::min(wanted, highest_bet(rules_, bankroll));
}

Decimal BetBar::amount() const {
    return typed_.empty() ? repeated_ : std::max(Decimal{}, game::parse_amount(typed_).value_or(Decimal{}));
}

void BetBar::add_chip(int value, Decimal bankroll) {
    const Decimal sum = (typed_.empty() ? Decimal{} : amount()) + Decimal::whole(value);
    typed_ = std::to_string(std::min(sum, highest_bet(rules_, bankroll)).whole_part());
    scene_.context().play("chip");
}

void BetBar::compose(Frame& frame, Decimal bankroll) {
    const Rect row = layout::moves;
    for (std::size_t i = 0; i < chip_values.size(); ++i) {
        const int value = chip_values[i];
        const Rect place = row.column(64 * real(i), 58);
        const bool affordable = Decimal::whole(value) <= highest_bet(rules_, bankroll);
        const Verdict alone = scene_.context().session.check(PlaceBet{Decimal::whole(value)});
        const ui::ControlState state = frame.controls.add(
            {.id = "chip-" + std::to_string(value),
             .box = place,
             .press = [this, value, bankroll] { add_chip(value, bankroll); },
             .enabled = affordable,
             .tip = {{}, affordable || alone.allowed() ? RichText() : frame.words.describe(alone.refusal())}});
        frame.canvas.aside("+" + std::to_string(value), place);
        frame.canvas.disc(place.centre() + Vec{1, 3}, 28, palette::black.faded(0.4F));
        frame.canvas.picture("chips/" + std::to_string(value),
                             place.moved({0, state.hovered && affordable ? -5.F : 0.F}),
                             {.tint = affordable ? palette::white : Colour::hex(0x606060)});
    }
    text_field(frame, {.id = "bet",
                       .box = row.column(332, 220).inset(0, 8),
                       .title = frame.words("classic.bet"),
                       .value = typed_,
                       .limit = longest_bet,
                       .placeholder = frame.words("classic.type-bet"),
                       .typing = Typing::Digits});
    button(frame, {.id = "clear-bet",
                   .box = row.column(560, 96).inset(0, 8),
                   .label = frame.words("classic.clear"),
                   .press = [this] { typed_.clear(); },
                   .why_not = typed_.empty() ? frame.words("classic.nothing-to-clear") : RichText()});

    const std::optional<Decimal> bet = typed_.empty() ? repeated_ : game::parse_amount(typed_);
    Button deal = scene_.sending(PlaceBet{bet.value_or(Decimal{})},
                                 {.id = "deal",
                                  .box = row.last_column(290),
                                  .label = frame.words("classic.deal"),
                                  .look = Look::Brass,
                                  .is_default = true,
                                  .detail = frame.words("classic.bet-of", {{"bet", show(amount())}})});
    if (!bet) deal.why_not = frame.words("classic.not-a-number");
    if (!deal.why_not.empty()) deal.detail = deal.why_not;
    button(frame, deal);
}

}  // namespace jokerjack::scenes
