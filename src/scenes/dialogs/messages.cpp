// Dialogs that only tell or ask something.

#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

class MessageDialog : public Dialog {
public:
    MessageDialog(Context& context, std::string_view name, Vec size, RichText title, RichText message)
        : Dialog(context, name, size), title_(std::move(title)), message_(std::move(message)) {}

private:
    [[nodiscard]] RichText title(const game::Wording& /*already worded*/) const override { return title_; }
    void compose_content(Frame& frame, Rect area) override { frame.canvas.text(message_, area, styles::lead); }

    RichText title_;
    RichText message_;
};

class ConfirmDialog final : public MessageDialog {
public:
    ConfirmDialog(Context& context, std::string_view question, Callback confirmed)
        : MessageDialog(context, "confirm", {600, 300}, context.session.words()(text::key(question, "title")),
                        context.session.words()(text::key(question, "text"))),
          question_(question),
          confirmed_(std::move(confirmed)) {}

private:
    std::vector<Button> buttons(const Frame& frame) override {
        return {close_button(frame, "dialog.cancel", false),
                {.id = "confirm",
                 .label = frame.words(text::key(question_, "yes")),
                 .press = confirmed_,
                 .is_default = true}};
    }

    std::string question_;
    Callback confirmed_;
};

class NoticeDialog final : public MessageDialog {
public:
    NoticeDialog(Context& context, const storage::Notice& notice)
        : MessageDialog(context, "notice", {780, 400}, context.session.words().of("notice.about", notice.about),
                        context.session.words().of("notice", notice.kind) + "\n\n" +
                            RichText(tail_of(notice.cause, 300), Tone::Faint)),
          must_quit_(notice.kind == storage::Notice::Kind::InUse) {}

private:
    std::vector<Button> buttons(const Frame& frame) override {
        if (!must_quit_) return Dialog::buttons(frame);
        return {{.id = "quit",
                 .label = frame.words("menu.quit"),
                 .press = [this] { context().host.quit(); },
                 .action = InputAction::Back,
                 .is_default = true}};
    }

    bool must_quit_;
};

}  // namespace

ScenePointer message_dialog(Context& context, RichText title, RichText message) {
    return std::make_unique<MessageDialog>(context, "message", Vec{760, 360}, std::move(title), std::move(message));
}

ScenePointer confirm_dialog(Context& context, std::string_view question_key, Callback confirmed) {
    return std::make_unique<ConfirmDialog>(context, question_key, std::move(confirmed));
}

ScenePointer notice_dialog(Context& context, const storage::Notice& notice) {
    return std::make_unique<NoticeDialog>(context, notice);
}

ScenePointer skipped_mods_dialog(Context& context) {
    const game::Wording words = context.session.words();
    const std::vector<storage::SkippedMod>& skipped = context.session.resources().skipped_mods();
    RichText message = words("mods.skipped", {{"name", tail_of(skipped.front().name, 40)}}) + "\n\n" +
                       RichText(tail_of(skipped.front().cause, 300), Tone::Faint) + "\n\n" + words("mods.how");
    if (skipped.size() > 1) message += "\n" + words("mods.others", {{"count", std::ssize(skipped) - 1}});
    return std::make_unique<MessageDialog>(context, "mods", Vec{820, 480}, words("mods.title"), std::move(message));
}

}  // namespace jokerjack::scenes
