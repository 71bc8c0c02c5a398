#include "dialog.hpp"
#include "starting_again.hpp"

namespace jokerjack::scenes {
namespace {

bool can_start_again(const game::PublicSession& session) {
    return session.in_run() && !session.watching() && !session.guiding();
}

class PauseDialog final : public Dialog {
public:
    PauseDialog(Context& context, Callback to_main_menu)
        : Dialog(context, "pause", {420, can_start_again(context.session) ? 576.F : 460.F}),
          to_main_menu_(std::move(to_main_menu)) {}

private:
    void compose_content(Frame& frame, Rect area) override {
        Context& shared = context();
        Rect row = area.inset(30, 0).row(8, 44);
        const auto place = [&](Button spec) {
            spec.box = row;
            button(frame, spec);
            row.y += 58;
        };
        const auto add = [&](const std::string& id, InputAction action, Callback press) {
            place({.id = id, .label = frame.words("menu." + id), .press = std::move(press), .action = action});
        };
        if (can_start_again(session())) {
            place(new_run_button(frame));
            place(same_seed_button(frame));
        }
        add("guide", InputAction::Guide,
            [&shared] { shared.scenes.open(guide_dialog(shared, shared.session.mode())); });
        add("settings", InputAction::Settings, [&shared] { shared.scenes.open(settings_dialog(shared)); });
        add("main-menu", InputAction::MainMenu, [this] {
            close();
            to_main_menu_();
        });
        add("quit", InputAction::Quit, [&shared] { shared.host.quit(); });
        if (session().save_fault().empty())
            frame.canvas.text(frame.words(session().practising() ? "practice.not-saved" : "pause.saved"),
                              area.last_row(40), styles::note.in(palette::faint));
    }
    std::vector<Button> buttons(const Frame& frame) override { return {close_button(frame, "pause.resume", true)}; }

    Callback to_main_menu_;
};

}  // namespace

ScenePointer pause_dialog(Context& context, Callback to_main_menu) {
    return std::make_unique<PauseDialog>(context, std::move(to_main_menu));
}

}  // namespace jokerjack::scenes
