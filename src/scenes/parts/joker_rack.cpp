#include "joker_rack.hpp"

#include <cmath>

#include "art.hpp"
#include "layout.hpp"
#include "light.hpp"
#include "run_sidebar.hpp"
#include "terms.hpp"

namespace jokerjack::scenes {
namespace {

/// What each of its clauses that scale with its growth now gives.
JokerRack::Figures built_by(const Joker& joker) {
    JokerRack::Figures built;
    for (const Clause& clause : joker.spec->clauses) {
        if (clause.per == Per::Growth) built[clause.operation] = clause.value(joker.growth);
    }
    return built;
}

RichText adds_in_words(const game::Wording& words, const JokerRack::Figures& adds, bool on_two_lines) {
    std::vector<RichText> parts;
    for (const Operation operation : all<Operation>()) {
        const std::optional<WideDecimal>& sum = adds[operation];
        const Role role = traits(operation).role;
        if (!sum || role == Role::Repeats || is_errand(role)) continue;
        const std::string sign = role == Role::Multiplier ? "×" : role == Role::Money ? "+$" : "+";
        const Tone tone = role == Role::Chips ? Tone::Chips : role == Role::Money ? Tone::Money : Tone::Mult;
        const std::string_view mark = tone == Tone::Chips  ? text::chips_sign
                                      : tone == Tone::Mult ? text::mult_sign
                                                           : "";
        const bool is_whole = sum->whole_part() >= 1000;
        const std::string figure = is_whole ? game::show_briefly(Points{sum->whole_part()}) : game::show_mult(*sum);
        parts.push_back(traits(operation).is_plain() && *sum >= Decimal{}
                            ? RichText((sign + figure).append(mark), tone)
                            : words.describe(ScoreStep{.operation = operation, .amount = *sum}));
    }
    RichText line;
    for (std::size_t i = 0; i < parts.size(); ++i)
        line += RichText(i == 0 ? "" : on_two_lines && i == (parts.size() + 1) / 2 ? "\n" : " ") + parts[i];
    return line;
}

}  // namespace

JokerRack::JokerRack(PlayScene& scene, Racks& racks, const RunView& view)
    : scene_(scene), racks_(racks), content_(view.content), in_shop_(view.phase == RunPhase::Shop) {
    follow(view.round.rules);
    for (const Joker& joker : view.jokers) held_.push_back({joker, ui::Spring2(place_of(held_.size()).centre())});
}

Jokers JokerRack::jokers() const {
    Jokers jokers;
    for (const Held& held : held_) jokers.push_back(held.joker);
    return jokers;
}

Rect JokerRack::place_of(const JokerSpec* spec) const {
    for (std::size_t slot = 0; slot < held_.size(); ++slot) {
        if (held_[slot].joker.spec == spec) return place_of(slot);
    }
    return Racks::nowhere;
}

void JokerRack::follow(const TableRules& rules) {
    run_rules_ = static_cast<const RunRules&>(rules);
    slots_ = rules.joker_slots;
    silenced_ = rules.silenced_jokers;
}

void JokerRack::jump(std::size_t slot, float strength) {
    held_[slot].swell.velocity = 6 * strength;
    held_[slot].tilt.velocity = (slot % 2 == 0 ? 260.F : -260.F) * strength;
}

void JokerRack::clear_steps(bool will_score) {
    for (Held& held : held_) held.adds = {};
    shows_adds_ = will_score;
    retriggering_.reset();
}

void JokerRack::add_step(const ScoreStep& step) {
    if (traits(step.operation).role == Role::Repeats) retriggering_ = step.joker;
    const std::optional<std::size_t> slot = step.joker || step.boss ? step.joker : retriggering_;
    if (!slot) return;
    std::optional<WideDecimal>& sum = held_[*slot].adds[step.operation];
    sum = !sum                                              ? step.amount
          : traits(step.operation).role == Role::Multiplier ? *sum * step.amount
                                                            : *sum + step.amount;
}

void JokerRack::show_steps(std::span<const Event> steps) {
    clear_steps(true);
    for (const Event& event : steps) {
        if (const auto* step = std::get_if<ScoreStep>(&event)) add_step(*step);
    }
}

float JokerRack::perform(const Event& event) {
    const auto at = [this](std::size_t slot) { return held_.begin() + static_cast<std::ptrdiff_t>(slot); };
    if (const auto* bought = std::get_if<JokerGained>(&event)) {
        held_.push_back({bought->joker, ui::Spring2(shelf_.centre()), {shelf_.width / racks_.size().x - 1}, {-10}});
        scene_.context().play("buy");
        return 0.25F;
    }
    if (const auto* sold = std::get_if<JokerSold>(&event)) {
        scene_.effects().sparks(place_of(sold->slot).centre(), 14, palette::money, 300);
        remove(sold->slot);
        scene_.context().play("sell");
        return 0.15F;
    }
    if (const auto* moved = std::get_if<JokerMoved>(&event)) {
        const Held held = held_[moved->from];
        held_.erase(at(moved->from));
        held_.insert(at(moved->to), held);
        if (racks_.chosen_joker) racks_.chosen_joker = moved->to;
        scene_.context().play("deal");
    }
    if (const auto* chance = std::get_if<ChanceTaken>(&event)) return gamble(*chance);
    if (const auto* acted = std::get_if<JokerActed>(&event)) return act(*acted);
    if (const auto* changed = std::get_if<JokerChanged>(&event)) return change(*changed);
    if (const auto* destroyed = std::get_if<JokerDestroyed>(&event)) return destroy(*destroyed);
    const auto* grew = std::get_if<JokerGrew>(&event);
    return grew != nullptr ? grow(*grew) : 0;
}

float JokerRack::grow(const JokerGrew& grew) {
    const game::Wording words = scene_.context().session.words();
    Joker& joker = held_[grew.slot].joker;
    const std::int64_t before = std::exchange(joker.growth, grew.growth);
    bool gained = grew.growth > before;
    RichText news = words(gained ? "rack.grows" : "rack.resets");
    // Some jokers dwindle as they grow, so it is the effect that says whether this is good news.
    const auto effect = std::ranges::find(joker.spec->clauses, Per::Growth, &Clause::per);
    if (gained && effect != joker.spec->clauses.end() && traits(effect->operation).is_plain()) {
        const ScoreStep now{.operation = effect->operation, .amount = effect->value(grew.growth)};
        gained = now.amount > effect->value(before);
        news = words("rack.now", {{"effect", words.describe(now).plain()}});
    }
    jump(grew.slot, 0.6F);
    announce(place_of(grew.slot), news, gained ? palette::jade : palette::lacquer_sheen);
    return 0.25F;
}

void JokerRack::announce(Rect place, const RichText& news, Colour plate) const {
    scene_.effects().pop(news, {place.centre().x, place.bottom() - 14}, plate, styles::body);
}

float JokerRack::gamble(const ChanceTaken& chance) {
    const Rect place = chance.joker ? place_of(*chance.joker) : RunSidebar::boss_area;
    if (chance.joker) jump(*chance.joker, chance.came_up ? 1 : 0.25F);
    announce(place, scene_.context().session.words().describe(chance),
             chance.came_up ? palette::jade : palette::lacquer_sheen);
    scene_.context().play(chance.came_up ? "lucky" : "unlucky");
    if (!chance.came_up) return 0.2F;
    scene_.effects().roll_die({place.centre().x, place.y + 44});
    scene_.effects().sparks(place.centre(), 16, palette::good, 340);
    return 0.35F;
}

float JokerRack::act(const JokerActed& acted) {
    for (std::size_t slot = 0; slot < held_.size(); ++slot) {
        if (held_[slot].joker.spec == acted.joker) jump(slot, 1);
    }
    announce(place_of(acted.joker), scene_.context().session.words().describe(acted), palette::midnight);
    if (traits(acted.operation).role != Role::Destroys && acted.operation != Operation::DestroyCard) {
        scene_.effects().ripple(place_of(acted.joker).centre(), 120, palette::ivory);
        scene_.context().play("conjure");
    }
    return 0.35F;
}

float JokerRack::change(const JokerChanged& changed) {
    const Joker before = std::exchange(held_[changed.slot].joker, changed.joker);
    const game::Wording words = scene_.context().session.words();
    const Rect place = place_of(changed.slot);
    jump(changed.slot, 0.8F);
    if (before.tables_left != changed.joker.tables_left) {
        announce(place, words("rack.wears", {{"tables", int{changed.joker.tables_left}}}),
                 changed.joker.tables_left > 1 ? palette::lacquer_sheen : palette::oxblood);
        return 0.25F;
    }
    if (before.finish == changed.joker.finish) {
        announce(place, words("rack.sell", {{"price", show(changed.joker.sale_price())}}), palette::midnight);
        return 0.25F;
    }
    announce(place, words.name(changed.joker.finish), palette::jade);
    scene_.effects().sparks(place.centre(), 30, palette::light_brass, 460);
    scene_.context().play("lesson");
    return 0.5F;
}

float JokerRack::destroy(const JokerDestroyed& destroyed) {
    const game::Wording words = scene_.context().session.words();
    const bool worn_out = destroyed.joker.term == Term::Worn && destroyed.joker.tables_left == 0;
    scene_.effects().burn(destroyed.joker, place_of(destroyed.slot), {0, 70});
    scene_.effects().pop(
        worn_out ? words("rack.crumbles", {{"name", words.name(destroyed.joker)}}) : words.describe(destroyed),
        {place_of(destroyed.slot).centre().x, layout::rack.bottom() + 26}, palette::oxblood, styles::body);
    remove(destroyed.slot);
    scene_.context().play("shatter");
    return 0.6F;
}

void JokerRack::remove(std::size_t slot) {
    held_.erase(held_.begin() + static_cast<std::ptrdiff_t>(slot));
    racks_.put_down();
    hovered_.reset();
    drag_.reset();
    retriggering_.reset();
}

void JokerRack::choose(std::size_t slot) {
    const bool again = racks_.chosen_joker == slot;
    racks_.put_down();
    if (!again) racks_.chosen_joker = slot;
}

std::size_t JokerRack::drop_slot() const {
    const float slot = std::round(real(drag_->from) + drag_->offset.x / racks_.step());
    return static_cast<std::size_t>(std::clamp(slot, 0.F, real(held_.size()) - 1));
}

/// The others make way for the joker being dragged.
std::size_t JokerRack::shown_slot(std::size_t slot) const {
    if (!drag_) return slot;
    if (slot > drag_->from && slot <= drop_slot()) return slot - 1;
    return slot < drag_->from && slot >= drop_slot() ? slot + 1 : slot;
}

void JokerRack::drag(std::size_t slot, Vec offset, bool dropped) {
    drag_ = {slot, offset};
    racks_.put_down();
    if (!dropped) return;
    const std::size_t to = drop_slot();
    drag_.reset();
    if (to != slot) scene_.issue(Reorder{slot, to});
}

bool JokerRack::update(ui::Tick tick) {
    if (scene_.busy()) drag_.reset();
    bool moving = false;
    for (std::size_t slot = 0; slot < held_.size(); ++slot) {
        Held& held = held_[slot];
        const bool dragged = drag_ && drag_->from == slot;
        const Vec target = dragged ? place_of(slot).centre() + drag_->offset : place_of(shown_slot(slot)).centre();
        moving |= held.at.value() != target;
        held.at.chase(target, tick);
        const float swell = dragged || hovered_ == slot || racks_.chosen_joker == slot ? 0.08F : 0;
        moving |= held.swell.value != swell || held.swell.velocity != 0 || held.tilt.value != 0;
        held.swell.chase(swell, tick, 0.001F);
        held.tilt.chase(std::clamp(held.at.x.velocity / 70, -12.F, 12.F), tick);
    }
    return moving;
}

void JokerRack::paint_slots(ui::Canvas& canvas) const {
    for (int slot = 0; slot < racks_.joker_slots; ++slot) {
        const Rect place = place_of(static_cast<std::size_t>(slot)).inset(2);
        canvas.fill(place, palette::black.faded(0.22F), 7);
        canvas.outline(place, palette::brass.faded(0.35F), 1, 7);
        canvas.picture("ornaments/fan", Rect::around(place.centre(), {56, 28}), {.tint = palette::brass.faded(0.3F)});
    }
}

void JokerRack::draw(Frame& frame, std::size_t slot) const {
    const Held& held = held_[slot];
    const float kick = revelry_ * ambience_of(frame).wave(0.9F, real(slot) * (revelry_ < 1 ? 0.12F : 0.5F));
    const Rect box = Rect::around(held.at.value() - Vec{0, 12 * std::abs(kick)}, racks_.size());
    const float lean = is_silenced(slot) ? 0 : sway_at(frame, place_of(slot)) + 14 * kick;
    const ui::Pose pose{held.tilt.value + lean, Vec{1, 1} * (1 + held.swell.value),
                        is_silenced(slot) ? Colour::hex(0x55555A) : palette::white};
    if (held.swell.value != 0) draw_shadow(frame.canvas, box.moved({2, 6}), pose);
    draw_joker(frame, held.joker, box, pose);
    draw_term(frame.canvas, held.joker, box, pose);
    if (!is_silenced(slot)) return;
    const Rect band = Rect::around(box.centre(), {box.width, 24});
    frame.canvas.fill(band, palette::oxblood);
    frame.canvas.text(frame.words("rack.silenced"), band.inset(2, 0), styles::body.bold());
}

bool JokerRack::is_advised(std::size_t slot) const {
    const std::optional<Reorder> order = scene_.advised_to<Reorder>();
    if (const std::optional<Swap> swap = scene_.advised_to<Swap>()) return swap->slot == slot;
    return order ? order->from == slot : scene_.advised_to<Sell>() == Sell{slot};
}

void JokerRack::draw_advice(Frame& frame, std::size_t slot) const {
    mark_advised(frame.canvas, place_of(slot));
    const std::optional<Reorder> order = scene_.advised_to<Reorder>();
    if (!order) return foot_tag(frame.canvas, place_of(slot), frame.words("rack.advised-sale"));

    const bool leftwards = order->to < slot;
    foot_tag(frame.canvas, place_of(slot), frame.words(leftwards ? "rack.advised-left" : "rack.advised-right"));
    // A bar with a wedge at each end stands in the gap that it goes to.
    const Rect other = place_of(order->to);
    const float x = leftwards ? other.x - 5 : other.right() + 5;
    frame.canvas.line({x, other.y}, {x, other.bottom()}, palette::good, 4);
    for (const auto& [y, outwards] : {std::pair{other.y, -1.F}, {other.bottom(), 1.F}}) {
        frame.canvas.polygon(
            std::array{Vec{x, y - 8 * outwards}, Vec{x - 9, y + 5 * outwards}, Vec{x + 9, y + 5 * outwards}},
            palette::good);
    }
}

void JokerRack::compose_figures(Frame& frame, std::size_t slot, const Figures& figures) const {
    Rect box = place_of(slot).inset(-2, 0).row(racks_.size().y + (in_shop_ ? -22.F : 4.F),
                                               24);  // The shop has its levels under the rack.
    ui::TextStyle style = styles::body.bold();
    const auto room_for = [&](const RichText& words) {
        return (box.width - 6) / frame.canvas.measure(words, 1e4F, style).x;
    };
    RichText adds = adds_in_words(frame.words, figures, false);
    if (adds.empty() && in_shop_) return;
    // A joker that copies or retriggers can add several things at once, and all must show.
    if (room_for(adds) < 0.8F) {
        adds = adds_in_words(frame.words, figures, true);
        style = styles::fine.bold();
        box.height = 32;
    }
    style.size *= std::min(1.F, room_for(adds));
    if (!adds.empty()) plaque(frame.canvas, box);
    frame.canvas.text(adds.empty() ? RichText("–", Tone::Faint) : adds, box.inset(2, 0), style);
}

void JokerRack::compose_choices(Frame& frame, std::size_t slot) {
    const auto hearing = frame.canvas.hearing(ui::Heard::Always);
    const Rect row = Racks::choices_under(place_of(slot));
    const auto shift = [&](const char* id, const char* sign, Rect box, bool possible, std::size_t to) {
        if (!possible) return;
        button(frame, scene_.sending(Reorder{slot, to},
                                     {.id = id,
                                      .box = box,
                                      .label = sign,
                                      .spoken = frame.words(to < slot ? "speech.move-left" : "speech.move-right"),
                                      .tip = {{}, frame.words("rack.order-tip")}}));
    };
    shift("joker-left", "←", row.column(0, 42), slot > 0, slot - 1);
    button(frame, scene_.sending(Sell{slot},
                                 {.id = "sell",
                                  .box = row.inset(46, 0),
                                  .label = frame.words("rack.sell", {{"price", show(held_[slot].joker.sale_price())}}),
                                  .look = Look::Oxblood}));
    shift("joker-right", "→", row.last_column(42), slot + 1 < held_.size(), slot + 1);
}

void JokerRack::compose(Frame& frame) {
    hovered_.reset();
    for (std::size_t slot = held_.size(); std::cmp_less(slot, racks_.joker_slots); ++slot) {
        frame.controls.add(
            {.id = "empty-slot-" + std::to_string(slot),
             .box = place_of(slot),
             .tip = {{}, frame.words("rack.slots", {{"taken", slots_taken(jokers())}, {"slots", slots_}})},
             .pointer_only = true});
    }
    for (std::size_t slot = 0; slot < held_.size(); ++slot) {
        ui::Tip tip = tip_with_term(frame.words, held_[slot].joker, *content_, run_rules_);
        if (is_silenced(slot)) tip.body += "\n" + frame.words("rack.silenced-tip");
        if (racks_.chosen_joker != slot) tip.body += "\n" + frame.words("rack.handle-tip").in(Tone::Faint);
        const ui::ControlState state = frame.controls.add(
            {.id = "joker-" + std::to_string(slot),
             .box = place_of(slot),
             .press = [this, slot] { choose(slot); },
             .is_default = frame.context.session.guiding() && is_advised(slot) && racks_.chosen_joker != slot,
             .advised = is_advised(slot),
             .tip = tip,
             .drag = [this, slot](Vec offset, bool dropped) { drag(slot, offset, dropped); }});
        frame.canvas.aside(tip.title, place_of(slot));
        if (state.hovered) hovered_ = slot;
        if (drag_ && drag_->from == slot && !state.held) drag_.reset();
        if (!drag_ || drag_->from != slot) draw(frame, slot);
        if ((shows_adds_ || in_shop_) && !drag_ && !racks_.chosen_joker && !racks_.chosen_trick)
            compose_figures(frame, slot, in_shop_ ? built_by(held_[slot].joker) : held_[slot].adds);
    }
    for (std::size_t slot = 0; slot < held_.size() && !drag_; ++slot) {
        if (is_advised(slot)) draw_advice(frame, slot);
    }
    if (racks_.chosen_joker) compose_choices(frame, *racks_.chosen_joker);
    if (drag_) draw(frame, drag_->from);
}

}  // namespace jokerjack::scenes
