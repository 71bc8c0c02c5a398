#include "../parts/text_field.hpp"
#include "jokerjack/storage/profiles.hpp"
#include "profile_dialogs.hpp"

namespace jokerjack::scenes {
namespace {

class ProfileNameDialog final : public Dialog {
public:
    ProfileNameDialog(Context& context, const std::optional<storage::ProfileEntry>& profile, ProfileChanged changed)
        : Dialog(context, "profile-name", {640, 320}),
          renamed_(profile ? std::optional(profile->number) : std::nullopt),
          others_(session().profiles().list()),
          typed_(profile && profile->is_named ? profile->name : ""),
          changed_(std::move(changed)) {
        std::erase_if(others_, [this](const storage::ProfileEntry& other) { return other.number == renamed_; });
    }

private:
    [[nodiscard]] RichText title(const game::Wording& words) const override {
        return words(renamed_ ? "profiles.rename" : "profiles.new");
    }

    [[nodiscard]] RichText fault(const game::Wording& words) const {
        const std::optional<storage::NameFault> found = storage::profile_name_fault(typed_, others_);
        return found ? words.of("profiles.fault", *found) : RichText();
    }

    void compose_content(Frame& frame, Rect area) override {
        text_field(frame, {"profile-name", area.inset(30, 0).row(10, 44), title(frame.words), typed_,
                           storage::longest_profile_name, frame.words("profiles.name"), Typing::Always});
        const RichText wrong = typed_.empty() ? RichText() : fault(frame.words);
        const RichText note = frame.words(renamed_ ? "profiles.rename-note" : "profiles.new-note",
                                          {{"most", storage::longest_profile_name}});
        frame.canvas.text(wrong.empty() ? note : wrong.in(Tone::Strong), area.last_row(72), styles::body);
    }

    void accept() {
        const int number = renamed_ ? *renamed_ : session().claim_profiles().make(typed_).number;
        if (renamed_) session().rename_profile(number, typed_);
        close();
        changed_(number);
    }

    std::vector<Button> buttons(const Frame& frame) override {
        return {close_button(frame, "dialog.cancel", false),
                {.id = "confirm",
                 .label = frame.words(renamed_ ? "profiles.rename" : "profiles.make"),
                 .press = [this] { try_with_profiles(context(), [this] { accept(); }); },
                 .is_default = true,
                 .why_not = fault(frame.words)}};
    }

    std::optional<int> renamed_;
    std::vector<storage::ProfileEntry> others_;
    std::string typed_;
    ProfileChanged changed_;
};

}  // namespace

ScenePointer profile_name_dialog(Context& context, const std::optional<storage::ProfileEntry>& profile,
                                 ProfileChanged changed) {
    return std::make_unique<ProfileNameDialog>(context, profile, std::move(changed));
}

}  // namespace jokerjack::scenes
