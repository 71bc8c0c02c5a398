#include "appraiser.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "line_up.hpp"

namespace jokerjack::bots {
namespace {

constexpr std::size_t tables_in_a_glance = 8;
constexpr std::size_t tables_in_a_study = 32;
constexpr std::size_t tables_in_a_trial = 48;
/// A trial stops when its gain is this many standard errors from the bar.
constexpr double certainty = 1.2;
/// A joker that builds is judged as it will be this many tables on.
constexpr double tables_ahead = 10;
/// A real table ends at its target, after about this share of its hands.
constexpr double share_played = 0.5;
/// The worth of a dollar that will be spent.
constexpr double dollar = 0.013;
/// How much more a dollar is worth while it earns interest, for each table to come.
constexpr double interest_premium = 0.26;
constexpr double most_premium = 2.4;
/// An income counts for this many tables.
constexpr double income_tables = 11;
constexpr double income_weight = 1.3;
constexpr double spent_per_shop = 5;
/// The run is in doubt when practice scores only this many times the boss's target, and safe with this much more log
/// score.
constexpr double unsafe_margin = 1.2;
constexpr double margin_span = 0.5;
/// With less comfort than this before a boss, the shopping is for that boss.
constexpr double boss_fear = 0.5;

/// A trick that can save a hand, and a joker slot.
constexpr double rescue_worth = 0.06;
constexpr double slot_worth = 0.55;

/// How often each trigger outside scoring fires from one table to the next. Practice counts the discards.
constexpr EnumMap<Trigger, double> trigger_rates{{0, 0, 0, 1, 1.0 / 3, 0.8, 0.8, 0.5}};

double rate_of(const Joker& joker, Operation operation) {
    double rate = 0;
    for (const Clause& clause : joker.spec->clauses) {
        if (clause.operation == operation) rate += trigger_rates[clause.trigger] * clause.amount.to_double();
    }
    return rate;
}

bool builds(const Joker& joker) {
    return does(joker, Operation::Grow) || does(joker, Operation::LevelUp);
}

bool counts_money(const Joker& joker) {
    return std::ranges::count(joker.spec->clauses, Per::Dollar, &Clause::per) > 0;
}

int tables_to_go(const RunView& view) {
    constexpr int stages = names_of<Stage>.size();
    return std::max(1, (view.content->antes() - view.table.ante + 1) * stages - static_cast<int>(view.table.stage));
}

}  // namespace

Appraiser::Appraiser(const RunView& view)
    : content_(view.content),
      deals_(view.deck, Random({std::to_string(view.finished_tables.size())}, "shop practice")),
      money_{view.money.value * 3 / 4},
      tables_left_(tables_to_go(view)),
      lessons_(view.lessons) {
    const bool is_boss_next = view.table.stage == Stage::Boss;
    stock_ = {likely_orders(view.jokers).front(), view.house_rules};
    if (is_boss_next && (tables_left_ == 1 || comfort_of(view) < boss_fear)) boss_ = view.boss;
    take_stock(view);
    foresight_ = 0.3 + 0.7 * comfort_;
}

void Appraiser::take_stock(const RunView& view) {
    Build build{likely_orders(view.jokers).front(), view.house_rules};
    if (practice_ && build.house_rules == stock_.house_rules &&
        std::ranges::is_permutation(build.jokers, stock_.jokers))
        return;
    build.jokers = ordered(build, boss_, *practice_of(build, lessons_, boss_), lessons_, tables_in_a_glance);
    stock_ = build;
    studies_.clear();
    practice_ = practice_of(build, lessons_, boss_);
    form_ = practice_->form(tables_in_a_study);
    comfort_ = comfort_of(view);
    score_per_dollar_ = 0;
    if (std::ranges::any_of(stock_.jokers, counts_money)) {
        const auto with = [&](Dollars money) {
            return practice_->rescored(stock_.jokers, lessons_, money, tables_in_a_glance);
        };
        score_per_dollar_ = (with(money_ + Dollars{10}) - with(money_)) / 10;
    }
    const Economy& economy = content_->economy;
    interest_limit_ = economy.interest_step * economy.most_interest(view.round.rules).value;
}

double Appraiser::comfort_of(const RunView& view) const {
    const TableRules rules = bent_rules(view.house_rules, view.jokers, view.boss);
    const auto target = static_cast<double>(content_->target(view.table.ante, Stage::Boss, rules).value);
    // There may be more shops before the boss, so a far one counts for less.
    const double need = target * (0.8 + 0.1 * static_cast<int>(view.table.stage));
    const double reach = practice_of(stock_, view.lessons, view.boss)->form(tables_in_a_study / 2).log_score;
    return std::clamp((reach - std::log(need * unsafe_margin)) / margin_span, 0.0, 1.0);
}

Jokers Appraiser::ordered(const Build& build, const BossSpec* boss, Practice& practice, const Lessons& lessons,
                          std::size_t tables) const {
    const bool first_is_silenced = bent_rules(build.house_rules, build.jokers, boss).silenced_jokers > 0;
    const std::vector<Jokers> orders = likely_orders(build.jokers, first_is_silenced);
    if (orders.size() == 1) return orders.front();
    std::vector<double> scores;
    scores.reserve(orders.size());
    for (const Jokers& order : orders) scores.push_back(practice.rescored(order, lessons, money_, tables));
    return orders[static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())];
}

std::unique_ptr<Practice> Appraiser::practice_of(const Build& build, const Lessons& lessons,
                                                 const BossSpec* boss) const {
    const TableRules rules = bent_rules(build.house_rules, build.jokers, boss);
    return std::make_unique<Practice>(ScoringContext{.rules = rules,
                                                     .content = *content_,
                                                     .lessons = lessons,
                                                     .jokers = build.jokers,
                                                     .money = money_,
                                                     .boss = boss},
                                      deals_);
}

Jokers Appraiser::best_order(const RunView& view) const {
    const BossSpec* boss = view.table.stage == Stage::Boss ? view.boss : nullptr;
    return ordered(stock_, boss, *practice_of(stock_, view.lessons, boss), view.lessons, tables_in_a_study / 2);
}

double Appraiser::income(const Jokers& jokers, const TableRules& rules, const Form& form) const {
    double dollars = share_played * (form.dollars + rules.hands) + rules.extra_pay + 0.8 * rules.discard_pay +
                     (money_ >= Dollars{15} ? 0.5 : 0.25) * rules.extra_interest + 1.8 * rules.discount +
                     0.8 * rules.reroll_discount + 3.0 * rules.lesson_levels + 0.3 * rules.extra_prizes +
                     0.7 * rules.rarity_boost + 0.3 * rules.trick_slots;
    for (const Joker& joker : jokers) dollars += rate_of(joker, Operation::AddMoney);
    return dollars;
}

void Appraiser::look_ahead(Build& build, Lessons& lessons) const {
    const double ahead = foresight_ * std::min<double>(tables_ahead, (tables_left_ - 1) / 2.0);
    if (ahead <= 0 || std::ranges::none_of(build.jokers, builds)) return;
    const auto is_new = [&](const Joker& joker) {
        return builds(joker) && std::ranges::count(stock_.jokers, joker) == 0;
    };
    const bool needs_practice = std::ranges::any_of(build.jokers, is_new);
    const Form start = needs_practice ? practice_of(build, lessons, nullptr)->form(tables_in_a_glance) : form_;
    const Jokers practised = needs_practice ? build.jokers : stock_.jokers;
    for (Joker& joker : build.jokers) {
        if (!builds(joker) || does(joker, Operation::Reset)) continue;
        const auto slot = static_cast<std::size_t>(std::ranges::find(practised, joker) - practised.begin());
        joker.growth += std::lround(ahead * (share_played * start.growth[slot] + rate_of(joker, Operation::Grow)));
    }
    if (std::ranges::none_of(build.jokers, [](const Joker& joker) { return does(joker, Operation::LevelUp); })) return;
    for (const Ranking ranking : all<Ranking>()) {
        lessons[ranking] += static_cast<int>(std::lround(ahead * share_played * start.levels[ranking]));
    }
}

Appraiser::Trial& Appraiser::trial_of(Build build) {
    build.jokers = likely_orders(build.jokers).front();
    if (const auto known = std::ranges::find(trials_, build, &Trial::build); known != trials_.end()) return *known;

    Trial& trial = trials_.emplace_back(Trial{build});
    Lessons lessons = lessons_;
    look_ahead(build, lessons);
    build.jokers = ordered(build, boss_, *practice_, lessons, tables_in_a_glance / 2);
    trial.practice = practice_of(build, lessons, boss_);
    const TableRules rules = bent_rules(build.house_rules, build.jokers, nullptr);
    const double dollars = foresight_ * std::min<double>(income_tables, tables_left_ - 1) *
                           income(build.jokers, rules, trial.practice->form(tables_in_a_glance));
    trial.earnings = income_weight * dollar * dollars + (tables_left_ > 1 ? slot_worth * rules.joker_slots : 0);
    return trial;
}

double Appraiser::rough_gain(const Build& build) {
    return gain(build, std::numeric_limits<double>::infinity());
}

double Appraiser::gain(const Build& build, double bar) {
    const Trial& present = trial_of(stock_);
    const Trial& trial = trial_of(build);
    double sum = 0;
    double squares = 0;
    for (std::size_t table = 0;;) {
        const double difference = trial.practice->log_score(table) - present.practice->log_score(table);
        sum += difference;
        squares += difference * difference;
        if (++table % tables_in_a_glance != 0) continue;

        const auto count = static_cast<double>(table);
        const double mean = sum / count;
        // A joker that seldom fires can look the same at every table so far, hence a floor under the doubt.
        const double doubt = certainty * std::sqrt((squares - sum * mean + 0.3) / count / count);
        const double gain = mean + trial.earnings - present.earnings;
        const bool is_clear = gain + doubt < bar || (gain - doubt > bar && table >= tables_in_a_study);
        if (is_clear || table >= tables_in_a_trial) return gain;
    }
}

double Appraiser::gain(Ranking lesson, const RunView& view) {
    Lessons learnt = view.lessons;
    learnt[lesson] += view.round.rules.lesson_levels;
    return log_score_with(learnt) - log_score_with(view.lessons);
}

double Appraiser::log_score_with(const Lessons& lessons) {
    const auto known = std::ranges::find(studies_, lessons, &Study::lessons);
    if (known != studies_.end()) return known->log_score;
    const double log_score = practice_->rescored(stock_.jokers, lessons, money_, tables_in_a_study);
    return studies_.emplace_back(Study{lessons, log_score}).log_score;
}

double Appraiser::worth(Dollars money) const {
    const auto dollars = static_cast<double>(money.value);
    if (tables_left_ == 1) return (0.001 + score_per_dollar_) * dollars;
    const double premium = comfort_ * std::min<double>(most_premium, interest_premium * (tables_left_ - 2));
    // Money is of use only if there are shops enough left to spend it in.
    const double spendable = std::min(dollars, spent_per_shop * tables_left_);
    return score_per_dollar_ * dollars + dollar * (0.5 + 0.5 * comfort_) *
                                             (spendable + 0.25 * (dollars - spendable) +
                                              premium * static_cast<double>(std::min(money, interest_limit_).value));
}

double Appraiser::worth(Enhancement enhancement, const RunView& view) const {
    const double share_of_hands = 2.8 / static_cast<double>(view.deck.size());
    const std::optional<CardBonus>& bonus = content_->enhancements[enhancement];
    if (!bonus) return 0.6 * share_of_hands;
    const double amount = bonus->amount.to_double();
    switch (bonus->operation) {
        case Operation::AddChips: return share_of_hands * std::log1p(amount / std::max(1.0, form_.chips));
        case Operation::AddMult: return share_of_hands * std::log1p(amount / std::max(1.0, std::pow(form_.mult, 0.8)));
        case Operation::TimesMult: return share_of_hands * 0.6 * std::log(std::max(amount, 0.1));
        default: return share_of_hands * 2.3 * tables_left_ * amount * dollar;
    }
}

double Appraiser::worth(const TrickSpec& trick, const RunView& view) const {
    const auto rescues_held = static_cast<double>(std::ranges::count_if(view.tricks, &TrickSpec::may_rescue));
    switch (trick.effect) {
        case TrickEffect::Enhance: return 0.02 + worth(trick.enhancement, view);
        case TrickEffect::PayPerCard: return tables_left_ > 2 ? 4 * trick.amount * dollar * 2 : 0;
        case TrickEffect::Learn: return 0.1 * trick.amount;
        case TrickEffect::AddHands: return 1.5 * rescue_worth;
        case TrickEffect::Copy:
        case TrickEffect::AddCards:
        case TrickEffect::Reveal: return 0;
        default: return rescue_worth / (1 + rescues_held);
    }
}

}  // namespace jokerjack::bots
