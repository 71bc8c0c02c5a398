#include "wares.hpp"

#include "art.hpp"
#include "jokerjack/game/keywords.hpp"
#include "terms.hpp"

namespace jokerjack::scenes {
namespace {

void draw_lesson_book(Frame& frame, Ranking ranking, Rect box, const ui::Pose& pose) {
    frame.canvas.picture(picture_of(frame, ItemKind::Lesson, name_of(ranking)), box, pose);
    // Words cannot turn with the cover, so they wait until it faces the room.
    if (box.width < 100 || pose.degrees != 0 || pose.stretch.x < 0.95F) return;
    frame.canvas.text(frame.words.name(ranking),
                      box.column(box.width * 0.13F, box.width * 0.8F).row(box.height * 0.62F, box.height * 0.3F),
                      styles::body.display().in(palette::light_brass));
}

/// A lesson is worth as much as its ranking comes up, so the label says how often it has.
ui::Tip lesson_label(const Frame& frame, Ranking ranking, const RunView& view) {
    const int levels = view.round.rules.lesson_levels;
    const BaseScore gain = view.content->rankings[ranking].each_level;
    ui::Tip label{frame.words.lesson_name(ranking),
                  frame.words("shop.lesson", {{"chips", show(gain.chips * levels)},
                                              {"mult", show(gain.mult * Decimal::whole(levels))}})};
    const game::PublicSession& session = frame.context.session;
    if (session.watching()) return label;
    const auto times = std::ranges::count(session.played_record()->hands, ranking,
                                          [](const storage::PlayedHand& played) { return played.hand.ranking; });
    label.body +=
        "\n" + frame.words(times > 0 ? "shop.played" : "shop.never-played", {{"times", times}}).in(Tone::Faint);
    return label;
}

}  // namespace

void draw_ware(Frame& frame, const Ware& ware, Rect box, const ui::Pose& pose) {
    const auto draw = [&](ItemKind kind, std::string_view id) {
        const Rect place = is_round(kind) ? Rect::around(box.centre(), {box.width, box.width}) : box;
        frame.canvas.picture(picture_of(frame, kind, id), place, pose);
    };
    std::visit(Overloaded{
                   [&](const Joker& joker) {
                       draw_joker(frame, joker, box, pose);
                       draw_term(frame.canvas, joker, box, pose);
                   },
                   [&](const TrickSpec* trick) { draw(ItemKind::Trick, trick->id); },
                   [&](Ranking ranking) { draw_lesson_book(frame, ranking, box, pose); },
                   [&](Card card) { draw_card(frame, card, Side::Player, box, pose); },
                   [&](const PackSpec* pack) { draw(ItemKind::Pack, pack->id); },
                   [&](const PerkSpec* perk) { draw(ItemKind::Perk, perk->id); },
               },
               ware);
}

void tag_joker(Frame& frame, const Ware& ware, Rect box, const Content& content) {
    const auto* joker = std::get_if<Joker>(&ware);
    if (joker == nullptr) return;
    const RichText rarity = rarity_name(frame.words, joker->spec->rarity);
    const ui::TextStyle style = styles::fine.bold().spaced();
    const Rect label =
        Rect::around({box.centre().x, box.y - 1}, frame.canvas.measure(rarity, 1e4F, style) + Vec{16, 3});
    plaque(frame.canvas, label, palette::brass);
    frame.canvas.text(rarity, label, style);
    if (joker->finish == Finish::None) return;
    const Rect tag = Rect::around(box.last_row(22).centre(), {std::max(138.F, box.width + 28), 22});
    plaque(frame.canvas, tag, palette::light_brass);
    frame.canvas.text(frame.words.describe(joker->finish, content), tag.inset(4, 0), styles::note.bold());
}

ui::Tip ware_label(const Frame& frame, const Ware& ware, const RunView& view) {
    const game::Wording& words = frame.words;
    const Content& content = *view.content;
    const TableRules& rules = view.round.rules;
    return std::visit(
        Overloaded{
            [&](const Joker& joker) { return ui::Tip{words.name(joker), words.describe(joker)}; },
            [&](const TrickSpec* trick) { return ui::Tip{words.name(*trick), words.describe(*trick, content)}; },
            [&](Ranking ranking) { return lesson_label(frame, ranking, view); },
            [&](Card card) { return card_tip(words, card, content); },
            [&](const PackSpec* pack) {
                return ui::Tip{words.name(*pack), words.describe(*pack, rules.extra_prizes, rules.extra_picks)};
            },
            [&](const PerkSpec* perk) { return ui::Tip{words.name(*perk), words.describe(*perk)}; },
        },
        ware);
}

ui::Tip ware_tip(const Frame& frame, const Ware& ware, const RunView& view) {
    const game::Wording& words = frame.words;
    const auto noted = [&](const RichText& note) {
        const ui::Tip label = ware_label(frame, ware, view);
        return ui::Tip{label.title, label.body + "\n" + note.in(Tone::Faint)};
    };
    return std::visit(
        Overloaded{
            [&](const Joker& joker) { return tip_with_term(words, joker, *view.content, view.round.rules); },
            [&](const TrickSpec* trick) { return trick_tip(words, *trick, *view.content); },
            [&](Ranking ranking) {
                return ui::Tip{words.lesson_name(ranking),
                               words.describe_lesson(ranking, *view.content, view.round.rules.lesson_levels) + "\n" +
                                   ranking_needs(words, ranking, view.round.rules).in(Tone::Faint)};
            },
            [&](Card) { return noted(words("ware.card")); },
            [&](const PackSpec*) { return noted(words("ware.pack")); },
            [&](const PerkSpec* perk) {
                const PerkSpec* first = find_by_id(view.content->perks, perk->needs);
                return noted(first == nullptr ? words("ware.perk")
                                              : words("ware.second-tier", {{"perk", words.name(*first)}}));
            },
        },
        ware);
}

ui::Tip trick_tip(const game::Wording& words, const TrickSpec& trick, const Content& content) {
    return {words.name(trick),
            words.unabridged().describe(trick, content) + "\n" + words("ware.trick").in(Tone::Faint)};
}

RichText ranking_needs(const game::Wording& words, Ranking ranking, const TableRules& rules) {
    return game::what_makes(words, ranking, rules);
}

}  // namespace jokerjack::scenes
