// The challenges: which are won, and the start and the twist of the one that is chosen.

#include "../parts/challenge_art.hpp"
#include "../parts/mod_mark.hpp"
#include "../parts/wares.hpp"
#include "dialog.hpp"
#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/storage/mod.hpp"

namespace jokerjack::scenes {
namespace {

class ChallengesDialog final : public Dialog {
public:
    explicit ChallengesDialog(Context& context)
        : Dialog(context, "challenges", {1220, 700}),
          content_(*session().resources().content()),
          words_(session().todays_words()) {
        choose(first_to_offer());
        page_ = static_cast<int>(chosen_ / per_page);
    }

private:
    static constexpr std::size_t columns = 7;
    static constexpr std::size_t rows = 3;
    static constexpr std::size_t per_page = columns * rows;

    [[nodiscard]] bool is_won(const ChallengeSpec& challenge) const {
        return session().profile().challenges_won.contains(challenge.id);
    }
    [[nodiscard]] bool is_last_played(const ChallengeSpec& challenge) const {
        const storage::RunRecord* saved = session().saved_record();
        return saved != nullptr && saved->replay.setup.challenge == challenge.id;
    }

    /// The one that was last tried and not won, or else the first that is not won.
    [[nodiscard]] std::size_t first_to_offer() const {
        const auto rank = [this](const ChallengeSpec& one) { return std::pair(is_won(one), !is_last_played(one)); };
        return static_cast<std::size_t>(std::ranges::min_element(content_.challenges, {}, rank) -
                                        content_.challenges.begin());
    }

    void choose(std::size_t index) {
        chosen_ = index;
        start_ = game::start_of(content_.challenges[index], session().resources());
    }

    void compose_content(Frame& frame, Rect area) override {
        const Rect shelf = area.column(0, 730).row(0, area.height - 26);
        well(frame.canvas, shelf);
        const Rect inside = shelf.inset(6, 6);
        const float tall = inside.height / real(rows);
        const std::size_t first = static_cast<std::size_t>(page_) * per_page;
        for (std::size_t i = 0; i < per_page && first + i < content_.challenges.size(); ++i) {
            const std::size_t row = i / columns;
            compose_tile(frame, first + i, inside.row(tall * real(row), tall).cell(i % columns, columns, 2));
        }
        const Rect foot = area.last_row(22);
        const ui::TextStyle small_print = styles::note.in(palette::faint);
        frame.canvas.text(challenges_standing(frame), foot.column(0, 200), small_print.aligned(Align::Start));
        frame.canvas.text(words_("challenges.about"), foot.after(210), small_print.aligned(Align::End));
        compose_chosen(frame, area.after(750).row(0, shelf.height));
    }

    void compose_tile(Frame& frame, std::size_t index, Rect cell) {
        const ChallengeSpec& challenge = content_.challenges[index];
        const bool chosen = index == chosen_;
        const ui::ControlState state = frame.controls.add(
            {.id = "challenge-" + challenge.id,
             .box = cell,
             .press = [this, index] { choose(index); },
             .tip = chosen ? ui::Tip{} : ui::Tip{words_.name(challenge), words_.describe(challenge, content_)}});
        if (chosen) {
            frame.canvas.fill(cell, {palette::jade, palette::jade.towards(palette::black, 0.6F)}, 7);
            frame.canvas.outline(cell, palette::light_brass, 2, 7);
        }
        const Rect box = Rect::around({cell.centre().x, cell.y + (state.hovered && !chosen ? 60.F : 63.F)}, {80, 112});
        draw_challenge(frame, challenge, box);
        draw_mod_mark(frame, storage::mod_adding(session().resources(), storage::ModItem::Challenge, challenge.id),
                      box);
        if (is_won(challenge))
            frame.canvas.picture("emblems/won", Rect::around({box.right() - 8, box.bottom() - 16}, {38, 38}));
        frame.canvas.text(words_.name(challenge), cell.inset(3, 2).last_row(36),
                          styles::note.bold().in(is_won(challenge) ? palette::light_brass : palette::ivory));
    }

    void compose_chosen(Frame& frame, Rect area) const {
        const ChallengeSpec& challenge = content_.challenges[chosen_];
        ui::Canvas& canvas = frame.canvas;
        canvas.text(words_.name(challenge), area.row(0, 38).column(0, area.width - 70),
                    styles::heading.in(palette::light_brass).aligned(Align::Start));
        if (is_won(challenge)) {
            canvas.text(words_("challenges.won").in(Tone::Good), area.row(0, 38).last_column(66),
                        styles::body.bold().aligned(Align::End));
        }
        canvas.text(words_.describe(challenge, content_), area.row(42, 96),
                    styles::lead.aligned(Align::Start).at_top());

        caption(canvas, words_("challenges.start"), area.row(142, 20), Align::Start);
        compose_start(frame, area.row(166, 112));
        caption(canvas, words_("challenges.rules"), area.row(292, 20), Align::Start);
        canvas.text(listed_challenge_rules(challenge, content_, words_), area.last_row(area.height - 316),
                    styles::body.aligned(Align::Start).at_top());
    }

    /// The money and the size of the deck, then the jokers, tricks and perks.
    void compose_start(Frame& frame, Rect box) const {
        well(frame.canvas, box);
        const Rect figures = box.column(4, 76);
        frame.canvas.text(show(start_.money), figures.row(22, 40), styles::heading.in(palette::money));
        frame.canvas.text(words_("challenges.cards", {{"cards", std::ssize(start_.deck)}}), figures.row(64, 22),
                          styles::note);

        std::vector<Ware> held(start_.jokers.begin(), start_.jokers.end());
        held.insert(held.end(), start_.tricks.begin(), start_.tricks.end());
        held.insert(held.end(), start_.perks.begin(), start_.perks.end());
        const Rect tray = box.after(84).inset(6, 8);
        if (held.empty())
            return frame.canvas.text(words_("challenges.empty-rack"), tray, styles::body.in(palette::faint));
        const float width = tray.height * poster_size.x / poster_size.y;
        const float step = std::min(width + 8, (tray.width - width) / std::max(1.F, real(held.size()) - 1));
        for (std::size_t i = 0; i < held.size(); ++i) {
            const Rect place = tray.column(step * real(i), width);
            draw_ware(frame, held[i], place);
            explain(frame, "start-" + std::to_string(i), place,
                    {words_.name_of_ware(held[i]), words_.describe_ware(held[i], content_, start_.round.rules)});
        }
    }

    std::vector<Button> buttons(const Frame& frame) override {
        const auto start = [this] {
            go_to_run(context(), session().resources().table("run").rules, game::make_seed(context().seed),
                      {.challenge = content_.challenges[chosen_].id});
        };
        std::vector<Button> row{
            close_button(frame, "dialog.close", false),
            {.id = "start-challenge", .label = words_("challenges.play"), .press = start, .is_default = true}};
        add_pager(frame, row, page_, static_cast<int>((content_.challenges.size() + per_page - 1) / per_page));
        return row;
    }

    const Content& content_;
    game::Wording words_;
    std::size_t chosen_ = 0;
    RunView start_;
    int page_ = 0;
};

}  // namespace

ScenePointer challenges_dialog(Context& context) {
    return std::make_unique<ChallengesDialog>(context);
}

}  // namespace jokerjack::scenes
