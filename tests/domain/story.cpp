#include "story.hpp"

#include <set>

namespace jokerjack::test {
namespace {

std::string plain(WideDecimal amount) {
    return Decimal::from_millionths(narrowed(amount.millionths())).to_string();
}

std::string with_enhancement(Card card) {
    const Enhancement enhancement = card.enhancement;
    return to_string(card) + (enhancement == Enhancement::None ? "" : "." + std::string(name_of(enhancement)));
}

/// Follows the events, and works out each score again from its steps.
struct Witness {
    void operator()(const HandRanked& hand) {
        ranked = hand;
        chips = hand.base.chips;
        mult = hand.base.mult;
        scored.clear();
    }
    void operator()(const ScoreStep& step) {
        const std::string amount = plain(step.amount);
        std::string word(name_of(step.operation));
        if (step.operation == Operation::AddChips) {
            chips += Points{step.amount.whole_part()};
            word = amount + "c";
        } else if (step.operation == Operation::AddMult) {
            mult += step.amount;
            word = "+" + amount;
        } else if (step.operation == Operation::TimesMult) {
            mult = mult * step.amount;
            word = "x" + amount;
        } else if (step.operation == Operation::AddMoney) {
            word = "$" + amount;
        }
        if (step.joker && step.operation != Operation::Retrigger) words.push_back(word);
        if (!step.joker && step.card && step.operation == Operation::AddChips && !scored.insert(*step.card).second)
            words.push_back("again:" + std::string(name_of(run.round().hands()[ranked.hand].cards[*step.card].rank)));
    }
    void operator()(const HandScored& hand) const { EXPECT_EQ(hand.score, chips * (mult * ranked.factor)); }
    void operator()(TableCleared /*cleared*/) {
        for (const PayItem& item : run.status().pay) {
            if (item.kind == PayKind::Joker) words.push_back("pay$" + std::to_string(item.amount.value));
        }
    }
    void operator()(const JokerChanged& changed) {
        words.push_back("worth$" + std::to_string(changed.joker.sale_price().value));
    }
    void operator()(const JokerActed& acted) { errand = acted.operation; }
    void operator()(const JokerDestroyed& destroyed) { done("-" + destroyed.joker.spec->id); }
    void operator()(const CardAdded& added) { done("+" + with_enhancement(added.card)); }
    void operator()(const DeckCardChanged& card) {
        done(card.after ? to_string(card.before) + ">" + with_enhancement(*card.after) : "-" + to_string(card.before));
    }
    void operator()(const JokerGained& /*gained*/) { done("make-joker"); }
    void operator()(const TrickGained& /*gained*/) { done("make-trick"); }
    void operator()(const LessonLearned& /*learned*/) { done("make-lesson"); }
    void operator()(const auto& /*other*/) const {}

    /// What the player does is left out.
    void done(const std::string& word) {
        if (std::exchange(errand, std::nullopt)) words.push_back(word);
    }

    const Run& run;
    std::vector<std::string> words;
    HandRanked ranked;
    Points chips;
    WideDecimal mult;
    std::set<std::size_t> scored;
    std::optional<Operation> errand;
};

}  // namespace

Sitting second(Setting setting) {
    setting.rulebook = 2;
    return Sitting(setting);
}

Sitting& act(Sitting& sitting, std::string_view part) {
    sitting.events.clear();
    const std::size_t colon = std::min(part.find(':'), part.size());
    const std::string_view moves = part.substr(std::min(colon + 1, part.size()));
    const std::vector<std::string> cards = text::split(part.substr(0, colon), U"/");
    if (colon == 0) return sitting.then(moves);
    const std::string dealer = cards.size() > 1 ? cards[1] : "10 7";
    return colon == part.size() ? sitting.hand(cards[0], dealer) : sitting.deal(cards[0], dealer, moves);
}

std::string deeds(const Sitting& sitting) {
    Witness witness{sitting.run};
    for (const Event& event : sitting.events) std::visit(witness, event);
    return witness.words.empty() ? "-" : text::join(witness.words, " ");
}

std::string story(Sitting sitting, std::string_view script, const std::function<std::string(const Sitting&)>& tell) {
    std::vector<std::string> told;
    for (const std::string& part : text::split(script, U";")) told.push_back(tell(act(sitting, part)));
    return text::join(told, "; ");
}

bool is_new(const JokerSpec& joker) {
    const JokerSpec* old = shipped().content()->find_joker(joker.id);
    const auto parts = [](const Clause& clause) {
        return std::tie(clause.trigger, clause.condition, clause.operation, clause.amount, clause.per, clause.base,
                        clause.one_in, clause.into);
    };
    const auto bend = [](const RuleChange& change) { return std::tie(change.option, change.value, change.how); };
    return old == nullptr || !std::ranges::equal(old->clauses, joker.clauses, {}, parts, parts) ||
           !std::ranges::equal(old->rule_changes, joker.rule_changes, {}, bend, bend);
}

}  // namespace jokerjack::test
