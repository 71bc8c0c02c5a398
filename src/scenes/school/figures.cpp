#include "figures.hpp"

#include <array>
#include <cmath>

#include "jokerjack/game/trainer_words.hpp"

namespace jokerjack::scenes::school {
namespace {

using game::Grasp;
using game::HandKind;

/// Each grasp has a shape as well as a colour.
void draw_grasp(ui::Canvas& canvas, Rect box, Grasp grasp) {
    constexpr EnumMap<Grasp, Colour> colours{
        {Colour::hex(0x262220), palette::mult_plate, Colour::hex(0x8A660C), palette::jade}};
    canvas.fill(box, colours[grasp]);
    if (grasp == Grasp::Weak) canvas.outline(box, palette::ivory, 2);
    if (grasp == Grasp::Known) canvas.fill(box.last_row(2), palette::good);
    const Vec corner{box.right(), box.y};
    if (grasp == Grasp::Shaky)
        canvas.polygon(std::array{corner - Vec{8, 0}, corner, corner + Vec{0, 8}}, palette::ivory);
}

/// `row` is that of the headings, and the others follow it.
void draw_grid(Frame& frame, const game::WeaknessMap& map, HandKind kind, Rect row) {
    constexpr float label_width = 42;
    ui::Canvas& canvas = frame.canvas;
    const std::size_t columns = map.columns.size();
    const auto cell = [&](std::size_t i) { return row.after(label_width).cell(i, columns, 1).inset(0, 0.5F); };
    const ui::TextStyle style = (row.height < 20 || cell(0).width < 20 ? styles::fine : styles::note).bold().up_to(15);
    for (std::size_t i = 0; i < columns; ++i) canvas.text(map.columns[i], cell(i), style.in(palette::light_brass));
    for (const game::WeaknessMap::Row& hand : map.rows[kind]) {
        row.y += row.height;
        canvas.text(hand.label, row.column(0, label_width - 2), style.in(palette::light_brass));
        for (std::size_t i = 0; i < hand.cells.size(); ++i) {
            const auto [action, grasp] = hand.cells[i];
            draw_grasp(canvas, cell(i), grasp);
            canvas.text(game::sign_of({action}), cell(i),
                        style.in(grasp == Grasp::Unasked ? palette::faint : palette::white));
        }
    }
}

void tell_weak_hands(Frame& frame, const game::WeaknessMap& map) {
    for (const HandKind kind : all<HandKind>()) {
        for (const game::WeaknessMap::Row& hand : map.rows[kind]) {
            for (std::size_t i = 0; i < hand.cells.size(); ++i) {
                if (hand.cells[i].grasp != Grasp::Weak) continue;
                const std::string total = hand.label.substr(0, hand.label.find(','));
                frame.canvas.aside(frame.words.of("school.window.grasp", Grasp::Weak) + ": " +
                                   frame.words.of("school.hand", kind, {{"total", total}, {"dealer", map.columns[i]}}) +
                                   ", " + frame.words.of("action", hand.cells[i].action));
            }
        }
    }
}

Card sample_of(Rank rank) {
    return {rank, static_cast<Suit>(index_of(rank) % names_of<Suit>.size())};
}

void draw_tag(ui::Canvas& canvas, int tag, Rect box) {
    const Colour ink = tag > 0 ? palette::good : tag < 0 ? palette::warning : palette::faint;
    plaque(canvas, box, ink);
    canvas.text(game::show_signed(Decimal::whole(tag)), box,
                (box.height < 30 ? styles::body : styles::subhead).bold().in(ink));
}

void draw_discards(ui::Canvas& canvas, Rect stack, Vec depth) {
    const Vec left{stack.x, stack.y};
    const Vec right{stack.right(), stack.y};
    const Vec foot{stack.right(), stack.bottom()};
    canvas.polygon(std::array{right, right + depth, foot + depth, foot}, Colour::hex(0xA99F86));
    canvas.fill(stack, Colour::hex(0x8F866F));
    // The edges lie a little unevenly, and are not one to a card, so they cannot be counted.
    for (int edge = 0; real(edge) * 3 < stack.height; ++edge) {
        const float tall = std::min(2.F, stack.height - real(edge) * 3);
        const float askew = std::sin(real(edge * edge)) * 1.4F;
        canvas.fill({stack.x + askew, stack.bottom() - real(edge) * 3 - tall, stack.width, tall}, palette::ivory);
    }
    canvas.polygon(std::array{left, left + depth, right + depth, right}, palette::ivory);
    const Vec in = depth * 0.18F;
    const Vec along{5, 0};
    canvas.polygon(
        std::array{left + in + along, left + depth - in + along, right + depth - in - along, right + in - along},
        palette::midnight);
}

}  // namespace

void draw_weakness_map(Frame& frame, const game::WeaknessMap& map, Rect area) {
    ui::Canvas& canvas = frame.canvas;
    tell_weak_hands(frame, map);
    const auto heard = canvas.hearing(ui::Heard::Never);
    std::vector<HandKind> kinds;
    SmallSet<Action> moves;
    for (const HandKind kind : all<HandKind>()) {
        if (!map.rows[kind].empty()) kinds.push_back(kind);
        for (const game::WeaknessMap::Row& hand : map.rows[kind]) {
            for (const game::WeaknessMap::Cell& cell : hand.cells) moves.insert(cell.action);
        }
    }
    const Rect grids = area.row(0, area.height - 60);
    const float tall = std::min(28.F, (grids.height - 22) / real(map.rows[HandKind::Hard].size() + 1));
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const Rect grid = grids.cell(i, kinds.size(), 10);
        caption(canvas, frame.words.of("strategy", kinds[i]), grid.after(42).row(0, 20));
        draw_grid(frame, map, kinds[i], grid.row(22, tall));
    }

    for (const Grasp grasp : all<Grasp>()) {
        const Rect entry = area.last_row(54).row(0, 26).inset(30, 0).cell(index_of(grasp), names_of<Grasp>.size(), 10);
        draw_grasp(canvas, entry.column(0, 24).inset(0, 2), grasp);
        canvas.text(frame.words.of("school.window.grasp", grasp), entry.after(32), styles::body.aligned(Align::Start));
    }
    RichText letters;
    for (const Action move : moves)
        letters += RichText(game::sign_of({move}), Tone::Strong) + " " + frame.words.of("action", move) + "      ";
    canvas.text(letters, area.last_row(24), styles::body);
}

void draw_tagged_card(Frame& frame, Card card, int tag, Rect box) {
    draw_shaded_card(frame, card, box);
    draw_tag(frame.canvas, tag, Rect::around({box.centre().x, box.bottom() + 17}, {44, 24}));
}

void draw_tags(Frame& frame, std::span<const game::TagGroup> groups, Rect area) {
    constexpr float gap = 18;
    const auto heard = frame.canvas.hearing(ui::Heard::Never);
    const float stride = (area.width - gap * real(groups.size() - 1)) / real(names_of<Rank>.size());
    const float tall = std::min(area.height - 36, (stride - 3) * card_size.y / card_size.x);
    float x = area.x;
    for (const auto& [tag, ranks] : groups) {
        const Rect place{x, area.y, stride * real(ranks.size()), tall};
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            draw_shaded_card(frame, sample_of(ranks[i]), card_box(place.cell(i, ranks.size()).centre(), tall));
        }
        draw_tag(frame.canvas, tag, place.inset(2, 0).row(tall + 6, 30));
        x = place.right() + gap;
    }
}

void draw_tag_rows(Frame& frame, std::span<const game::TagGroup> groups, Rect area) {
    constexpr float tag_width = 110;
    const auto heard = frame.canvas.hearing(ui::Heard::Never);
    std::size_t longest = 0;
    for (const game::TagGroup& group : groups) longest = std::max(longest, group.ranks.size());
    const float tall = area.height / real(groups.size());
    const float stride = std::min({tall * 0.7F, card_size.x + 8, (area.width - tag_width) / real(longest)});
    Rect row = Rect::around(area.row(0, tall).centre(), {tag_width + stride * real(longest), tall});
    for (const auto& [tag, ranks] : groups) {
        draw_tag(frame.canvas, tag, Rect::around(row.column(0, 84).centre(), {84, std::min(52.F, tall - 6)}));
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            const Vec centre = row.column(tag_width + stride * real(i), stride).centre();
            draw_shaded_card(frame, sample_of(ranks[i]), card_box(centre, stride * 1.3F));
        }
        row.y += tall;
    }
}

void draw_tray(ui::Canvas& canvas, const game::Tray& tray, Rect box, bool with_scale) {
    const Vec depth{box.width * 0.16F, -box.width * 0.12F};
    const float plinth = std::round(box.width * 0.1F);
    const Rect front{box.x + 5, box.y - depth.y, box.width - depth.x - 10, box.height + depth.y - plinth};
    const Vec left{front.x, front.y};
    const Vec right{front.right(), front.y};
    const Vec down{0, front.height};
    const Colour glass = palette::ivory.faded(0.45F);
    canvas.fill(front.moved(depth), palette::black.faded(0.35F));
    canvas.polygon(std::array{left, left + depth, left + depth + down, left + down}, palette::black.faded(0.25F));
    canvas.polygon(std::array{left + down, left + down + depth, right + down + depth, right + down},
                   palette::lacquer_sheen);
    canvas.outline(front.moved(depth), glass.faded(0.5F));

    const auto height_of = [&](int cards) { return front.height * real(cards) / real(tray.shoe); };
    if (tray.discarded > 0) draw_discards(canvas, front.inset(3, 0).last_row(height_of(tray.discarded)), depth);

    canvas.fill(front.column(front.width * 0.1F, front.width * 0.08F),
                {palette::white.faded(0.14F), palette::white.faded(0.02F)});
    for (const Vec corner : {left, right}) canvas.line(corner, corner + depth, glass);
    canvas.outline(front, palette::light_brass, 1.5F);
    const Rect base{front.x - 5, front.bottom(), front.width + 10, plinth};
    const Vec heel{base.right(), base.y};
    canvas.polygon(std::array{heel, heel + depth, heel + depth + Vec{0, plinth}, heel + Vec{0, plinth}},
                   palette::dull_brass);
    canvas.fill(base, {palette::light_brass, palette::dull_brass});

    for (int cards = tray.deck; with_scale && cards <= tray.shoe; cards += tray.deck) {
        const float y = front.bottom() - height_of(cards);
        canvas.fill({front.x - 8, y - 1, front.width + 8, 2}, palette::mult_plate);
        canvas.text(std::to_string(cards / tray.deck), {front.x - 32, y - 11, 22, 22}, styles::body.bold());
    }
}

void draw_sample_trays(Frame& frame, int decks, Rect area) {
    const auto heard = frame.canvas.hearing(ui::Heard::Never);
    const int parts = decks <= 2 ? 4 : decks;
    const Rect row = Rect::around(area.centre(), {std::min(area.width, 180 * real(parts - 1)), area.height});
    for (int part = 1; part < parts; ++part) {
        const Rect place = row.cell(part - 1, parts - 1, 8);
        const int shoe = decks * cards_in_a_deck;
        const Rect tray = Rect::around(place.row(10, 370).centre(), {std::min(place.width, 140.F), 350});
        draw_tray(frame.canvas, {shoe * part / parts, shoe}, tray);
        const auto in_decks = [&](int share) {
            return show(Decimal::from_millionths(Decimal::scale * decks * share / parts));
        };
        frame.canvas.text(line(frame, "decks-gone", {{"decks", in_decks(part)}}), place.row(386, 44),
                          styles::body.in(palette::faint));
        frame.canvas.text(line(frame, "decks-left", {{"decks", in_decks(parts - part)}}), place.row(430, 44),
                          styles::lead);
    }
}

void draw_deviations(Frame& frame, std::span<const game::DeviationCard> cards, Rect area) {
    const std::size_t rows = std::max<std::size_t>(10, (cards.size() + 1) / 2);
    const float tall = area.height / real(rows);
    for (std::size_t i = 0; i < cards.size(); ++i) {
        const Rect row = area.cell(i / rows, 2, 14).row(real(i % rows) * tall, tall - 4);
        well(frame.canvas, row);
        frame.canvas.text(cards[i].hand, row.column(12, 160), styles::body.bold().aligned(Align::Start));
        frame.canvas.text(cards[i].rule, row.after(172).inset(6, 1), styles::body.aligned(Align::Start));
    }
}

}  // namespace jokerjack::scenes::school
