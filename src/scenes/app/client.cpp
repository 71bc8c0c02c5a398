#include "jokerjack/scenes/client.hpp"

#include <cmath>

#include "../guided_navigation.hpp"
#include "../parts/widgets.hpp"
#include "../screens.hpp"
#include "../table/guided_panel.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/language.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float seconds_between_save_attempts = 3;
constexpr EnumMap<storage::TextSize, float> text_scales{{1, 1.15F, 1.3F}};

void draw_warning(Frame& frame, const RichText& warning) {
    const Rect strip = ui::stage.last_row(20);
    frame.canvas.fill(strip, palette::oxblood);
    frame.canvas.text(warning, strip, styles::note.bold());
}

}  // namespace

Client::Client(game::PublicSession session, Host& host, ui::Fonts& fonts, ui::Vec pixels, const Opening& opening)
    : session_(session),
      context_{session_, host, scenes_, opening.seed},
      fonts_(fonts),
      canvas_(fonts),
      viewport_{pixels} {
    // Whoever opens the game with these flags knows what they want to play.
    if (!opening.seed.empty() || opening.table || opening.replay || !opening.challenge.empty())
        session_.withdraw_guided_table();
    scenes_.switch_to(menu_scene(context_));
    const bool in_use = std::ranges::count(session.notices(), storage::Notice::Kind::InUse, &storage::Notice::kind) > 0;
    if (opening.replay && !in_use) watch_replay(context_, *opening.replay);
    if (!opening.challenge.empty() && !in_use) {
        go_to_run(context_, session.resources().table("run").rules, game::make_seed(opening.seed),
                  {.challenge = opening.challenge});
    }
    if (opening.table && opening.practice && !in_use) {
        go_to_run(context_, opening.table->rules, game::make_seed(opening.seed), *opening.practice);
    } else if (opening.table && !in_use) {
        go_to_table(context_, *opening.table);
    }
    if (!session.resources().skipped_mods().empty()) scenes_.open(skipped_mods_dialog(context_));
    apply_scene_changes();
}

void Client::invalidate() {
    stale_ = needs_drawing_ = true;
}

void Client::apply_scene_changes() {
    const std::vector<storage::Notice>& notices = context_.session.notices();
    for (; notices_shown_ < notices.size(); ++notices_shown_)
        scenes_.open(notice_dialog(context_, notices[notices_shown_]));
    if (!scenes_.apply_changes(canvas_)) return;
    controls_.let_go();
    reader_.note_new_screen();
    invalidate();
}

void Client::handle(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPressed>(&input);
    const bool is_press = key != nullptr || std::holds_alternative<ui::PointerDown>(input) ||
                          std::holds_alternative<ui::PadPressed>(input);
    const auto* click = std::get_if<ui::PointerDown>(&input);
    if (is_press) refresh_controls();
    if (key != nullptr && key->repeated && !controls_.may_repeat(key->key)) return;
    if (is_press) key_was_a_shortcut_ = false;
    reader_.note_input(is_press);
    if (is_press || std::holds_alternative<ui::PointerMoved>(input)) scenes_.ambience.stir();
    if (const auto* focus = std::get_if<ui::FocusChanged>(&input)) {
        scenes_.ambience.set_in_front(focus->in_front);
        if (focus->in_front) dispatch(ui::Disturbed{});
    } else if (const auto* resized = std::get_if<ui::Resized>(&input)) {
        viewport_.pixels = {std::max(1.F, resized->pixels.x), std::max(1.F, resized->pixels.y)};
        scenes_.forget_last_picture();
    } else if (std::holds_alternative<ui::Closed>(input)) {
        context_.host.quit();
    } else if (is_press && controls_.overhear(input)) {
        key_was_a_shortcut_ = key != nullptr;
        apply_scene_changes();
    } else if (controls_.input_map.means(input, InputAction::Fullscreen) &&
               (key == nullptr || !controls_.is_typing(key->key))) {
        const bool wanted = !context_.session.settings().fullscreen;
        context_.session.change_settings([wanted](game::Settings& settings) { settings.fullscreen = wanted; });
    } else if ((key == nullptr || !controls_.is_typing(key->key)) && reader_.answer(input, controls_.input_map)) {
        key_was_a_shortcut_ = key != nullptr;
    } else if (is_press && scenes_.busy()) {
        scenes_.hurry();
        if (session_.guiding() && GuidedPanel::asks_to_skip(input, controls_.input_map, viewport_)) {
            leave_guided_table(context_);
            apply_scene_changes();
        }
        key_was_a_shortcut_ = key != nullptr;
        strays_.note_hurry(click != nullptr ? std::optional(click->pixel) : std::nullopt);
    } else if (const auto* typed = std::get_if<ui::TextEntered>(&input)) {
        // A shortcut's key also types its character, again and again while it is held.
        if (!key_was_a_shortcut_ || text::decode(typed->text).size() > 1) dispatch(input);
    } else if (!is_press || !is_stray(input)) {
        dispatch(input);
    }
    invalidate();
}

bool Client::is_stray(const ui::Input& input) {
    refresh_controls();
    if (const auto* click = std::get_if<ui::PointerDown>(&input))
        return strays_.is_stray_click(controls_.at(viewport_.to_stage(click->pixel)), click->pixel);
    if (controls_.input_map.means(input, InputAction::Confirm))
        return strays_.is_stray_confirm(controls_.enter_target());
    strays_.note_other_key();
    return false;
}

void Client::dispatch(ui::Input input) {
    // Each input meets the controls of the state that the one before it left.
    refresh_controls();
    std::visit(
        [this](auto& event) {
            if constexpr (requires { event.pixel; }) event.pixel = viewport_.to_stage(event.pixel);
        },
        input);
    using Result = ui::Controls::Result;
    const Result result = controls_.handle(input);
    if (result == Result::FocusMoved) context_.play("focus");
    if (result == Result::Refused) context_.play("refuse");
    if (result == Result::Refused) reader_.note_refusal(input);
    if (result == Result::Pressed) context_.play("click");
    key_was_a_shortcut_ |=
        (result == Result::Pressed || result == Result::FocusMoved) && std::holds_alternative<ui::KeyPressed>(input);
    apply_scene_changes();
}

void Client::update(float seconds) {
    game::PublicSession& session = context_.session;
    const game::Settings& settings = session.settings();
    const bool instant = settings.speed >= storage::instant_speed;
    const ui::Tick tick{instant ? 1000 : seconds * real(settings.speed.to_double()), instant || settings.reduced_motion,
                        seconds};
    strays_.update(seconds, scenes_.busy());
    if (scenes_.busy()) scenes_.ambience.stir();
    if (scenes_.ambience.update(tick) && scenes_.ambience.is_on_show) needs_drawing_ = true;
    const bool scene_moves = scenes_.update(tick);
    if (scene_moves) invalidate();
    apply_scene_changes();
    const bool has_mod_news = mod_watch_.update(context_, seconds);
    if (has_mod_news) invalidate();
    apply_scene_changes();
    const bool banner_moves = feat_banner_.update(context_, tick, scenes_.busy());
    if (banner_moves) needs_drawing_ = true;
    read_aloud(scene_moves || has_mod_news || banner_moves);

    since_save_attempt_ += seconds;
    if (!session.save_fault().empty() && since_save_attempt_ > seconds_between_save_attempts) {
        since_save_attempt_ = 0;
        session.retry_saving();
        if (session.save_fault().empty()) invalidate();
    }
}

void Client::compose() {
    const game::PublicSession& session = context_.session;
    controls_.begin();
    controls_.input_map.keys = session.settings().keys;
    controls_.input_map.buttons = session.settings().buttons;
    scenes_.ambience.is_on_show = false;
    text::write_numbers_in(name_of(session.language()));
    Frame frame{canvas_, controls_, context_, session.words(), session.settings()};
    scenes_.compose(frame);
    compose_notices(frame);
    draw_focus_and_tip(frame);
}

void Client::compose_notices(Frame& frame) const {
    feat_banner_.compose(frame);
    mod_watch_.compose(frame);
    if (const std::string& fault = session_.save_fault(); !fault.empty()) {
        draw_warning(frame, frame.words("notice.not-saved", {{"cause", tail_of(fault, 130)}}));
    } else if (reader_.lacks_a_voice()) {
        draw_warning(frame, frame.words("speech.missing"));
    }
}

void Client::read_aloud(bool is_moving) {
    const bool lacked_a_voice = reader_.lacks_a_voice();
    const bool is_due = reader_.update(is_moving);
    if (reader_.lacks_a_voice() != lacked_a_voice) invalidate();
    if (!is_due) return;
    refresh_controls();
    reader_.read(controls_, viewport_, [this](Frame& frame) {
        scenes_.compose_top(frame);
        compose_notices(frame);
    });
}

void Client::refresh_controls() {
    if (!std::exchange(stale_, false)) return;
    canvas_.look_away();
    compose();
    controls_.end();
}

const ui::Drawing& Client::draw() {
    // What is under the pointer, and whether the glyphs fitted their atlas, is known only afterwards.
    for (int attempt = 0; needs_drawing_ && attempt < 2; ++attempt) {
        canvas_.begin(viewport_, text_scales[context_.session.settings().text_size]);
        compose();
        needs_drawing_ = controls_.end() || fonts_.atlas().full;
    }
    stale_ = needs_drawing_ = false;
    return canvas_.drawing();
}

std::string Client::dump() const {
    using storage::Json;
    Json controls = Json::list();
    for (const ui::Control& control : controls_.all()) {
        if (!control.press && !control.type) continue;
        const Vec corner = viewport_.to_pixels({control.box.x, control.box.y});
        const Vec size = viewport_.size_in_pixels(control.box.size());
        controls.push({{"id", control.id},
                       {"x", std::lround(corner.x)},
                       {"y", std::lround(corner.y)},
                       {"width", std::lround(size.x)},
                       {"height", std::lround(size.y)},
                       {"enabled", control.usable()},
                       {"default", &control == controls_.enter_target()}});
    }
    const Scene& scene = scenes_.scene();
    return Json{{"scene", scene.name()},
                {"overlay", &scenes_.top() == &scene ? Json() : Json(scenes_.top().name())},
                {"busy", scenes_.busy()},
                {"jokers", Json::list(scene.jokers(), [](const Joker& joker) { return joker.spec->id; })},
                {"controls", controls}}
               .text() +
           "\n";
}

}  // namespace jokerjack::scenes
