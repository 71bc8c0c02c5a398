#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

class PauseDialog final : public Dialog {
public:
    PauseDialog(Context& context, Callback to_main_menu)
        : Dialog(context, "pause", {420, 460}), to_main_menu_(std::move(to_main_menu)) {}

private:
    void compose_content(Frame& frame, Rect area) override {
        Context& shared = context();
        Rect row = area.inset(30, 0).row(8, 44);
        const auto add = [&](const std::string& id, InputAction action, Callback press) {
            button(frame, {.id = id,
                           .box = row,
                           .label = frame.words("menu." + id),
                           .press = std::move(press),
                           .action = action});
            row.y += 58;
        };
        add("guide", InputAction::Guide,
            [&shared] { shared.scenes.open(guide_dialog(shared, shared.session.mode())); });
        add("settings", InputAction::Settings, [&shared] { shared.scenes.open(settings_dialog(shared)); });
        add("main-menu", InputAction::MainMenu, [this] {
            close();
            to_main_menu_();
        });
        add("quit", InputAction::Quit, [&shared] { shared.host.quit(); });
        if (session().save_fault().empty())
            frame.canvas.text(frame.words("pause.saved"), area.last_row(40), styles::note.in(palette::faint));
    }
    std::vector<Button> buttons(const Frame& frame) override { return {close_button(frame, "pause.resume", true)}; }

    Callback to_main_menu_;
};

}  // namespace

ScenePointer pause_dialog(Context& context, Callback to_main_menu) {
    return std::make_unique<PauseDialog>(context, std::move(to_main_menu));
}

}  // namespace jokerjack::scenes
