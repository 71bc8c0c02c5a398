#include "shopper.hpp"

#include <algorithm>

#include "line_up.hpp"

namespace jokerjack::bots {
namespace {

/// What a fresh shelf is expected to bring: with every slot full, and with one free.
constexpr double reroll_hope = 0.06;
constexpr double free_slot_hope = 0.28;
/// A lesson does more than it would for the hands already practised, since play then aims for its ranking.
constexpr double lesson_bonus = 1.6;
/// What a swap must gain, so that the luck of practice does not churn the line-up.
constexpr double swap_margin = 0.045;
constexpr std::size_t swaps_tried = 2;
/// A joker that loses this much in place of the weakest is not tried in place of another.
constexpr double hopeless_loss = 0.2;
constexpr double lesson_pack_hope = 0.09;
constexpr double trick_pack_hope = 0.06;
constexpr double card_pack_hope = 0.04;

struct Step {
    Command command;
    double gain = 0;
    std::optional<Command> then;
};

/// One look over the shelves.
class Browse {
public:
    Browse(const Turn& turn, Appraiser& appraiser)
        : turn_(turn),
          view_(turn.view),
          appraiser_(appraiser),
          present_{view_.jokers, view_.house_rules},
          has_room_(std::ssize(view_.jokers) < view_.round.rules.joker_slots) {}

    std::optional<Step> best_prize() {
        for (std::size_t i = 0; i < view_.shop.prizes.size(); ++i) {
            std::visit(Overloaded{
                           [&](const JokerSpec* joker) { consider_joker(Pick{i}, *joker, {}); },
                           [&](const TrickSpec* trick) { consider(Pick{i}, {}, appraiser_.worth(*trick, view_)); },
                           [&](Ranking ranking) { consider(Pick{i}, {}, 1e-6 + lesson_gain(ranking)); },
                           [&](Card card) {
                               consider(
                                   Pick{i}, {},
                                   appraiser_.worth(card.enhancement, view_) + 0.002 * (7 - hard_value(card.rank)));
                           },
                       },
                       view_.shop.prizes[i]);
        }
        return best_;
    }

    std::optional<Step> best_purchase() {
        const Shop& shop = view_.shop;
        for (std::size_t i = 0; i < shop.offers.size(); ++i) {
            if (shop.offers[i] != nullptr) consider_joker(Buy{i}, *shop.offers[i], price(shop.offers[i]->price));
        }
        if (turn_.allows(Learn{}))
            consider(Learn{}, price(view_.content->economy.lesson_price), lesson_gain(*shop.lesson));
        if (turn_.allows(BuyTrick{}))
            consider(BuyTrick{}, price(shop.trick->price), appraiser_.worth(*shop.trick, view_));
        if (turn_.allows(BuyPerk{})) {
            Build build = present_;
            bend(build.house_rules, shop.perk->rule_changes);
            consider_build(BuyPerk{}, price(shop.perk->price), build);
        }
        if (!best_ && turn_.allows(OpenPack{})) consider(OpenPack{}, price(shop.pack->price), hope_of(*shop.pack));
        const Dollars reroll = reroll_cost(shop, view_.round.rules);
        if (!best_ && view_.money - reroll >= Dollars{4})
            consider(Reroll{}, reroll, has_room_ ? free_slot_hope : reroll_hope);
        return best_;
    }

private:
    [[nodiscard]] Dollars price(Dollars list_price) const { return asking_price(list_price, view_.round.rules); }
    [[nodiscard]] double burden(Dollars cost) const {
        return appraiser_.worth(view_.money) - appraiser_.worth(view_.money - cost);
    }

    void consider(const Command& command, Dollars cost, double gain, std::optional<Command> then = {}) {
        gain -= burden(cost);
        if (turn_.allows(command) && gain > (best_ ? best_->gain : 0)) best_ = {command, gain, then};
    }

    /// Returns what the build gains.
    double consider_build(const Command& command, Dollars cost, const Build& build,
                          const std::optional<Command>& then = {}) {
        if (!turn_.allows(command)) return 0;
        const double margin = then ? swap_margin : 0;
        const double bar = burden(cost) + margin + (best_ ? best_->gain : 0);
        const double gain = appraiser_.gain(build, bar);
        consider(command, cost, gain - margin, then);
        return gain;
    }

    /// A lesson outlasts the jokers, so even one that they make no use of has some worth.
    [[nodiscard]] double lesson_gain(Ranking ranking) const {
        const double floor = 0.002 * view_.content->rankings[ranking].lesson_weight * view_.round.rules.lesson_levels;
        return std::max(floor, lesson_bonus * appraiser_.gain(ranking, view_));
    }

    [[nodiscard]] double hope_of(const PackSpec& pack) const {
        switch (pack.holds) {
            case PackKind::Joker: return has_room_ ? 2 * free_slot_hope : 1.4 * reroll_hope;
            case PackKind::Lesson: return lesson_pack_hope * view_.round.rules.lesson_levels;
            case PackKind::Trick: return std::ssize(view_.tricks) < view_.round.rules.trick_slots ? trick_pack_hope : 0;
            case PackKind::Card: return card_pack_hope;
        }
        return 0;
    }

    /// The slots of the jokers that the build would miss least.
    const std::vector<std::size_t>& weakest() {
        if (!weakest_.empty()) return weakest_;
        std::vector<double> worth_without;
        for (std::size_t slot = 0; slot < view_.jokers.size(); ++slot) {
            Build build = present_;
            build.jokers.take(slot);
            worth_without.push_back(appraiser_.rough_gain(build));
            weakest_.push_back(slot);
        }
        std::ranges::sort(weakest_, {}, [&](std::size_t slot) { return std::pair(-worth_without[slot], slot); });
        weakest_.resize(std::min(swaps_tried, weakest_.size()));
        return weakest_;
    }

    void consider_joker(const Command& take, const JokerSpec& joker, Dollars cost) {
        if (has_room_) {
            Build build = present_;
            build.jokers.push_back({&joker});
            consider_build(take, cost, build);
            return;
        }
        for (const std::size_t slot : weakest()) {
            const Dollars net = cost - view_.jokers[slot].spec->sale_price();
            if (net > view_.money) continue;
            Build swapped = present_;
            swapped.jokers[slot] = {&joker};
            if (consider_build(Sell{slot}, net, swapped, take) < -hopeless_loss) return;
        }
    }

    const Turn& turn_;
    const RunView& view_;
    Appraiser& appraiser_;
    Build present_;
    bool has_room_;
    std::vector<std::size_t> weakest_;
    std::optional<Step> best_;
};

}  // namespace

Command Shopper::choose(const Turn& turn) {
    const RunView& view = turn.view;
    if (!appraiser_ || visit_ != view.finished_tables.size()) {
        visit_ = view.finished_tables.size();
        appraiser_.emplace(view);
        final_order_.reset();
    }
    // Selling a joker may have raised the prices or taken a slot away.
    if (const auto promised = std::exchange(promised_, std::nullopt); promised && turn.allows(*promised))
        return *promised;

    if (!final_order_) {
        appraiser_->take_stock(view);
        Browse browse(turn, *appraiser_);
        const bool is_pack_open = !view.shop.prizes.empty();
        if (const std::optional<Step> step = is_pack_open ? browse.best_prize() : browse.best_purchase()) {
            promised_ = step->then;
            return step->command;
        }
        if (is_pack_open) return SkipPack{};
        final_order_ = appraiser_->best_order(view);
    }
    const std::optional<Reorder> step = step_towards(view.jokers, *final_order_);
    return step ? Command{*step} : NextTable{};
}

}  // namespace jokerjack::bots
