// All the content, a page at a time, so that only one page of pictures is ever asked for.

#include <map>
#include <utility>

#include "../parts/feat_art.hpp"
#include "../parts/mod_mark.hpp"
#include "dialog.hpp"
#include "practice_dialog.hpp"

namespace jokerjack::scenes {
namespace {

class CollectionDialog final : public Dialog {
public:
    explicit CollectionDialog(Context& context)
        : Dialog(context, "collection", {1220, 700}),
          content_(*session().resources().content()),
          profile_(session().profile()),
          words_(session().todays_words()),
          unlocks_(session().unlocks()),
          feats_(unlocks_.feats(words_)) {
        for (const ItemKind kind : all<ItemKind>()) {
            // Those that open together keep the content's order.
            std::multimap<int, game::Item> by_unlock;
            for (const game::Item& item : game::items_of(kind, content_, words_))
                by_unlock.emplace(item.unlock_at, item);
            for (const auto& [tables, item] : by_unlock) items_[kind].push_back(item);
        }
    }

private:
    struct Grid {
        std::size_t columns = 0;
        std::size_t rows = 0;

        [[nodiscard]] std::size_t size() const { return columns * rows; }
    };

    static constexpr Grid feat_grid{2, 5};

    /// The fewer the items, the larger they are shown.
    [[nodiscard]] Grid grid() const {
        const std::size_t count = items_[kind_].size();
        if (count <= 6) return {std::max<std::size_t>(count, 1), 1};
        return count <= 12 ? Grid{(count + 1) / 2, 2} : Grid{7, 3};
    }
    [[nodiscard]] int pages() const {
        const std::size_t count = shows_feats_ ? feats_.size() : items_[kind_].size();
        const std::size_t per_page = (shows_feats_ ? feat_grid : grid()).size();
        return static_cast<int>((count + per_page - 1) / per_page);
    }
    [[nodiscard]] bool is_a_person() const { return kind_ == ItemKind::Dealer || kind_ == ItemKind::Boss; }
    [[nodiscard]] bool is_met(const game::Item& item) const { return profile_.met[item.kind].contains(item.id); }
    [[nodiscard]] int stake_won(const game::Item& item) const {
        if (item.kind == ItemKind::Joker) return profile_.stake_won_with_joker(item.id);
        return item.kind == ItemKind::Deck ? profile_.stake_won(item.id) : 0;
    }

    void compose_content(Frame& frame, Rect area) override {
        const float step = (area.height + 6) / real(names_of<ItemKind>.size() + 1);
        Rect tab = area.column(0, 212).row(0, step - 6);
        for (const ItemKind kind : all<ItemKind>()) {
            if (items_[kind].empty()) continue;
            compose_tab(frame, kind, tab);
            tab.y += step;
        }
        if (!feats_.empty()) compose_feats_tab(frame, tab);
        const Rect right = area.after(228);
        const Rect shelf = right.row(0, right.height - 26);
        well(frame.canvas, shelf);
        compose_counts(frame, right.last_row(22));
        if (shows_feats_) return compose_feats(frame, shelf.inset(8, 5));
        const Grid shape = grid();
        const Rect inside = shelf.inset(8, shape.rows == 1 ? 56 : 6);
        const float tall = inside.height / real(shape.rows);
        const std::size_t first = static_cast<std::size_t>(page_) * shape.size();
        for (std::size_t i = 0; i < shape.size() && first + i < items_[kind_].size(); ++i) {
            const std::size_t row = i / shape.columns;
            compose_item(frame, first + i,
                         inside.row(tall * real(row), tall).cell(i % shape.columns, shape.columns, 4));
        }
    }

    void compose_feats(Frame& frame, Rect area) const {
        const float tall = area.height / real(feat_grid.rows);
        const std::size_t first = static_cast<std::size_t>(page_) * feat_grid.size();
        for (std::size_t i = 0; i < feat_grid.size() && first + i < feats_.size(); ++i) {
            const std::size_t row = i / feat_grid.columns;
            compose_feat(
                frame, feats_[first + i],
                area.row(tall * real(row), tall).inset(0, 3).cell(i % feat_grid.columns, feat_grid.columns, 8));
        }
    }

    void compose_feats_tab(Frame& frame, Rect box) {
        const auto done = std::ranges::count_if(feats_, &game::FeatCard::done);
        button(frame,
               {.id = "tab-feats",
                .box = box,
                .label = words_("feats.title") +
                         RichText("  " + std::to_string(done) + "/" + std::to_string(feats_.size()), Tone::Faint),
                .press =
                    [this] {
                        shows_feats_ = true;
                        page_ = 0;
                    },
                .look = shows_feats_ ? Look::Jade : Look::Lacquer,
                .tip = {{}, words_("feats.count", {{"done", done}, {"all", std::ssize(feats_)}})}});
    }

    void compose_tab(Frame& frame, ItemKind kind, Rect box) {
        const std::vector<game::Item>& items = items_[kind];
        const auto met = std::ranges::count_if(items, [this](const game::Item& item) { return is_met(item); });
        button(frame, {.id = "tab-" + std::string(name_of(kind)),
                       .box = box,
                       .label = words_.of("collection", kind) +
                                RichText("  " + std::to_string(met) + "/" + std::to_string(items.size()), Tone::Faint),
                       .press =
                           [this, kind] {
                               kind_ = kind;
                               shows_feats_ = false;
                               page_ = 0;
                           },
                       .look = kind == kind_ && !shows_feats_ ? Look::Jade : Look::Lacquer,
                       .action = nth_choice(index_of(kind)),
                       .tip = {{}, words_("collection.met", {{"met", met}, {"all", std::ssize(items)}})},
                       .key_inside = true});
    }

    void compose_counts(Frame& frame, Rect row) const {
        RichText counts = words_("unlock.cleared", {{"tables", profile_.tables_cleared}});
        const auto items = shows_feats_ ? std::span<const game::Item>() : items_[kind_];
        const auto locked =
            std::ranges::count_if(items, [this](const game::Item& item) { return unlocks_.lock_on(item).has_value(); });
        if (locked > 0) counts += RichText("   ·   ") + words_("collection.locked", {{"count", locked}});
        const auto winners =
            std::ranges::count_if(items, [this](const game::Item& item) { return stake_won(item) > 0; });
        if (winners > 0) counts += RichText("   ·   ") + words_("collection.winners", {{"count", winners}});
        frame.canvas.text(counts, row.column(0, 740), styles::note.in(palette::faint).aligned(Align::Start));
        if (pages() > 1) {
            frame.canvas.text(words_("collection.page", {{"page", page_ + 1}, {"pages", pages()}}), row.after(750),
                              styles::note.in(palette::faint).aligned(Align::End));
        }
    }

    /// What opens the item; empty if it is open.
    [[nodiscard]] RichText lock_on(std::size_t index) const {
        const game::Item& item = items_[kind_][index];
        if (kind_ == ItemKind::Stake && std::cmp_greater_equal(index, unlocks_.highest_stake_of_any_deck()))
            return words_("unlock.any-stake", {{"stake", items_[kind_][index - 1].name}});
        const std::optional<game::Lock> lock = unlocks_.lock_on(item);
        return lock ? game::how_to_open(*lock, words_) : RichText();
    }

    [[nodiscard]] ui::Tip tip_for(std::size_t index) const {
        const game::Item& item = items_[kind_][index];
        ui::Tip tip = item_tip(words_, item);
        if (kind_ == ItemKind::Stake) tip.body = listed_stake_rules(static_cast<int>(index) + 1, content_, words_);
        if (const DealerSpec* dealer = is_a_person() ? content_.find_dealer(item.id) : nullptr) {
            const RichText stays = words_.stays_on(bent_rules({}, {}, dealer));
            tip.body += "\n" + (stays + "\n" + words_.describe_deck(*dealer)).in(Tone::Faint);
        }
        if (kind_ == ItemKind::Joker && stake_won(item) > 0)
            tip.body += RichText("\n") + words_("collection.has-won").in(Tone::Good);
        if (const StakeSpec* best = game::stake_of({.stake = stake_won(item)}, content_))
            tip.body += RichText("\n") + words_("setup.best", {{"stake", words_.name(*best)}}).in(Tone::Good);
        if (!is_met(item)) tip.body += RichText("\n") + words_("collection.not-met").in(Tone::Faint);
        return tip;
    }

    void compose_item(Frame& frame, std::size_t index, Rect cell) const {
        const game::Item& item = items_[kind_][index];
        const RichText lock = lock_on(index);
        const bool roomy = grid().rows == 1;
        const Rect picture = cell.row(4, roomy ? 200 : cell.height - 36);
        // A boss is shown by its portrait, as a dealer is, and not by its emblem.
        const game::Item pictured = is_a_person() ? game::Item{ItemKind::Dealer, item.id} : item;
        const Rect place = item_box(pictured.kind, picture.inset(10, 0));
        const storage::Mod* mod = game::mod_of(item, session().resources());
        const ui::Tip tip = with_mod_named(lock.empty() ? tip_for(index) : ui::Tip{item.name, lock}, mod, words_);
        ui::Control control{.id = "item-" + item.id, .box = cell, .tip = tip};
        if (may_practise_with(item, session(), unlocks_)) {
            control.press = [this, &item] { context().scenes.open(practice_dialog(context(), item)); };
            control.tip.body += RichText("\n") + words_("practice.try-item").in(Tone::Faint);
        }
        const bool hovered = frame.controls.add(std::move(control)).hovered;
        const Rect box = place.moved({0, hovered ? -3.F : 0.F});
        const bool known = is_met(item) || unlocks_.everything();
        if (const std::optional<game::Lock> padlock = unlocks_.lock_on(item)) {
            draw_locked_item(frame, pictured, box, *padlock);
        } else {
            draw_item(frame, pictured, box,
                      !lock.empty()      ? Shade::Silhouette
                      : known || hovered ? Shade::Full
                                         : Shade::Dim);
        }
        draw_mod_mark(frame, mod, box);
        const Rect mark = Rect::around({box.right() - 6, box.bottom() - 14}, {36, 36});
        draw_stake_chip(frame, stake_won(item), mark);

        const Rect below = cell.last_row(cell.bottom() - picture.bottom()).inset(2, 0);
        frame.canvas.text(
            item.name, below.row(0, roomy ? 44 : 32),
            (roomy ? styles::lead : styles::note).bold().in(known && lock.empty() ? palette::ivory : palette::faint));
        if (roomy) {
            frame.canvas.text(lock.empty() ? item.description : lock.in(Tone::Faint),
                              below.inset(4, 0).last_row(below.height - 46), styles::body.at_top());
        }
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row = Dialog::buttons(frame);
        row.insert(row.begin(), {.id = "try-it",
                                 .label = words_("practice.try"),
                                 .press = [this] { context().scenes.open(practice_dialog(context(), RunSetup{})); },
                                 .look = Look::Jade,
                                 .tip = {{}, words_("practice.try-tip")}});
        add_pager(frame, row, page_, pages());
        return row;
    }

    const Content& content_;
    const storage::Profile& profile_;
    game::Wording words_;
    game::Unlocks unlocks_;
    EnumMap<ItemKind, std::vector<game::Item>> items_;
    std::vector<game::FeatCard> feats_;
    bool shows_feats_ = false;  ///< Instead of the items of `kind_`.
    ItemKind kind_ = ItemKind::Joker;
    int page_ = 0;
};

}  // namespace

ScenePointer collection_dialog(Context& context) {
    return std::make_unique<CollectionDialog>(context);
}

}  // namespace jokerjack::scenes
