#include "starting_again.hpp"

#include "../screens.hpp"
#include "jokerjack/game/player_input.hpp"
#include "practice_dialog.hpp"

namespace jokerjack::scenes {

Button new_run_button(const Frame& frame) {
    Context& context = frame.context;
    if (context.session.practising()) {
        return {
            .id = "new-run",
            .label = frame.words("practice.change"),
            .press = [&context] { context.scenes.open(practice_dialog(context, context.session.run_status().setup)); },
            .action = InputAction::NewRun};
    }
    const storage::Replay& last = context.session.saved_record()->replay;
    const std::string& challenge = last.setup.challenge;
    const bool is_unbeaten = !challenge.empty() && context.session.saved_record()->ending != storage::Ending::Won;
    if (is_unbeaten && game::can_start(last.setup, context.session.content_of(last))) {
        return {.id = "new-run",
                .label = frame.words("challenges.again"),
                .press = [&context,
                          &last] { go_to_run(context, last.rules, game::make_seed(""), last.setup, last.rulebook); },
                .action = InputAction::NewRun};
    }
    return {.id = "new-run",
            .label = frame.words("menu.new-run"),
            .press = [&context] { go_to_table(context, {.rules = context.session.saved_record()->replay.rules}); },
            .action = InputAction::NewRun};
}

Button same_seed_button(const Frame& frame) {
    Context& context = frame.context;
    const storage::Replay& replay = context.session.played_record()->replay;
    const bool can_start = game::can_start(replay.setup, context.session.content_of(replay));
    return {
        .id = "same-seed",
        .label = frame.words("run-end.same-seed"),
        .press = [&context, &replay] { go_to_run(context, replay.rules, replay.seed, replay.setup, replay.rulebook); },
        .action = InputAction::SameSeed,
        .why_not = can_start ? RichText() : frame.words("replay.other-setup")};
}

}  // namespace jokerjack::scenes
