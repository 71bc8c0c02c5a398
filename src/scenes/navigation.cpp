#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "screens.hpp"

namespace jokerjack::scenes {

void go_to_game(Context& context) {
    const game::PublicSession& session = context.session;
    context.play("whoosh");
    if (session.mode() == Mode::Classic) {
        context.scenes.switch_to(classic_table_scene(context));
    } else {
        const bool in_shop = session.run_status().phase == RunPhase::Shop;
        context.scenes.switch_to(in_shop ? shop_scene(context) : run_table_scene(context));
    }
}

game::Unlocks next_run_unlocks(const Context& context) {
    return context.session.unlocks(!text::trim(context.seed).empty());
}

void go_to_run(Context& context, const TableRules& rules, const Seed& seed, const RunSetup& setup,
               std::optional<int> rulebook) {
    const auto start = [&context, rules, seed, setup, rulebook] {
        context.seed.clear();
        context.session.start_run(rules, seed, setup, rulebook);
        go_to_game(context);
    };
    if (!context.session.run_in_progress() || setup.is_practice()) return start();
    const bool is_won = context.session.saved_record()->ending == storage::Ending::Won;
    context.scenes.open(confirm_dialog(context, is_won ? "abandon-won" : "abandon", start));
}

void go_to_table(Context& context, const game::TableSpec& table) {
    const game::PublicSession& session = context.session;
    if (table.rules.mode == Mode::Run)
        return go_to_run(context, table.rules, game::make_seed(context.seed), next_run_unlocks(context).setup());
    if (!session.classic_round_in_play()) return context.scenes.open(seat_dialog(context, table));

    const auto return_to_the_round = [&context] {
        context.session.resume(Mode::Classic);
        go_to_game(context);
    };
    if (session.saved_seat()->id == table.id) return return_to_the_round();
    context.scenes.open(confirm_dialog(context, "unfinished", return_to_the_round));
}

void watch_replay(Context& context, const storage::Replay& replay) {
    const game::Wording words = context.session.words();
    try {
        const auto [watching, fault] = context.session.watch(replay);
        if (watching) go_to_game(context);
        if (fault.empty()) return;
        context.scenes.open(message_dialog(context, words("history.watch"),
                                           watching ? fault + ".\n\n" + words("replay.as-far-as-legal") : fault));
    } catch (const UserError& unreadable) {
        context.scenes.open(message_dialog(context, words("history.watch"), unreadable.what()));
    }
}

}  // namespace jokerjack::scenes
