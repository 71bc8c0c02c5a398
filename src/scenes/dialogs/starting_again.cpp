#include "starting_again.hpp"

#include "../screens.hpp"

namespace jokerjack::scenes {

Button new_run_button(const Frame& frame) {
    Context& context = frame.context;
    return {.id = "new-run",
            .label = frame.words("menu.new-run"),
            .press = [&context] { go_to_table(context, {.rules = context.session.saved_record()->replay.rules}); },
            .action = InputAction::NewRun};
}

Button same_seed_button(const Frame& frame) {
    Context& context = frame.context;
    const storage::Replay& replay = context.session.saved_record()->replay;
    const bool can_start = game::can_start(replay.setup, context.session.content_of(replay));
    return {
        .id = "same-seed",
        .label = frame.words("run-end.same-seed"),
        .press = [&context, &replay] { go_to_run(context, replay.rules, replay.seed, replay.setup, replay.rulebook); },
        .action = InputAction::SameSeed,
        .why_not = can_start ? RichText() : frame.words("replay.other-setup")};
}

}  // namespace jokerjack::scenes
