#include "dialog.hpp"
#include "jokerjack/storage/mod.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

class OwnTablesDialog final : public Dialog {
public:
    explicit OwnTablesDialog(Context& context) : Dialog(context, "own-tables", {760, 580}), entries_(list_tables()) {
        try {
            session().make_own_tables_folder();
        } catch (const UserError& fault) {
            folder_fault_ = fault.what();
        }
    }

private:
    static constexpr int per_page = 5;

    struct Entry {
        std::string id_or_path;
        RichText label;
        ui::Tip tip;
    };

    [[nodiscard]] std::vector<Entry> list_tables() {
        const game::Wording words = session().words();
        std::vector<Entry> entries;
        for (const auto& mod : session().resources().mods()) {
            for (const game::TableSpec& table : mod->tables) {
                const RichText source = words("mods.table", {{"name", tail_of(mod->name, 40)}}).in(Tone::Faint);
                const RichText about = words(text::key("table", table.id, "description"));
                entries.push_back(
                    {table.id, words.name(table), {words.name(table), about.empty() ? source : about + "\n" + source}});
            }
        }
        for (const Path& file : session().own_table_files()) entries.push_back(entry_for(file, words));
        return entries;
    }

    /// A file that is no table has no name but its own.
    [[nodiscard]] Entry entry_for(const Path& file, const game::Wording& words) const {
        const std::string file_name = tail_of(text::one_line(utf8(file.filename())), 30);
        try {
            const game::TableSpec table = session().resources().table(utf8(file));
            return {utf8(file),
                    tail_of(table.name, 40),
                    {{}, words.of("own-tables.kind", table.rules.mode, {{"file", file_name}})}};
        } catch (const UserError& fault) {
            return {utf8(file), words("own-tables.faulty", {{"file", file_name}}), {{}, tail_of(fault.what(), 200)}};
        }
    }

    void compose_content(Frame& frame, Rect area) override {
        frame.canvas.text(!folder_fault_.empty()
                              ? frame.words("own-tables.no-folder", {{"cause", tail_of(folder_fault_, 200)}})
                              : frame.words("own-tables.how",
                                            {{"ours", tail_of(utf8(session().resources().directory() / "tables"), 70)},
                                             {"yours", tail_of(utf8(session().own_tables_folder()), 70)}}),
                          area.row(0, 124), styles::body);
        const Rect list = area.inset(90, 0).last_row(264);
        if (entries_.empty()) frame.canvas.text(frame.words("own-tables.none"), list, styles::lead.in(palette::faint));
        for (int row = 0; row < per_page && page_ * per_page + row < std::ssize(entries_); ++row) {
            const Entry& entry = *(entries_.begin() + std::ptrdiff_t{page_} * per_page + row);
            button(frame, {.id = "own-" + std::to_string(row),
                           .box = list.row(54 * real(row), 44),
                           .label = entry.label,
                           .press = [this, table = entry.id_or_path] { open_table(table); },
                           .tip = entry.tip});
        }
    }

    void open_table(const std::string& id_or_path) {
        try {
            go_to_table(context(), session().resources().table(id_or_path));
        } catch (const UserError& fault) {
            context().scenes.open(
                message_dialog(context(), session().words()("own-tables.title"), tail_of(fault.what(), 300)));
        }
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row{{.id = "copy-folder",
                                 .label = frame.words(copied_ ? "run.copied" : "own-tables.copy"),
                                 .press =
                                     [this] {
                                         context().host.set_clipboard(utf8(session().own_tables_folder()));
                                         copied_ = true;
                                     },
                                 .why_not = tail_of(folder_fault_, 200)},
                                close_button(frame, "dialog.close", true)};
        add_pager(frame, row, page_, (static_cast<int>(entries_.size()) + per_page - 1) / per_page);
        return row;
    }

    std::vector<Entry> entries_;
    std::string folder_fault_;
    bool copied_ = false;
    int page_ = 0;
};

}  // namespace

ScenePointer own_tables_dialog(Context& context) {
    return std::make_unique<OwnTablesDialog>(context);
}

}  // namespace jokerjack::scenes
