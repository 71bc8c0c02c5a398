#include "shop_doors.hpp"

#include <array>

#include "../parts/favour_art.hpp"
#include "../parts/portrait.hpp"
#include "jokerjack/domain/run/doors.hpp"
#include "jokerjack/domain/run/finale.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float door_gap = 7;
constexpr float door_favour_height = 54;

std::string door_part(std::string_view part, Door door) {
    return std::string(part).append("-").append(name_of(door));
}

/// A bar for each value of card from the ace to the tens, as tall as the deck has many of it.
void draw_deck_profile(ui::Canvas& canvas, std::span<const Card> deck, Rect box) {
    const auto hearing = canvas.hearing(ui::Heard::Never);
    std::array<int, 10> copies{};
    for (const Card card : deck) ++copies[index_of(std::min(card.rank, Rank::Ten))];
    const float tallest = box.height - 14;
    for (std::size_t value = 0; value < copies.size(); ++value) {
        const Rect column = box.cell(value, copies.size());
        const float height = std::max(1.F, tallest * real(copies[value]) / real(std::max(1, std::ranges::max(copies))));
        const Colour colour = copies[value] > 0 ? palette::light_brass : palette::dull_brass;
        canvas.fill(column.inset(2, 0).row(tallest - height, height), colour);
        canvas.text(std::string(name_of(static_cast<Rank>(value))), column.inset(-2, 0).row(tallest - 1, 16),
                    styles::fine.in(copies[value] > 0 ? palette::ivory : palette::dull_brass).up_to(12));
    }
}

}  // namespace

ShopDoors::ShopDoors(PlayScene& scene, const RunView& view, const ShopCoach& coach)
    : scene_(scene), view_(view), coach_(coach) {
    follow();
}

void ShopDoors::follow() {
    if (!offers_two_doors(view_)) return;
    for (const TableOffer& offer : view_.doors) {
        const TableRules rules = bent_rules(view_.house_rules, view_.jokers, offer.dealer);
        Play& play = plays_[offer.door];
        if (play.dealer == offer.dealer && play.rules == rules) continue;
        play = {offer.dealer, rules, offer.dealer != nullptr ? game::bust_chance(*offer.dealer, rules) : 0};
    }
}

float ShopDoors::show_new_boss() {
    follow();
    if (view_.table.stage == Stage::Boss) turned_ = 0;
    return 0.5F;
}

bool ShopDoors::update(ui::Tick tick) {
    const bool turning = turned_ < 1;
    ui::approach(turned_, 1, 2.2F, tick);
    return turning;
}

Rect ShopDoors::place_of(Door door) const {
    const Rect area = layout::doors(view_.table.stage);
    const float usual = (area.height - door_gap - door_favour_height) / 2;
    return door == Door::Usual ? area.row(0, usual) : area.last_row(usual + door_favour_height);
}

ui::Tip ShopDoors::dealer_tip(const game::Wording& words, const TableOffer& offer) const {
    const Play& play = plays_[offer.door];
    return {words.name(*offer.dealer), words.unabridged().describe(*offer.dealer) + "\n" +
                                           words("dealer-play.line", {{"stays", words.stays_on(play.rules)},
                                                                      {"chance", game::show_percent(play.busts)}})
                                               .in(Tone::Faint)};
}

void ShopDoors::compose_dealer(Frame& frame, const TableOffer& offer, Rect head, Rect habit) {
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    const Rect portrait = head.column(0, head.height * portrait_size.x / portrait_size.y);
    const Rect beside = head.after(portrait.width + 7);
    const Play& play = plays_[offer.door];
    compose_deck(frame, offer, beside.last_row(33));
    // Content may have high tables but nobody to deal at them.
    if (offer.dealer == nullptr) {
        draw_portrait(canvas, "stand-in", portrait);
        return canvas.text(words.stays_on(play.rules), beside.row(0, 38), styles::body.aligned(Align::Start));
    }

    const bool is_the_boss = offer.dealer->is_boss() && offer.door == Door::Usual;
    const ui::ControlState state =
        frame.controls.add({.id = is_the_boss ? "about-boss" : door_part("dealer", offer.door),
                            .box = portrait,
                            .tip = dealer_tip(words, offer)});
    draw_portrait(frame, *offer.dealer, portrait, state.hovered ? Expression::Pleased : Expression::Calm,
                  {.stretch = {ui::ease_out(turned_), 1}});
    canvas.text(words.name(*offer.dealer), beside.row(-2, 24),
                styles::lead.display().in(palette::light_brass).aligned(Align::Start));

    const ui::TextStyle small = styles::note.aligned(Align::Start);
    const RichText stays = words.stays_on(play.rules);
    const RichText with_busts =
        words("dealer-play.line", {{"stays", stays}, {"chance", game::show_percent(play.busts)}});
    const Rect play_room = beside.row(21, beside.height - 54);
    const bool has_room = play_room.height > 30 || canvas.measure(with_busts, 1e4F, small.up_to(14)).x <= beside.width;
    canvas.text(has_room ? with_busts : stays, play_room, small.in(palette::faint));
    canvas.text(words.describe(*offer.dealer), habit, small);
}

void ShopDoors::compose_deck(Frame& frame, const TableOffer& offer, Rect box) {
    const game::Wording& words = frame.words;
    const RichText made_of = offer.dealer != nullptr ? words.describe_deck(*offer.dealer) + "\n" : RichText();
    Context& context = scene_.context();
    const ui::ControlState state = frame.controls.add(
        {.id = door_part("deck", offer.door),
         .box = box,
         .press = [&context, door = offer.door] { context.scenes.open(deck_dialog(context, Side::Dealer, door)); },
         .tip = {words("doors.deck"), made_of + words("doors.deck-tip").in(Tone::Faint)},
         .tip_beside = true});
    frame.canvas.fill(box, palette::black.faded(0.5F), 4);
    frame.canvas.outline(box, state.hovered ? palette::light_brass : palette::dull_brass, 1, 4);
    draw_deck_profile(frame.canvas, deck_of(offer.dealer), box.inset(4, 0).row(4, box.height - 5));
}

void ShopDoors::compose_favour(Frame& frame, const FavourSpec& favour, Rect box) const {
    ui::Canvas& canvas = frame.canvas;
    const ui::Tip label = favour_label(frame.words, favour, view_);
    const ui::Tip tip = promised_favour_tip(frame.words, favour, view_);
    frame.controls.add({.id = "door-favour", .box = box, .tip = tip, .tip_beside = true});
    canvas.fill(box.inset(-3, 0), palette::black.faded(0.45F), 4);
    draw_favour(frame, favour, Rect::around(box.column(-2, 46).centre(), {46, 46}));
    const Rect words = box.after(47);
    canvas.text(label.title, words.row(0, 18), styles::note.bold().in(palette::money).aligned(Align::Start));
    // The tip still says what it brings.
    canvas.text(is_at_finale(view_) ? frame.words("doors.endless-only") : label.body, words.last_row(box.height - 17),
                styles::note.aligned(Align::Start).at_top());
}

void ShopDoors::compose_target(Frame& frame, const TableOffer& offer, Rect box) const {
    const game::Wording& words = frame.words;
    const Content& content = *view_.content;
    RichText heading = words("run.target");
    RichText tip = words("run.boss-target", {{"target", show(offer.target)}});
    if (offer.door == Door::High) {
        const std::string multiple = game::show_factor(high_multiple(content, view_));
        heading += RichText(" " + multiple, Tone::Mult);
        tip += "\n" + words("doors.multiple-tip", {{"multiple", multiple}});
        if (content.high_tables->increase > one) tip += " " + words("doors.rises-tip");
    } else if (const Points usual = content.target(view_.table.ante, view_.table.stage, view_.house_rules);
               usual != offer.target) {
        tip = words("run.bent-target", {{"target", show(offer.target)}, {"usual", show(usual)}});
    }
    frame.controls.add({.id = door_part("target", offer.door), .box = box, .tip = {{}, tip}, .pointer_only = true});
    frame.canvas.text(heading, box.row(-2, 16), styles::fine.bold().in(palette::brass).aligned(Align::Start).spaced());
    ui::TextStyle figure = styles::subhead.aligned(Align::Start);
    figure.size *= std::min(1.F, (box.width - 2) / frame.canvas.measure(show(offer.target), 1e4F, figure).x);
    frame.canvas.text(show(offer.target), box.last_row(26).moved({0, 2}), figure);
}

void ShopDoors::compose_way_in(Frame& frame, const TableOffer& offer, Rect box, bool is_default) {
    const game::Wording& words = frame.words;
    const bool high = offer.door == Door::High;
    RichText tip = words(high ? "doors.high-tip" : "doors.usual-tip");
    if (const int toll = view_.house_rules.usual_table_percent; toll > 0 && !high)
        tip += "\n" + words("doors.toll-tip", {{"percent", toll}});
    if (const std::optional<double> chance = coach_.chance_behind(offer.door))
        tip += "\n" + words("doors.chance-tip", {{"chance", game::show_percent(*chance)}}).in(Tone::Strong);
    button(frame, scene_.sending(NextTable{offer.door}, {.id = high ? "next-high" : "next-table",
                                                         .box = box,
                                                         .label = words.of("doors", offer.door),
                                                         .look = high ? Look::Oxblood : Look::Brass,
                                                         .action = high ? InputAction::HighTable : InputAction::None,
                                                         .is_default = is_default,
                                                         .tip = {{}, tip},
                                                         .tip_lift = box.y - place_of(offer.door).y}));
}

void ShopDoors::compose_toll(Frame& frame) const {
    const int toll = view_.house_rules.usual_table_percent;
    if (toll == 0) return;
    const Rect usual = place_of(Door::Usual);
    const Rect tag = Rect::around({usual.centre().x, usual.bottom() + 3}, {226, 17});
    plaque(frame.canvas, tag, palette::warning);
    frame.canvas.text(frame.words("doors.toll", {{"percent", toll}}), tag.inset(4, 0),
                      styles::fine.bold().in(palette::warning));
}

void ShopDoors::compose(Frame& frame, bool by_default) {
    if (!offers_two_doors(view_)) return;
    // Before a boss the doors have its place in the sidebar too, and its rule tends to be longer than a habit.
    const float head_height = view_.table.stage == Stage::Boss ? 92 : 72;
    for (const TableOffer& offer : view_.doors) {
        const Rect place = place_of(offer.door);
        frame.canvas.aside(frame.words.of("doors", offer.door));
        frame.canvas.scenery(door_part("doors/panel", offer.door), place);
        const Rect inside = place.inset(9, 7);
        const Rect foot = inside.last_row(34);
        const float favour_height = offer.favour != nullptr ? door_favour_height : 0;
        const Rect head = inside.row(0, head_height);
        const Rect habit = inside.row(head_height + 1, inside.height - head_height - foot.height - favour_height - 7);
        compose_dealer(frame, offer, head, habit);
        if (offer.favour != nullptr)
            compose_favour(frame, *offer.favour, habit.row(habit.height, door_favour_height - 2));
        compose_target(frame, offer, foot.column(0, 93));
        frame.canvas.picture("doors/" + std::string(name_of(offer.door)),
                             Rect::around(foot.column(100, 28).centre(), {27, 37}));
        compose_way_in(frame, offer, foot.after(130).last_row(30), by_default && offer.door == Door::Usual);
        if (const std::optional<double> chance = coach_.chance_behind(offer.door)) {
            const Rect portrait = head.column(0, head.height * portrait_size.x / portrait_size.y).moved({0, 7});
            foot_tag(frame.canvas, portrait, "≈" + game::show_percent(*chance),
                     *chance >= 0.5 ? palette::jade : palette::oxblood);
        }
    }
    compose_toll(frame);
}

}  // namespace jokerjack::scenes
