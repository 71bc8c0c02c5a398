#pragma once

#include <list>

#include "jokerjack/domain/run/run_view.hpp"
#include "rollout.hpp"

// The planner learns what a build can do by playing whole tables out with it.
namespace jokerjack::planner {

/// All that practice depends on besides the deck.
struct Outfit {
    Build build;
    TableRules house_rules;
    const BossSpec* boss = nullptr;
    bool without_discards = false;

    [[nodiscard]] TableRules rules() const;
    bool operator==(const Outfit&) const = default;
};

/// Averages over the tables of a practice, each played to its last hand.
struct Record {
    static constexpr std::size_t most_hands = 24;

    double log_score = 0;  ///< The mean logarithm, which minds a bad table more than it likes a good one.
    double score = 0;
    double hands = 0;
    std::array<double, most_hands> by_hands_left{};  ///< The score of the round that leaves so many.
    double dollars = 0;
    std::array<double, most_joker_slots> growth{};
    EnumMap<Ranking, double> levels;
};

class Gym;

/// The tables that one outfit has played. It plays more only when they are asked for.
class Practice {
public:
    Practice(const Outfit& outfit, Gym& gym);
    Practice(const Practice&) = delete;
    Practice& operator=(const Practice&) = delete;

    [[nodiscard]] const Outfit& outfit() const { return outfit_; }
    double log_score(std::size_t table);
    Record record(std::size_t tables);
    std::span<const PlayedHand> hands(std::size_t tables);
    /// The mean log score of the same hands with another build, which is far quicker than new play. An enhancement is
    /// put on the first card of each hand.
    double rescored(const Build& build, std::size_t tables, Enhancement enhancement = Enhancement::None);
    /// The mean score of a half of a split that starts with this card.
    double half(Card card, const DealerOdds& odds);

private:
    struct PlayedTable {
        double log_score = 0;
        std::size_t hands_so_far = 0;
        Build after;
    };
    const PlayedTable& table(std::size_t number);

    Outfit outfit_;
    Gym& gym_;
    TableRules rules_;
    Rollout rollout_;
    std::vector<PlayedTable> tables_;
    std::vector<PlayedHand> hands_;
};

/// Holds the sample deals of one table and the shop before it, and every practice played on them.
class Gym {
public:
    /// Forgets all practice if the deck or the table has changed.
    void prepare(const RunView& view);
    /// The reference lasts until the gym is next prepared.
    Practice& practice(Outfit outfit);

    [[nodiscard]] const Content& content() const { return *content_; }
    std::span<const SampleDeal> deals(std::size_t first, std::size_t count);
    DealerModel& dealer(const RoundRules& rules);

private:
    std::shared_ptr<const Content> content_;
    std::size_t table_ = 0;
    std::vector<Card> deck_;
    std::vector<Card> dealers_deck_;

    std::vector<Card> shuffled_;
    Random random_;
    std::vector<SampleDeal> deals_;
    std::list<DealerModel> dealers_;
    std::list<Practice> practices_;
};

}  // namespace jokerjack::planner
