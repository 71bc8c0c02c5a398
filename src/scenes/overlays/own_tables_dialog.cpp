#include "dialog.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

class OwnTablesDialog final : public Dialog {
public:
    explicit OwnTablesDialog(Context& context)
        : Dialog(context, "own-tables", {760, 580}), files_(session().own_table_files()) {}

private:
    static constexpr int per_page = 5;

    void compose_content(Frame& frame, Rect area) override {
        frame.canvas.text(
            frame.words("own-tables.how", {{"ours", tail_of((session().resources().directory() / "tables").text, 70)},
                                           {"yours", tail_of(session().own_tables_folder().text, 70)}}),
            area.row(0, 124), {.size = 16});
        const Rect list = area.inset(90, 0).last_row(264);
        if (files_.empty())
            frame.canvas.text(frame.words("own-tables.none"), list, {.size = 20, .colour = palette::faint});
        for (int row = 0; row < per_page && page_ * per_page + row < std::ssize(files_); ++row) {
            const Path& file = *(files_.begin() + std::ptrdiff_t{page_} * per_page + row);
            button(frame, {.id = "own-" + std::to_string(row),
                           .box = list.row(54 * real(row), 44),
                           .label = tail_of(text::one_line(file.stem()), 30),
                           .press = [this, file] { open_table(file); }});
        }
    }

    void open_table(const Path& file) {
        try {
            go_to_table(context(), session().resources().table(file.text));
        } catch (const UserError& fault) {
            context().scenes.open(
                message_dialog(context(), session().words()("own-tables.title"), tail_of(fault.what(), 300)));
        }
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row = Dialog::buttons(frame);
        add_pager(frame, row, page_, (static_cast<int>(files_.size()) + per_page - 1) / per_page);
        return row;
    }

    std::vector<Path> files_;
    int page_ = 0;
};

}  // namespace

ScenePointer own_tables_dialog(Context& context) {
    return std::make_unique<OwnTablesDialog>(context);
}

}  // namespace jokerjack::scenes
