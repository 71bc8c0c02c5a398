#pragma once

#include <array>

#include "../parts/art.hpp"
#include "../parts/hints.hpp"
#include "../parts/run_hud.hpp"
#include "card_tray.hpp"
#include "favour_show.hpp"
#include "pack_choice.hpp"
#include "shelf_layout.hpp"
#include "shop_coach.hpp"
#include "shop_doors.hpp"
#include "shopkeeper.hpp"

namespace jokerjack::scenes {

/// The shop between two tables of a run: its shelves, or the pack that has been opened over them.
class ShopScene final : public PlayScene {
public:
    /// `before` is what was held before the pay, if the events of collecting it are still to be shown.
    ShopScene(Context& context, const Holdings* before);
    [[nodiscard]] std::string_view name() const override { return "shop"; }
    [[nodiscard]] Jokers jokers() const override { return hud_.jokers.jokers(); }
    [[nodiscard]] bool agrees_with_domain() const override;
    [[nodiscard]] bool thinking() const override { return coach_.thinking(); }
    [[nodiscard]] std::optional<Command> advised() const override { return coach_.advised(); }
    void compose(Frame& frame) override;

private:
    /// One hint a visit.
    [[nodiscard]] std::optional<Hint> hint_due() const;

    /// Where a ware has just come from: the pack if it is a prize, and otherwise its shelf.
    [[nodiscard]] Rect source() const { return source_.value_or(Rect::around(parlour.centre(), card_size)); }

    float perform(const Event& event) override;
    float learn(const LessonLearned& learned);
    float change_boss(const DealerSpec& boss);
    float keep_perk(const PerkSpec& perk);
    float add_card(Card card);
    float edit_card(const DeckCardChanged& changed);
    void before_issuing(const Command& command) override;
    void caught_up() override;
    bool animate(ui::Tick tick) override;
    void paint_backdrop(Frame& frame) const;

    // shop_shelves.cpp
    void compose_shelves(Frame& frame);
    void compose_till(Frame& frame);
    void compose_boss_change(Frame& frame, Rect box);
    static void compose_empty_shelf(Frame& frame, std::size_t shelf);
    void compose_shelf(Frame& frame, std::size_t shelf, const ui::TextStyle& description);

    // shop_swap.cpp
    /// Makes a joker's button ask which of those held is to go.
    [[nodiscard]] Button offering_swap(Frame& frame, std::size_t offer, Button spec);
    void compose_swap(Frame& frame, std::size_t offer);

    /// The slot of the trick that has been picked up, if it can work on one of the cards laid out.
    [[nodiscard]] std::optional<std::size_t> aimed_trick() const;

    RunView view_;
    RunHud hud_;
    ShopCoach coach_{*this};
    PackChoice pack_;
    CardTray tray_{*this, view_};
    ShopDoors doors_{*this, view_, coach_};
    FavourShow favour_{*this, view_};
    Shopkeeper shopkeeper_{context()};
    bool arriving_;                        ///< What came with the pay is still being shown.
    std::optional<std::size_t> swapping_;  ///< The offer that waits for a joker to be sold.
    std::optional<Rect> source_;
    float unveiled_ = 0;
    std::array<ui::Spring, Shelves> swells_;
    std::optional<std::size_t> hovered_;
    bool hinted_ = false;
};

}  // namespace jokerjack::scenes
