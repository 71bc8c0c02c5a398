#include "guided_navigation.hpp"

#include "jokerjack/platform/error.hpp"
#include "screens.hpp"

namespace jokerjack::scenes {

void go_to_guided_table(Context& context) {
    try {
        context.session.start_guided_table();
        go_to_game(context);
    } catch (const UserError& unplayable) {
        context.scenes.open(message_dialog(context, context.session.words()("guided.title"), unplayable.what()));
    }
}

void leave_guided_table(Context& context) {
    game::PublicSession& session = context.session;
    if (session.saved_table() == nullptr) return go_to_table(context, session.resources().table("run"));
    if (!session.run_in_progress()) return context.scenes.switch_to(menu_scene(context));
    session.resume(Mode::Run);
    go_to_game(context);
}

}  // namespace jokerjack::scenes
