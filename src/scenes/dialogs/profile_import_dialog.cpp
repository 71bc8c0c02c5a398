#include "../parts/text_field.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/profiles.hpp"
#include "jokerjack/text/unicode.hpp"
#include "profile_dialogs.hpp"

namespace jokerjack::scenes {
namespace {

/// File managers copy a path in quotes.
Path pasted_path(const std::string& typed) {
    const std::string path = text::trim(typed);
    const bool quoted = path.size() > 2 && path.front() == path.back() && (path.front() == '"' || path.front() == '\'');
    return path_of(quoted ? path.substr(1, path.size() - 2) : path);
}

class ProfileImportDialog final : public Dialog {
public:
    ProfileImportDialog(Context& context, ProfileChanged imported)
        : Dialog(context, "profile-import", {800, 560}),
          folder_(session().profiles().exports_folder()),
          files_(platform::files_in(folder_, storage::profile_extension)),
          imported_(std::move(imported)) {}

private:
    static constexpr int files_per_page = 4;
    static constexpr std::size_t longest_path = 1000;

    void compose_content(Frame& frame, Rect area) override {
        frame.canvas.text(frame.words("profile-import.how", {{"folder", tail_of(text::one_line(utf8(folder_)), 60)}}),
                          area.row(0, 80), styles::body);
        const Rect list = area.inset(60, 0).row(88, 218);
        well(frame.canvas, list);
        if (files_.empty())
            frame.canvas.text(frame.words("profile-import.none"), list, styles::lead.in(palette::faint));
        for (int row = 0; row < files_per_page && page_ * files_per_page + row < std::ssize(files_); ++row) {
            const Path& file = *(files_.begin() + std::ptrdiff_t{page_} * files_per_page + row);
            button(frame, {.id = "file-" + std::to_string(row),
                           .box = list.inset(10).row(51 * real(row), 42),
                           .label = tail_of(text::one_line(utf8(file.stem())), 30),
                           .press = [this, file] { take(file); }});
        }
        text_field(frame, {"profile-path", area.inset(60, 0).last_row(48).row(0, 42), title(frame.words), typed_,
                           longest_path, frame.words("profile-import.path"), Typing::Always});
    }

    void take(const Path& file) {
        try_with_profiles(context(), [&] {
            const int number = session().claim_profiles().import_file(file).number;
            close();
            imported_(number);
        });
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row{
            close_button(frame, "dialog.cancel", false),
            {.id = "confirm",
             .label = frame.words("profiles.import"),
             .press = [this] { take(pasted_path(typed_)); },
             .is_default = true,
             .why_not = text::trim(typed_).empty() ? frame.words("profile-import.no-path") : RichText()}};
        add_pager(frame, row, page_, (static_cast<int>(files_.size()) + files_per_page - 1) / files_per_page);
        return row;
    }

    Path folder_;
    std::vector<Path> files_;
    std::string typed_;
    ProfileChanged imported_;
    int page_ = 0;
};

}  // namespace

ScenePointer profile_import_dialog(Context& context, ProfileChanged imported) {
    return std::make_unique<ProfileImportDialog>(context, std::move(imported));
}

}  // namespace jokerjack::scenes
