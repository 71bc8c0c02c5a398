#include "mods_dialog.hpp"

#include "dialog.hpp"
#include "jokerjack/game/mod_wording.hpp"
#include "practice_dialog.hpp"

namespace jokerjack::scenes {
namespace {

using storage::ModReport;
using storage::ModState;

class ModsDialog final : public Dialog {
public:
    explicit ModsDialog(Context& context) : Dialog(context, "mod-list", {1160, 690}) {
        try {
            session().make_mods_folder();
        } catch (const UserError& fault) {
            folder_fault_ = fault.what();
        }
        survey();
    }

private:
    static constexpr std::size_t per_page = 4;
    static constexpr float button_width = 140;

    [[nodiscard]] int pages() const { return static_cast<int>((reports_.size() + per_page - 1) / per_page); }

    void survey() {
        reports_ = storage::survey_mods(session().resources());
        page_ = std::clamp(page_, 0, std::max(0, pages() - 1));
    }

    void compose_content(Frame& frame, Rect area) override {
        if (reports_.empty()) return compose_none(frame, area);
        frame.canvas.text(frame.words("mod-list.when"), area.row(-4, 30), styles::note.in(palette::faint));
        const std::size_t first = static_cast<std::size_t>(page_) * per_page;
        for (std::size_t row = 0; row < per_page && first + row < reports_.size(); ++row)
            compose_row(frame, reports_[first + row], area.row(32 + 120 * real(row), 112));
    }

    void compose_none(Frame& frame, Rect area) const {
        const Rect middle = Rect::around(area.centre(), {820, 260});
        frame.canvas.text(frame.words("mod-list.none"), middle.row(0, 50), styles::heading.in(palette::light_brass));
        frame.canvas.text(frame.words("mod-list.how", {{"folder", tail_of(utf8(session().mods_folder()), 70)}}),
                          middle.last_row(200), styles::lead.at_top());
    }

    void compose_row(Frame& frame, const ModReport& report, Rect box) {
        ui::Canvas& canvas = frame.canvas;
        const storage::Mod& mod = report.mod;
        const bool is_on = report.state == ModState::On;
        well(canvas, box);
        canvas.fill(box.inset(8, 10).column(0, 5),
                    is_on                           ? palette::jade
                    : report.state == ModState::Off ? palette::dull_brass
                                                    : palette::oxblood,
                    2);

        std::vector<Button> row = row_buttons(frame, report);
        float right = box.right() - 14;
        for (Button& each : row) {
            each.box = {right - button_width, box.y + 7, button_width, 31};
            right -= button_width + 10;
            button(frame, each);
        }

        const Rect words = box.after(16).inset(12, 6);
        const Rect heading = words.column(0, right - words.x);
        const auto note = styles::note.aligned(Align::Start);
        canvas.text(head_of(mod.title(), storage::mod_limits::title_length), heading.row(0, 30),
                    styles::lead.bold().in(is_on ? palette::light_brass : palette::faint).aligned(Align::Start));
        canvas.text(credit(mod, frame.words), words.row(31, 22), note.in(palette::faint));
        canvas.text(head_of(game::contents_of(mod, frame.words).plain(), 120), words.row(54, 22),
                    note.in(is_on ? palette::ivory : palette::faint));
        if (report.problems.empty()) return;
        const std::string first = head_of(problem_within(mod, report.problems.front()), 100);
        canvas.text(frame.words(report.state == ModState::Skipped ? "mod-list.skipped" : "mod-list.flawed",
                                {{"problem", first}}),
                    words.row(77, 22), note);
    }

    /// What the manifest gives, or else where the mod is.
    [[nodiscard]] static RichText credit(const storage::Mod& mod, const game::Wording& words) {
        RichText line;
        const auto add = [&](std::string_view key, const std::string& value) {
            if (!value.empty()) line += RichText(line.empty() ? "" : "  ·  ") + words(key, {{"value", value}});
        };
        add("mod-list.author", mod.manifest.author);
        add("mod-list.version", mod.manifest.version);
        if (line.empty()) add("mod-list.folder", mod.folder.empty() ? "" : tail_of(utf8(mod.folder), 50));
        return line;
    }

    /// From right to left.
    std::vector<Button> row_buttons(const Frame& frame, const ModReport& report) {
        const std::string& name = report.mod.name;
        std::vector<Button> row;
        if (report.is_a_folder) {
            const bool is_off = report.state == ModState::Off;
            row.push_back({.id = "switch-" + name,
                           .label = frame.words(is_off ? "mod-list.off" : "mod-list.on"),
                           .press =
                               [this, name, is_off] {
                                   session().turn_mod(name, is_off);
                                   survey();
                               },
                           .look = report.state == ModState::On ? Look::Jade : Look::Lacquer,
                           .why_not = report.is_named ? frame.words("mod-list.named") : RichText(),
                           .tip = {{}, frame.words(is_off ? "mod-list.turn-on" : "mod-list.turn-off")}});
        }
        if (report.state == ModState::On && has_items_to_practise_with(report.mod)) {
            row.push_back({.id = "try-" + name,
                           .label = frame.words("practice.try"),
                           .press = [this, &report] { context().scenes.open(practice_dialog(context(), report.mod)); },
                           .tip = {{}, frame.words("practice.try-mod-tip")}});
        }
        if (!report.problems.empty()) {
            row.push_back({.id = "problems-" + name,
                           .label = frame.words("mod-list.problems", {{"count", std::ssize(report.problems)}}),
                           .press = [this, &report] { context().scenes.open(mod_problems_dialog(context(), report)); },
                           .look = Look::Oxblood});
        }
        return row;
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row{{.id = "reload",
                                 .label = frame.words("mod-list.reload"),
                                 .press =
                                     [this] {
                                         session().reload_mods();
                                         survey();
                                     },
                                 .tip = {{}, frame.words("mod-list.reload-tip")}},
                                {.id = "copy-folder",
                                 .label = frame.words(copied_ ? "run.copied" : "own-tables.copy"),
                                 .press =
                                     [this] {
                                         context().host.set_clipboard(utf8(session().mods_folder()));
                                         copied_ = true;
                                     },
                                 .why_not = tail_of(folder_fault_, 200),
                                 .tip = {{}, tail_of(utf8(session().mods_folder()), 200)}},
                                close_button(frame, "dialog.close", true)};
        add_pager(frame, row, page_, pages());
        return row;
    }

    std::vector<ModReport> reports_;
    std::string folder_fault_;
    bool copied_ = false;
    int page_ = 0;
};

}  // namespace

ScenePointer mods_dialog(Context& context) {
    return std::make_unique<ModsDialog>(context);
}

}  // namespace jokerjack::scenes
