#include "jokerjack/scenes/reader.hpp"

#include <utility>

#include "commentary.hpp"
#include "jokerjack/game/spoken.hpp"
#include "jokerjack/platform/log.hpp"
#include "jokerjack/scenes/scene_manager.hpp"
#include "jokerjack/text/unicode.hpp"
#include "page.hpp"

namespace jokerjack::scenes {

void Reader::note_input(bool is_press) {
    is_due_ = true;
    if (!is_on_ || !is_press) return;
    presses_since_state_ = std::min(presses_since_state_ + 1, 2);
    // A press that hurries the show is a wish to hear the result sooner.
    if (!context_.scenes.busy()) context_.host.stop_speaking();
}

bool Reader::answer(const ui::Input& press, const ui::InputMap& keys) {
    if (keys.means(press, ui::InputAction::Speech)) {
        const bool wanted = !context_.session.settings().speech;
        context_.session.change_settings([wanted](game::Settings& settings) { settings.speech = wanted; });
        return true;
    }
    if (!is_on_ || !keys.means(press, ui::InputAction::SayAgain)) return false;
    extent_ = presses_since_state_ == 1 ? Extent::Everything : Extent::State;
    if (extent_ == Extent::State) presses_since_state_ = 0;
    return true;
}

void Reader::say(const std::string& line) {
    const std::string said = text::sentence(game::pronounced(line, context_.session.words()));
    if (said.empty()) return;
    if (std::exchange(cuts_in_, false)) context_.host.stop_speaking();
    log::debug("says: " + said);
    context_.host.say(said, name_of(context_.session.language()));
}

void Reader::follow_setting() {
    const bool wanted = context_.session.settings().speech;
    if (std::exchange(is_on_, wanted) != wanted) {
        greets_ = is_new_screen_ = is_due_ = wanted;
        context_.host.stop_speaking();
        if (!wanted) say(context_.session.words()("speech.off").plain());
    }
    const bool lacks = is_on_ && context_.host.lacks_a_voice();
    if (!std::exchange(lacks_a_voice_, lacks) && lacks)
        log::warn("there is no speech service, so nothing is read aloud");
}

void Reader::tell_events() {
    for (const Event& event : std::exchange(context_.shown, {})) {
        const bool is_card = std::holds_alternative<CardDealt>(event);
        is_dealing_ = std::holds_alternative<RoundStarted>(event) ||
                      (is_dealing_ && !std::holds_alternative<CardRevealed>(event));
        if (is_on_ && !(is_dealing_ && is_card)) say(comment_on(event, context_.session).plain());
    }
}

bool Reader::update(bool is_moving) {
    follow_setting();
    tell_events();
    // A figure that rolls is read once it rests, and work on another thread once it is done.
    const bool is_thinking = context_.scenes.top().thinking();
    is_due_ |= std::exchange(was_moving_, is_moving) && !is_moving && !is_thinking;
    is_due_ |= std::exchange(was_thinking_, is_thinking) && !is_thinking;
    is_due_ |= context_.scenes.busy();
    return is_on_ && is_due_ && !context_.scenes.busy();
}

void Reader::read(ui::Controls controls, ui::Viewport viewport, const std::function<void(Frame&)>& compose) {
    const game::Wording words = context_.session.words();
    controls.begin();
    Frame frame{canvas_, controls, context_, words, context_.session.settings()};
    const SpokenPage page(canvas_.transcribe(viewport, [&] { compose(frame); }), controls, words);

    if (std::exchange(greets_, false)) {
        const auto key = [&](ui::InputAction action) { return controls.input_map.key_name(action); };
        say(words("speech.on", {{"next", key(ui::InputAction::FocusNext)},
                                {"again", key(ui::InputAction::SayAgain)},
                                {"off", key(ui::InputAction::Speech)}})
                .plain());
    }
    if (is_new_screen_ || extent_ != Extent::News) {
        known_.clear();
        attended_id_.clear();
        default_offer_.clear();
    }
    const ui::Control* attended = controls.under_attention();
    const ui::Control* by_default = controls.shown_focus() == nullptr ? controls.enter_target() : nullptr;
    // The pointer presses nothing on its way, so here is where it cuts in.
    cuts_in_ =
        attended != nullptr && controls.shown_focus() == nullptr && attended->id != attended_id_ && !known_.empty();
    read_refusal(page, controls);
    read_lines(page, attended != nullptr ? attended : by_default);
    if (attended != nullptr) {
        read_attended(page, *attended);
    } else {
        attended_id_.clear();
        if (by_default != nullptr) read_default(page, *by_default, controls.badge(ui::InputAction::Confirm));
    }
    is_new_screen_ = is_due_ = cuts_in_ = is_dealing_ = false;
    extent_ = Extent::News;
}

void Reader::read_lines(const SpokenPage& page, const ui::Control* kept_for_last) {
    std::map<std::string, bool> now;
    for (const SpokenPage::Line& line : page.lines()) {
        const bool usable = line.control == nullptr || line.control->enabled;
        const bool unasked = line.heard == ui::Heard::Always;
        if (unasked) now[line.text] |= usable;
        // What cannot be pressed is left to the focus, unless its scene has put it into words for the ear.
        const bool matters = usable || line.is_aside;
        const auto before = known_.find(line.text);
        const bool is_new = before == known_.end() || (usable && !before->second);
        const bool wanted = extent_ == Extent::Everything ||
                            (extent_ == Extent::State ? matters && (unasked || line.is_aside || line.control != nullptr)
                                                      : matters && unasked && is_new);
        if (!wanted) continue;
        if (line.control == nullptr) {
            say(line.text);
        } else if (line.control != kept_for_last) {
            say(page.offer(*line.control));
        }
    }
    known_ = std::move(now);
}

void Reader::read_attended(const SpokenPage& page, const ui::Control& control) {
    const bool has_moved = std::exchange(attended_id_, control.id) != control.id;
    const std::string offer = page.offer(control);
    const std::string help = page.help(control);
    if (std::exchange(attended_offer_, offer) != offer || has_moved) say(offer);
    if (std::exchange(attended_help_, help) != help || has_moved) say(help);
}

void Reader::read_default(const SpokenPage& page, const ui::Control& control, const std::string& confirm_key) {
    const std::string offer = page.offer(control);
    if (std::exchange(default_offer_, offer) == offer) return;
    say(context_.session.words()("speech.default", {{"key", confirm_key}, {"name", offer}}).plain());
}

void Reader::read_refusal(const SpokenPage& page, const ui::Controls& controls) {
    const std::optional<ui::Input> press = std::exchange(refused_, std::nullopt);
    if (!press || is_new_screen_) return;
    // Enter and the pointer are on it already, so it is enough to forget that it has been read.
    attended_id_.clear();
    default_offer_.clear();
    const bool confirms = controls.input_map.means(*press, ui::InputAction::Confirm);
    for (const ui::Control& control : controls.all()) {
        const bool meant =
            confirms ? &control == controls.enter_target() : controls.input_map.means(*press, control.action);
        if (!meant || control.enabled || &control == controls.under_attention()) continue;
        say(page.offer(control));
        say(page.help(control));
    }
}

}  // namespace jokerjack::scenes
