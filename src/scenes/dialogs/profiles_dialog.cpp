#include <map>

#include "jokerjack/game/profile_words.hpp"
#include "jokerjack/text/unicode.hpp"
#include "profile_dialogs.hpp"

namespace jokerjack::scenes {
namespace {

/// Unlike other questions, Enter here is the answer that loses nothing.
class ProfileDeleteDialog final : public Dialog {
public:
    ProfileDeleteDialog(Context& context, std::string name, RichText summary, Callback confirmed)
        : Dialog(context, "profile-delete", {680, 360}),
          profile_(std::move(name)),
          summary_(std::move(summary)),
          confirmed_(std::move(confirmed)) {}

private:
    void compose_content(Frame& frame, Rect area) override {
        const ui::TextStyle style = styles::subhead.bold();
        well(frame.canvas, area.row(4, 78));
        frame.canvas.text(name_within(frame.canvas, profile_, area.width - 20, style), area.row(12, 36), style);
        frame.canvas.text(summary_, area.row(48, 26), styles::body);
        frame.canvas.text(frame.words("profile-delete.text"), area.last_row(86), styles::body);
    }

    std::vector<Button> buttons(const Frame& frame) override {
        const auto confirm = [this] {
            close();
            confirmed_();
        };
        return {{.id = "confirm", .label = frame.words("profiles.delete"), .press = confirm, .look = Look::Oxblood},
                close_button(frame, "profile-delete.keep", true)};
    }

    std::string profile_;
    RichText summary_;
    Callback confirmed_;
};

class ProfilesDialog final : public Dialog {
public:
    explicit ProfilesDialog(Context& context) : Dialog(context, "profiles", {980, 620}) { show_profile(in_use()); }

private:
    static constexpr int profiles_per_page = 5;

    [[nodiscard]] int in_use() const { return session().profile_in_use()->number; }

    /// Reads the profiles again, and turns to the page that this one is on, or was.
    void show_profile(int number) {
        profiles_ = session().profiles().list();
        summaries_.clear();
        const auto place = std::ranges::lower_bound(profiles_, number, {}, &storage::ProfileEntry::number);
        page_ = static_cast<int>(std::min(place, profiles_.end() - 1) - profiles_.begin()) / profiles_per_page;
    }

    /// A save is read only when its row is first seen.
    const storage::ProfileSummary& summary_of(int number) {
        if (!summaries_.contains(number)) summaries_[number] = session().profiles().summary(number);
        return summaries_[number];
    }

    void compose_content(Frame& frame, Rect area) override {
        for (int row = 0; row < profiles_per_page && page_ * profiles_per_page + row < std::ssize(profiles_); ++row) {
            compose_row(frame, area.row(4 + 80 * real(row), 70), row,
                        *(profiles_.begin() + std::ptrdiff_t{page_} * profiles_per_page + row));
        }
        frame.canvas.text(frame.words("profiles.note"), area.last_row(32), styles::note.in(palette::faint));
    }

    void compose_row(Frame& frame, Rect box, int row, const storage::ProfileEntry& profile) {
        const std::string name = game::profile_name(profile, frame.words);
        const storage::ProfileSummary& summary = summary_of(profile.number);
        const RichText described = game::describe_profile(summary, frame.words);
        const int number = profile.number;
        const auto id = [row](const std::string& kind) { return kind + "-" + std::to_string(row); };

        const Rect plate = box.column(0, 530);
        button(frame, {.id = id("profile"),
                       .box = plate,
                       .press = [this, number] { try_with_profiles(context(), [&] { play_as(number); }); },
                       .look = number == in_use() ? Look::Jade : Look::Lacquer,
                       .action = nth_choice(static_cast<std::size_t>(row)),
                       .tip = {{}, tail_of(summary.fault, 200)}});
        const Rect inside = plate.inset(18, 8);
        const ui::TextStyle style = styles::subhead.bold().aligned(Align::Start);
        frame.canvas.text(name_within(frame.canvas, name, inside.width - 100, style), inside.row(0, 32), style);
        frame.canvas.text(described, inside.last_row(22), styles::note.aligned(Align::Start));
        if (number == in_use()) {
            frame.canvas.text(frame.words("profiles.in-use"), inside.row(0, 32).last_column(94),
                              styles::note.bold().in(palette::light_brass).aligned(Align::End));
        }

        std::size_t column = 0;
        const auto add = [&](const std::string& kind, Callback press) {
            button(frame, {.id = id(kind),
                           .box = box.after(546).inset(0, 15).cell(column++, 3, 8),
                           .label = frame.words("profiles." + kind),
                           .press = std::move(press)});
        };
        add("rename", [this, profile] { context().scenes.open(profile_name_dialog(context(), profile, shows_it())); });
        add("export", [this, number] { try_with_profiles(context(), [&] { export_profile(number); }); });
        add("delete", [this, number, name, described] {
            const auto confirmed = [this, number] { try_with_profiles(context(), [&] { delete_profile(number); }); };
            context().scenes.open(std::make_unique<ProfileDeleteDialog>(context(), name, described, confirmed));
        });
    }

    [[nodiscard]] ProfileChanged shows_it() {
        return [this](int number) { show_profile(number); };
    }

    void play_as(int number) {
        if (number == in_use()) return close();
        session().switch_profile(number);
        context().scenes.switch_to(menu_scene(context()));
    }

    void export_profile(int number) {
        const game::Wording words = session().words();
        const auto [file, left_out] = session().claim_profiles().export_file(number);
        RichText message = words("profiles.exported", {{"file", tail_of(utf8(file), 160)}});
        if (!left_out.empty()) message += "\n" + words("profiles.left-out", {{"count", std::ssize(left_out)}});
        context().scenes.open(message_dialog(context(), words("profiles.export"), message));
    }

    void delete_profile(int number) {
        const std::string leftovers = session().delete_profile(number);
        show_profile(number);
        if (leftovers.empty()) return;
        const game::Wording words = session().words();
        context().scenes.open(message_dialog(context(), words("profiles.delete"),
                                             words("profiles.leftovers", {{"cause", tail_of(leftovers, 200)}})));
    }

    std::vector<Button> buttons(const Frame& frame) override {
        const auto play_new = [this](int number) {
            show_profile(number);
            play_as(number);
        };
        std::vector<Button> row{
            {.id = "new-profile",
             .label = frame.words("profiles.new"),
             .press = [this, play_new] { context().scenes.open(profile_name_dialog(context(), {}, play_new)); }},
            {.id = "import",
             .label = frame.words("profiles.import"),
             .press = [this] { context().scenes.open(profile_import_dialog(context(), shows_it())); }},
            close_button(frame, "dialog.close", true)};
        add_pager(frame, row, page_, (static_cast<int>(profiles_.size()) + profiles_per_page - 1) / profiles_per_page);
        return row;
    }

    std::vector<storage::ProfileEntry> profiles_;
    std::map<int, storage::ProfileSummary> summaries_;
    int page_ = 0;
};

}  // namespace

void try_with_profiles(Context& context, const Callback& action) {
    try {
        action();
    } catch (const UserError& refusal) {
        context.scenes.open(
            message_dialog(context, context.session.words()("profiles.title"), tail_of(refusal.what(), 300)));
    }
}

std::string name_within(ui::Canvas& canvas, const std::string& name, float width, const ui::TextStyle& style) {
    std::u32string kept = text::decode(name);
    std::string shown = name;
    while (!kept.empty() && canvas.measure(shown, 1e4F, style).x > width) {
        kept.pop_back();
        shown = text::encode(kept) + "…";
    }
    return shown;
}

ScenePointer profiles_dialog(Context& context) {
    return std::make_unique<ProfilesDialog>(context);
}

}  // namespace jokerjack::scenes
