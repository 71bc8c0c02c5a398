#include "item_art.hpp"

#include "challenge_art.hpp"
#include "portrait.hpp"
#include "wares.hpp"

namespace jokerjack::scenes {
namespace {

void draw_padlock(ui::Canvas& canvas, Vec centre, float width) {
    const Rect body = Rect::around(centre + Vec{0, width * 0.2F}, {width, width * 0.76F});
    canvas.ring({centre.x, body.y - width * 0.08F}, width * 0.3F, palette::brass, width * 0.13F);
    canvas.fill(body, {palette::light_brass, palette::brass}, width * 0.12F);
    canvas.fill(Rect::around(body.centre(), {width * 0.14F, width * 0.34F}), palette::lacquer);
}

void draw_item_picture(Frame& frame, const game::Item& item, Rect box, const ui::Pose& pose) {
    switch (item.kind) {
        case ItemKind::Joker: return draw_poster(frame, item.id, item.rarity.value_or(Rarity::Common), box, pose);
        case ItemKind::Dealer: {
            const DealerSpec* dealer = frame.context.session.resources().content()->find_dealer(item.id);
            return dealer != nullptr ? draw_portrait(frame, *dealer, box, Expression::Calm, pose)
                                     : draw_portrait(frame.canvas, item.id, box, Expression::Calm, pose);
        }
        case ItemKind::Lesson: return draw_ware(frame, from_name<Ranking>(item.id).value_or(Ranking::Total), box, pose);
        case ItemKind::Enhancement: {
            const Enhancement enhancement = from_name<Enhancement>(item.id).value_or(Enhancement::None);
            return draw_card(frame, Card(Rank::Ace, Suit::Spades, {}, enhancement), Side::Player, box, pose);
        }
        case ItemKind::Finish: {
            // A finish is only a coat, so each is shown on a joker.
            const Finish finish = from_name<Finish>(item.id).value_or(Finish::None);
            const auto& models = frame.context.session.resources().content()->jokers;
            return draw_joker(frame, {.spec = &models[index_of(finish) % models.size()], .finish = finish}, box, pose);
        }
        default: return frame.canvas.picture(picture_of(frame, item.kind, item.id), box, pose);
    }
}

}  // namespace

Rect item_box(ItemKind kind, Rect area) {
    const Vec shape = is_round(kind) ? Vec{1, 1} : kind == ItemKind::Dealer ? portrait_size : poster_size;
    return Rect::around(area.centre(), shape * std::min(area.width / shape.x, area.height / shape.y));
}

void draw_item(Frame& frame, const game::Item& item, Rect box, Shade shade) {
    constexpr std::array tints{palette::white, Colour::hex(0x77726A), Colour::hex(0x23262B)};
    draw_item_picture(frame, item, box, {.tint = tints[index_of(shade)]});
    if (shade != Shade::Silhouette) return;
    if (is_round(item.kind)) {
        frame.canvas.ring(box.centre(), box.width * 0.47F, palette::dull_brass);
    } else if (item.kind != ItemKind::Dealer) {
        frame.canvas.outline(box, palette::dull_brass, 1, 4);
    }
    draw_padlock(frame.canvas, box.centre() - Vec{0, is_round(item.kind) ? 0 : box.height * 0.1F}, box.width * 0.26F);
}

void draw_locked_item(Frame& frame, const game::Item& item, Rect box, const game::Lock& lock) {
    draw_item(frame, item, box, Shade::Silhouette);
    frame.canvas.text(game::lock_label(lock, frame.words), box.inset(3, 4).last_row(box.height * 0.38F),
                      styles::fine.bold().in(palette::light_brass));
    if (lock.feat != nullptr) meter(frame.canvas, box.inset(7, 4).last_row(4), real(lock.share()));
}

ui::Tip item_tip(const game::Wording& words, const game::Item& item) {
    RichText facts = item.rarity ? words.of("rarity", *item.rarity).in(Tone::Faint) + " · " : RichText();
    if (item.price) facts += RichText(show(*item.price), Tone::Money);
    return {item.name, facts.empty() ? item.description : item.description + "\n" + facts};
}

ui::Tip locked_tip(const game::Wording& words, const game::Item& item, const game::Lock& lock) {
    return {item.name, game::how_to_open(lock, words)};
}

void draw_stake_chip(Frame& frame, int stake, Rect box) {
    if (const StakeSpec* spec = game::stake_of({.stake = stake}, *frame.context.session.resources().content()))
        draw_item(frame, {ItemKind::Stake, spec->id}, box);
}

void draw_setup(Frame& frame, const RunSetup& setup, Rect square) {
    const Rect card = square.column(0, square.height * card_size.x / card_size.y);
    if (const ChallengeSpec* challenge = frame.context.session.resources().content()->find_challenge(setup.challenge))
        return draw_challenge(frame, *challenge, card);
    if (const DeckSpec* deck = game::deck_of(setup, *frame.context.session.resources().content())) {
        draw_item(frame, {ItemKind::Deck, deck->id}, card);
    } else {
        draw_card(frame, std::nullopt, Side::Player, card);
    }
    draw_stake_chip(frame, setup.stake, square.last_row(square.height * 0.6F).last_column(square.height * 0.6F));
}

RichText listed_stake_rules(int stake, const Content& content, const game::Wording& words) {
    RichText lines;
    for (const RichText& rule : game::stake_rules(stake, content, words))
        lines += RichText(lines.empty() ? "♦ " : "\n♦ ", Tone::Faint) + rule;
    return lines;
}

ui::Tip setup_tip(const RunSetup& setup, const Content& content, const game::Wording& words) {
    if (const ChallengeSpec* challenge = content.find_challenge(setup.challenge))
        return challenge_tip(*challenge, content, words);
    const DeckSpec* deck = game::deck_of(setup, content);
    const RichText rules = listed_stake_rules(setup.stake, content, words);
    return {game::setup_name(setup, content, words), deck != nullptr ? words.describe(*deck) + "\n" + rules : rules};
}

}  // namespace jokerjack::scenes
