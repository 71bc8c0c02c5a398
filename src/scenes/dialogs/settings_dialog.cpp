#include <array>

#include "controls_dialog.hpp"
#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

using game::Settings;

constexpr std::array speed_choices{
    one_half, one, one + one_half, Decimal::whole(2), Decimal::whole(4), storage::instant_speed};

class SettingsDialog final : public Dialog {
public:
    explicit SettingsDialog(Context& context) : Dialog(context, "settings", {760, 700}) {}

private:
    void compose_content(Frame& frame, Rect area) override {
        const Settings& now = frame.settings;
        const game::Wording& words = frame.words;
        rows_.clear();
        add_row(frame, "language", words("language.name"), [this](int step) {
            set(&Settings::language,
                stepped<storage::Locale>(session().resources().locales(), session().language(), step));
        });
        choice(frame, "speed", &Settings::speed, now.speed, speed_choices,
               now.speed >= storage::instant_speed ? words("settings.instant") : show(now.speed) + "×");
        flag(frame, "reduced-motion", &Settings::reduced_motion);
        flag(frame, "four-colour", &Settings::four_colour_suits);
        choice(frame, "text-size", &Settings::text_size, now.text_size, all<storage::TextSize>(),
               words.of("text-size", now.text_size));
        flag(frame, "fullscreen", &Settings::fullscreen);
        volume(frame, "music", &Settings::music_volume);
        volume(frame, "effects", &Settings::effects_volume);
        flag(frame, "spoken-lines", &Settings::spoken_lines);
        flag(frame, "speech", &Settings::speech);
        rows_.back().tip =
            context().host.lacks_a_voice()
                ? words("speech.missing")
                : words("settings.speech-tip", {{"toggle", frame.controls.input_map.key_name(InputAction::Speech)},
                                                {"again", frame.controls.badge(InputAction::SayAgain)}});
        choice(frame, "coach", &Settings::coach, now.coach, all<storage::CoachLevel>(),
               words.of("coach-level", now.coach));
        flag(frame, "unlock-everything", &Settings::unlock_everything);
        rows_.back().tip = words("settings.unlock-tip");
        lay_out_rows(frame, area.inset(30, 0));
    }

    std::vector<Button> buttons(const Frame& frame) override {
        return {{.id = "hints-again",
                 .label = frame.words("settings.hints-again"),
                 .press = [this] { set(&Settings::hints_seen, SmallSet<storage::Hint>()); },
                 .why_not = frame.settings.hints_seen.empty() ? frame.words("settings.hints-are-on") : RichText()},
                {.id = "controls",
                 .label = frame.words("controls.title"),
                 .press = [this] { context().scenes.open(controls_dialog(context())); }},
                close_button(frame, "dialog.close", true)};
    }

    void add_row(Frame& frame, const std::string& id, const RichText& value, std::function<void(int)> change) {
        rows_.push_back({{id, {}, frame.words("settings." + id), value, std::move(change)}});
    }

    /// The rows share the height, which is enough for fifteen.
    void lay_out_rows(Frame& frame, Rect area) {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const float pitch = area.height / real(rows_.size());
            Stepper& row = rows_[i].stepper;
            row.box = area.row(pitch * real(i), std::min(36.F, pitch - 4));
            if (!rows_[i].tip.empty()) {
                frame.controls.add({.id = row.id + "-tip",
                                    .box = row.box.column(0, 320),
                                    .tip = {{}, rows_[i].tip},
                                    .pointer_only = true});
            }
            row.tip = rows_[i].tip;
            stepper(frame, row);
        }
    }

    /// Sets the value outright, so that it holds for this launch and the stored settings alike.
    void set(auto member, const auto& value) {
        session().change_settings([=](Settings& settings) { settings.*member = value; });
    }

    template <class Value, std::size_t Count>
    void choice(Frame& frame, const std::string& id, auto member, Value now, std::array<Value, Count> choices,
                const RichText& shown) {
        add_row(frame, id, shown, [=, this](int step) { set(member, stepped<Value>(choices, now, step)); });
    }

    void flag(Frame& frame, const std::string& id, bool Settings::* member) {
        const bool on = frame.settings.*member;
        add_row(frame, id, frame.words(on ? "settings.on" : "settings.off"),
                [=, this](int /*either way*/) { set(member, !on); });
    }

    void volume(Frame& frame, const std::string& id, int Settings::* member) {
        const int level = frame.settings.*member;
        add_row(frame, id, level == 0 ? frame.words("settings.off") : game::show_share(level / 100.),
                [=, this](int step) { set(member, std::clamp(level + 10 * step, 0, 100)); });
    }

    struct Row {
        Stepper stepper;
        RichText tip;
    };
    std::vector<Row> rows_;
};

}  // namespace

ScenePointer settings_dialog(Context& context) {
    return std::make_unique<SettingsDialog>(context);
}

}  // namespace jokerjack::scenes
