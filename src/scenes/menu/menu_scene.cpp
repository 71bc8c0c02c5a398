#include "menu_scene.hpp"

#include "../dialogs/mods_dialog.hpp"
#include "../dialogs/profile_dialogs.hpp"
#include "../guided_navigation.hpp"
#include "../parts/challenge_art.hpp"
#include "../parts/item_art.hpp"
#include "../parts/text_field.hpp"
#include "../screens.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/profile_words.hpp"
#include "jokerjack/platform/system.hpp"
#include "menu_backdrop.hpp"

namespace jokerjack::scenes {
namespace {

struct MenuTile {
    std::string id;
    std::string emblem;
    RichText name;
    RichText blurb;
    Callback press;
};

void menu_tile(Frame& frame, const MenuTile& tile, std::size_t index) {
    const auto& [id, emblem, name, blurb, press] = tile;
    const Rect place = Rect{20, 506, 1240, 112}.cell(index, storage::classic_table_ids.size() + 1, 12);
    const ui::ControlState state =
        frame.controls.add({.id = id, .box = place, .press = press, .action = nth_choice(index)});
    const Rect box = place.moved({0, state.hovered ? -3.F : 0.F});
    ui::Canvas& canvas = frame.canvas;
    canvas.fill(box, {state.hovered ? Colour::hex(0x38302A) : palette::lacquer_sheen, palette::lacquer}, 12);
    canvas.outline(box, state.hovered ? palette::light_brass : palette::brass, 1, 12);
    canvas.picture("emblems/" + emblem, {box.x + 8, box.y + 8, 96, 96});
    const Rect words = box.after(110).inset(4, 10);
    canvas.text(name, words.row(0, 34), styles::heading.in(palette::light_brass).aligned(Align::Start));
    canvas.text(blurb, words.row(36, 56), styles::note.aligned(Align::Start).at_top());
    key_cap(frame, box, nth_choice(index));
}

}  // namespace

MenuScene::MenuScene(Context& context) : Scene(context) {
    session().resume(session().last_played());
    context.host.choose_music("menu");
}

void MenuScene::compose(Frame& frame) {
    frame.canvas.backdrop("menu", [&] { paint_menu_backdrop(frame); });
    frame.canvas.text(frame.words("menu.motto"), {340, 252, 600, 28},
                      styles::body.bold().in(palette::light_brass).spaced());
    run_buttons(frame);
    const Rect second_row{330, 378, 620, 58};
    setup_tile(frame, second_row.column(0, 386));
    daily_button(frame, second_row.after(400));
    const bool has_challenges = !session().resources().content()->challenges.empty();
    if (has_challenges) challenges_button(frame, {730, 446, 220, 50});
    text_field(frame,
               {"seed", has_challenges ? Rect{330, 453, 386, 36} : Rect{490, 448, 300, 36}, frame.words("menu.seed"),
                context().seed, game::longest_seed, frame.words("menu.seed-placeholder")});
    table_tiles(frame);
    small_buttons(frame);
    profile_button(frame);
}

void MenuScene::run_buttons(Frame& frame) {
    const bool seated = session().saved_seat() != nullptr && session().last_played() == Mode::Classic;
    const auto resume = [this](Mode mode) {
        return [this, mode] {
            session().resume(mode);
            go_to_game(context());
        };
    };
    std::vector<Button> row;
    if (seated) {
        row.push_back({.id = "continue",
                       .label = frame.words("menu.continue"),
                       .press = resume(Mode::Classic),
                       .detail = tail_of(frame.words.name(*session().saved_seat()).plain(), 12)});
    }
    if (const TableRecord* saved = session().saved_table()) {
        const TableRecord& table = *saved;
        row.push_back({.id = !session().run_in_progress() ? "last-run"
                             : row.empty()                ? "continue"
                                                          : "continue-run",
                       .label = frame.words(!session().run_in_progress() ? "menu.last-run"
                                            : row.empty()                ? "menu.continue"
                                                                         : "menu.continue-run"),
                       .press = resume(Mode::Run),
                       .detail = frame.words("run.place",
                                             {{"ante", table.ante}, {"stage", frame.words.of("stage", table.stage)}})});
    }
    if (session().offers_guided_table()) {
        row.push_back({.id = "guided",
                       .label = frame.words("guided.learn"),
                       .press = [this] { go_to_guided_table(context()); },
                       .look = Look::Jade,
                       .action = InputAction::Learn,
                       .detail = frame.words("guided.learn-detail")});
    }
    row.push_back({.id = "new-run",
                   .label = frame.words("menu.new-run"),
                   .press = [this] { go_to_table(context(), session().resources().table("run")); },
                   .action = InputAction::NewRun,
                   .tip = {frame.words("table.run.name"), frame.words("table.run.blurb")}});

    const Rect area = Rect::around({640, 328}, {row.size() == 1 ? 386.F : 620.F, 66});
    const bool can_go_on = session().run_in_progress() || seated;
    Button& forward = can_go_on && context().seed.empty() ? row.front() : row.back();
    forward.is_default = true;
    forward.look = Look::Brass;
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i].box = area.cell(i, row.size(), 14);
        button(frame, row[i]);
    }
}

void MenuScene::setup_tile(Frame& frame, Rect box) {
    const Content& content = *session().resources().content();
    const game::Wording words = session().todays_words();
    const RunSetup setup = next_run_unlocks(context()).setup();
    button(frame, {.id = "setup",
                   .box = box,
                   .press = [this] { context().scenes.open(setup_dialog(context())); },
                   .action = InputAction::Setup,
                   .tip = setup_tip(setup, content, words)});
    draw_setup(frame, setup, {box.x + 12, box.y + 5, 48, 48});
    const Rect label = box.after(66).inset(6, 5);
    caption(frame.canvas, words("setup.title"), label.row(0, 20), Align::Start);
    frame.canvas.text(game::setup_name(setup, content, words), label.last_row(28),
                      styles::lead.bold().aligned(Align::Start));
}

void MenuScene::daily_button(Frame& frame, Rect box) {
    const std::string today = platform::today();
    RichText detail = today;
    if (const auto result = session().todays_result()) {
        detail = frame.words(result->won ? "daily.won" : "daily.result", {{"tables", result->tables_cleared}});
    }
    const auto start = [this, today] {
        const bool under_way = session().run_in_progress() && session().is_daily(*session().saved_record()) &&
                               session().saved_record()->date == today;
        if (!under_way)
            return go_to_run(context(), session().resources().table("run").rules, game::daily_seed(today), {});
        session().resume(Mode::Run);
        go_to_game(context());
    };
    button(frame, {.id = "daily",
                   .box = box,
                   .label = frame.words("daily.title"),
                   .press = start,
                   .look = Look::Midnight,
                   .action = InputAction::DailyRun,
                   .detail = detail,
                   .tip = {frame.words("daily.title"), frame.words("daily.tip")}});
}

void MenuScene::challenges_button(Frame& frame, Rect box) {
    button(frame, {.id = "challenges",
                   .box = box,
                   .label = frame.words("challenges.title"),
                   .press = [this] { context().scenes.open(challenges_dialog(context())); },
                   .look = Look::Oxblood,
                   .action = InputAction::Challenges,
                   .detail = challenges_standing(frame),
                   .tip = {frame.words("challenges.title"), frame.words("challenges.tip")}});
}

void MenuScene::table_tiles(Frame& frame) {
    std::size_t index = 0;
    for (const std::string_view table : storage::classic_table_ids) {
        const std::string id(table);
        menu_tile(frame,
                  {"table-" + id, id, frame.words(text::key("table", id, "name")),
                   frame.words(text::key("table", id, "blurb")),
                   [this, id] { go_to_table(context(), session().resources().table(id)); }},
                  index++);
    }
    menu_tile(frame,
              {"school", "school", frame.words("school.window.name"), frame.words("school.window.blurb"),
               [this] { context().scenes.switch_to(school_scene(context())); }},
              index);
}

void MenuScene::profile_button(Frame& frame) {
    const storage::ProfileEntry* profile = session().profile_in_use();
    if (profile == nullptr) return;
    const Rect box{1040, 40, 200, 40};
    button(frame, {.id = "profiles",
                   .box = box,
                   .label = name_within(frame.canvas, game::profile_name(*profile, frame.words), box.width - 24,
                                        styles::body.bold()),
                   .press = [this] { context().scenes.open(profiles_dialog(context())); },
                   .action = InputAction::Profiles,
                   .tip = {frame.words("profiles.title"), frame.words("profiles.tip")}});
}

void MenuScene::small_buttons(Frame& frame) {
    const Rect row{110, 646, 1060, 44};
    int column = 0;
    const auto add = [&](const std::string& id, InputAction action, Callback press) {
        button(frame, {.id = id,
                       .box = row.cell(column++, 7, 10),
                       .label = frame.words("menu." + id),
                       .press = std::move(press),
                       .action = action});
    };
    Context& shared = context();
    add("guide", InputAction::Guide, [&shared] { shared.scenes.open(guide_dialog(shared, Mode::Run)); });
    add("collection", InputAction::Collection, [&shared] { shared.scenes.open(collection_dialog(shared)); });
    add("statistics", InputAction::Statistics, [&shared] { shared.scenes.open(statistics_dialog(shared)); });
    add("own-tables", InputAction::OwnTables, [&shared] { shared.scenes.open(own_tables_dialog(shared)); });
    add("mods", InputAction::Mods, [&shared] { shared.scenes.open(mods_dialog(shared)); });
    add("settings", InputAction::Settings, [&shared] { shared.scenes.open(settings_dialog(shared)); });
    add("quit", InputAction::Quit, [&shared] { shared.host.quit(); });
}

ScenePointer menu_scene(Context& context) {
    return std::make_unique<MenuScene>(context);
}

}  // namespace jokerjack::scenes
