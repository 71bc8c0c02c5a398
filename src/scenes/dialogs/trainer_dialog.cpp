// Who judges the player's moves at a classic table, and the count.

#include "dialog.hpp"
#include "jokerjack/game/trainer_words.hpp"
#include "jokerjack/storage/count_file.hpp"

namespace jokerjack::scenes {
namespace {

class TrainerDialog final : public Dialog {
public:
    explicit TrainerDialog(Context& context)
        : Dialog(context, "trainer", {760, 600}), systems_(storage::count_systems(session().resources())) {}

private:
    void compose_content(Frame& frame, Rect whole) override {
        const game::Wording& words = frame.words;
        const game::Settings& now = frame.settings;
        const Rect area = whole.inset(30, 0);
        const ui::TextStyle about = styles::body.in(palette::faint).aligned(Align::Start).at_top();
        stepper(frame, {"coach", area.row(4, 40), words("settings.coach"), words.of("coach-level", now.coach),
                        [this](int step) { step_through(&game::Settings::coach, step); }});
        stepper(frame, {"judge", area.row(58, 40), words("trainer.judge"), words.of("judge", now.judge),
                        [this](int step) { step_through(&game::Settings::judge, step); }});
        frame.canvas.text(words.of("judge-about", now.judge), area.row(106, 70), about);

        stepper(frame, {"show-count", area.row(190, 40), words("trainer.show-count"),
                        words(now.show_count ? "settings.on" : "settings.off"),
                        [this, on = !now.show_count](int /*either way*/) {
                            session().change_settings([on](game::Settings& settings) { settings.show_count = on; });
                        }});
        const CountSystem& system = systems_[chosen()];
        stepper(frame, {"count", area.row(244, 40), words("trainer.system"), head_of(system.name, 20),
                        [this](int step) { step_system(step); }});
        draw_tags(frame.canvas, system, area.row(296, 52));
        const bool counts = session().round_view().rules.penetration > Decimal{};
        frame.canvas.text(words(counts ? "trainer.count-about" : "trainer.no-count"), area.last_row(60), about);
    }

    static void draw_tags(ui::Canvas& canvas, const CountSystem& system, Rect box) {
        well(canvas, box);
        for (std::size_t i = 0; i < system.tags.size(); ++i) {
            const std::size_t value = (i + 1) % system.tags.size();
            const Rect cell = box.inset(8, 3).cell(i, system.tags.size(), 2);
            caption(canvas, game::card_heading(static_cast<int>(value) + 1), cell.row(0, 22));
            canvas.text(game::show_signed(Decimal::whole(system.tags[value])), cell.last_row(24), styles::body.bold());
        }
    }

    template <class Choice>
    void step_through(Choice game::Settings::* member, int step) {
        const Choice next = stepped<Choice>(all<Choice>(), session().settings().*member, step);
        session().change_settings([=](game::Settings& settings) { settings.*member = next; });
    }

    [[nodiscard]] std::size_t chosen() const { return game::place_of_count(systems_, session().settings().count); }

    void step_system(int step) {
        const std::string& id = systems_[(chosen() + (step > 0 ? 1 : systems_.size() - 1)) % systems_.size()].id;
        session().change_settings([id](game::Settings& settings) { settings.count = id; });
    }

    std::vector<CountSystem> systems_;
};

}  // namespace

ScenePointer trainer_dialog(Context& context) {
    return std::make_unique<TrainerDialog>(context);
}

}  // namespace jokerjack::scenes
