#include "shop_scene.hpp"

#include "../parts/art.hpp"
#include "../parts/favour_art.hpp"
#include "../speech/commentary.hpp"
#include "level_list.hpp"

namespace jokerjack::scenes {
namespace {

/// The shop as the player walks in, before anything that collecting the pay has brought.
RunView on_arrival(RunView view, const Holdings& before) {
    // The doors already count the favour among those won.
    std::vector<const FavourSpec*> favours = std::move(view.favours);
    static_cast<Holdings&>(view) = before;
    view.favours = std::move(favours);
    view.shop.prizes = {};
    return view;
}

}  // namespace

ShopScene::ShopScene(Context& context, const Holdings* before)
    : PlayScene(context),
      view_(before != nullptr ? on_arrival(session().run_view(), *before) : session().run_view()),
      hud_(*this, view_),
      pack_(*this, view_, coach_),
      arriving_(before != nullptr) {
    context.host.choose_music("shop");
    if (!arriving_) favour_.hang(favour_just_won(view_));
}

bool ShopScene::agrees_with_domain() const {
    const RunView now = session().run_view();
    return now.phase == RunPhase::Shop && view_.shop == now.shop && view_.lessons == now.lessons &&
           view_.doors == now.doors && view_.boss == now.boss && hud_.agrees_with(now);
}

void ShopScene::compose(Frame& frame) {
    const std::string language(name_of(session().language()));
    tell_shop(frame);
    frame.canvas.backdrop(text::key("shop", hud_.backdrop_name(), language), [&] { paint_backdrop(frame); });
    if (hud_.racks.chosen_joker || hud_.racks.chosen_trick) swapping_.reset();
    doors_.compose(frame, !swapping_ && !pack_.is_open());
    if (pack_.is_open()) {
        pack_.compose(frame);
    } else {
        shopkeeper_.draw(frame, parlour);
        compose_shelves(frame);
        tray_.compose(frame, aimed_trick());
    }
    if (!swapping_) coach_.compose(frame);
    TrickRack::Aim aim{.card = tray_.chosen()};
    if (aimed_trick() && pack_.is_open()) {
        aim.why_no_card = frame.words.describe(Refusal{Reason::PackIsOpen});
    } else if (aimed_trick() && !aim.card) {
        aim.why_no_card = frame.words("shop.choose-card-first");
    }
    favour_.draw_presentation(frame);
    // The strip of levels lies where the racks put their buttons.
    const bool racks_in_use = swapping_ || hud_.racks.chosen_joker || hud_.racks.chosen_trick;
    if (!racks_in_use || !offers_two_doors(view_)) {
        const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
        compose_levels(frame, view_);
    }
    hud_.compose(frame, aim);
    compose_toolbar(frame);
    // After the toolbar, so that Esc cancels the swap instead of opening the menu.
    if (swapping_) compose_swap(frame, *swapping_);
    effects().draw(frame);
}

std::optional<std::size_t> ShopScene::aimed_trick() const {
    const std::optional<std::size_t> slot = hud_.tricks.chosen();
    return slot && !view_.shop.cards.empty() && hud_.tricks.tricks()[*slot]->names_a_card() ? slot : std::nullopt;
}

std::optional<Hint> ShopScene::hint_due() const {
    if (hinted_ || swapping_ || coach_.is_on()) return std::nullopt;
    std::vector<Hint> hints;
    // It recommends jokers.
    const ChallengeSpec* challenge = view_.content->find_challenge(view_.setup.challenge);
    if (challenge == nullptr || !challenge->closed.contains(Shelf::Joker)) hints.push_back(Hint::Shop);
    if (offers_two_doors(view_)) hints.push_back(Hint::Doors);
    hints.push_back(Hint::Pack);
    if (view_.shop.at({0, Shelf::Perk})) hints.push_back(Hint::Perk);
    return due_hint(session(), hints);
}

float ShopScene::perform(const Event& event) {
    if (!arriving_) shopkeeper_.perform(event);
    Shop& shop = view_.shop;
    const float beat = std::visit(
        Overloaded{
            [&](const WareBought& bought) {
                shop.take(bought.place);
                const auto spot = std::ranges::find(places_shown, bought.place) - places_shown.begin();
                source_ = shelf_layout(static_cast<std::size_t>(spot), session().settings().text_size).picture;
                return 0.F;
            },
            [&](const JokerGained&) {
                hud_.jokers.expect_purchase_from(source());
                return 0.F;
            },
            [&](const TrickGained&) {
                hud_.tricks.expect_purchase_from(source());
                return 0.F;
            },
            [&](const LessonLearned& learned) { return learn(learned); },
            [&](const PerkBought& bought) { return keep_perk(*bought.perk); },
            [&](const CardAdded& added) { return add_card(added.card); },
            [&](const PackOpened& opened) {
                shop.prizes = opened.prizes;
                shop.picks = session().run_status().shop.picks;
                if (opened.pack != nullptr) return pack_.open(*opened.pack, source());
                return arriving_ ? pack_.spill() : pack_.go_on();
            },
            [&](const PackClosed& closed) {
                if (closed.picked) source_ = pack_.place_of(*closed.picked);
                // A pack with a pick left stays open, or the shelves would flash by.
                shop.prizes = session().run_status().shop.prizes;
                return 0.F;
            },
            [&](const JokerActed& acted) {
                source_ = hud_.jokers.place_of(acted.joker);
                return 0.F;
            },
            [&](const DeckCardChanged& changed) { return edit_card(changed); },
            [&](const ShopCardsChanged& changed) {
                tray_.show_change_to(changed.cards);
                shop.cards = changed.cards;
                context().play("flip");
                return 0.3F;
            },
            [&](const ShopStocked& stocked) {
                shop = stocked.shop;
                unveiled_ = 0;
                if (arriving_) return 0.F;
                context().play("reroll");
                return 0.3F;
            },
            [&](const FavourGranted& granted) { return favour_.present(granted); },
            [&](const BossChanged& changed) { return change_boss(*changed.boss); },
            [](const auto&) { return 0.F; },
        },
        event);
    return beat + hud_.perform(event);
}

float ShopScene::learn(const LessonLearned& learned) {
    view_.lessons[learned.ranking] = learned.level - 1;
    const Vec level = place_of_level(learned.ranking, view_).centre();
    if (arriving_) {
        // A favour raises them all, so they go up as a scale and not as a shower of books.
        effects().pop("+" + std::to_string(favour_just_won(session().run_status())->levels), level, palette::jade,
                      styles::body);
        effects().sparks(level, 10, palette::light_brass, 300);
        context().play("coin", static_cast<int>(index_of(learned.ranking)));
        return 0.08F;
    }
    const Rect book = source();
    effects().fly(learned.ranking, {book, book, Rect::around(level, {20, 28})});
    effects().pop(session().words()("run.level", {{"level", learned.level}}), book.centre(), palette::jade,
                  styles::heading);
    effects().sparks(book.centre(), 22, palette::light_brass, 420);
    context().play("lesson");
    return 0.25F;
}

float ShopScene::change_boss(const DealerSpec& boss) {
    view_.boss = &boss;
    view_.doors = session().run_view().doors;
    const Vec at = layout::boss_over_doors.centre();
    effects().sparks(at, 30, palette::mult, 460);
    effects().pop(session().words().name(boss), at, palette::oxblood, styles::lead);
    context().play("boss");
    return doors_.show_new_boss();
}

float ShopScene::keep_perk(const PerkSpec& perk) {
    const Rect shown = Rect::around(parlour.centre(), poster_size);
    effects().fly(&perk, {source(), shown, Rect::around(RunSidebar::perks_area.centre(), {30, 42})});
    effects().sparks(shown.centre(), 30, palette::money, 560);
    context().play("cleared");
    return 0.6F;
}

float ShopScene::add_card(Card card) {
    const Rect shown = source();
    effects().fly(card, {shown, shown, RunSidebar::deck_icon});
    context().play("deal");
    return 0.4F;
}

float ShopScene::edit_card(const DeckCardChanged& changed) {
    const Cards& cards = view_.shop.cards;
    const auto position = static_cast<std::size_t>(std::ranges::find(cards, changed.before) - cards.begin());
    const bool on_tray = position < cards.size() && !pack_.is_open();
    effects().edit_card(changed, session().words(), on_tray ? tray_.place_of(position) : Racks::nowhere);
    context().play(changed.after ? "flip" : "discard");
    return on_tray ? 0 : 0.55F;
}

void ShopScene::before_issuing(const Command& command) {
    swapping_.reset();
    hud_.before_issuing(command);
    coach_.outdate();
    if (const auto hint = hint_due(); hint && std::holds_alternative<NextTable>(command)) {
        mark_seen(session(), *hint);
        hinted_ = true;
    }
}

void ShopScene::caught_up() {
    if (session().run_status().phase != RunPhase::Shop) return leave();
    const RunView now = session().run_view();
    // No event tells of these.
    view_.round = now.round;
    view_.jokers = now.jokers;
    view_.deck = now.deck;
    view_.house_rules = now.house_rules;
    view_.doors = now.doors;
    view_.shop.free_removals = now.shop.free_removals;
    view_.shop.boss_price = now.shop.boss_price;
    view_.shop.picks = now.shop.picks;
    view_.shop.pack_price = now.shop.pack_price;
    view_.shop.removal_price = now.shop.removal_price;
    hud_.catch_up(now);
    doors_.follow();
    source_.reset();
    arriving_ = false;
}

bool ShopScene::animate(ui::Tick tick) {
    bool moving = unveiled_ < 1;
    ui::approach(unveiled_, 1, 2.2F, tick);
    for (std::size_t i = 0; i < swells_.size(); ++i) {
        const float target = hovered_ == i ? 0.07F : 0;
        moving |= swells_[i].value != target;
        swells_[i].chase(target, tick, 0.001F);
    }
    moving |= pack_.update(tick);
    moving |= doors_.update(tick);
    moving |= shopkeeper_.update(tick);
    moving |= favour_.update(tick);
    moving |= coach_.update();
    return hud_.update(tick) || moving;
}

void ShopScene::paint_backdrop(Frame& frame) const {
    const auto hearing = frame.canvas.hearing(ui::Heard::OnRequest);
    ui::Canvas& canvas = frame.canvas;
    const Rect window = canvas.viewport().whole_window();
    canvas.tile("shop/wallpaper", window, {80, 80});
    canvas.glow({780, 200}, {760, 420}, palette::light_brass.faded(0.12F), palette::light_brass.faded(0));
    canvas.scenery("shop/parlour", parlour);
    canvas.text(frame.words("shop.sign"), Rect::around({parlour.x + 381, parlour.y + 35}, {280, 38}),
                styles::heading.in(palette::light_brass).spaced());
    for (std::size_t shelf = 1; shelf < TrickShelf; ++shelf) {
        const Rect name = shelf_layout(shelf, storage::TextSize::Normal).name;
        canvas.fill({name.x - 3.5F, name.y + 4, 1, 104}, palette::dull_brass);
    }
    hud_.paint(frame);
}

ScenePointer shop_scene(Context& context) {
    return std::make_unique<ShopScene>(context, nullptr);
}

std::unique_ptr<PlayScene> shop_scene(Context& context, const Holdings& before) {
    return std::make_unique<ShopScene>(context, &before);
}

}  // namespace jokerjack::scenes
