#include "appraiser.hpp"

#include <algorithm>
#include <cmath>

#include "line_up.hpp"
#include "tune.hpp"

namespace jokerjack::bots {
namespace {

TUNE(tables_in_a_glance, 10);
TUNE(tables_in_a_study, 40);
/// A joker that builds is judged as it will be this many tables on.
TUNE(tables_ahead, 5);
/// A real table ends at its target, after about this share of its hands.
constexpr double share_played = 0.5;
TUNE(dollar, 0.012);
/// How much more a dollar is worth while it earns interest, for each table to come.
TUNE(interest_premium, 0.2);
TUNE(most_premium, 2.0);
TUNE(income_tables, 8);
TUNE(safe_margin, 2.5);
TUNE(unsafe_margin, 1.2);
TUNE(rescue_worth, 0.06);
constexpr double slot_worth = 0.4;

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
    return std::ranges::any_of(joker.spec->clauses, [](const Clause& clause) {
        return clause.operation == Operation::Grow || clause.operation == Operation::LevelUp;
    });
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
      tables_left_(tables_to_go(view)) {
    take_stock(view);
    foresight_ = 0.3 + 0.7 * comfort_;
}

void Appraiser::take_stock(const RunView& view) {
    const Build build{view.jokers, view.lessons, view.house_rules};
    if (std::exchange(stock_, build) == build) return;
    form_ = practise_with(likely_orders(view.jokers).front(), view.lessons, view.house_rules, nullptr,
                          static_cast<std::size_t>(tables_in_a_study) / 2);
    // There may be more shops before the boss, so a far one counts for less.
    const auto boss_target =
        static_cast<double>(content_->target(view.table.ante, Stage::Boss, view.house_rules).value);
    const double need = boss_target * (0.8 + 0.2 * static_cast<int>(view.table.stage));
    comfort_ = std::clamp((form_.log_score - std::log(need * unsafe_margin)) / std::log(safe_margin / unsafe_margin),
                          0.0, 1.0);
    const Economy& economy = content_->economy;
    interest_limit_ = economy.interest_step * economy.most_interest(view.round.rules).value;
}

Form Appraiser::practise_with(const Jokers& jokers, const Lessons& lessons, const TableRules& house_rules,
                              const BossSpec* boss, std::size_t tables) const {
    const TableRules rules = bent_rules(house_rules, jokers, boss);
    return practise(
        {.rules = rules, .content = *content_, .lessons = lessons, .jokers = jokers, .money = money_, .boss = boss},
        deals_, tables);
}

Jokers Appraiser::ordered(const Build& build, const BossSpec* boss, std::size_t tables) const {
    const std::vector<Jokers> orders =
        likely_orders(build.jokers, bent_rules(build.house_rules, build.jokers, boss).silenced_jokers > 0);
    if (orders.size() == 1) return orders.front();
    std::vector<double> scores;
    scores.reserve(orders.size());
    for (const Jokers& order : orders)
        scores.push_back(practise_with(order, build.lessons, build.house_rules, boss, tables).log_score);
    return orders[static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())];
}

Jokers Appraiser::best_order(const RunView& view) const {
    return ordered({view.jokers, view.lessons, view.house_rules}, view.table.stage == Stage::Boss ? view.boss : nullptr,
                   16);
}

double Appraiser::income(const Jokers& jokers, const TableRules& rules, const Form& form) const {
    double dollars = share_played * (form.dollars + rules.hands) + rules.extra_pay + 0.8 * rules.discard_pay +
                     (money_ >= Dollars{15} ? 0.5 : 0.25) * rules.extra_interest + 1.8 * rules.discount +
                     0.8 * rules.reroll_discount + 3.0 * rules.lesson_levels + 0.3 * rules.extra_prizes +
                     0.7 * rules.rarity_boost + 0.3 * rules.trick_slots;
    for (const Joker& joker : jokers) dollars += rate_of(joker, Operation::AddMoney);
    return dollars;
}

double Appraiser::appraise(const Build& build, std::size_t tables) const {
    Jokers jokers = ordered(build, nullptr, 3);
    Lessons lessons = build.lessons;
    const double ahead = foresight_ * std::min<double>(tables_ahead, (tables_left_ - 1) / 2.0);
    if (ahead > 0 && std::ranges::any_of(jokers, builds)) {
        const Form start = practise_with(jokers, lessons, build.house_rules, nullptr, tables / 3 + 2);
        for (std::size_t slot = 0; slot < jokers.size(); ++slot) {
            const bool resets =
                std::ranges::count(jokers[slot].spec->clauses, Operation::Reset, &Clause::operation) > 0;
            const double rate = share_played * start.growth[slot] + rate_of(jokers[slot], Operation::Grow);
            if (!resets) jokers[slot].growth += std::lround(ahead * rate);
        }
        for (const Ranking ranking : all<Ranking>())
            lessons[ranking] += static_cast<int>(std::lround(ahead * share_played * start.levels[ranking]));
    }
    const Form form = practise_with(jokers, lessons, build.house_rules, nullptr, tables);
    const TableRules rules = bent_rules(build.house_rules, jokers, nullptr);
    const double earnings =
        foresight_ * std::min<double>(income_tables, tables_left_ - 1) * income(jokers, rules, form);
    return form.log_score + 1.5 * dollar * earnings + (tables_left_ > 1 ? slot_worth * rules.joker_slots : 0);
}

double Appraiser::worth(const Build& build, Care care) {
    Build sorted = build;
    sorted.jokers = likely_orders(build.jokers).front();
    const auto known = std::ranges::find_if(
        verdicts_, [&](const Verdict& verdict) { return verdict.care == care && verdict.build == sorted; });
    if (known != verdicts_.end()) return known->worth;
    const double worth =
        appraise(sorted, static_cast<std::size_t>(care == Care::Glance ? tables_in_a_glance : tables_in_a_study));
    return verdicts_.emplace_back(Verdict{sorted, care, worth}).worth;
}

double Appraiser::worth(Dollars money) const {
    if (tables_left_ == 1) return 0.001 * static_cast<double>(money.value);
    const double premium = comfort_ * std::min<double>(most_premium, interest_premium * (tables_left_ - 2));
    return dollar * (0.5 + 0.5 * comfort_) *
           (static_cast<double>(money.value) + premium * static_cast<double>(std::min(money, interest_limit_).value));
}

double Appraiser::worth(Enhancement enhancement, const RunView& view) const {
    const double share_of_hands = 3.5 / static_cast<double>(view.deck.size());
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
