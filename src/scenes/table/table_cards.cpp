// Choosing a card of the hand, to give it up or to aim a trick at it.

#include <cmath>

#include "../parts/art.hpp"
#include "../parts/layout.hpp"
#include "jokerjack/domain/run/average_score.hpp"
#include "table_scene.hpp"

namespace jokerjack::scenes {
namespace {

/// The best way in which the hand could end. Null if a card is still to be dealt.
const HandScore* best_score_in(const Aftermath& after) {
    const auto& prospects = after.forecast.values;
    const auto* best = std::ranges::find_if(prospects, [](const auto& prospect) { return prospect.has_value(); });
    return best == prospects.end() ? nullptr : &(*best)->scored;
}

std::string shown_average(const CardChoice& choice) {
    return show(Points{static_cast<Wide>(std::round(choice.average))});
}

/// What choosing the card would leave: the total, and where there is room the ranking and its average score.
void draw_aftermath_tag(Frame& frame, Rect place, Rect card, const CardChoice& choice, bool chosen) {
    const Aftermath& after = choice.after;
    ui::Canvas& canvas = frame.canvas;
    const HandScore* scored = best_score_in(after);
    canvas.aside(scored == nullptr || after.total.bust
                     ? frame.words(after.total.bust ? "felt.busts" : "felt.leaves", {{"total", after.total.value}})
                     : frame.words("felt.aftermath", {{"total", after.total.value},
                                                      {"ranking", frame.words.name(scored->ranked.ranking)},
                                                      {"score", shown_average(choice)}}),
                 place);
    if (chosen) canvas.aside(frame.words("speech.chosen"), place);
    const auto hearing = canvas.hearing(ui::Heard::Never);
    const bool in_full = card.width >= 80 && scored != nullptr && !after.total.bust;
    const float width = in_full ? card.width - 6 : std::clamp(card.width, 34.F, 62.F);
    const Rect tag = card.inset((card.width - width) / 2, 3).last_row(in_full ? 68 : 26);
    canvas.fill(tag, after.total.bust ? palette::oxblood : chosen ? palette::jade : Colour::hex(0x123B2E), 5);
    canvas.outline(tag, palette::ivory, 1, 5);
    canvas.text((width > 50 ? "→ " : "") + std::to_string(after.total.value), tag.row(0, 26), styles::body.bold());
    if (!in_full) return;
    canvas.text(frame.words.name(scored->ranked.ranking), tag.inset(2, 0).row(22, 24), styles::note);
    canvas.text("≈" + shown_average(choice), tag.inset(2, 0).row(44, 22), styles::body.bold().in(palette::light_brass));
}

}  // namespace

std::optional<Total> TableScene::total_after_choosing(std::size_t card, std::optional<std::size_t> trick) const {
    if (!deciding()) return std::nullopt;
    if (!trick) {
        if (session().check_rules(Move{Action::Discard, card}).refused() &&
            session().check_rules(Move{Action::Sleeve, card}).refused())
            return std::nullopt;
        return total_without(round_, card);
    }
    if (session().check_rules(UseTrick{*trick, card}).refused()) return std::nullopt;
    return hand_after(session().run_view(), {*trick, card}).total;
}

const CardChoice& TableScene::aftermath_of(std::size_t card, std::optional<std::size_t> trick) const {
    const auto [known, is_new] = aftermaths_.try_emplace({card, trick});
    if (!is_new) return known->second;
    const Move discard{Action::Discard, card};
    const Move move = session().check_rules(discard).allowed() ? discard : Move{Action::Sleeve, card};
    const RunView view = session().run_view();
    const auto choice_of = [&view](auto command) {
        return CardChoice{aftermath(view, command), average_score(view, command)};
    };
    return known->second = trick ? choice_of(UseTrick{*trick, card}) : choice_of(move);
}

std::optional<std::size_t> TableScene::saving_card(std::optional<std::size_t> trick) const {
    if (!deciding() || !hand_in_play().total.bust) return std::nullopt;
    std::optional<std::size_t> best;
    std::pair best_worth{-1., 0};
    for (std::size_t card = 0; card < hand_in_play().cards.size(); ++card) {
        const std::optional<Total> total = total_after_choosing(card, trick);
        if (!total || total->bust) continue;
        const std::pair worth{aftermath_of(card, trick).average, total->value};
        if (worth <= best_worth) continue;
        best_worth = worth;
        best = card;
    }
    return best;
}

bool TableScene::weigh_bust() const {
    if (round_.rules.mode != Mode::Run || !deciding() || !hand_in_play().total.bust) return false;
    const RunView view = session().run_view();
    const Forecast staying = forecast(view);
    const std::optional<Prospect>& bust = staying[Outcome::Bust];
    if (bust && view.table.score + bust->scored.score >= view.table.target) return true;
    const std::optional<std::size_t> card = saving_card(std::nullopt);
    return average_score(view) > (card ? aftermath_of(*card, std::nullopt).average : 0);
}

std::optional<std::size_t> TableScene::offered_card(std::optional<std::size_t> trick) const {
    return bust_pays_ && !trick ? std::nullopt : saving_card(trick);
}

void TableScene::compose_card(Frame& frame, std::size_t position) {
    const std::vector<Felt::Sprite>& cards = felt_.hands[round_.active].cards;
    const Felt::Sprite& sprite = cards[position];
    Rect box = sprite.place;
    if (position + 1 < cards.size()) box.width = std::min(box.width, cards[position + 1].place.x - box.x);

    const std::optional<std::size_t> trick = aimed_trick();
    const std::optional<Total> after = total_after_choosing(position, trick);
    ui::Control control{.id = "card-" + std::to_string(position), .box = box, .tip = card_tip(frame, *sprite.face)};
    control.advised = advised_card() == position;
    control.is_default = session().guiding() && control.advised && chosen_card_ != position;
    control.pointer_only = !after && control.tip.body.empty();
    if (after) {
        control.press = [this, position] { chosen_card_ = position; };
        control.action = nth_choice(position);
        // A card that others overlap has no room for the whole tag.
        if (const HandScore* scored = box.width < 80 ? best_score_in(aftermath_of(position, trick).after) : nullptr) {
            control.tip.body +=
                RichText(control.tip.body.empty() ? "" : "\n") +
                frame.words("felt.aftermath", {{"total", after->value},
                                               {"ranking", frame.words.name(scored->ranked.ranking)},
                                               {"score", shown_average(aftermath_of(position, trick))}});
        }
    } else if (const Verdict verdict = trick ? session().check_rules(UseTrick{*trick, position}) : Verdict{};
               verdict.refused()) {
        control.tip = {{}, frame.words.describe(verdict.refusal())};
    }
    const bool hovered = frame.controls.add(control).hovered;
    if (hovered) hovered_card_ = position;
    {
        const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
        if (!control.pointer_only) frame.canvas.aside(frame.words.name(*sprite.face), box);
    }
    const Rect shown = box.moved(sprite.at.value() - sprite.place.centre());
    if (control.advised) mark_advised(frame.canvas, shown);
    if (!after) return;

    // Each card that is worth a thought says what the hand would come to.
    const Total now = hand_in_play().total;
    const bool chosen = chosen_card_ == position;
    if (chosen && !control.advised) frame.canvas.outline(shown.inset(-3), palette::money, 3, 7);
    if ((trick ? *after != now : now.bust && !after->bust) || hovered || chosen)
        draw_aftermath_tag(frame, box, shown, aftermath_of(position, trick), chosen);
    if (box.width > 50) key_cap(frame, shown, control.action);
}

void TableScene::compose_card_choice(Frame& frame) {
    hovered_card_.reset();
    if (!deciding()) return;
    for (std::size_t position = 0; position < hand_in_play().cards.size(); ++position) compose_card(frame, position);
}

void TableScene::compose_aim(Frame& frame, std::size_t trick) {
    const Rect row = Rect::around({layout::middle.centre().x, layout::moves.centre().y}, {480, layout::moves.height});
    const TrickSpec& spec = *session().run_status().tricks[trick];
    const RichText name = frame.words.name(spec);
    const bool ready = session().check_rules(UseTrick{trick, chosen_card_}).allowed();
    RichText outcome;
    if (ready) {
        const Total total = hand_after(session().run_view(), {trick, chosen_card_}).total;
        if (total != hand_in_play().total) outcome = frame.words("felt.makes", {{"total", total.value}});
    }
    button(frame, sending(UseTrick{trick, chosen_card_}, {.id = "use-trick",
                                                          .box = row.column(0, 300),
                                                          .label = frame.words("run.use-trick", {{"name", name}}),
                                                          .look = Look::Brass,
                                                          .action = InputAction::UseAimedTrick,
                                                          .is_default = ready,
                                                          .detail = outcome}));
    button(frame, {.id = "keep-trick",
                   .box = row.after(312),
                   .label = frame.words("dialog.cancel"),
                   .press = [this] { stop_aiming(); },
                   .action = InputAction::Back,
                   .is_default = !ready});
}

}  // namespace jokerjack::scenes
