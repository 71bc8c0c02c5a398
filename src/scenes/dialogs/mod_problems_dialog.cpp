// All that is wrong with one mod, a page at a time.

#include "dialog.hpp"
#include "jokerjack/text/unicode.hpp"
#include "mods_dialog.hpp"

namespace jokerjack::scenes {
namespace {

class ModProblemsDialog final : public Dialog {
public:
    ModProblemsDialog(Context& context, const storage::ModReport& report)
        : Dialog(context, "mod-problems", {1000, 640}), title_(tail_of(report.mod.title(), 40)), state_(report.state) {
        for (const storage::Problem& problem : report.problems)
            problems_.push_back(problem_within(report.mod, problem));
    }

private:
    static constexpr std::size_t per_page = 5;

    void compose_content(Frame& frame, Rect area) override {
        frame.canvas.text(frame.words.of("mod-problems", state_, {{"name", title_}}), area.row(0, 52), styles::body);
        const std::size_t first = static_cast<std::size_t>(page_) * per_page;
        for (std::size_t row = 0; row < per_page && first + row < problems_.size(); ++row) {
            const Rect box = area.row(60 + 80 * real(row), 74);
            well(frame.canvas, box);
            frame.canvas.text(head_of(problems_[first + row], 260), box.inset(14, 4),
                              styles::body.aligned(Align::Start));
        }
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row{{.id = "copy-problems",
                                 .label = frame.words(copied_ ? "run.copied" : "mod-problems.copy"),
                                 .press =
                                     [this] {
                                         context().host.set_clipboard(text::join(problems_, "\n"));
                                         copied_ = true;
                                     }},
                                close_button(frame, "dialog.close", true)};
        add_pager(frame, row, page_, static_cast<int>((problems_.size() + per_page - 1) / per_page));
        return row;
    }

    std::string title_;
    storage::ModState state_;
    std::vector<std::string> problems_;
    bool copied_ = false;
    int page_ = 0;
};

}  // namespace

std::string problem_within(const storage::Mod& mod, storage::Problem problem) {
    if (!problem.file.empty()) {
        const Path inside = path_of(problem.file).lexically_relative(mod.folder);
        problem.file = inside.empty() || inside == "." ? "" : utf8(inside);
    }
    return problem.message();
}

ScenePointer mod_problems_dialog(Context& context, const storage::ModReport& report) {
    return std::make_unique<ModProblemsDialog>(context, report);
}

}  // namespace jokerjack::scenes
