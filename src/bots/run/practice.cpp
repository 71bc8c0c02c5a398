#include "practice.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack::bots {
namespace {

/// A hand is good enough at this many times the usual one: with no discard to fall back on, and with one.
constexpr double plain_ambition = 0.95;
constexpr double rescue_ambition = 1.25;
/// A double or a split must promise this much more than the hands that it spends.
constexpr double least_stake_gain = 1.2;

const DealerModel& model_for(const TableRules& rules) {
    static const std::vector<Card> full_deck = make_cards();
    using Habits = std::tuple<int, int, bool, bool>;
    thread_local std::map<Habits, DealerModel> models;
    const Habits habits{rules.dealer_stays_on, rules.dealer_limit, rules.hit_soft_17, rules.soft_aces};
    return models.try_emplace(habits, rules, full_deck).first->second;
}

bool may_reward_stakes(const ScoringContext& context) {
    const auto minds = [](const Clause& clause) {
        return clause.condition.minds(Fact::Doubled) || clause.condition.minds(Fact::Split);
    };
    return context.rules.free_double || context.rules.free_split ||
           std::ranges::any_of(context.jokers,
                               [&](const Joker& joker) { return std::ranges::any_of(joker.spec->clauses, minds); });
}

}  // namespace

/// Plays one table at a time. It looks at a card before drawing it only where the rules show it.
class Practice::Sparring {
public:
    Sparring(const ScoringContext& start, const PracticeDeals& deals)
        : rules_(start.rules),
          start_{.rules = rules_,
                 .content = start.content,
                 .lessons = start.lessons,
                 .jokers = start.jokers,
                 .money = start.money,
                 .boss = start.boss},
          deals_(deals),
          judge_(start_),
          dealer_(model_for(rules_)) {
        constexpr std::size_t usual_hands = 64;
        hands_.reserve(usual_hands);
        warm_up();
    }

    /// A hand as it was finished, and all that its score depended on but the build.
    struct Finished {
        Hand hand;
        const DealerOdds* odds = nullptr;
        TableProgress progress;
        int discards_left = 0;
        bool last_hand = false;
    };
    struct Table {
        double log_score = 0;
        std::size_t hands_so_far = 0;
    };

    const Table& table(std::size_t number) {
        while (tables_.size() <= number) play_table();
        return tables_[number];
    }

    [[nodiscard]] Form form() const {
        Form form = sums_;
        const auto count = static_cast<double>(tables_.size());
        for (double& share : form.share.values) share /= std::max(1.0, form.score);
        for (double* sum : {&form.log_score, &form.score, &form.dollars}) *sum /= count;
        for (double* sum : {&form.chips, &form.mult}) *sum /= static_cast<double>(hands_.size());
        for (const std::span<double> sums : {std::span<double>(form.by_hands_left), std::span<double>(form.growth),
                                             std::span<double>(form.levels.values)}) {
            for (double& sum : sums) sum /= count;
        }
        return form;
    }

    double rescored(const Jokers& jokers, const Lessons& lessons, Dollars money, std::size_t tables) {
        ScoringContext other = start_;
        other.money = money;
        other.jokers = jokers;
        other.lessons = lessons;
        HandJudge judge(other);
        double sum = 0;
        for (std::size_t number = 0, next = 0; number < tables; ++number) {
            double total = 1;
            for (const std::size_t end = table(number).hands_so_far; next < end; ++next) {
                const Finished& finished = hands_[next];
                judge.context.progress = finished.progress;
                judge.context.discards_left = finished.discards_left;
                judge.context.last_hand = finished.last_hand;
                total += judge.mean_score(finished.hand, *finished.odds);
            }
            sum += std::log(total);
        }
        return sum / static_cast<double>(tables);
    }

    double play_half(const PracticeDeals::Deal& deal, Card card, const DealerOdds& dealer) {
        begin(deal);
        odds_ = &dealer;
        Hand hand = dealt(card);
        return play_on(hand);
    }

private:
    /// Finds what a usual hand scores, and whether the build rewards doubles and splits.
    void warm_up() {
        constexpr std::size_t hands = 12;
        const bool tries_stakes = may_reward_stakes(start_);
        double plain = 1;
        double doubled = 0;
        double split = 0;
        for (std::size_t i = 0; i < hands; ++i) {
            begin(deals_.at(i, PracticeDeals::hands_per_table - 1));
            Hand hand = dealt({});
            plain += play_on(hand);
            if (!tries_stakes) continue;
            hand.doubled = true;
            doubled += worth(hand);
            hand.doubled = false;
            hand.from_split = true;
            split += worth(hand);
        }
        usual_ = plain / hands;
        double_gain_ = doubled / plain / (rules_.free_double ? 1 : 2);
        split_gain_ = split / plain * (rules_.free_split ? 2 : 1);
    }

    void play_table() {
        Form& form = sums_;
        ScoringContext& context = judge_.context;
        context.jokers = start_.jokers;
        context.lessons = start_.lessons;
        context.money = start_.money;
        context.progress = {};
        context.discards_left = rules_.discards;
        hands_left_ = rules_.hands;
        double total = 0;
        for (std::size_t round = 0; hands_left_ > 0; ++round) {
            const auto place = std::min(static_cast<std::size_t>(--hands_left_), Form::most_hands - 1);
            begin(deals_.at(tables_.size(), round));
            sleeve_is_free_ = rules_.sleeve && round % 3 != 2;
            const double score = play_round();
            form.by_hands_left[place] += score;
            total += score;
        }
        form.score += total;
        form.log_score += tables_.emplace_back(Table{std::log(total + 1), hands_.size()}).log_score;
        form.dollars += static_cast<double>((context.money - start_.money).value);
        for (std::size_t slot = 0; slot < context.jokers.size(); ++slot) {
            form.growth[slot] += static_cast<double>(context.jokers[slot].growth - start_.jokers[slot].growth);
        }
    }
    void begin(const PracticeDeals::Deal& deal) {
        deal_ = &deal;
        drawn_ = 0;
        const std::span<const Card> cards(deal.dealer);
        odds_ = &dealer_.showing(
            cards.subspan(rules_.up_card ? 0 : 1, (rules_.up_card ? 1U : 0U) + (rules_.hole_card ? 0U : 1U)));
    }

    [[nodiscard]] Card next_card() const { return deal_->cards[drawn_ % deal_->cards.size()]; }

    void draw(Hand& hand) {
        add_card(hand, next_card(), rules_);
        ++drawn_;
    }

    Hand dealt(std::optional<Card> split_card) {
        Hand hand{.from_split = split_card.has_value()};
        if (split_card) hand.cards.push_back(*split_card);
        while (hand.cards.size() < 2) draw(hand);
        return hand;
    }

    double worth(const Hand& hand) { return judge_.mean_score(hand, *odds_); }

    bool spend(Action action) {
        const int cost = hands_spent_on(action, rules_);
        if (cost > hands_left_) return false;
        hands_left_ -= cost;
        judge_.context.last_hand = hands_left_ == 0;
        return true;
    }

    double play_round() {
        Hand hand = dealt({});
        const bool wants_split =
            split_gain_ > least_stake_gain && rules_.max_hands > 1 && may_split(hand.cards[0], hand.cards[1], rules_);
        if (wants_split && spend(Action::Split)) {
            const double first = finish(dealt(hand.cards[0]));
            return first + finish(dealt(hand.cards[1]));
        }
        if (rules_.take && rules_.up_card) {
            Hand taken = hand;
            add_card(taken, deal_->dealer[0], rules_);
            taken.untouched = false;
            if (!taken.total.bust && (hand.total.value < 17 || worth(taken) > worth(hand))) {
                hand = taken;
                odds_ = &dealer_.showing({});
            }
        }
        return finish(hand);
    }

    double finish(Hand hand) {
        ScoringContext& context = judge_.context;
        Form& form = sums_;
        context.last_hand = hands_left_ == 0;
        const double score = play_on(hand);
        hands_.push_back({hand, odds_, context.progress, context.discards_left, context.last_hand});
        const HandScore scored = judge_.settle(hand, *odds_, deal_->luck);
        hands_left_ += scored.refund.hands;
        context.discards_left += scored.refund.discards;
        form.chips += static_cast<double>(scored.chips.value);
        form.mult += scored.mult.to_double();
        form.levels[scored.ranked.ranking] += scored.levels_gained;
        form.share[scored.ranked.ranking] += score;
        // A rare huge hand should not make every other seem poor.
        usual_ += (std::min(score / hand.stakes(), 4 * usual_) - usual_) / static_cast<double>(hands_.size() + 8);
        return score;
    }

    [[nodiscard]] bool can_rescue() const { return sleeve_is_free_ || judge_.context.discards_left > 0; }

    /// Whether a card that leaves this much room is likely to fit.
    [[nodiscard]] bool is_safe(const Hand& hand, int room) const {
        if (!rules_.next_card_shown) return hand.total.soft || hand.total.value + room <= rules_.bust_limit;
        Hand after = hand;
        add_card(after, next_card(), rules_);
        return !after.total.bust;
    }

    [[nodiscard]] bool wants_double(const Hand& hand) const {
        const bool allowed =
            (hand.untouched || (rules_.double_any_time && hand.total.value > 9)) && may_double_on(hand.total, rules_);
        return double_gain_ > least_stake_gain && allowed && is_safe(hand, double_gain_ > 1.9 ? 6 : 9);
    }

    /// These two return what the hand is then worth.
    double play_on(Hand& hand) {
        double score = worth(hand);
        while (!hand.doubled && drawn_ < 2 * deal_->cards.size()) {
            const bool is_stuck = hand.total.bust || std::ssize(hand.cards) >= rules_.max_cards;
            const double enough = usual_ * (can_rescue() && !hand.total.bust ? rescue_ambition : plain_ambition);
            if (score >= enough * (!is_stuck && wants_double(hand) ? double_gain_ : 1)) break;
            if (is_stuck) {
                if (!can_rescue()) break;
                score = rescue(hand);
                continue;
            }
            hand.doubled = wants_double(hand) && spend(Action::Double);
            const bool busts_score = rules_.bust_scores >= one_half;
            if (!hand.doubled && !can_rescue() && !busts_score && !is_safe(hand, 6)) break;
            hand.untouched = false;
            draw(hand);
            score = worth(hand);
        }
        return score;
    }

    double rescue(Hand& hand) {
        if (!std::exchange(sleeve_is_free_, false)) {
            if (judge_.interests.discards) judge_.context.trigger_all(Trigger::Discard);
            --judge_.context.discards_left;
        }
        std::size_t best = 0;
        double best_score = 0;
        double best_promise = -1;
        for (std::size_t card = 0; card < hand.cards.size(); ++card) {
            if (hand.total.value - rules_.player_counting().value_of(hand.cards[card]) > rules_.bust_limit &&
                rules_.bust_scores == Decimal{})
                continue;
            const Hand rest = without_card(hand, card, rules_);
            const double score = worth(rest);
            // A low hand scores little as it stands, but may draw again without risk.
            const double promise = std::max(score, rest.total.value + 10 <= rules_.bust_limit ? usual_ * 0.8 : 0);
            if (promise > best_promise) std::tie(best, best_score, best_promise) = std::tuple(card, score, promise);
        }
        hand = without_card(hand, best, rules_);
        return best_score;
    }

    TableRules rules_;
    ScoringContext start_;
    const PracticeDeals& deals_;
    HandJudge judge_;
    const DealerModel& dealer_;
    double usual_ = std::numeric_limits<float>::max();
    double double_gain_ = 0;
    double split_gain_ = 0;
    Form sums_;
    std::vector<Table> tables_;
    std::vector<Finished> hands_;

    const PracticeDeals::Deal* deal_ = nullptr;
    const DealerOdds* odds_ = nullptr;
    std::size_t drawn_ = 0;
    int hands_left_ = 0;
    bool sleeve_is_free_ = false;
};

PracticeDeals::PracticeDeals(std::vector<Card> deck, Random random) : deals_(tables * hands_per_table) {
    constexpr std::size_t luck_steps = 1024;
    for (Deal& deal : deals_) {
        for (std::size_t i = 0; i < deal.cards.size(); ++i) {
            std::swap(deck[i], deck[i + random.below(deck.size() - i)]);
            deal.cards[i] = deck[i];
        }
        for (Card& card : deal.dealer) card.rank = static_cast<Rank>(random.below(names_of<Rank>.size()));
        deal.luck = static_cast<float>(random.below(luck_steps)) / luck_steps;
    }
}

Practice::Practice(const ScoringContext& start, const PracticeDeals& deals)
    : sparring_(std::make_unique<Sparring>(start, deals)) {}

Practice::~Practice() = default;

double Practice::log_score(std::size_t table) {
    return sparring_->table(table).log_score;
}

Form Practice::form(std::size_t tables) {
    sparring_->table(tables - 1);
    return sparring_->form();
}

double Practice::rescored(const Jokers& jokers, const Lessons& lessons, Dollars money, std::size_t tables) {
    return sparring_->rescored(jokers, lessons, money, tables);
}

double practise_half(const ScoringContext& start, const PracticeDeals& deals, Card card, const DealerOdds& dealer) {
    Practice::Sparring sparring(start, deals);
    constexpr std::size_t halves = 48;
    double sum = 0;
    for (std::size_t i = 0; i < halves; ++i) sum += sparring.play_half(deals.at(i, 0), card, dealer);
    return sum / halves;
}

}  // namespace jokerjack::bots
