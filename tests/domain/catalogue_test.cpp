// The shipped content as a whole: how much there is, how varied it is, and that every item has its test.

#include <set>

#include "sitting.hpp"

namespace jokerjack::test {
namespace {

void expect_tested(std::string_view suite, std::span<const std::string_view> items, std::size_t count) {
    EXPECT_EQ(items.size(), count) << suite;
    const std::set<std::string> tested = ids_tested_in(suite);
    for (const std::string_view id : items) EXPECT_TRUE(tested.contains(std::string(id))) << suite << " lacks " << id;
}

template <class Spec>
std::vector<std::string_view> ids_in(const std::vector<Spec>& specs) {
    std::vector<std::string_view> found(specs.size());
    std::ranges::transform(specs, found.begin(), &Spec::id);
    return found;
}

TEST(Catalogue, EverythingIsThereAndHasATestOfItsEffect) {
    const Content& content = *shipped().content();
    expect_tested("EachJoker", ids_in(content.jokers), 100);
    expect_tested("EachBoss", ids_in(content.bosses), 20);
    expect_tested("EachTrick", ids_in(content.tricks), 20);
    expect_tested("EachEnhancement", std::span(names_of<Enhancement>).subspan(1), 5);
    expect_tested("EachLesson", names_of<Ranking>, 10);
    expect_tested("EachPerk", ids_in(content.perks), 12);
    expect_tested("EachPack", ids_in(content.packs), 4);
    expect_tested("EachDeck", ids_in(content.decks), 10);
    expect_tested("EachStake", ids_in(content.stakes), 6);
}

TEST(Catalogue, SoIsTheSecondRulebooksCast) {
    const Content& content = *shipped(2).content();
    expect_tested("EachDealer", ids_in(content.dealers), 16);
    expect_tested("EachSecondBoss", ids_in(content.bosses), 28);
    expect_tested("EachFavour", ids_in(content.favours), 16);
    expect_tested("EachSecondStake", ids_in(content.stakes), 8);
}

/// It changes what can be seen or done in a round, how the dealer plays, who wins, or what a bust or a push is for.
/// A change to the rankings or the shop does not count.
bool changes_blackjack(const JokerSpec& joker) {
    static const std::set<std::string_view> elsewhere{
        "charlie_cards",   "flush_by_colour", "straight_gaps", "faces_match",    "lessons_count", "scoring_cards",
        "joker_slots",     "trick_slots",     "extra_pay",     "extra_interest", "discard_pay",   "discount",
        "reroll_discount", "extra_prizes",    "lesson_levels", "rarity_boost"};
    const auto bends_play = [](const RuleChange& change) { return !elsewhere.contains(change.option->key); };
    const auto alters_play = [](const Clause& clause) {
        const SmallSet<Outcome> outcomes = clause.condition.outcomes;
        return clause.operation == Operation::RefundHand || clause.operation == Operation::RefundDiscard ||
               outcomes == SmallSet{Outcome::Bust} || outcomes == SmallSet{Outcome::Push};
    };
    return std::ranges::any_of(joker.rule_changes, bends_play) || std::ranges::any_of(joker.clauses, alters_play);
}

/// Alike but for their amounts, and for which suit, ranks or ranking they name.
bool are_variants(const JokerSpec& a, const JokerSpec& b) {
    const auto blurred = [](Condition condition) {
        if (condition.suit) condition.suit = Suit{};
        if (condition.contains) condition.contains = Ranking{};
        if (!condition.ranks.empty()) condition.ranks = {Rank{}};
        return condition;
    };
    const auto alike = [&](const Clause& x, const Clause& y) {
        return x.trigger == y.trigger && x.operation == y.operation && x.per == y.per &&
               blurred(x.condition) == blurred(y.condition);
    };
    return std::ranges::equal(a.clauses, b.clauses, alike) &&
           std::ranges::equal(a.rule_changes, b.rule_changes, [](const RuleChange& x, const RuleChange& y) {
               return x.option == y.option && x.value == y.value;
           });
}

TEST(Catalogue, TheJokersAreVaried) {
    const std::vector<JokerSpec>& jokers = shipped().content()->jokers;
    const auto changers = std::ranges::count_if(jokers, changes_blackjack);
    const auto variants = std::ranges::count_if(jokers, [&](const JokerSpec& joker) {
        return std::ranges::count_if(jokers, [&](const JokerSpec& other) { return are_variants(joker, other); }) > 1;
    });
    RecordProperty("change_blackjack", static_cast<int>(changers));
    RecordProperty("variants", static_cast<int>(variants));
    EXPECT_GE(changers, 30);
    EXPECT_LE(variants, 20);
}

}  // namespace
}  // namespace jokerjack::test
