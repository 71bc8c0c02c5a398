// All the content, a page at a time, so that only one page of pictures is ever asked for.

#include <map>
#include <utility>

#include "../parts/item_art.hpp"
#include "dialog.hpp"

namespace jokerjack::scenes {
namespace {

class CollectionDialog final : public Dialog {
public:
    explicit CollectionDialog(Context& context)
        : Dialog(context, "collection", {1220, 700}),
          content_(*session().resources().content()),
          profile_(session().profile()),
          words_(session().todays_words()),
          unlocks_(session().unlocks()) {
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

    /// The fewer the items, the larger they are shown.
    [[nodiscard]] Grid grid() const {
        const std::size_t count = items_[kind_].size();
        if (count <= 6) return {std::max<std::size_t>(count, 1), 1};
        return count <= 12 ? Grid{(count + 1) / 2, 2} : Grid{7, 3};
    }
    [[nodiscard]] int pages() const {
        return static_cast<int>((items_[kind_].size() + grid().size() - 1) / grid().size());
    }
    [[nodiscard]] bool is_a_person() const { return kind_ == ItemKind::Dealer || kind_ == ItemKind::Boss; }
    [[nodiscard]] bool is_met(const game::Item& item) const { return profile_.met[item.kind].contains(item.id); }
    [[nodiscard]] bool has_won(const game::Item& item) const {
        return item.kind == ItemKind::Joker && profile_.winning_jokers.contains(item.id);
    }
    [[nodiscard]] int stake_won(const game::Item& item) const {
        return item.kind == ItemKind::Deck ? profile_.stake_won(item.id) : 0;
    }

    void compose_content(Frame& frame, Rect area) override {
        const float step = (area.height + 6) / real(names_of<ItemKind>.size());
        Rect tab = area.column(0, 212).row(0, step - 6);
        for (const ItemKind kind : all<ItemKind>()) {
            if (items_[kind].empty()) continue;
            compose_tab(frame, kind, tab);
            tab.y += step;
        }
        const Rect right = area.after(228);
        const Rect shelf = right.row(0, right.height - 26);
        well(frame.canvas, shelf);
        const Grid shape = grid();
        const Rect inside = shelf.inset(8, shape.rows == 1 ? 56 : 6);
        const float tall = inside.height / real(shape.rows);
        const std::size_t first = static_cast<std::size_t>(page_) * shape.size();
        for (std::size_t i = 0; i < shape.size() && first + i < items_[kind_].size(); ++i) {
            const std::size_t row = i / shape.columns;
            compose_item(frame, first + i,
                         inside.row(tall * real(row), tall).cell(i % shape.columns, shape.columns, 4));
        }
        compose_counts(frame, right.last_row(22));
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
                               page_ = 0;
                           },
                       .look = kind == kind_ ? Look::Jade : Look::Lacquer,
                       .action = nth_choice(index_of(kind)),
                       .tip = {{}, words_("collection.met", {{"met", met}, {"all", std::ssize(items)}})},
                       .key_inside = true});
    }

    void compose_counts(Frame& frame, Rect row) const {
        RichText counts = words_("unlock.cleared", {{"tables", profile_.tables_cleared}});
        const std::vector<game::Item>& items = items_[kind_];
        const auto locked = std::ranges::count_if(
            items, [this](const game::Item& item) { return unlocks_.tables_until(item.unlock_at) > 0; });
        if (locked > 0) counts += RichText("   ·   ") + words_("collection.locked", {{"count", locked}});
        const auto winners = std::ranges::count_if(
            items, [this](const game::Item& item) { return has_won(item) || stake_won(item) > 0; });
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
        const int tables = unlocks_.tables_until(item.unlock_at);
        return tables > 0 ? locked_tip(words_, item, tables).body : RichText();
    }

    [[nodiscard]] ui::Tip tip_for(std::size_t index) const {
        const game::Item& item = items_[kind_][index];
        ui::Tip tip = item_tip(words_, item);
        if (kind_ == ItemKind::Stake) tip.body = listed_stake_rules(static_cast<int>(index) + 1, content_, words_);
        if (const DealerSpec* dealer = is_a_person() ? content_.find_dealer(item.id) : nullptr) {
            const RichText stays = words_.stays_on(bent_rules({}, {}, dealer));
            tip.body += "\n" + (stays + "\n" + words_.describe_deck(*dealer)).in(Tone::Faint);
        }
        if (const StakeSpec* best = game::stake_of({.stake = stake_won(item)}, content_))
            tip.body += RichText("\n") + words_("setup.best", {{"stake", words_.name(*best)}}).in(Tone::Good);
        if (has_won(item)) tip.body += RichText("\n") + words_("collection.has-won").in(Tone::Good);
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
        const bool hovered = frame.controls
                                 .add({.id = "item-" + item.id,
                                       .box = cell,
                                       .tip = lock.empty() ? tip_for(index) : ui::Tip{item.name, lock}})
                                 .hovered;
        const Rect box = place.moved({0, hovered ? -3.F : 0.F});
        const bool known = is_met(item) || unlocks_.everything();
        if (const int tables = unlocks_.tables_until(item.unlock_at); tables > 0) {
            draw_locked_item(frame, pictured, box, tables);
        } else {
            draw_item(frame, pictured, box,
                      !lock.empty()      ? Shade::Silhouette
                      : known || hovered ? Shade::Full
                                         : Shade::Dim);
        }
        const Rect mark = Rect::around({box.right() - 6, box.bottom() - 14}, {36, 36});
        if (has_won(item)) frame.canvas.picture("emblems/won", mark);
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
        add_pager(frame, row, page_, pages());
        return row;
    }

    const Content& content_;
    const storage::Profile& profile_;
    game::Wording words_;
    game::Unlocks unlocks_;
    EnumMap<ItemKind, std::vector<game::Item>> items_;
    ItemKind kind_ = ItemKind::Joker;
    int page_ = 0;
};

}  // namespace

ScenePointer collection_dialog(Context& context) {
    return std::make_unique<CollectionDialog>(context);
}

}  // namespace jokerjack::scenes
