// Choosing the deck and the stake of the runs to come.

#include "../parts/item_art.hpp"
#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

class SetupDialog final : public Dialog {
public:
    explicit SetupDialog(Context& context)
        : Dialog(context, "setup", {1180, 690}),
          content_(*session().resources().content()),
          words_(session().todays_words()),
          unlocks_(next_run_unlocks(context)),
          decks_(game::items_of(ItemKind::Deck, content_, words_)),
          stakes_(game::items_of(ItemKind::Stake, content_, words_)),
          page_(static_cast<int>(chosen_deck() / decks_per_page)) {}

private:
    static constexpr std::size_t columns = 6;
    static constexpr std::size_t decks_per_page = 2 * columns;

    [[nodiscard]] std::size_t chosen_deck() const {
        return static_cast<std::size_t>(std::ranges::find(decks_, unlocks_.setup().deck, &game::Item::id) -
                                        decks_.begin());
    }
    [[nodiscard]] int stake_won(const std::string& deck) const {
        return std::min(session().profile().stake_won(deck), static_cast<int>(stakes_.size()));
    }
    [[nodiscard]] RichText record_of(const game::Item& deck) const {
        const int won = stake_won(deck.id);
        if (won == 0) return words_("setup.never-won").in(Tone::Faint);
        return words_("setup.best", {{"stake", stakes_[static_cast<std::size_t>(won - 1)].name}}).in(Tone::Good);
    }

    void compose_content(Frame& frame, Rect area) override {
        const Rect left = area.column(0, 630);
        caption(frame.canvas, words_("setup.deck"), left.row(0, 20), Align::Start);
        const std::size_t first = static_cast<std::size_t>(page_) * decks_per_page;
        for (std::size_t i = 0; i < decks_per_page && first + i < decks_.size(); ++i)
            compose_deck(frame, decks_[first + i], left.row(i < columns ? 26 : 208, 176).cell(i % columns, columns, 6));
        if (chosen_deck() < decks_.size()) describe_deck(frame, decks_[chosen_deck()], left.last_row(112));

        const Rect right = area.after(648);
        caption(frame.canvas, words_("setup.stake"), right.row(0, 20), Align::Start);
        const float step = std::min(81.F, (right.height - 22) / std::max(1.F, real(stakes_.size())));
        for (std::size_t i = 0; i < stakes_.size(); ++i)
            compose_stake(frame, i, right.row(26 + step * real(i), step - 4));
    }

    void compose_deck(Frame& frame, const game::Item& deck, Rect cell) {
        const std::optional<game::Lock> lock = unlocks_.lock_on(deck);
        const bool chosen = deck.id == unlocks_.setup().deck;
        const RichText standing = lock ? game::how_to_open(*lock, words_).in(Tone::Faint) : record_of(deck);
        const ui::ControlState state =
            frame.controls.add({.id = "deck-" + deck.id,
                                .box = cell,
                                .press = [this, &deck] { session().choose(deck.id, session().profile().stake); },
                                .enabled = !lock,
                                .tip = {deck.name, deck.description + "\n" + standing}});
        if (chosen) draw_choice(frame.canvas, cell);
        const Rect box = item_box(deck.kind, cell.row(state.hovered && !lock && !chosen ? 5 : 9, 126));
        if (lock) {
            draw_locked_item(frame, deck, box, *lock);
        } else {
            draw_item(frame, deck, box);
        }
        draw_stake_chip(frame, stake_won(deck.id), Rect::around({box.right() - 6, box.bottom() - 14}, {38, 38}));
        frame.canvas.text(deck.name, cell.inset(3, 2).last_row(36),
                          styles::note.bold().in(lock ? palette::faint : palette::ivory));
    }

    static void draw_choice(ui::Canvas& canvas, Rect box) {
        canvas.fill(box, {palette::jade, palette::jade.towards(palette::black, 0.6F)}, 7);
        canvas.outline(box, palette::light_brass, 2, 7);
    }

    void describe_deck(Frame& frame, const game::Item& deck, Rect box) const {
        well(frame.canvas, box);
        const Rect inside = box.inset(16, 8);
        frame.canvas.text(deck.name, inside.row(0, 38).column(0, 300),
                          styles::heading.in(palette::light_brass).aligned(Align::Start));
        frame.canvas.text(record_of(deck), inside.row(0, 38).after(308), styles::body.aligned(Align::End));
        frame.canvas.text(deck.description, inside.last_row(54), styles::lead.aligned(Align::Start).at_top());
    }

    /// The stakes are a ladder: every rung down to the chosen one is lit, since its rule is in force.
    void compose_stake(Frame& frame, std::size_t index, Rect row) {
        const game::Item& item = stakes_[index];
        const int stake = static_cast<int>(index) + 1;
        const RunSetup setup = unlocks_.setup();
        const bool open = stake <= unlocks_.highest_stake(setup.deck);
        const RichText how = open ? RichText() : words_("unlock.stake", {{"stake", stakes_[index - 1].name}});
        const RichText rules = listed_stake_rules(stake, content_, words_);
        const ui::ControlState state =
            frame.controls.add({.id = "stake-" + std::to_string(stake),
                                .box = row,
                                .press = [this, deck = setup.deck, stake] { session().choose(deck, stake); },
                                .enabled = open,
                                .action = nth_choice(index),
                                .tip = {item.name, open ? rules : rules + "\n" + how.in(Tone::Faint)}});
        ui::Canvas& canvas = frame.canvas;
        well(canvas, row);
        if (stake < setup.stake) canvas.fill(row, palette::jade.faded(0.28F), 5);
        if (stake == setup.stake) draw_choice(canvas, row);
        if (state.hovered && open) canvas.outline(row, palette::light_brass, 1, 5);
        draw_item(frame, item, item_box(item.kind, row.column(6, row.height - 10).inset(0, 5)),
                  open ? Shade::Full : Shade::Silhouette);

        const bool roomy = row.height > 70;
        const Rect text = row.after(row.height - 4).inset(8, roomy ? 4 : 1);
        const Rect heading = text.row(0, text.height * (roomy ? 0.42F : 0.38F));
        canvas.text(item.name, heading.column(0, 200),
                    (roomy ? styles::subhead : styles::body)
                        .display()
                        .in(open ? palette::light_brass : palette::faint)
                        .aligned(Align::Start));
        if (stake <= setup.stake)
            caption(canvas, words_(stake == setup.stake ? "setup.chosen" : "setup.in-force"), heading.after(204),
                    Align::End);
        canvas.text(
            open ? item.description : how, text.last_row(text.height - heading.height),
            (roomy ? styles::body : styles::note).in(open ? palette::ivory : palette::faint).aligned(Align::Start));
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row{close_button(frame, "dialog.close", false),
                                {.id = "start-run",
                                 .label = words_("menu.new-run"),
                                 .press = [this] { go_to_table(context(), session().resources().table("run")); },
                                 .is_default = true}};
        add_pager(frame, row, page_, static_cast<int>((decks_.size() + decks_per_page - 1) / decks_per_page));
        return row;
    }

    const Content& content_;
    game::Wording words_;
    game::Unlocks unlocks_;
    std::vector<game::Item> decks_;
    std::vector<game::Item> stakes_;
    int page_;
};

}  // namespace

ScenePointer setup_dialog(Context& context) {
    return std::make_unique<SetupDialog>(context);
}

}  // namespace jokerjack::scenes
