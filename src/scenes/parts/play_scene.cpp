#include "play_scene.hpp"

#include <limits>

#include "layout.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float hurried_pace = 14;
constexpr float seconds_between_replayed_moves = 0.9F;

}  // namespace

void PlayScene::issue(const Command& command) {
    if (session().check(command).refused()) return context().play("refuse");
    before_issuing(command);
    std::optional<Holdings> before_the_pay;
    if (std::holds_alternative<Collect>(command)) before_the_pay = static_cast<const Holdings&>(session().run_status());
    Events events;
    session().apply(command, events);
    busy_ = true;
    if (!before_the_pay) {
        waiting_.insert(waiting_.end(), events.begin(), events.end());
        return;
    }
    // What comes with the pay is seen in the shop, and this scene only waits to be replaced.
    std::unique_ptr<PlayScene> shop = shop_scene(context(), *before_the_pay);
    shop->waiting_.assign(events.begin(), events.end());
    wait_ = std::numeric_limits<float>::infinity();
    context().play("whoosh");
    context().scenes.switch_to(std::move(shop));
}

Button PlayScene::sending(const Command& command, Button spec) {
    spec.press = [this, command] { issue(command); };
    spec.advised = advised() == command;
    // While events are being shown, the domain is ahead of the screen and must not be asked.
    spec.waiting = busy_;
    if (const Verdict verdict = busy_ ? Verdict{} : session().check(command); verdict.refused())
        spec.why_not = session().words().describe(verdict.refusal());
    return spec;
}

Rect PlayScene::compose_follow_button(Frame& frame, Rect room) {
    const bool on_the_racks = advised_to<UseTrick>() || advised_to<Reorder>() || advised_to<Sell>() ||
                              advised_to<Swap>() || advised_to<RemoveCard>();
    if (!on_the_racks || session().watching()) return room;
    Button follow = sending(*advised(), {.id = "follow-advice",
                                         .box = Rect::around(room.last_column(92).centre(), {92, 40}),
                                         .label = frame.words("coach.follow"),
                                         .look = Look::Brass,
                                         .action = InputAction::FollowAdvice});
    follow.advised = false;  // The mark is on the rack.
    button(frame, follow);
    return room.column(0, room.width - 104);
}

bool PlayScene::update(ui::Tick tick) {
    const bool was_busy = busy_ || play_back(std::min(tick.seconds, 2 * tick.real_seconds));
    if (hurried_) tick.seconds *= hurried_pace;
    if (busy_) {
        wait_ -= tick.seconds;
        for (; wait_ <= 0 && !waiting_.empty(); waiting_.pop_front()) {
            wait_ += perform(waiting_.front());
            context().shown.push_back(waiting_.front());
        }
        if (wait_ <= 0) {
            wait_ = 0;
            busy_ = hurried_ = false;
            caught_up();
        }
    }
    const bool moving = animate(tick);
    return effects_.update(tick) || moving || was_busy;
}

void PlayScene::leave() {
    busy_ = true;
    go_to_game(context());
}

bool PlayScene::play_back(float seconds) {
    const std::optional<game::ReplayProgress> replay = session().replay_progress();
    if (!replay || !replay->next || replay_paused_ || &context().scenes.top() != this) return false;
    until_next_replayed_move_ += seconds;
    if (until_next_replayed_move_ < seconds_between_replayed_moves) return false;
    until_next_replayed_move_ = 0;
    issue(*replay->next);
    return true;
}

void PlayScene::compose_toolbar(Frame& frame) {
    const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
    Context& shared = context();
    const Mode mode = session().mode();
    int place = 0;
    const auto add = [&](const std::string& id, InputAction action, std::function<ScenePointer()> make) {
        button(frame, {.id = id,
                       .box = layout::toolbar.row(42 * real(place++), 30),
                       .label = frame.words("toolbar." + id),
                       .press = [&shared, make = std::move(make)] { shared.scenes.open(make()); },
                       .action = action});
    };
    if (mode == Mode::Run) {
        add("rankings", InputAction::Chart, [&shared] { return rankings_dialog(shared); });
    } else if (coach_on()) {
        add("strategy", InputAction::Chart, [&shared] { return strategy_dialog(shared); });
    }
    add("deck", InputAction::CardsLeft, [&shared] { return deck_dialog(shared, Side::Player); });
    add("rules", InputAction::Guide, [&shared, mode] { return guide_dialog(shared, mode); });
    // At the guided table that key skips it.
    add("pause", session().guiding() ? InputAction::None : InputAction::Back,
        [this] { return pause_dialog(context(), [this] { go_to_main_menu(); }); });

    const std::optional<game::ReplayProgress> replay = session().replay_progress();
    if (!replay) return;
    const RichText progress = frame.words("replay.progress", {{"move", static_cast<int>(replay->moves_played)},
                                                              {"moves", static_cast<int>(replay->moves)}});
    const bool over = !replay->next;
    button(frame, {.id = "replay",
                   .box = layout::replay_button,
                   .label = frame.words(over             ? "replay.leave"
                                        : replay_paused_ ? "replay.play"
                                                         : "replay.hold"),
                   .press =
                       [this, over] {
                           replay_paused_ = !replay_paused_;
                           if (over) go_to_main_menu();
                       },
                   .look = Look::Midnight,
                   .is_default = true,
                   .detail = progress});
}

}  // namespace jokerjack::scenes
