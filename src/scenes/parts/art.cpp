#include "art.hpp"

#include <vector>

#include "light.hpp"

#include "jokerjack/storage/mod.hpp"

namespace jokerjack::scenes {
namespace {

bool is_in_content(ItemKind kind, std::string_view id, const Content& content) {
    switch (kind) {
        case ItemKind::Joker: return find_by_id(content.jokers, id) != nullptr;
        case ItemKind::Boss: return find_by_id(content.bosses, id) != nullptr;
        case ItemKind::Trick: return find_by_id(content.tricks, id) != nullptr;
        case ItemKind::Perk: return find_by_id(content.perks, id) != nullptr;
        case ItemKind::Pack: return find_by_id(content.packs, id) != nullptr;
        case ItemKind::Deck: return find_by_id(content.decks, id) != nullptr;
        case ItemKind::Stake: return find_by_id(content.stakes, id) != nullptr;
        case ItemKind::Favour: return find_by_id(content.favours, id) != nullptr;
        default: return true;
    }
}

std::string back_of(const Frame& frame, Side owner) {
    const game::PublicSession& session = frame.context.session;
    return owner == Side::Player && session.in_run()
               ? picture_of(frame, ItemKind::Deck, session.run_status().setup.deck)
               : "backs/" + std::string(name_of(owner));
}

}  // namespace

bool is_round(ItemKind kind) {
    return kind == ItemKind::Boss || kind == ItemKind::Perk || kind == ItemKind::Stake || kind == ItemKind::Favour;
}

std::string picture_of(const Frame& frame, ItemKind kind, std::string_view id) {
    if (!is_in_content(kind, id, *frame.context.session.resources().content()))
        return is_round(kind) ? "emblems/run" : "backs/player";
    if (kind == ItemKind::Boss) return storage::boss_emblem(id);
    return std::string(name_of(kind)).append("/").append(id);
}

void paint_felt(ui::Canvas& canvas, Colour lit, Vec lamp) {
    const Rect window = canvas.viewport().whole_window();
    const Colour dark = lit.towards(palette::black, 0.72F);
    canvas.fill(window, dark);
    canvas.glow(lamp, {window.width * 0.72F, window.height * 0.92F}, lit, dark);
    canvas.tile("ornaments/weave", window, {128, 128});
}

void draw_shadow(ui::Canvas& canvas, Rect box, ui::Pose pose, Colour colour) {
    pose.tint = colour;
    pose.rim = 0.17F;
    canvas.picture("ornaments/shadow", box.inset(-0.08F * box.width), pose);
}

void draw_card(Frame& frame, std::optional<Card> card, Side owner, Rect box, const ui::Pose& pose) {
    if (!card) return frame.canvas.picture(back_of(frame, owner), box, pose);
    const bool recoloured =
        frame.settings.four_colour_suits && (card->suit == Suit::Diamonds || card->suit == Suit::Clubs);
    frame.canvas.picture("cards/" + to_string(*card) + (recoloured ? "-four" : ""), box, pose);
    if (card->enhancement != Enhancement::None)
        frame.canvas.picture(picture_of(frame, ItemKind::Enhancement, name_of(card->enhancement)), box, pose);
}

ui::Tip card_tip(const game::Wording& words, Card card, const Content& content) {
    if (card.enhancement == Enhancement::None) return {};
    return {words.name(card.enhancement) + " " + std::string(name_of(card.rank)).append(sign_of(card.suit)),
            words("ware.enhanced", {{"bonus", words.describe(card.enhancement, content)}})};
}

ui::Tip card_tip(const Frame& frame, Card card) {
    if (card.enhancement == Enhancement::None) return {};
    const game::PublicSession& session = frame.context.session;
    return card_tip(frame.words, card, session.in_run() ? *session.run_view().content : *session.resources().content());
}

void explain_card(Frame& frame, std::optional<Card> card, Rect box) {
    if (!card || card->enhancement == Enhancement::None) return;
    const auto whole = [](float coordinate) { return std::to_string(static_cast<int>(coordinate)); };
    frame.controls.add({.id = text::key("enhanced", whole(box.x), whole(box.y)),
                        .box = box,
                        .tip = card_tip(frame, *card),
                        .pointer_only = true});
}

void draw_small_hand(Frame& frame, std::span<const std::optional<Card>> cards, Rect area) {
    const float width = area.height * card_size.x / card_size.y;
    const float step = std::min(width * 0.72F, (area.width - width) / std::max(1.F, real(cards.size()) - 1));
    for (std::size_t i = 0; i < cards.size(); ++i) {
        draw_card(frame, cards[i], Side::Dealer, area.column(step * real(i), width));
        if (cards[i]) frame.canvas.aside(frame.words.name(*cards[i]), area.column(step * real(i), width));
        explain_card(frame, cards[i], area.column(step * real(i), i + 1 < cards.size() ? step : width));
    }
}

void draw_small_hand(Frame& frame, const Cards& cards, Rect area) {
    draw_small_hand(frame, std::vector<std::optional<Card>>(cards.begin(), cards.end()), area);
}

void draw_poster(Frame& frame, std::string_view joker_id, Rarity rarity, Rect box, const ui::Pose& pose) {
    frame.canvas.picture(picture_of(frame, ItemKind::Joker, joker_id), box, pose);
    frame.canvas.picture("frames/" + std::string(name_of(rarity)), box, pose);
}

void draw_joker(Frame& frame, const Joker& joker, Rect box, const ui::Pose& pose) {
    draw_poster(frame, joker.spec->id, joker.spec->rarity, box, pose);
    if (joker.finish == Finish::None) return;
    frame.canvas.picture(picture_of(frame, ItemKind::Finish, name_of(joker.finish)), box, pose);
    draw_glint(frame, box, pose);
}

void draw_small_posters(Frame& frame, const storage::PlayedHand& played, Rect area) {
    const std::vector<std::string>& joker_ids = played.jokers;
    const float width = area.height * poster_size.x / poster_size.y;
    const float step = std::min(width + 5, (area.width - width) / std::max(1.F, real(joker_ids.size()) - 1));
    for (std::size_t i = 0; i < joker_ids.size(); ++i) {
        const Rect box = area.column(step * real(i), width);
        frame.canvas.picture(picture_of(frame, ItemKind::Joker, joker_ids[i]), box);
        const JokerSpec* joker = frame.context.session.resources().content()->find_joker(joker_ids[i]);
        const Finish finish = played.finishes.empty() ? Finish::None : played.finishes[i];
        if (finish != Finish::None) frame.canvas.picture(picture_of(frame, ItemKind::Finish, name_of(finish)), box);
        frame.controls.add(
            {.id = text::key("poster", std::to_string(i), std::to_string(static_cast<int>(area.y))),
             .box = box,
             .tip = {{}, joker != nullptr ? frame.words.name(Joker{.spec = joker, .finish = finish}) : joker_ids[i]},
             .pointer_only = true});
    }
}

void mark_high_finale(Frame& frame, std::string id, Rect box) {
    frame.canvas.picture("emblems/high-finale", box);
    explain(frame, std::move(id), box, {{}, frame.words("history.high-finale")});
}

RichText rarity_name(const game::Wording& words, Rarity rarity) {
    constexpr EnumMap<Rarity, Tone> tones{{Tone::Faint, Tone::Good, Tone::Money, Tone::Mult}};
    return words.of("rarity", rarity).in(tones[rarity]);
}

ui::Tip joker_tip(const game::Wording& words, const Joker& joker, const Content& content) {
    RichText body = words.unabridged().describe(joker) + "\n";
    if (joker.finish != Finish::None)
        body += words.name(joker.finish).in(Tone::Strong) + ": " + words.describe(joker.finish, content) + "\n";
    return {words.name(joker), body + rarity_name(words, joker.spec->rarity)};
}

void draw_chips_and_mult(ui::Canvas& canvas, Rect box, const std::string& chips, const std::string& mult,
                         float chips_pulse, float mult_pulse) {
    const float sign = box.height * 0.55F;
    const bool tall = box.height >= 50;
    const auto plate = [&](Rect area, Colour colour, std::string_view mark, const std::string& figure, float pulse) {
        const Colour lit = colour.towards(palette::white, 0.45F * pulse);
        canvas.fill(area, {lit, lit.towards(palette::black, 0.35F)}, 6);
        canvas.outline(area, colour.towards(palette::white, 0.4F), 1, 6);
        canvas.picture(mark, Rect::around({area.x + 11, area.y + 11}, {13, 13}),
                       {.tint = colour.towards(palette::white, 0.7F)});
        canvas.text(figure, area.inset(5, 2),
                    (tall ? styles::title : styles::heading).bold().in(palette::white).zoomed(1 + 0.4F * pulse));
    };
    plate(box.cell(0, 2, sign), palette::chips_plate, "ornaments/chips-sign", chips, chips_pulse);
    plate(box.cell(1, 2, sign), palette::mult_plate, "ornaments/mult-sign", mult, mult_pulse);
    canvas.text("×", Rect::around(box.centre(), {sign, box.height}), tall ? styles::heading.bold() : styles::subhead);
}

void draw_chip_stacks(ui::Canvas& canvas, Vec base, Decimal amount) {
    constexpr std::int64_t tallest = 9;
    constexpr std::array<Vec, chip_values.size()> places{{{0, 0}, {-26, -14}, {28, -14}, {-18, 16}, {24, 16}}};
    std::vector<std::pair<int, std::int64_t>> stacks;
    std::int64_t left = amount.whole_part();
    for (std::size_t i = chip_values.size(); i-- > 0;) {
        if (left >= chip_values[i]) stacks.emplace_back(chip_values[i], std::min(tallest, left / chip_values[i]));
        left %= chip_values[i];
    }
    // Back to front.
    for (const std::size_t i : {1U, 2U, 0U, 3U, 4U}) {
        for (std::int64_t level = 0; i < stacks.size() && level < stacks[i].second; ++level) {
            canvas.picture("chips/" + std::to_string(stacks[i].first) + "-side",
                           Rect::around(base + places[i] - Vec{0, 5 * real(level)}, {56, 26}));
        }
    }
}

}  // namespace jokerjack::scenes
