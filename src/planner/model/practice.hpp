#pragma once

#include <list>
#include <stop_token>

#include "jokerjack/domain/run/run_view.hpp"
#include "rollout.hpp"

// The planner learns what a build can do by playing whole tables out with it.
namespace jokerjack::planner {

/// All that practice depends on.
struct Outfit {
    Build build;
    TableRules house_rules;
    std::vector<Card> deck;
    const DealerSpec* dealer = nullptr;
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
    double dollars = 0;                              ///< With the usual worth of what jokers make.
    std::array<double, most_jokers> growth{};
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
    double log_score(std::size_t number);
    Record record(std::size_t tables);
    /// A copy, like `errands`, since further practice moves the originals.
    std::vector<PlayedHand> first_hands(std::size_t count);
    std::vector<Errand> errands(std::size_t number);

    /// What to score the same hands again with.
    struct Variant {
        Build build;
        CardChange first_card;  ///< Of each hand.
        std::optional<DeckCounts> deck;
    };
    /// The mean log score, which is far quicker to find than by new play.
    double rescored(const Variant& variant, std::size_t tables);
    /// The mean score of a half of a split that starts with this card.
    double half(Card card, const DealerOdds& odds);

    /// What others have worked out from this practice, kept so that they need not again.
    struct Findings {
        std::optional<Jokers> best_order;
        std::optional<double> rescored;
        std::array<std::optional<double>, most_jokers> growth;
        EnumMap<Ranking, std::optional<double>> levels;
        EnumMap<Enhancement, std::optional<double>> enhancements;
        EnumMap<Suit, std::optional<double>> suits;
    } findings;

private:
    struct PlayedTable {
        double log_score = 0;
        std::size_t hands_so_far = 0;
        std::size_t errands_so_far = 0;
        Build after;
    };
    [[nodiscard]] ScoringContext context_for(const Build& build) const;
    const PlayedTable& table(std::size_t number);

    Outfit outfit_;
    Gym& gym_;
    TableRules rules_;
    Rollout rollout_;
    std::vector<PlayedTable> tables_;
    std::vector<PlayedHand> hands_;
    std::vector<Errand> errands_;
};

/// What practice says of a build at a table.
struct Strength {
    std::array<double, Record::most_hands + 1> last_hands{};  ///< What the last so many score without discards.
    double per_discard = 0;
    double swing = 0;  ///< The standard deviation of a table's log score.
    /// Hands without discards, from poor to good: one from the middle of each equal share of them.
    std::array<float, 8> usual_hands{};
    int rescues = 0;  ///< Tricks held.
};

/// Holds the sample deals of one table and the shop before it, and every practice played on them.
class Gym {
public:
    /// A full practice has so many tables.
    explicit Gym(std::size_t tables) : tables_(tables) {}

    /// Forgets all practice if the table has changed.
    void prepare(const RunView& view);
    /// The reference lasts until the gym is next prepared.
    Practice& practice(Outfit outfit);

    [[nodiscard]] std::size_t tables() const { return tables_; }
    [[nodiscard]] const Content& content() const { return *content_; }
    std::span<const SampleDeal> deals(std::size_t first, std::size_t count);
    DealerModel& dealer(const RoundRules& rules, const DealerSpec* dealer);
    [[nodiscard]] std::size_t cards_at_start() const { return cards_at_start_; }

    /// How things stood at the first question of this table or this visit to the shop. Later ones go on from there,
    /// since a little growth or one lesson is not worth all the practice again.
    struct Start {
        std::optional<Outfit> outfit;
        std::optional<Strength> strength;
        std::optional<double> comfort;
    } start;

    std::stop_token stop;  ///< See Planner::stop_on.

private:
    std::size_t tables_;
    std::shared_ptr<const Content> content_;
    std::size_t table_ = 0;
    RunPhase phase_{};
    std::size_t cards_at_start_ = 0;

    Random random_;
    std::vector<SampleDeal> deals_;
    std::list<DealerModel> dealers_;
    std::list<Practice> practices_;
};

}  // namespace jokerjack::planner
