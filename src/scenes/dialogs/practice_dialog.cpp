#include "practice_dialog.hpp"

#include <array>

#include "../parts/item_art.hpp"
#include "dialog.hpp"
#include "jokerjack/game/mod_wording.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/practice.hpp"
#include "jokerjack/storage/mod.hpp"

namespace jokerjack::scenes {
namespace {

struct PracticeKind {
    ItemKind kind;
    storage::ModItem in_mods;
};
constexpr std::array practice_kinds{
    PracticeKind{ItemKind::Joker, storage::ModItem::Joker}, PracticeKind{ItemKind::Trick, storage::ModItem::Trick},
    PracticeKind{ItemKind::Dealer, storage::ModItem::Dealer}, PracticeKind{ItemKind::Boss, storage::ModItem::Boss}};

/// Past the last for an item that cannot be practised with.
std::size_t practice_tab_of(ItemKind kind) {
    return static_cast<std::size_t>(std::ranges::find(practice_kinds, kind, &PracticeKind::kind) -
                                    practice_kinds.begin());
}

class PracticeDialog final : public Dialog {
public:
    explicit PracticeDialog(Context& context)
        : Dialog(context, "practice", {1220, 700}),
          content_(session().resources().content()),
          rules_(session().resources().table("run").rules),
          words_(session().todays_words()),
          setup_(session().unlocks().setup("", 1)),
          room_(game::rack_room(setup_, content_, rules_)) {
        const game::Unlocks unlocks = session().unlocks();
        for (const auto& [kind, in_mods] : practice_kinds) {
            const std::vector<game::Item> items = game::items_of(kind, *content_, words_);
            // Those of mods come first, since they are what a modder is here for.
            for (const bool modded : {true, false}) {
                for (const game::Item& item : items) {
                    if ((game::mod_of(item, session().resources()) != nullptr) == modded &&
                        may_practise_with(item, session(), unlocks))
                        choices_[kind].push_back(item);
                }
            }
        }
    }

    /// Passes over what is not on offer, or has no room. The first that is picked is turned to.
    void pick(ItemKind kind, const std::string& id) {
        const auto item = std::ranges::find(choices_[kind], id, &game::Item::id);
        if (item == choices_[kind].end() || is_picked(*item) || !has_room_for(kind)) return;
        if (!setup_.is_practice()) {
            tab_ = practice_tab_of(kind);
            pages_[kind] = static_cast<int>(static_cast<std::size_t>(item - choices_[kind].begin()) / per_page);
        }
        toggle(*item);
    }

private:
    static constexpr std::size_t columns = 7;
    static constexpr std::size_t rows = 3;
    static constexpr std::size_t per_page = columns * rows;

    [[nodiscard]] ItemKind kind() const { return practice_kinds.at(tab_).kind; }
    [[nodiscard]] bool is_picked(const game::Item& item) const {
        if (item.kind == ItemKind::Joker) return std::ranges::count(setup_.jokers, item.id) > 0;
        return item.kind == ItemKind::Trick ? std::ranges::count(setup_.tricks, item.id) > 0
                                            : setup_.opponent == item.id;
    }
    /// One opponent takes another's seat.
    [[nodiscard]] bool has_room_for(ItemKind of_kind) const {
        if (of_kind == ItemKind::Joker) return room_.jokers < room_.joker_slots;
        return of_kind != ItemKind::Trick || room_.tricks < room_.trick_slots;
    }

    void toggle(const game::Item& item) {
        if (item.kind == ItemKind::Joker || item.kind == ItemKind::Trick) {
            std::vector<std::string>& rack = item.kind == ItemKind::Joker ? setup_.jokers : setup_.tricks;
            if (std::erase(rack, item.id) == 0) rack.push_back(item.id);
        } else {
            setup_.opponent = is_picked(item) ? "" : item.id;
        }
        room_ = game::rack_room(setup_, content_, rules_);
    }

    void compose_content(Frame& frame, Rect area) override {
        compose_picks(frame, area.column(0, 270));
        const Rect right = area.after(286);
        std::vector<RichText> labels;
        labels.reserve(practice_kinds.size());
        for (const PracticeKind& each : practice_kinds) labels.push_back(words_.of("collection", each.kind));
        tabs(frame, right.row(0, 38), labels, tab_);

        const Rect shelf = right.last_row(right.height - 48);
        well(frame.canvas, shelf);
        const std::vector<game::Item>& items = choices_[kind()];
        if (items.empty()) frame.canvas.text(words_("practice.none-met"), shelf, styles::lead.in(palette::faint));
        const Rect inside = shelf.inset(8, 6);
        const float tall = inside.height / real(rows);
        const std::size_t first = static_cast<std::size_t>(pages_[kind()]) * per_page;
        for (std::size_t i = 0; i < per_page && first + i < items.size(); ++i) {
            const std::size_t row = i / columns;
            compose_choice(frame, items[first + i], inside.row(tall * real(row), tall).cell(i % columns, columns, 4));
        }
    }

    /// A boss is shown by its portrait, as a dealer is.
    static Rect draw_choice(Frame& frame, const game::Item& item, Rect area, Shade shade) {
        const game::Item pictured = item.kind == ItemKind::Boss ? game::Item{ItemKind::Dealer, item.id} : item;
        const Rect box = item_box(pictured.kind, area);
        draw_item(frame, pictured, box, shade);
        return box;
    }

    void compose_choice(Frame& frame, const game::Item& item, Rect cell) {
        const bool picked = is_picked(item);
        const bool usable = picked || has_room_for(item.kind);
        ui::Tip tip = item_tip(words_, item);
        if (picked || !usable)
            tip.body += "\n" + words_(picked ? "practice.put-back" : "practice.no-room").in(Tone::Faint);
        const bool hovered = frame.controls
                                 .add({.id = "pick-" + item.id,
                                       .box = cell,
                                       .press = [this, &item] { toggle(item); },
                                       .enabled = usable,
                                       .tip = tip})
                                 .hovered;
        const Rect picture = cell.row(4, cell.height - 38).inset(8, 0).moved({0, hovered && usable ? -3.F : 0.F});
        const Rect box = draw_choice(frame, item, picture, usable ? Shade::Full : Shade::Dim);
        if (picked) foot_tag(frame.canvas, box, words_("practice.picked"));
        frame.canvas.text(item.name, cell.last_row(32).inset(2, 0),
                          styles::note.bold().in(usable ? palette::ivory : palette::faint));
    }

    void compose_picks(Frame& frame, Rect area) {
        const auto heading = [&](const RichText& title, Rect part) {
            caption(frame.canvas, title, part.row(0, 22), Align::Start);
            const Rect room = part.last_row(part.height - 26);
            well(frame.canvas, room);
            return room.inset(6, 6);
        };
        compose_rack(frame, ItemKind::Joker, setup_.jokers,
                     heading(words_("practice.jokers", {{"count", room_.jokers}, {"slots", room_.joker_slots}}),
                             area.row(0, 218)));
        compose_rack(frame, ItemKind::Trick, setup_.tricks,
                     heading(words_("practice.tricks", {{"count", room_.tricks}, {"slots", room_.trick_slots}}),
                             area.row(228, 126)));
        const Rect seat = heading(words_("practice.opponent"), area.last_row(154));
        RichText name = words_("practice.anyone").in(Tone::Faint);
        for (const ItemKind person : {ItemKind::Dealer, ItemKind::Boss}) {
            const auto item = std::ranges::find(choices_[person], setup_.opponent, &game::Item::id);
            if (item == choices_[person].end()) continue;
            compose_pick(frame, *item, seat.column(0, 100));
            name = item->name;
        }
        frame.canvas.text(name, setup_.opponent.empty() ? seat : seat.after(108), styles::body.bold());
    }

    void compose_rack(Frame& frame, ItemKind of_kind, const std::vector<std::string>& ids, Rect area) {
        const std::size_t lines = of_kind == ItemKind::Joker ? 2 : 1;
        const std::size_t across = std::max<std::size_t>(3, (ids.size() + lines - 1) / lines);
        const float tall = area.height / real(lines);
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const std::size_t line = i / across;
            compose_pick(frame, *std::ranges::find(choices_[of_kind], ids[i], &game::Item::id),
                         area.row(tall * real(line), tall).inset(0, 2).cell(i % across, across, 4));
        }
    }

    void compose_pick(Frame& frame, const game::Item& item, Rect cell) {
        ui::Tip tip = item_tip(words_, item);
        tip.body += "\n" + words_("practice.put-back").in(Tone::Faint);
        frame.controls.add({.id = "picked-" + item.id,
                            .box = cell,
                            .press = [this, &item] { toggle(item); },
                            .tip = tip,
                            .pointer_only = true});
        draw_choice(frame, item, cell, Shade::Full);
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector<Button> row{
            close_button(frame, "dialog.close", false),
            {.id = "start-practice",
             .label = words_("practice.start"),
             .press = [this] { go_to_run(context(), rules_, game::make_seed(context().seed), setup_); },
             .is_default = true,
             .why_not = setup_.is_practice() ? RichText() : words_("practice.pick-first"),
             .tip = {{}, words_("practice.not-saved")}}};
        add_pager(frame, row, pages_[kind()], static_cast<int>((choices_[kind()].size() + per_page - 1) / per_page));
        return row;
    }

    std::shared_ptr<const Content> content_;
    TableRules rules_;
    game::Wording words_;
    RunSetup setup_;
    game::RackRoom room_;
    EnumMap<ItemKind, std::vector<game::Item>> choices_;
    EnumMap<ItemKind, int> pages_;
    std::size_t tab_ = 0;
};

}  // namespace

ScenePointer practice_dialog(Context& context, const RunSetup& picked) {
    auto dialog = std::make_unique<PracticeDialog>(context);
    for (const std::string& id : picked.jokers) dialog->pick(ItemKind::Joker, id);
    for (const std::string& id : picked.tricks) dialog->pick(ItemKind::Trick, id);
    for (const ItemKind person : {ItemKind::Dealer, ItemKind::Boss}) dialog->pick(person, picked.opponent);
    return dialog;
}

ScenePointer practice_dialog(Context& context, const game::Item& picked) {
    auto dialog = std::make_unique<PracticeDialog>(context);
    dialog->pick(picked.kind, picked.id);
    return dialog;
}

ScenePointer practice_dialog(Context& context, const storage::Mod& mod) {
    auto dialog = std::make_unique<PracticeDialog>(context);
    for (const auto& [kind, in_mods] : practice_kinds) {
        for (const std::string& id : mod.ids[in_mods]) dialog->pick(kind, id);
    }
    return dialog;
}

bool may_practise_with(const game::Item& item, const game::PublicSession& session, const game::Unlocks& unlocks) {
    return practice_tab_of(item.kind) < practice_kinds.size() &&
           (unlocks.everything() || session.profile().met[item.kind].contains(item.id) ||
            game::mod_of(item, session.resources()) != nullptr);
}

bool has_items_to_practise_with(const storage::Mod& mod) {
    return std::ranges::any_of(practice_kinds,
                               [&](const PracticeKind& each) { return !mod.ids[each.in_mods].empty(); });
}

}  // namespace jokerjack::scenes
