#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "play_scene.hpp"
#include "racks.hpp"

namespace jokerjack::scenes {

/// Such a step adds nothing to a score. It is shown later, by the event of what it makes or destroys.
constexpr bool is_errand(Role role) {
    return role == Role::Makes || role == Role::EditsDeck || role == Role::Destroys;
}

/// The jokers held: shown, dragged into order and sold, at the table and in the shop alike.
class JokerRack {
public:
    using Figures = EnumMap<Operation, std::optional<WideDecimal>>;

    JokerRack(PlayScene& scene, Racks& racks, const RunView& view);

    float perform(const Event& event);
    bool update(ui::Tick tick);
    void paint_slots(ui::Canvas& canvas) const;
    void compose(Frame& frame);

    /// The next joker bought flies in from here.
    void expect_purchase_from(Rect shelf) { shelf_ = shelf; }
    /// Shows under each joker what it adds, from the steps of a scoring or a preview.
    void show_steps(std::span<const Event> steps);
    void add_step(const ScoreStep& step);
    void clear_steps(bool will_score);
    void jump(std::size_t slot, float strength);
    /// From 0, where the jokers only sway, to 1, where they kick like a chorus line.
    void revel(float revelry) { revelry_ = revelry; }
    /// Takes over how many slots there are, and how many of them a boss has silenced.
    void follow(const TableRules& rules);

    [[nodiscard]] Rect place_of(std::size_t slot) const { return racks_.joker(slot); }
    /// Of the joker of this kind, if one is held.
    [[nodiscard]] Rect place_of(const JokerSpec* spec) const;
    [[nodiscard]] Jokers jokers() const;

private:
    struct Held {
        Joker joker;
        ui::Spring2 at;
        ui::Spring swell;
        ui::Spring tilt;
        Figures adds;
    };
    struct Drag {
        std::size_t from = 0;
        Vec offset;
    };

    [[nodiscard]] std::size_t drop_slot() const;
    [[nodiscard]] std::size_t shown_slot(std::size_t slot) const;
    void drag(std::size_t slot, Vec offset, bool dropped);
    [[nodiscard]] bool is_silenced(std::size_t slot) const { return std::cmp_less(slot, silenced_); }
    float grow(const JokerGrew& grew);
    float gamble(const ChanceTaken& chance);
    float act(const JokerActed& acted);
    float change(const JokerChanged& changed);
    float destroy(const JokerDestroyed& destroyed);
    void remove(std::size_t slot);
    void announce(Rect place, const RichText& news, Colour plate) const;
    void choose(std::size_t slot);
    void draw(Frame& frame, std::size_t slot) const;
    [[nodiscard]] bool is_advised(std::size_t slot) const;
    void draw_advice(Frame& frame, std::size_t slot) const;
    void compose_figures(Frame& frame, std::size_t slot, const Figures& figures) const;
    void compose_choices(Frame& frame, std::size_t slot);

    PlayScene& scene_;
    Racks& racks_;
    std::shared_ptr<const Content> content_;
    RunRules run_rules_;
    int slots_ = 0;
    int silenced_ = 0;
    std::vector<Held> held_;
    std::optional<std::size_t> retriggering_;  ///< It gets the credit for what a card adds the second time.
    std::optional<std::size_t> hovered_;
    std::optional<Drag> drag_;
    Rect shelf_ = Racks::nowhere;
    bool shows_adds_ = false;
    bool in_shop_;  ///< Where there is no hand to add to, each joker shows what it has built.
    float revelry_ = 0;
};

}  // namespace jokerjack::scenes
