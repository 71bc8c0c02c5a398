#include "run_sidebar.hpp"

#include "../art.hpp"
#include "layout.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect heading_area{30, 28, 236, 68};
constexpr Rect boss_area{30, 104, 236, 92};
constexpr Rect allowance_area{30, 518, 236, 70};
constexpr Rect money_area{30, 596, 236, 56};
constexpr Rect seed_area{48, 660, 200, 30};

void draw_counter(ui::Canvas& canvas, const std::string& figure, const Counter& counter, Rect box, Colour colour) {
    canvas.text(figure, box, {.size = 36, .face = Face::Bold, .colour = colour, .zoom = 1 + 0.35F * counter.pulse()});
}

}  // namespace

RunSidebar::RunSidebar(PlayScene& scene, const RunView& view)
    : scene_(scene),
      start_(view),
      score_(view.table.score.value),
      money_(view.money.value),
      hands_(view.hands_left),
      discards_(view.discards_left) {}

void RunSidebar::perform(const Event& event) {
    if (const auto* scored = std::get_if<HandScored>(&event)) score_.set(scored->table_score.value);
    if (const auto* changed = std::get_if<MoneyChanged>(&event)) money_.set(changed->money.value);
    if (const auto* allowance = std::get_if<AllowanceChanged>(&event)) {
        hands_.set(allowance->hands);
        discards_.set(allowance->discards);
    }
}

bool RunSidebar::update(ui::Tick tick) {
    bool rolling = false;
    for (Counter* counter : {&score_, &money_, &hands_, &discards_}) rolling |= counter->update(tick);
    return rolling;
}

bool RunSidebar::agrees_with(const RunView& view) const {
    return start_.table.target == view.table.target && score_.target() == view.table.score.value &&
           money_.target() == view.money.value && hands_.target() == view.hands_left &&
           discards_.target() == view.discards_left;
}

std::string RunSidebar::backdrop_name() const {
    return text::key(start_.seed.text, std::to_string(start_.table.ante), name_of(start_.table.stage), start_.boss->id,
                     show(start_.table.target), std::to_string(start_.round.rules.joker_slots));
}

void RunSidebar::paint(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    const TableRecord& table = start_.table;
    const bool at_boss = table.stage == Stage::Boss;
    panel(canvas, layout::sidebar);

    canvas.picture(at_boss ? boss_emblem(frame, *start_.boss) : "emblems/" + std::string(name_of(table.stage)),
                   heading_area.column(0, 68));
    const Rect titles = heading_area.after(76);
    const bool beyond_the_end = table.ante > start_.content->antes();
    caption(
        canvas,
        words(beyond_the_end ? "run.ante" : "run.ante-of", {{"ante", table.ante}, {"antes", start_.content->antes()}}),
        titles.row(2, 18), Align::Start);
    canvas.text(words.of("stage", table.stage), titles.row(20, 32),
                {.size = 26, .face = Face::Display, .align = Align::Start});
    for (const Stage stage : all<Stage>()) {
        const Colour colour = stage > table.stage   ? Colour::hex(0x3A3120)
                              : stage < table.stage ? palette::dull_brass
                                                    : palette::light_brass;
        canvas.fill(titles.row(56, 5).inset(1, 0).cell(index_of(stage), 3, 5), colour);
    }

    well(canvas, boss_area);
    if (at_boss) canvas.fill(boss_area.inset(1), {palette::oxblood, palette::oxblood.towards(palette::black, 0.5F)}, 5);
    const Rect boss_words = at_boss ? boss_area.inset(10, 6) : boss_area.inset(8, 6).after(52);
    if (!at_boss)
        canvas.picture(boss_emblem(frame, *start_.boss),
                       Rect::around({boss_area.x + 30, boss_area.centre().y}, {48, 48}));
    const Align align = at_boss ? Align::Centre : Align::Start;
    canvas.text(words(at_boss ? "run.boss" : "run.boss-ahead", {{"name", words.name(*start_.boss)}}),
                boss_words.row(0, 24),
                {.size = at_boss ? 19.F : 15.F, .face = Face::Bold, .colour = palette::light_brass, .align = align});
    canvas.text(words.describe(*start_.boss), boss_words.last_row(54), {.size = at_boss ? 17.F : 15.F, .align = align});

    well(canvas, score_area);
    const bool in_shop = start_.phase == RunPhase::Shop;
    caption(canvas, words(in_shop ? "run.next-target" : "run.target"), score_area.inset(12, 0).row(8, 22),
            in_shop ? Align::Centre : Align::Start);
    canvas.text(show(table.target), in_shop ? score_area.row(34, 52) : score_area.inset(12, 0).row(6, 26).after(84),
                {.size = in_shop ? 40.F : 22.F,
                 .face = Face::Bold,
                 .colour = palette::light_brass,
                 .align = in_shop ? Align::Centre : Align::End});
    for (const int column : {0, 1}) {
        well(canvas, allowance_area.cell(column, 2, 8));
        caption(canvas, words(column == 0 ? "run.hands" : "run.discards"),
                allowance_area.cell(column, 2, 8).row(6, 18));
    }
    well(canvas, money_area);
    canvas.picture("ornaments/coin", Rect::around({money_area.x + 30, money_area.centre().y}, {28, 28}));
    canvas.text(words("run.seed", {{"seed", tail_of(start_.seed.text, 12)}}), seed_area,
                {.size = 14, .colour = palette::faint});
}

void RunSidebar::compose(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    if (start_.phase != RunPhase::Shop) {
        const float share = std::min(1.F, real(score_.shown()) / real(start_.table.target.value));
        draw_counter(canvas, show(Points{score_.shown()}), score_, score_area.inset(12, 0).row(32, 42),
                     share < 1 ? palette::ivory : palette::good);
        const Rect bar = score_area.inset(12, 0).row(77, 9);
        canvas.fill(bar, Colour::hex(0x2B261E));
        if (share > 0)
            canvas.fill(bar.column(0, bar.width * share),
                        share < 1 ? ui::Fill(palette::light_brass, palette::brass) : ui::Fill(palette::good));
    }
    // A boss has no say in the shop, but the figures there are those of the table to come.
    TableRules allowance{.hands = static_cast<int>(hands_.target()), .discards = static_cast<int>(discards_.target())};
    if (start_.phase == RunPhase::Shop && start_.table.stage == Stage::Boss)
        allowance = bent_rules(allowance, {}, start_.boss);
    const Rect hands = allowance_area.cell(0, 2, 8);
    const Rect discards = allowance_area.cell(1, 2, 8);
    draw_counter(canvas, std::to_string(allowance.hands), hands_, hands.last_row(46),
                 hands_.target() > 0 ? palette::ivory : palette::warning);
    draw_counter(canvas, std::to_string(allowance.discards), discards_, discards.last_row(46),
                 discards_.target() > 0 ? palette::ivory : palette::warning);
    draw_counter(canvas, show(Dollars{money_.shown()}), money_, money_area.inset(50, 0), palette::money);

    const Economy& economy = start_.content->economy;
    explain(frame, "about-hands", hands, {{}, words("run.hands-tip", {{"pay", show(economy.per_unused_hand)}})});
    explain(frame, "about-discards", discards, {{}, words("run.discards-tip")});
    explain(
        frame, "about-money", money_area,
        {{}, words("run.money-tip", {{"step", show(economy.interest_step)}, {"most", show(economy.interest_cap)}})});
    frame.controls.add({.id = "copy-seed",
                        .box = seed_area,
                        .press =
                            [this] {
                                scene_.context().host.set_clipboard(start_.seed.text);
                                scene_.effects().pop(scene_.context().session.words()("run.copied"), seed_area.centre(),
                                                     palette::jade, 16);
                            },
                        .tip = {{}, words("run.seed-tip", {{"seed", start_.seed.text}})}});
}

}  // namespace jokerjack::scenes
