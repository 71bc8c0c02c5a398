#include "run_sidebar.hpp"

#include "challenge_art.hpp"
#include "doors_layout.hpp"
#include "favour_art.hpp"
#include "item_art.hpp"
#include "layout.hpp"
#include "portrait.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect heading_area{30, 28, 236, 68};
constexpr Rect allowance_area{30, 514, 236, 64};
constexpr Rect money_area{30, 584, 148, 46};
constexpr Rect stake_icon{226, 587, 40, 40};
constexpr Rect seed_area{48, 670, 200, 24};

void draw_counter(ui::Canvas& canvas, const std::string& figure, const Counter& counter, Rect box, Colour colour) {
    canvas.text(figure, box,
                (box.height < 30 ? styles::lead : styles::title).bold().in(colour).zoomed(1 + 0.35F * counter.pulse()));
}

}  // namespace

RunSidebar::RunSidebar(PlayScene& scene, const RunView& view)
    : scene_(scene),
      view_(view),
      score_(view.table.score.value),
      money_(view.money.value),
      hands_(view.hands_left),
      discards_(view.discards_left) {}

void RunSidebar::pop_change(const RichText& change, Rect area, bool gain) const {
    scene_.effects().pop(change, {area.right() - 22, area.y + 4}, gain ? palette::jade : palette::oxblood,
                         styles::lead);
}

void RunSidebar::perform(const Event& event) {
    if (const auto* scored = std::get_if<HandScored>(&event)) score_.set(scored->table_score.value);
    if (const auto* bought = std::get_if<PerkBought>(&event)) view_.perks.push_back(bought->perk);
    if (const auto* changed = std::get_if<BossChanged>(&event)) view_.boss = changed->boss;
    if (std::holds_alternative<HandRanked>(event)) boss_step_.reset();
    if (const auto* changed = std::get_if<MoneyChanged>(&event)) {
        const std::int64_t gain = changed->money.value - narrowed(money_.target());
        pop_change((gain > 0 ? "+" : "−") + show(Dollars{std::abs(gain)}), money_area, gain > 0);
        money_.set(changed->money.value);
    }
    if (const auto* allowance = std::get_if<AllowanceChanged>(&event)) {
        const auto count = [this](Counter& counter, int now, int column) {
            if (now > counter.target())
                pop_change("+" + digits_of(now - counter.target()), allowance_place(column), true);
            counter.set(now);
        };
        count(hands_, allowance->hands, 0);
        count(discards_, allowance->discards, 1);
    }
}

void RunSidebar::catch_up(const RunView& view) {
    view_.round.rules = view.round.rules;
    view_.house_rules = view.house_rules;
    view_.table.target = view.table.target;
    view_.jokers = view.jokers;
    view_.deck = view.deck;
}

void RunSidebar::show_steps(std::span<const Event> steps) {
    boss_step_.reset();
    for (const Event& event : steps) {
        if (const auto* step = std::get_if<ScoreStep>(&event); step != nullptr && step->boss) boss_step_ = *step;
    }
}

bool RunSidebar::update(ui::Tick tick) {
    bool rolling = false;
    for (Counter* counter : {&score_, &money_, &hands_, &discards_}) rolling |= counter->update(tick);
    return rolling;
}

bool RunSidebar::agrees_with(const RunView& view) const {
    return view_.table.target == view.table.target && score_.target() == view.table.score.value &&
           money_.target() == view.money.value && hands_.target() == view.hands_left &&
           discards_.target() == view.discards_left && view_.perks == view.perks && view_.favours == view.favours &&
           view_.boss == view.boss;
}

std::string RunSidebar::backdrop_name() const {
    return text::key(view_.seed.text, std::to_string(view_.table.ante), name_of(view_.table.stage),
                     name_of(view_.table.door), view_.boss->id, show(view_.table.target), view_.setup.deck,
                     std::to_string(view_.setup.stake));
}

Rect RunSidebar::allowance_place(int column) const {
    return (offers_two_doors(view_) ? allowance_area.last_row(23).moved({0, 2}) : allowance_area).cell(column, 2, 8);
}

std::optional<Rect> RunSidebar::boss_place() const {
    if (!offers_two_doors(view_)) return boss_area;
    return view_.table.stage == Stage::Boss ? std::nullopt : std::optional(layout::boss_over_doors);
}

void RunSidebar::paint_boss(Frame& frame) const {
    const std::optional<Rect> place = boss_place();
    if (!place) return;
    ui::Canvas& canvas = frame.canvas;
    const bool at_boss = view_.table.stage == Stage::Boss;
    well(canvas, *place);
    if (at_boss) canvas.fill(place->inset(1), {palette::oxblood, palette::oxblood.towards(palette::black, 0.5F)}, 5);
    const Rect boss_words = at_boss ? place->inset(10, 4) : place->inset(4, 2).after(52);
    if (!at_boss)
        draw_portrait(frame, *view_.boss, Rect::around({place->x + 28, place->centre().y}, portrait_size * 0.25F));
    const Align align = at_boss ? Align::Centre : Align::Start;
    canvas.text(frame.words(at_boss ? "run.boss" : "run.boss-ahead", {{"name", frame.words.name(*view_.boss)}}),
                boss_words.row(0, at_boss ? 24 : 20),
                (at_boss ? styles::lead : styles::body).bold().in(palette::light_brass).aligned(align));
    canvas.text(frame.words.describe(*view_.boss), boss_words.row(at_boss ? 25 : 20, 52),
                (offers_two_doors(view_) ? styles::note : styles::body).aligned(align));
}

void RunSidebar::paint_heading(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    const TableRecord& table = view_.table;
    const bool is_high = table.door == Door::High;
    const bool drawn_in = offers_two_doors(view_);
    const Rect heading = drawn_in ? heading_area.row(-3, 52).after(6) : heading_area;

    const std::string emblem = is_high                      ? "emblems/high"
                               : table.stage == Stage::Boss ? picture_of(frame, ItemKind::Boss, view_.boss->id)
                                                            : "emblems/" + std::string(name_of(table.stage));
    canvas.picture(emblem, heading.column(0, heading.height));
    const Rect titles = heading.after(heading.height + 8);
    const bool beyond_the_end = table.ante > view_.content->antes();
    caption(
        canvas,
        words(beyond_the_end ? "run.ante" : "run.ante-of", {{"ante", table.ante}, {"antes", view_.content->antes()}}),
        titles.row(drawn_in ? -2 : 2, 18), Align::Start);
    canvas.text(is_high ? words("doors.high").in(Tone::Money) : words.of("stage", table.stage),
                titles.row(drawn_in ? 13 : 20, 32), styles::heading.aligned(Align::Start));
    for (const Stage stage : all<Stage>()) {
        const Colour colour = stage > table.stage   ? Colour::hex(0x3A3120)
                              : stage < table.stage ? palette::dull_brass
                                                    : palette::light_brass;
        canvas.fill(titles.row(drawn_in ? 46 : 56, 5).inset(1, 0).cell(index_of(stage), 3, 5), colour);
    }
}

void RunSidebar::paint(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    const bool drawn_in = offers_two_doors(view_);
    panel(canvas, layout::sidebar);
    // The guided table is in no ante, and lists its points here instead.
    const bool guiding = frame.context.session.guiding();
    if (!guiding) {
        paint_heading(frame);
        paint_boss(frame);
    }
    if (!drawn_in) well(canvas, score_area);
    if (view_.table.door == Door::High) {
        canvas.fill(score_area, {palette::oxblood.faded(0.55F), palette::oxblood.faded(0.1F)}, 5);
        canvas.outline(score_area, palette::light_brass, 1, 5);
    }
    if (view_.phase != RunPhase::Shop) {
        caption(canvas, words("run.target"), score_area.inset(12, 0).row(8, 22), Align::Start);
    } else if (!drawn_in) {
        caption(canvas, words("run.next-target"), score_area.inset(12, 0).row(8, 22));
        canvas.text(show(view_.table.target), score_area.row(34, 52), styles::figure.in(palette::light_brass));
    }
    for (const int column : {0, 1}) {
        const Rect place = allowance_place(column);
        const RichText name = words(column == 0 ? "run.hands" : "run.discards");
        well(canvas, place);
        if (drawn_in) {
            canvas.text(name, place.column(7, 82),
                        styles::fine.bold().in(palette::brass).aligned(Align::Start).spaced());
        } else {
            caption(canvas, name, place.row(6, 18));
        }
    }
    well(canvas, money_area);
    canvas.picture("ornaments/coin", Rect::around({money_area.x + 24, money_area.centre().y}, {28, 28}));
    if (guiding) return;
    // A daily seed is shown whole. It is counted in bytes, since wide characters take several.
    const std::string& seed = view_.seed.text;
    canvas.text(words("run.seed", {{"seed", seed.size() <= 16 ? seed : tail_of(seed, 12)}}), seed_area,
                styles::note.in(palette::faint));
}

void RunSidebar::compose_boss(Frame& frame) const {
    const std::optional<Rect> place = boss_place();
    if (!place) return;
    const game::Wording& words = frame.words;
    const Points usual = view_.content->target(view_.table.ante, Stage::Boss, view_.house_rules);
    const Points target = view_.content->target(view_.table.ante, Stage::Boss, view_.house_rules, view_.boss);
    const RichText target_words = words(target == usual ? "run.boss-target" : "run.bent-target",
                                        {{"target", show(target)}, {"usual", show(usual)}});
    explain(frame, "about-boss", *place, {words.name(*view_.boss), words.describe(*view_.boss) + "\n" + target_words});
    // The boss's own table shows its target already, and under the doors there is no room for the tag.
    const bool tags_target = target != usual && !offers_two_doors(view_) && view_.table.stage != Stage::Boss;
    if (!boss_step_ && !tags_target) return;
    const Rect tag = Rect::around({place->centre().x, place->bottom() + 2}, {212, 20});
    plaque(frame.canvas, tag, boss_step_ || target > usual ? palette::warning : palette::good);
    frame.canvas.text(boss_step_ ? words("run.boss-acts", {{"effect", words.describe(*boss_step_)}})
                                 : words("run.target-ahead", {{"target", show(target)}}),
                      tag.inset(4, 0), styles::note.bold());
}

void RunSidebar::compose_allowance(Frame& frame) const {
    ui::Canvas& canvas = frame.canvas;
    const game::Wording& words = frame.words;
    // A boss has no say in the shop, but the figures there are those of the table to come.
    TableRules allowance{
        {.hands = static_cast<int>(hands_.target()), .discards = static_cast<int>(discards_.target())}};
    if (view_.phase == RunPhase::Shop && view_.table.stage == Stage::Boss)
        allowance = bent_rules(allowance, {}, view_.boss);
    const Rect hands = allowance_place(0);
    const Rect discards = allowance_place(1);
    const auto figure_in = [this](Rect place) {
        return offers_two_doors(view_) ? place.last_column(28) : place.last_row(42);
    };
    draw_counter(canvas, std::to_string(allowance.hands), hands_, figure_in(hands),
                 hands_.target() > 0 ? palette::ivory : palette::warning);
    draw_counter(canvas, std::to_string(allowance.discards), discards_, figure_in(discards),
                 discards_.target() > 0 ? palette::ivory : palette::warning);
    draw_counter(canvas, show(Dollars{narrowed(money_.shown())}), money_, money_area.inset(6, 0).after(34),
                 palette::money);

    const Economy& economy = view_.content->economy;
    const TableRules& rules = view_.round.rules;
    RichText about_discards = words("run.discards-tip", {{"cards", rules.discard_from}});
    if (rules.discard_pay > 0)
        about_discards += " " + words("run.discard-pay-tip", {{"pay", show(Dollars{rules.discard_pay})}});
    explain(frame, "about-hands", hands, {{}, words("run.hands-tip", {{"pay", show(economy.per_unused_hand)}})});
    explain(frame, "about-discards", discards, {{}, about_discards});
    explain(frame, "about-money", money_area,
            {{},
             words("run.money-tip",
                   {{"step", show(economy.interest_step)}, {"most", show(economy.most_interest(rules))}})});
}

void RunSidebar::compose_setup(Frame& frame) const {
    const game::Wording& words = frame.words;
    const Content& content = *view_.content;
    const Rect tag = Rect::around({layout::sidebar.centre().x, layout::sidebar.y + 1}, {130, 20});
    if (const ChallengeSpec* challenge = content.find_challenge(view_.setup.challenge)) {
        const Rect banner = tag.inset(-40, 0);
        plaque(frame.canvas, banner, palette::brass);
        frame.canvas.text(words.name(*challenge), banner.inset(4, 0), styles::note.bold().in(palette::light_brass));
        draw_challenge(frame, *challenge, deck_icon);
        explain(frame, "about-deck", deck_icon, challenge_tip(*challenge, content, words));
        return explain(frame, "about-challenge", banner, challenge_tip(*challenge, content, words));
    }
    if (const DeckSpec* deck = game::deck_of(view_.setup, content)) {
        draw_item(frame, {ItemKind::Deck, deck->id}, deck_icon);
        explain(frame, "about-deck", deck_icon, {words.name(*deck), words.describe(*deck)});
    }
    if (const StakeSpec* stake = game::stake_of(view_.setup, content)) {
        draw_item(frame, {ItemKind::Stake, stake->id}, stake_icon);
        explain(frame, "about-stake", stake_icon,
                {words.name(*stake), listed_stake_rules(view_.setup.stake, content, words)});
    }

    if (!view_.setup.is_practice()) return;
    plaque(frame.canvas, tag, palette::warning);
    frame.canvas.text(words("doors.practice"), tag, styles::note.bold().in(palette::warning).spaced());
    explain(frame, "about-practice", tag, {{}, words("doors.practice-tip")});
}

void RunSidebar::compose_favour(Frame& frame) const {
    if (view_.favour == nullptr) return;
    // It is pinned to the high table's emblem.
    const Rect rosette = Rect::around({heading_area.x + 56, heading_area.y + 54}, {42, 42});
    draw_favour(frame, *view_.favour, rosette);
    explain(frame, "about-favour", heading_area, promised_favour_tip(frame.words, *view_.favour, view_));
}

/// The perks, and the favours that last.
void RunSidebar::compose_keepsakes(Frame& frame) const {
    std::vector<const FavourSpec*> favours = view_.favours;
    std::erase_if(favours, [](const FavourSpec* favour) { return favour->rule_changes.empty(); });
    const float count = real(view_.perks.size() + favours.size());
    const float side = perks_area.height;
    const float step = std::min(side + 2, (perks_area.width - side) / std::max(1.F, count - 1));
    Rect icon = perks_area.column((perks_area.width - side - step * (count - 1)) / 2, side);
    for (std::size_t i = 0; i < view_.perks.size(); ++i, icon.x += step) {
        draw_ware(frame, view_.perks[i], icon);
        explain(frame, "perk-" + std::to_string(i), icon, ware_tip(frame, view_.perks[i], view_));
    }
    for (std::size_t i = 0; i < favours.size(); ++i, icon.x += step) {
        draw_favour(frame, *favours[i], icon);
        ui::Tip tip = favour_label(frame.words, *favours[i], view_);
        tip.body += "\n" + frame.words("doors.kept-tip").in(Tone::Faint);
        explain(frame, "favour-" + std::to_string(i), icon, tip);
    }
    if (count == 0) {
        frame.canvas.picture("ornaments/divider", Rect::around(perks_area.centre(), {210, 12}),
                             {.tint = palette::white.faded(0.5F)});
    }
}

void RunSidebar::compose_score(ui::Canvas& canvas) const {
    TableRecord table = view_.table;
    table.score = {score_.shown()};
    const game::ScoreAndTarget shown = show(table.score, table.target);
    const Rect inside = score_area.inset(12, 0);
    canvas.text(shown.target, inside.row(6, 26).after(84),
                styles::subhead.in(palette::light_brass).aligned(Align::End));
    draw_counter(canvas, shown.score, score_, inside.row(32, 42), table.is_cleared() ? palette::good : palette::ivory);

    const Rect bar = score_bar;
    if (table.is_cleared()) return canvas.fill(bar, palette::good);
    // However near the score comes, a gap is left to be seen.
    const float share = std::min(0.98F, real(table.score.value) / real(table.target.value));
    canvas.fill(bar, Colour::hex(0x2B261E));
    if (share > 0) canvas.fill(bar.column(0, bar.width * share), {palette::light_brass, palette::brass});
}

void RunSidebar::compose(Frame& frame) const {
    const game::Wording& words = frame.words;
    if (view_.phase != RunPhase::Shop) compose_score(frame.canvas);
    const bool guiding = frame.context.session.guiding();
    if (!guiding) compose_boss(frame);
    compose_allowance(frame);
    compose_favour(frame);
    compose_setup(frame);
    compose_keepsakes(frame);
    if (guiding) return;
    frame.controls.add({.id = "copy-seed",
                        .box = seed_area,
                        .press =
                            [this] {
                                scene_.context().host.set_clipboard(view_.seed.text);
                                scene_.effects().pop(scene_.context().session.words()("run.copied"), seed_area.centre(),
                                                     palette::jade, styles::body);
                            },
                        .tip = {{}, words("run.seed-tip", {{"seed", view_.seed.text}})}});
}

}  // namespace jokerjack::scenes
