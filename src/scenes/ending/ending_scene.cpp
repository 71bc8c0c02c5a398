#include "ending_scene.hpp"

#include "../dialogs/starting_again.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/png.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect ending_buttons{40, 662, 1200, 46};
constexpr Rect picture_news{40, 622, 1200, 26};
constexpr Vec picture_pixels{1920, 1080};

}  // namespace

EndingScene::EndingScene(Context& context, Callback go_endless)
    : Scene(context),
      view_(session().run_view()),
      go_endless_(std::move(go_endless)),
      unlocks_(session(), view_.setup) {}

void EndingScene::compose(Frame& frame) {
    compose_scene(frame, Medium::Screen);
    if (busy()) return;
    compose_picture_news(frame);
    std::vector<Button> row = buttons(frame);
    const Rect foot = Rect::around(ending_buttons.centre(),
                                   {std::min(ending_buttons.width, 220 * real(row.size())), ending_buttons.height});
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i].box = foot.cell(i, row.size(), 14);
        if (row[i].is_default) row[i].look = Look::Brass;
        button(frame, row[i]);
    }
}

void EndingScene::compose_corner(Frame& frame, Rect box, Medium medium) const {
    if (medium == Medium::Screen && !session().watching()) return unlocks_.compose(frame, box);
    plaque(frame.canvas, box);
    frame.canvas.picture("title/logo", Rect::around(box.centre(), {320, 115}));
}

void EndingScene::compose_picture_news(Frame& frame) const {
    if (picture_file_.empty() && picture_fault_.empty()) return;
    const bool failed = !picture_fault_.empty();
    const std::string& detail = failed ? picture_fault_ : picture_file_;
    const RichText news =
        frame.words(failed ? "run-end.not-saved" : "run-end.saved", {{"detail", tail_of(detail, 100)}});
    const float width = std::min(picture_news.width, frame.canvas.measure(news, 1e4F, styles::body).x + 32);
    const Rect box = Rect::around(picture_news.centre(), {width, picture_news.height});
    plaque(frame.canvas, box, failed ? palette::warning : palette::good);
    frame.canvas.text(news, box.inset(8, 0), styles::body);
    explain(frame, "picture-news", box, {{}, tail_of(detail, 300)});
}

void EndingScene::open_review() {
    try {
        context().scenes.open(review_dialog(context(), session().review_of_run()));
    } catch (const UserError& unreadable) {
        context().scenes.open(message_dialog(context(), session().words()("review.title"), unreadable.what()));
    }
}

void EndingScene::save_picture() {
    picture_fault_.clear();
    try {
        // Glyphs of another size would crowd the window's out of their atlas, so the picture has fonts of its own.
        ui::Fonts fonts(session().resources().directory() / "fonts");
        ui::Canvas canvas(fonts);
        ui::Controls unused;
        canvas.begin({picture_pixels}, 1);
        Frame frame{canvas, unused, context(), session().words(), session().settings()};
        compose_scene(frame, Medium::Picture);
        const platform::Bitmap picture = context().host.photograph(canvas, fonts);
        picture_file_ = utf8(session().save_picture(platform::encode_png(picture)));
    } catch (const UserError& fault) {
        picture_fault_ = fault.what();
    }
}

std::vector<Button> EndingScene::buttons(const Frame& frame) {
    const game::Wording& words = frame.words;
    std::vector<Button> row{{.id = "main-menu",
                             .label = words("menu.main-menu"),
                             .press = [this] { context().scenes.switch_to(menu_scene(context())); },
                             .action = InputAction::Back,
                             .is_default = session().watching()},
                            {.id = "save-picture",
                             .label = words("run-end.save-picture"),
                             .press = [this] { save_picture(); },
                             .action = InputAction::SavePicture}};
    if (session().watching()) return row;

    if (frame.settings.coach != storage::CoachLevel::Off) {
        row.push_back({.id = "review",
                       .label = words("review.title"),
                       .press = [this] { open_review(); },
                       .action = InputAction::Review});
    }
    if (view_.phase == RunPhase::Won) {
        row.push_back({.id = "endless",
                       .label = words("run-end.play-on"),
                       .press =
                           [this] {
                               context().scenes.close_overlay();
                               go_endless_();
                           },
                       .look = Look::Jade,
                       .action = InputAction::PlayOn,
                       .tip = {{}, words("run-end.play-on-tip")}});
    } else {
        row.push_back(same_seed_button(frame));
    }
    row.push_back({.id = "setup",
                   .label = words("setup.title"),
                   .press = [this] { context().scenes.open(setup_dialog(context())); },
                   .action = InputAction::Setup});
    row.push_back(new_run_button(frame));
    row.back().is_default = true;
    return row;
}

ScenePointer run_end_dialog(Context& context, Callback go_endless) {
    const bool won = context.session.run_status().phase == RunPhase::Won;
    return won ? victory_scene(context, std::move(go_endless)) : defeat_scene(context);
}

}  // namespace jokerjack::scenes
