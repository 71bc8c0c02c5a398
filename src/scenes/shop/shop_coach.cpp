#include "shop_coach.hpp"

#include "../parts/layout.hpp"

namespace jokerjack::scenes {

bool ShopCoach::update() {
    if (!is_on() || state_ == State::Answered || scene_.busy()) return false;
    if (state_ == State::Asked) {
        if (work_.pending()) return false;
        state_ = State::Answered;
        return true;
    }
    view_ = scene_.context().session.run_view();
    work_.ask([view = *view_](const std::stop_token& stop) { return odds::advise_shopping(view, stop); });
    state_ = State::Asked;
    return true;
}

void ShopCoach::compose(Frame& frame) {
    if (!scene_.coach_on()) return;
    if (wanted_) compose_line(frame);
    button(frame, {.id = "advice",
                   .box = layout::shop_advice_button,
                   .label = frame.words(wanted_ ? "coach.hide" : "coach.ask"),
                   .press =
                       [this] {
                           wanted_ = !wanted_;
                           outdate();
                       },
                   .action = InputAction::Advice,
                   .waiting = scene_.busy()});
}

void ShopCoach::compose_line(Frame& frame) {
    const game::Wording& words = frame.words;
    plaque(frame.canvas, layout::shop_advice, palette::brass);
    Rect room = layout::shop_advice.inset(14, 6);
    room.width =
        (frame.context.session.watching() ? layout::replay_button : layout::shop_advice_button).x - 12 - room.x;
    if (state_ == State::Answered && work_.failure() != nullptr)
        return report_failure(frame, room, "coach.failed", *work_.failure());
    if (advice() == nullptr) return frame.canvas.text(words("coach.working"), room, styles::lead.in(palette::faint));

    room = scene_.compose_follow_button(frame, room.moved({0, 3})).moved({0, -3});
    const bool has_tags =
        std::ranges::any_of(advice()->offers, [](const auto& offer) { return offer.effect.has_value(); });
    frame.canvas.text(words.verdict(*advice(), *view_), has_tags ? room.row(0, 38) : room, styles::lead);
    if (!has_tags) return;
    frame.canvas.text(words("legend.shop", {{"score", game::show_rounded(advice()->average_hand, 0)}}),
                      room.last_row(22), styles::note.in(palette::faint));
}

const odds::OfferAdvice* ShopCoach::advice_on(const Command& take) const {
    if (advice() == nullptr) return nullptr;
    const auto offer = std::ranges::find(advice()->offers, take, &odds::OfferAdvice::take);
    return offer == advice()->offers.end() ? nullptr : &*offer;
}

void ShopCoach::tag(Frame& frame, const Command& take, Rect picture) const {
    const odds::OfferAdvice* offer = advice_on(take);
    if (offer == nullptr || !offer->effect) return;
    constexpr double least_shown = 0.005;
    const double gain = offer->effect->factor - 1;
    // At the top, since a lesson and the wares on the counter have words at their foot, but under a joker's rarity.
    foot_tag(frame.canvas, picture.row(std::holds_alternative<Joker>(offer->ware) ? 16 : 0, 28),
             frame.words.change(*offer),
             gain >= least_shown    ? palette::jade
             : gain <= -least_shown ? palette::oxblood
                                    : palette::lacquer_sheen);
}

std::optional<double> ShopCoach::chance_behind(Door door) const {
    return advice() != nullptr ? std::optional(advice()->doors.at(index_of(door))) : std::nullopt;
}

void ShopCoach::explain(const Frame& frame, const Command& take, RichText& tip) const {
    const odds::OfferAdvice* offer = advice_on(take);
    if (offer == nullptr) return;
    tip += RichText(tip.empty() ? "" : "\n") +
           frame.words.describe(*offer, advice()->average_hand, *view_).in(Tone::Strong);
}

}  // namespace jokerjack::scenes
