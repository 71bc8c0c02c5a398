#include "jokerjack/domain/round/options.hpp"

#include <algorithm>
#include <type_traits>
#include <vector>

namespace jokerjack {
namespace {

constexpr auto flag_names = ids("false", "true");

template <auto Member>
Option option(std::string_view key, SmallSet<Mode> modes, int least = 0, int most = 0) {
    using Value = std::remove_reference_t<decltype(TableRules{}.*Member)>;
    Option result{key, modes, OptionKind::Whole, Decimal::whole(least), Decimal::whole(most)};
    if constexpr (std::is_same_v<Value, Decimal>) {
        result.kind = OptionKind::Fraction;
        result.get = [](const TableRules& rules) { return rules.*Member; };
        result.set = [](TableRules& rules, Decimal value) { rules.*Member = value; };
    } else {
        result.get = [](const TableRules& rules) { return Decimal::whole(static_cast<int>(rules.*Member)); };
        result.set = [](TableRules& rules, Decimal value) { rules.*Member = static_cast<Value>(value.whole_part()); };
    }
    if constexpr (std::is_same_v<Value, bool>) {
        result.kind = OptionKind::Flag;
        result.choices = flag_names;
    } else if constexpr (std::is_enum_v<Value>) {
        result.kind = OptionKind::Choice;
        result.choices = names_of<Value>;
    }
    if (!result.choices.empty()) result.most = Decimal::whole(std::ssize(result.choices) - 1);
    return result;
}

std::vector<Option> list_options(Mode mode) {
    using R = TableRules;
    constexpr SmallSet<Mode> classic{Mode::Classic};
    constexpr SmallSet<Mode> run{Mode::Run};
    constexpr SmallSet<Mode> both{Mode::Classic, Mode::Run};
    std::vector<Option> options{
        option<&R::decks>("decks", classic, 1, 8),
        option<&R::ranks>("ranks", classic, 10, 13),
        option<&R::suits>("suits", classic, 2, 4),
        option<&R::penetration>("penetration", classic, 0, 1),
        option<&R::soft_aces>("soft_aces", both),
        option<&R::face_value>("face_value", run, 1, 10),
        option<&R::bust_limit>("bust_limit", run, twenty_one, 30),
        option<&R::on_21>("on_21", both),
        option<&R::naturals>("naturals", classic),
        option<&R::ties>("ties", both),
        option<&R::up_card>("up_card", run),
        option<&R::hole_card>("hole_card", both),
        option<&R::peek>("peek", classic),
        option<&R::dealer_stays_on>("dealer_stays_on", both, 12, twenty_one),
        option<&R::hit_soft_17>("hit_soft_17", both),
        option<&R::dealer_draws_on_hit>("dealer_draws_on_hit", classic),
        option<&R::max_cards>("max_cards", run, 3, 12),
        option<&R::doubling>("double", both),
        option<&R::double_after_split>("double_after_split", both),
        option<&R::max_hands>("max_hands", classic, 1, 4),
        option<&R::max_hands>("max_hands", run, 1, most_split_hands),
        option<&R::split_unlike>("split_unlike", both),
        option<&R::split_hands_are_new>("split_hands_are_new", run),
        option<&R::surrender>("surrender", classic),
        option<&R::insurance>("insurance", classic),
        option<&R::bets>("bets", classic),
        option<&R::natural_pays>("natural_pays", classic, 0, 10),
        option<&R::hands>("hands", run, 1, 20),
        option<&R::discards>("discards", run, 0, 20),
        option<&R::sleeve>("sleeve", run),
        option<&R::next_card_shown>("next_card_shown", run),
        option<&R::joker_slots>("joker_slots", run, 0, most_joker_slots),
        option<&R::starting_money>("starting_money", run, 0, 9999),
        option<&R::scoring_cards>("scoring_cards", run),
        option<&R::win_scores>("win_scores", run, 0, 1000),
        option<&R::push_scores>("push_scores", run, 0, 1000),
        option<&R::loss_scores>("loss_scores", run, 0, 1000),
        option<&R::bust_scores>("bust_scores", run, 0, 1000),
        option<&R::dealer_limit>("dealer_limit", run, 20, highest_dealer_limit),
        option<&R::wins_from>("wins_from", run, 0, 30),
        option<&R::cards_to_win>("cards_to_win", both, 0, 12),
        option<&R::double_any_time>("double_any_time", both),
        option<&R::free_double>("free_double", run),
        option<&R::free_split>("free_split", run),
        option<&R::take>("take", run),
        option<&R::discard_from>("discard_from", run, 2, 5),
        option<&R::charlie_cards>("charlie_cards", run, 3, 8),
        option<&R::flush_by_colour>("flush_by_colour", run),
        option<&R::straight_gaps>("straight_gaps", run),
        option<&R::faces_match>("faces_match", run),
        option<&R::lessons_count>("lessons_count", run),
        option<&R::silenced_jokers>("silenced_jokers", run, 0, most_joker_slots),
        option<&R::trick_slots>("trick_slots", run, 0, most_trick_slots),
        option<&R::target_percent>("target_percent", run, 10, 1000),
        option<&R::target_growth_percent>("target_growth_percent", run, 0, 100),
        option<&R::extra_pay>("extra_pay", run, -20, 20),
        option<&R::extra_interest>("extra_interest", run, -20, 20),
        option<&R::discard_pay>("discard_pay", run, 0, 20),
        option<&R::discount>("discount", run, -20, 20),
        option<&R::reroll_discount>("reroll_discount", run, -20, 20),
        option<&R::extra_prizes>("extra_prizes", run, 0, 3),
        option<&R::lesson_levels>("lesson_levels", run, 1, 5),
        option<&R::rarity_boost>("rarity_boost", run, 1, 10),
        option<&R::silenced_suit>("silenced_suit", run),
        option<&R::silenced_rank>("silenced_rank", run),
        option<&R::dealer_bust_bonus>("dealer_bust_bonus", run, 0, 1000),
        option<&R::finish_boost>("finish_boost", run, 1, 10),
        option<&R::extra_picks>("extra_picks", run, 0, 3),
        option<&R::ornaments_count>("ornaments_count", run),
        option<&R::usual_table_percent>("usual_table_percent", run, 0, 100),
        option<&R::bolted_percent>("bolted_percent", run, 0, 100),
        option<&R::worn_percent>("worn_percent", run, 0, 100),
        option<&R::rented_percent>("rented_percent", run, 0, 100),
        option<&R::worn_tables>("worn_tables", run, 1, most_worn_tables),
        option<&R::rent>("rent", run, 0, 20),
        option<&R::resplit_aces>("resplit_aces", classic),
        option<&R::hit_split_aces>("hit_split_aces", classic),
        option<&R::early_surrender>("early_surrender", classic),
        option<&R::original_bets_only>("original_bets_only", classic),
        option<&R::min_bet>("min_bet", classic, 1, 1000),
        option<&R::max_bet>("max_bet", classic, 0, 1'000'000),
    };
    std::erase_if(options, [mode](const Option& candidate) { return !candidate.modes.contains(mode); });
    return options;
}

}  // namespace

std::string Option::show(Decimal value) const {
    return choices.empty() ? value.to_string() : std::string(choices[static_cast<std::size_t>(value.whole_part())]);
}

std::span<const Option> options_for(Mode mode) {
    static const EnumMap<Mode, std::vector<Option>> options{{list_options(Mode::Classic), list_options(Mode::Run)}};
    return options[mode];
}

const Option* find_option(Mode mode, std::string_view key) {
    const auto options = options_for(mode);
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : &*found;
}

void RuleChange::apply_to(TableRules& rules) const {
    const Decimal before = option->get(rules);
    const Decimal after = how == How::Set ? value : how == How::Add ? before + value : before * value;
    option->set(rules, std::clamp(after, option->least, option->most));
}

void bend(TableRules& rules, const RuleChanges& changes) {
    for (const RuleChange& change : changes) change.apply_to(rules);
}

}  // namespace jokerjack
