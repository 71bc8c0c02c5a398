#include <array>

#include "../parts/art.hpp"
#include "../parts/hints.hpp"
#include "../parts/layout.hpp"
#include "../parts/run_hud.hpp"
#include "pack_choice.hpp"

namespace jokerjack::scenes {
namespace {

using layout::parlour;

/// The jokers and the lesson stand in the alcoves, and the rest lie on the counter.
enum Shelf : std::uint8_t { LessonShelf = 3, TrickShelf, PackShelf, PerkShelf, Shelves };

struct ShelfLayout {
    Rect picture;
    Rect name;
    Rect description;
    Rect button;
    Align align;
};

/// This follows the picture of the parlour.
constexpr ShelfLayout shelf_layout(std::size_t shelf) {
    if (shelf < TrickShelf) {
        const Rect ticket{parlour.x + 20 + 182 * real(shelf), parlour.y + 261, 176, 111};
        return {Rect::around({ticket.centre().x, parlour.y + 174}, {110, 154}), ticket.row(0, 22),
                ticket.row(22, 52).inset(3, 0), ticket.last_row(32).inset(10, 0), Align::Centre};
    }
    const Rect tray{parlour.x + 22 + 246 * real(shelf - TrickShelf), parlour.y + 392, 228, 114};
    const Rect ticket = tray.after(78);
    return {Rect::around(tray.column(0, 70).centre(), {70, 98}), ticket.row(0, 20), ticket.row(21, 58),
            ticket.last_row(30).column(0, 146), Align::Start};
}

constexpr Rect shop_till = parlour.column(768, 184).row(394, 112);
constexpr Rect shop_hint = parlour.column(16, 730).row(0, 80);

struct Offer {
    Ware ware;
    Dollars list_price;
    Command command;
    std::string id;
    std::string_view verb;
    char key = 0;
};

std::optional<Offer> offer_on(std::size_t shelf, const RunView& view) {
    const Shop& shop = view.shop;
    const auto selling = [](const auto* spec, const Command& command, const std::string& id, std::string_view verb,
                            char key) {
        return spec == nullptr ? std::nullopt : std::optional(Offer{spec, spec->price, command, id, verb, key});
    };
    switch (shelf) {
        case LessonShelf:
            if (!shop.lesson) return std::nullopt;
            return Offer{*shop.lesson, view.content->economy.lesson_price, Learn{}, "learn", "shop.learn", 'L'};
        case TrickShelf: return selling(shop.trick, BuyTrick{}, "buy-trick", "shop.buy", 'T');
        case PackShelf: return selling(shop.pack, OpenPack{}, "open-pack", "shop.open", 'O');
        case PerkShelf: return selling(shop.perk, BuyPerk{}, "buy-perk", "shop.buy", 'P');
        default:
            return selling(shop.offers[shelf], Buy{shelf}, "buy-" + std::to_string(shelf), "shop.buy",
                           static_cast<char>('1' + shelf));
    }
}

/// The usual price, struck out at the end of the button that has the one being asked.
void draw_list_price(ui::Canvas& canvas, Rect button, Dollars list_price) {
    const Rect box = button.last_column(32).column(0, 27);
    canvas.text(show(list_price), box, {.size = 13, .colour = palette::faint});
    canvas.line(box.centre() + Vec{-11, 4}, box.centre() + Vec{11, -4}, palette::warning, 1.5F);
}

/// The counter holds three unlike things, so each says what it is.
void draw_kind(Frame& frame, std::size_t shelf) {
    constexpr auto kinds = ids("shop.trick", "shop.pack", "shop.perk");
    const Rect tag = shelf_layout(shelf).picture.inset(4, 0).last_row(18).moved({0, 6});
    plaque(frame.canvas, tag, palette::brass);
    caption(frame.canvas, frame.words(kinds[shelf - TrickShelf]), tag.inset(2, 0));
}

constexpr Rect level_row(Ranking ranking) {
    return RunSidebar::free_area.inset(4, 0).row(19.6F * real(index_of(ranking)), 19.6F);
}

class ShopScene final : public PlayScene {
public:
    explicit ShopScene(Context& context)
        : PlayScene(context), view_(session().run().view()), hud_(*this, view_), pack_(*this, view_) {
        context.host.choose_music("shop");
    }

    [[nodiscard]] std::string_view name() const override { return "shop"; }
    [[nodiscard]] Jokers jokers() const override { return hud_.jokers.jokers(); }
    [[nodiscard]] bool agrees_with_domain() const override {
        const RunView now = session().run().view();
        return now.phase == RunPhase::Shop && view_.shop == now.shop && view_.lessons == now.lessons &&
               hud_.agrees_with(now);
    }

    void compose(Frame& frame) override {
        const std::string language(name_of(session().language()));
        frame.canvas.backdrop(text::key("shop", hud_.backdrop_name(), language), [&] { paint_backdrop(frame); });
        if (pack_.is_open()) {
            pack_.compose(frame);
        } else {
            compose_shelves(frame);
        }
        hud_.compose(frame);
        compose_levels(frame);
        compose_toolbar(frame);
        effects().draw(frame);
    }

private:
    /// One hint a visit.
    [[nodiscard]] std::optional<Hint> hint_due() const {
        const std::array hints{Hint::Shop, Hint::Pack, Hint::Perk};
        const bool perk_on_offer = view_.shop.perk != nullptr;
        return hinted_ ? std::nullopt : due_hint(session(), std::span(hints).first(perk_on_offer ? 3 : 2));
    }

    /// Where a ware has just come from: the pack if it is a prize, and otherwise its shelf.
    [[nodiscard]] Rect source(std::size_t shelf) const { return prize_place_.value_or(shelf_layout(shelf).picture); }

    float perform(const Event& event) override {
        Shop& shop = view_.shop;
        const float beat = std::visit(Overloaded{
                                          [&](const JokerBought& bought) {
                                              if (bought.offer) shop.offers[*bought.offer] = nullptr;
                                              hud_.jokers.expect_purchase_from(source(bought.offer.value_or(0)));
                                              return 0.F;
                                          },
                                          [&](const TrickGained&) {
                                              if (!prize_place_) shop.trick = nullptr;
                                              hud_.tricks.expect_purchase_from(source(TrickShelf));
                                              return 0.F;
                                          },
                                          [&](const LessonLearned& learned) { return learn(learned); },
                                          [&](const PerkBought& bought) { return keep_perk(*bought.perk); },
                                          [&](const CardAdded& added) { return add_card(added.card); },
                                          [&](const PackOpened& opened) {
                                              shop.pack = nullptr;
                                              shop.prizes = opened.prizes;
                                              return pack_.open(*opened.pack, source(PackShelf));
                                          },
                                          [&](const PackClosed& closed) {
                                              if (closed.picked) prize_place_ = pack_.place_of(*closed.picked);
                                              shop.prizes.clear();
                                              return 0.F;
                                          },
                                          [&](const ShopStocked& stocked) {
                                              shop = stocked.shop;
                                              unveiled_ = 0;
                                              context().play("reroll");
                                              return 0.3F;
                                          },
                                          [](const auto&) { return 0.F; },
                                      },
                                      event);
        return beat + hud_.perform(event);
    }

    float learn(const LessonLearned& learned) {
        if (!prize_place_) view_.shop.lesson.reset();
        view_.lessons[learned.ranking] = learned.level - 1;
        const Rect book = source(LessonShelf);
        effects().fly(learned.ranking, {book, book, Rect::around(level_row(learned.ranking).centre(), {20, 28})});
        effects().pop(session().words()("run.level", {{"level", learned.level}}), book.centre(), palette::jade, 26);
        effects().sparks(book.centre(), 22, palette::light_brass, 420);
        context().play("lesson");
        return 0.25F;
    }

    float keep_perk(const PerkSpec& perk) {
        view_.shop.perk = nullptr;
        const Rect shown = Rect::around(parlour.centre(), poster_size);
        effects().fly(&perk, {source(PerkShelf), shown, Rect::around(RunSidebar::perks_area.centre(), {30, 42})});
        effects().sparks(shown.centre(), 30, palette::money, 560);
        context().play("cleared");
        return 0.6F;
    }

    float add_card(Card card) {
        const Rect shown = prize_place_.value_or(Rect::around(parlour.centre(), card_size));
        effects().fly(card, {shown, shown, RunSidebar::deck_icon});
        context().play("deal");
        return 0.4F;
    }

    void before_issuing(const Command& command) override {
        hud_.before_issuing(command);
        if (const auto hint = hint_due(); hint && std::holds_alternative<NextTable>(command)) {
            mark_seen(session(), *hint);
            hinted_ = true;
        }
    }

    void caught_up() override {
        if (session().run().status().phase != RunPhase::Shop) return leave();
        const RunView now = session().run().view();
        view_.round = now.round;
        hud_.catch_up(now);
        prize_place_.reset();
    }

    bool animate(ui::Tick tick) override {
        bool moving = unveiled_ < 1;
        ui::approach(unveiled_, 1, 2.2F, tick);
        for (std::size_t i = 0; i < swells_.size(); ++i) {
            const float target = hovered_ == i ? 0.07F : 0;
            moving |= swells_[i].value != target;
            swells_[i].chase(target, tick, 0.001F);
        }
        moving |= pack_.update(tick);
        return hud_.update(tick) || moving;
    }

    void paint_backdrop(Frame& frame) const {
        ui::Canvas& canvas = frame.canvas;
        const Rect window = canvas.viewport().whole_window();
        canvas.tile("shop/wallpaper", window, {80, 80});
        canvas.glow({780, 200}, {760, 420}, palette::light_brass.faded(0.12F), palette::light_brass.faded(0));
        canvas.picture("shop/parlour", parlour);
        canvas.text(frame.words("shop.sign"), Rect::around({parlour.x + 381, parlour.y + 35}, {280, 38}),
                    {.size = 26, .face = Face::Display, .colour = palette::light_brass, .capitals = true});
        for (std::size_t shelf = 1; shelf < TrickShelf; ++shelf) {
            const Rect name = shelf_layout(shelf).name;
            canvas.fill({name.x - 3.5F, name.y + 4, 1, 104}, palette::dull_brass);
        }
        hud_.paint(frame);
    }

    void compose_shelves(Frame& frame) {
        button(frame, sending(NextTable{}, {.id = "next-table",
                                            .box = shop_till.last_row(58),
                                            .label = frame.words("shop.next"),
                                            .look = Look::Brass,
                                            .is_default = true,
                                            .detail = frame.words.of("stage", view_.table.stage)}));
        hovered_.reset();
        for (std::size_t shelf = 0; shelf < Shelves; ++shelf) compose_shelf(frame, shelf);
        const RichText price(show(reroll_cost(view_.shop, view_.round.rules)), Tone::Money);
        button(frame, sending(Reroll{}, {.id = "reroll",
                                         .box = shop_till.row(0, 42),
                                         .label = frame.words("shop.reroll") + " " + price,
                                         .look = Look::Jade,
                                         .key = letter_key('R'),
                                         .pad = Pad::X,
                                         .tip = {{}, frame.words("shop.reroll-tip")}}));
        if (const auto hint = hint_due()) compose_hint(frame, *hint, shop_hint);
    }

    static void compose_empty_shelf(Frame& frame, std::size_t shelf) {
        const ShelfLayout place = shelf_layout(shelf);
        const Rect tray = place.name.row(0, place.button.bottom() - place.name.y);
        frame.canvas.text(frame.words(shelf == PerkShelf ? "shop.no-perk" : "shop.sold"),
                          shelf < TrickShelf ? place.picture : tray,
                          {.size = shelf == PerkShelf ? 20.F : 26.F,
                           .face = Face::Display,
                           .colour = palette::light_brass.faded(0.7F)});
    }

    void compose_shelf(Frame& frame, std::size_t shelf) {
        const std::optional<Offer> offer = offer_on(shelf, view_);
        if (!offer) return compose_empty_shelf(frame, shelf);
        const ShelfLayout place = shelf_layout(shelf);
        const Dollars price = asking_price(offer->list_price, view_.round.rules);
        ui::Tip tip = ware_tip(frame, offer->ware, view_);
        if (price != offer->list_price)
            tip.body +=
                "\n" + frame.words("shop.list-price", {{"price", show(price)}, {"usual", show(offer->list_price)}});
        const ui::ControlState state = frame.controls.add({.id = "ware-" + std::to_string(shelf),
                                                           .box = place.picture,
                                                           .tip = tip,
                                                           .pointer_only = true,
                                                           .tip_beside = shelf < TrickShelf});
        if (state.hovered) hovered_ = shelf;

        // What a reroll replaces turns to face the room, one after another.
        const float turned = shelf > TrickShelf ? 1 : ui::ease_out(unveiled_ * 2 - 0.25F * real(shelf));
        const float zoom = 1 + swells_[shelf].value;
        const ui::Pose pose{.stretch = {zoom * turned, zoom}};
        if (shelf < PackShelf) draw_shadow(frame.canvas, place.picture.moved({2, 5}), pose);
        draw_ware(frame, offer->ware, place.picture, pose);
        if (shelf >= TrickShelf) draw_kind(frame, shelf);

        const ui::Tip label = ware_label(frame, offer->ware, view_);
        frame.canvas.text(label.title, place.name,
                          {.size = 17, .face = Face::Bold, .colour = palette::light_brass, .align = place.align});
        frame.canvas.text(label.body, place.description, {.size = 14, .align = place.align, .vertical = Align::Start});
        const Verdict refusal = busy() ? Verdict{} : session().check(offer->command);
        const bool no_room =
            refusal && (refusal->reason == Reason::NoFreeSlot || refusal->reason == Reason::NoFreeTrickSlot);
        button(frame, sending(offer->command,
                              {.id = offer->id,
                               .box = place.button,
                               .label = frame.words(no_room ? "shop.no-room" : offer->verb, {{"price", show(price)}}),
                               .look = Look::Midnight,
                               .key = letter_key(offer->key)}));
        if (price != offer->list_price && !no_room) draw_list_price(frame.canvas, place.button, offer->list_price);
    }

    [[nodiscard]] bool lesson_on_show(Ranking ranking) const {
        const Prizes& prizes = view_.shop.prizes;
        return pack_.is_open() ? std::ranges::find(prizes, Prize(ranking)) != prizes.end()
                               : view_.shop.lesson == ranking;
    }

    void compose_levels(Frame& frame) const {
        for (const Ranking ranking : all<Ranking>()) {
            const Rect row = level_row(ranking);
            const int lessons = view_.lessons[ranking];
            const BaseScore base = view_.content->rankings[ranking].at_level(lessons + 1);
            frame.controls.add(
                {.id = "level-" + std::string(name_of(ranking)),
                 .box = row,
                 .tip = {frame.words.name(ranking) + " · " + frame.words("run.level", {{"level", lessons + 1}}),
                         ranking_needs(frame.words, ranking, view_.round.rules)},
                 .pointer_only = true,
                 .tip_beside = true});
            if (lesson_on_show(ranking)) frame.canvas.fill(row.inset(-4, 0), palette::brass.faded(0.18F));
            figure_row(
                frame.canvas, row,
                frame.words.name(ranking).in(lessons > 0 ? Tone::Plain : Tone::Faint) +
                    RichText(lessons > 0 ? " " + std::to_string(lessons + 1) : "", Tone::Good),
                RichText(show(base.chips), Tone::Chips) + " × " + RichText(game::show_mult(base.mult), Tone::Mult), 14);
        }
    }

    RunView view_;
    RunHud hud_;
    PackChoice pack_;
    std::optional<Rect> prize_place_;
    float unveiled_ = 0;
    std::array<ui::Spring, Shelves> swells_;
    std::optional<std::size_t> hovered_;
    bool hinted_ = false;
};

}  // namespace

ScenePointer shop_scene(Context& context) {
    return std::make_unique<ShopScene>(context);
}

}  // namespace jokerjack::scenes
