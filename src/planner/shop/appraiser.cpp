#include "appraiser.hpp"

#include <cmath>
#include <limits>
#include <numeric>

#include "../model/line_up.hpp"
#include "jokerjack/domain/run/errands.hpp"
#include "jokerjack/domain/run/trick_play.hpp"

// These numbers are judgements of the game, not fits. `jokerjack-cli runs` shows what changing one does.
namespace jokerjack::planner {
namespace {

constexpr std::size_t tables_in_a_glance = 8;
/// A trial stops when its gain is this many standard errors from the bar.
constexpr double certainty = 1.2;
/// A joker that seldom fires can look the same at every table so far, hence a floor under the squared differences.
constexpr double least_scatter = 0.3;

/// A joker that builds is judged as it will be this many tables on.
constexpr double tables_ahead = 10;
/// The share of that which is left when the run is in doubt.
constexpr double least_foresight = 0.3;
/// A real table ends at its target, after about this share of its hands.
constexpr double share_played = 0.5;
/// The run is in doubt when practice scores only this many times the boss's target, and safe with this much more log
/// score.
constexpr double unsafe_margin = 1.2;
constexpr double margin_span = 0.5;
/// Each shop before the boss makes up this share of its target.
constexpr double gain_per_shop = 0.1;
/// With less comfort than this before a boss, the shopping is for that boss.
constexpr double boss_fear = 0.5;

/// How much more a dollar is worth while it earns interest, for each table to come.
constexpr double interest_premium = 0.26;
constexpr double most_premium = 2.4;
/// An income counts for this many tables, and for more than its dollars, since it comes in every shop.
constexpr double income_tables = 11;
constexpr double income_weight = 1.3;
/// Money beyond what the shops to come can take is worth only this share, and at the last table next to nothing.
constexpr double spent_per_shop = 5;
constexpr double spare_money_share = 0.25;
constexpr double last_dollar_worth = 0.001;
/// The share of the money that is still held at the next table.
constexpr Decimal share_of_money_kept = Decimal::from_millionths(750'000);

/// Guesses for clauses that practice does not set off: how often a condition holds, and what an amount scales by.
constexpr double share_met = 0.5;
constexpr std::int64_t usual_units = 3;

/// A bolted joker must gain this much more for each table to come, since it keeps a better one out.
constexpr double regret_per_table = 0.02;
/// A joker is usually kept for about so many tables.
constexpr double tables_kept = 10;
/// What a usual boss takes from the log score.
constexpr double usual_boss_loss = 0.45;

constexpr double rescue_worth = 0.06;
constexpr double slot_worth = 0.55;

/// The dollars a table that one step of an option is worth. Practice cannot show these.
constexpr std::array<std::pair<int TableRules::*, double>, 12> option_incomes{{
    {&TableRules::hands, share_played},
    {&TableRules::extra_pay, 1},
    {&TableRules::discard_pay, 0.8},
    {&TableRules::extra_interest, 0.4},
    {&TableRules::discount, 1.8},
    {&TableRules::reroll_discount, 0.8},
    {&TableRules::lesson_levels, 3},
    {&TableRules::extra_prizes, 0.3},
    {&TableRules::extra_picks, 0.8},
    {&TableRules::rarity_boost, 0.7},
    {&TableRules::finish_boost, 0.3},
    {&TableRules::trick_slots, 0.3},
}};

/// What a joker's clauses with this role come to at each table, through triggers that practice does not set off.
double usual_amount(const Joker& joker, Role role) {
    double amount = 0;
    for (const Clause& clause : joker.spec->clauses) {
        const OperationTraits operation = traits(clause.operation);
        // The planner gives no joker a neighbour to feed on.
        if (operation.role != role || clause.condition.required.contains(Fact::HasNeighbour)) continue;
        const double each =
            operation.usual_dollars != 0 ? operation.usual_dollars : clause.value(usual_units).to_double();
        amount += traits(clause.trigger).usual_rate * each / clause.one_in *
                  (clause.condition == Condition{} ? 1 : share_met);
    }
    return amount;
}

}  // namespace

Appraiser::Appraiser(const RunView& view, Gym& gym)
    : view_(view),
      gym_(gym),
      tables_(gym.tables()),
      tables_to_go_(tables_to_go(view)),
      present_(choose_present()),
      gains_(view, gym.practice(present_), tables_) {
    if (!view.scoring_context().summary.minds.contains(Interest::Money)) return;
    constexpr Dollars step{10};
    Build richer = present_.build;
    richer.money += step;
    Practice& practice = gym.practice(present_);
    score_per_dollar_ =
        (practice.rescored({richer}, tables_in_a_glance) - practice.rescored({present_.build}, tables_in_a_glance)) /
        static_cast<double>(step.value);
}

Outfit Appraiser::choose_present() {
    const Dollars kept{narrowed((Points{view_.money.value} * share_of_money_kept).value)};
    Gym::Start& start = gym_.start;
    if (!start.outfit) start.outfit = {{{}, view_.lessons, kept}, {}, view_.deck};
    Outfit outfit = *start.outfit;
    outfit.build.jokers = view_.jokers;
    outfit.house_rules = view_.house_rules;
    comfort_ = find_comfort(outfit);
    if (!start.comfort) start.comfort = comfort_;
    foresight_ = std::lerp(least_foresight, 1, *start.comfort);
    if (view_.table.stage == Stage::Boss && (tables_to_go_ == 1 || *start.comfort < boss_fear))
        outfit.dealer = view_.boss;
    return in_best_order(outfit);
}

double Appraiser::find_comfort(Outfit outfit) {
    outfit.dealer = view_.boss;
    const int shops_to_come = static_cast<int>(Stage::Boss) - static_cast<int>(view_.table.stage);
    const double need =
        view_.content->target(view_.table.ante, Stage::Boss, view_.house_rules, view_.boss).to_double() *
        (1 - gain_per_shop * shops_to_come);
    const double reach = gym_.practice(in_best_order(outfit)).record(tables_ * 2 / 3).log_score;
    return std::clamp((reach - std::log(need * unsafe_margin)) / margin_span, 0.0, 1.0);
}

Outfit Appraiser::in_best_order(Outfit outfit) {
    outfit.build.jokers = best_order(outfit, gym_);
    return outfit;
}

Jokers Appraiser::order_for_next_table() {
    Outfit outfit = present_;
    outfit.dealer = view_.table.stage == Stage::Boss ? view_.boss : nullptr;
    return in_best_order(outfit).build.jokers;
}

double Appraiser::average_hand(Outfit outfit) {
    outfit.dealer = nullptr;
    const Record record = gym_.practice(in_best_order(outfit)).record(tables_);
    return record.score / record.hands;
}

void Appraiser::look_ahead(Outfit& outfit) {
    const double ahead = foresight_ * std::min(tables_ahead, (tables_to_go_ - 1) / 2.0);
    Jokers& jokers = outfit.build.jokers;
    const auto changes = [](const Joker& joker) { return joker.has(Role::Builds) || joker.has(Role::EditsDeck); };
    if (ahead <= 0 || std::ranges::none_of(jokers, changes)) return;

    // The jokers held grow as they do in the present build's long practice, so that luck does not judge a swap.
    const Record held = gym_.practice(present_).record(tables_);
    const auto slot_in = [](const Jokers& rack, const Joker& joker) {
        return static_cast<std::size_t>(std::ranges::find(rack, joker) - rack.begin());
    };
    const auto is_new = [&](const Joker& joker) {
        return changes(joker) && std::ranges::count(present_.build.jokers, joker) == 0;
    };
    const bool has_new = std::ranges::any_of(jokers, is_new);
    Practice& practice = gym_.practice(has_new ? outfit : present_);
    const Record fresh = has_new ? practice.record(tables_in_a_glance) : held;
    bool levels_up = false;
    for (std::size_t slot = 0; slot < jokers.size(); ++slot) {
        Joker& joker = jokers[slot];
        levels_up = levels_up || joker.does(Operation::LevelUp);
        if (!joker.has(Role::Builds) || joker.does(Operation::Reset)) continue;
        const double rate = is_new(joker) ? fresh.growth[slot] : held.growth[slot_in(present_.build.jokers, joker)];
        joker.growth = saturating_add(joker.growth,
                                      std::llround(ahead * (share_played * rate + usual_amount(joker, Role::Builds))));
    }
    project_deck(outfit, practice, static_cast<int>(ahead));
    if (!levels_up) return;
    for (const Ranking ranking : all<Ranking>())
        outfit.build.lessons[ranking] += static_cast<int>(std::lround(ahead * share_played * fresh.levels[ranking]));
}

/// Edits the deck as the jokers would over so many tables, and lets those that mind it grow.
void Appraiser::project_deck(Outfit& outfit, Practice& practice, int tables) const {
    ScoringContext context({outfit.build}, outfit.house_rules, *view_.content);
    if (!context.summary.roles.contains(Role::EditsDeck)) return;
    Luck luck;
    context.luck = &luck;
    for (int table = 0; table < tables; ++table) {
        ScoringContext at_start = context;
        at_start.set_off(Trigger::TableStart);
        std::vector<Errand> errands(at_start.errands.begin(), at_start.errands.end());
        // A practice table is played to its last hand, and so stands for two real ones.
        if (table % 2 == 0)
            std::ranges::copy(practice.errands(static_cast<std::size_t>(table / 2)), std::back_inserter(errands));
        for (const Errand& errand : errands) {
            if (std::ranges::count(context.jokers, errand.by, &Joker::spec) == 0) continue;
            const std::optional<CardEdit> edit = edit_deck(outfit.deck, errand, luck.stream());
            if (edit && edit->trigger()) context.set_off(*edit->trigger(), {.card = edit->card()});
        }
        context.errands.clear();
    }
    outfit.build.jokers = context.jokers;
}

Appraiser::Trial Appraiser::trial_of(Outfit outfit) {
    outfit.build.jokers = natural_order(outfit.build.jokers);
    look_ahead(outfit);
    Practice& practice = gym_.practice(in_best_order(outfit));

    const TableRules rules = bent_rules(outfit.house_rules, outfit.build.jokers, nullptr);
    double income = share_played * practice.record(tables_in_a_glance).dollars;
    for (const auto& [option, dollars] : option_incomes) income += dollars * rules.*option;
    for (const Joker& joker : outfit.build.jokers) {
        for (const Role role : {Role::Money, Role::Makes, Role::Destroys}) income += usual_amount(joker, role);
        if (joker.term == Term::Rented) income -= rules.rent;
    }
    const Jokers& jokers = outfit.build.jokers;
    const double places = rules.joker_slots + static_cast<int>(jokers.size()) - slots_taken(jokers);
    const double tables = foresight_ * std::min<double>(income_tables, tables_to_go_ - 1);
    return {practice, income_weight * dollar_worth * tables * income + (tables_to_go_ > 1 ? slot_worth * places : 0) -
                          std::log(rules.target_percent)};
}

Appraiser::Gain Appraiser::gain(const Outfit& outfit, double bar) {
    if (!present_trial_) present_trial_.emplace(trial_of(present_));
    return compare(*present_trial_, trial_of(outfit), bar);
}

double Appraiser::gain(const TrickSpec& trick, std::optional<std::size_t> card) {
    RoundState counter = round_of(view_.shop.cards);
    if (!trick.has_a_price() && trick.effect != TrickEffect::FinishJoker) return gains_.of_use(trick, card, counter);

    Outfit before = present_;
    before.build.lessons = view_.lessons;
    before.deck = view_.deck;
    Outfit after = before;
    ScoringContext context = view_.scoring_context();
    play_trick(trick, card, counter, context, after.deck);
    after.build = {context.jokers, context.lessons, before.build.money};
    bend(after.house_rules, trick.rule_changes);
    double besides = worth(context.money) - worth(view_.money);
    for (const Errand& errand : context.errands) {
        Jokers& jokers = after.build.jokers;
        const Joker* victim = std::ranges::find(jokers, errand.victim, &Joker::spec);
        if (victim != jokers.end()) jokers.take(static_cast<std::size_t>(victim - jokers.begin()));
        if (errand.operation == Operation::MakeJoker) besides += hope_of(errand.rarity);
    }
    return besides + compare(trial_of(before), trial_of(after), -besides).total();
}

Appraiser::Gain Appraiser::compare(const Trial& before, const Trial& after, double bar) const {
    double sum = 0;
    double squares = least_scatter;
    for (std::size_t table = 0;;) {
        const double difference = after.practice.log_score(table) - before.practice.log_score(table);
        sum += difference;
        squares += difference * difference;
        if (++table % tables_in_a_glance != 0) continue;

        const auto count = static_cast<double>(table);
        const Gain gain{sum / count, after.earnings - before.earnings};
        const double doubt = certainty * std::sqrt(squares - sum * gain.score) / count;
        const bool is_clear = gain.total() + doubt < bar || (gain.total() - doubt > bar && table >= tables_);
        if (is_clear || table >= 2 * tables_) return gain;
    }
}

const std::vector<std::size_t>& Appraiser::weakest() {
    if (weakest_) return *weakest_;
    std::vector<std::size_t>& slots = weakest_.emplace();
    std::array<double, most_jokers> worth_without{};
    for (std::size_t slot = 0; slot < view_.jokers.size(); ++slot) {
        if (view_.jokers[slot].term == Term::Bolted) continue;
        Outfit outfit = present_;
        outfit.build.jokers = without(view_.jokers, slot);
        worth_without[slot] =
            share_kept(view_.jokers[slot]) * gain(outfit, std::numeric_limits<double>::infinity()).total();
        slots.push_back(slot);
    }
    std::ranges::sort(slots, {},
                      [&](std::size_t slot) { return std::pair(-worth_without[slot], view_.jokers[slot].spec); });
    return slots;
}

double Appraiser::share_kept(const Joker& joker) const {
    if (joker.term != Term::Worn) return 1;
    return std::min(1.0, joker.tables_left / std::min<double>(tables_to_go_, foresight_ * tables_kept));
}

double Appraiser::commitment(const Joker& joker) const {
    return joker.term == Term::Bolted ? foresight_ * regret_per_table * (tables_to_go_ - 1) : 0;
}

double Appraiser::gain_from_another_boss() {
    if (!fears_boss()) return 0;
    const auto margin_against = [&](const DealerSpec* boss) {
        Outfit outfit = present_;
        outfit.dealer = boss;
        return gym_.practice(in_best_order(outfit)).record(tables_).log_score - std::log(outfit.rules().target_percent);
    };
    return margin_against(nullptr) - margin_against(view_.boss) - usual_boss_loss;
}

bool Appraiser::wants_interest() const {
    const Economy& economy = view_.content->economy;
    return tables_to_go_ > 2 && view_.money < economy.interest_step * economy.most_interest(view_.round.rules).value;
}

double Appraiser::worth(Dollars money) const {
    const auto dollars = static_cast<double>(money.value);
    if (tables_to_go_ == 1) return (last_dollar_worth + score_per_dollar_) * dollars;
    const Economy& economy = view_.content->economy;
    const Dollars earning = std::min(money, economy.interest_step * economy.most_interest(view_.round.rules).value);
    const double premium = comfort_ * std::min(most_premium, interest_premium * (tables_to_go_ - 2));
    const double spendable = std::min(dollars, spent_per_shop * tables_to_go_);
    return score_per_dollar_ * dollars +
           dollar_worth * std::midpoint(1.0, comfort_) *
               (spendable + spare_money_share * (dollars - spendable) + premium * static_cast<double>(earning.value));
}

std::optional<Appraiser::Use> Appraiser::best_use(const TrickSpec& trick) {
    if (traits(trick.effect).target != TrickTarget::Nothing && !traits(trick.effect).edits_cards) return std::nullopt;
    // The quick reckoning picks the card, and only that one gets a trial.
    std::optional<Use> best;
    for (std::size_t place = 0; place < (trick.names_a_card() ? view_.shop.cards.size() : 1); ++place) {
        const std::optional<std::size_t> card = trick.names_a_card() ? std::optional(place) : std::nullopt;
        RoundState counter = round_of(view_.shop.cards);
        if (check_trick(trick, card, counter, view_.round.rules, view_).refused()) continue;
        if (const double rough = gains_.of_use(trick, card, counter); !best || rough > best->gain) best = {card, rough};
    }
    if (best) best->gain = gain(trick, best->card);
    return best;
}

double Appraiser::worth(const TrickSpec& trick) {
    if (trick.has_a_price()) return best_use(trick).value_or(Use{}).gain;
    const TrickUse use = gains_.of(trick);
    const auto rescues_held = static_cast<double>(std::ranges::count_if(view_.tricks, &TrickSpec::may_rescue));
    return std::max(use.lasting, use.helps ? rescue_worth / (1 + rescues_held) : 0);
}

}  // namespace jokerjack::planner
