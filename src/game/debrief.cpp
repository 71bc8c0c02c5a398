#include "jokerjack/game/debrief.hpp"

#include <algorithm>
#include <optional>

namespace jokerjack::game {
namespace {

/// Less than this would have bought too little to be the reason.
constexpr Dollars money_worth_mentioning{8};
/// Before this ante, adding keeps up with the targets.
constexpr int ante_that_needs_multiplying = 3;

/// Whether it does this once for the whole hand, which is when its place in the rack matters.
bool acts_on_the_hand(const Joker& joker, Role role) {
    return std::ranges::any_of(joker.spec->clauses, [role](const Clause& clause) {
        return clause.trigger == Trigger::Hand && traits(clause.operation).role == role;
    });
}

/// Looks for each shortcoming in a lost run. What it finds is what the sentences about it need.
class Inquest {
public:
    using Facts = std::optional<text::Arguments>;

    Inquest(const RunView& lost, std::span<const storage::PlayedHand> hands, const Wording& words)
        : run_(lost), hands_(hands), words_(words) {}

    [[nodiscard]] Facts look_for(Shortcoming shortcoming) const {
        switch (shortcoming) {
            case Shortcoming::EmptySlots: return empty_slots();
            case Shortcoming::MoneyUnspent:
                return only_if(has_shopped() && run_.money >= money_worth_mentioning, {{"money", show(run_.money)}});
            case Shortcoming::JokerOrder: return joker_order();
            case Shortcoming::TricksUnused: return tricks_unused();
            case Shortcoming::HighTable: return only_if(run_.table.door == Door::High, {});
            case Shortcoming::NoMultiplier: return no_multiplier();
            case Shortcoming::Busts: return busts();
            case Shortcoming::DiscardsUnused: return only_if(run_.discards_left > 0, {{"count", run_.discards_left}});
            case Shortcoming::Boss: return boss();
            case Shortcoming::NoLessons: return no_lessons();
            case Shortcoming::PlainTotals: return plain_totals();
            case Shortcoming::NoneFound: break;
        }
        return std::nullopt;
    }

private:
    static Facts only_if(bool holds, text::Arguments facts) { return holds ? Facts(std::move(facts)) : std::nullopt; }

    /// Nobody is blamed for what they had no chance to buy.
    [[nodiscard]] bool has_shopped() const { return run_.table.ante > 1 || run_.table.stage != Stage::Small; }

    [[nodiscard]] std::span<const storage::PlayedHand> last_table() const {
        const auto first = std::ranges::find_if(hands_, [this](const storage::PlayedHand& played) {
            return played.table.ante == run_.table.ante && played.table.stage == run_.table.stage;
        });
        return {first, hands_.end()};
    }

    [[nodiscard]] Facts empty_slots() const {
        // In the first ante there has not been the money to fill a rack.
        const bool could_have_more = run_.table.ante > 1 || (has_shopped() && run_.jokers.empty());
        const int slots = run_.round.rules.joker_slots;
        const int empty = slots - slots_taken(run_.jokers);
        return only_if(could_have_more && empty > 0, {{"count", empty}, {"slots", slots}});
    }

    [[nodiscard]] Facts joker_order() const {
        const Jokers& rack = run_.jokers;
        // A copier, or a boss that silences by place, gives the order other reasons.
        const bool copies = std::ranges::any_of(rack, [](const Joker& joker) { return joker.has(Role::Copies); });
        if (copies || run_.round.rules.silenced_jokers > 0) return std::nullopt;
        const Joker* multiplier = nullptr;
        for (const Joker& joker : rack) {
            const bool adds = acts_on_the_hand(joker, Role::Mult);
            const bool multiplies = acts_on_the_hand(joker, Role::Multiplier);
            if (multiplier != nullptr && adds && !multiplies)
                return text::Arguments{{"multiplier", words_.name(*multiplier)}, {"adder", words_.name(joker)}};
            if (multiplier == nullptr && multiplies && !adds) multiplier = &joker;
        }
        return std::nullopt;
    }

    [[nodiscard]] Facts tricks_unused() const {
        RichText held;
        for (const TrickSpec* trick : run_.tricks) held += RichText(held.empty() ? "" : ", ") + words_.name(*trick);
        return only_if(!held.empty(), {{"tricks", held}});
    }

    [[nodiscard]] Facts no_multiplier() const {
        const auto multiplies = [this](const Joker& joker) {
            const std::optional<CardBonus>& coat = run_.content->finishes[joker.finish].bonus;
            return joker.has(Role::Multiplier) || (coat && traits(coat->operation).role == Role::Multiplier);
        };
        const bool needed = run_.table.ante >= ante_that_needs_multiplying && !run_.jokers.empty();
        return only_if(needed && std::ranges::none_of(run_.jokers, multiplies), {});
    }

    [[nodiscard]] Facts busts() const {
        const auto count = std::ranges::count(last_table(), Outcome::Bust,
                                              [](const storage::PlayedHand& played) { return played.result.outcome; });
        // Some jokers score busts, and then they are the plan.
        const bool scored = std::ranges::any_of(last_table(), [](const storage::PlayedHand& played) {
            return played.result.outcome == Outcome::Bust && played.hand.score > Points{};
        });
        return only_if(count >= 2 && !scored, {{"count", count}, {"hands", std::ssize(last_table())}});
    }

    [[nodiscard]] Facts boss() const {
        const DealerSpec* boss = run_.boss_at_table();
        if (boss == nullptr) return std::nullopt;
        return text::Arguments{{"boss", words_.name(*boss)}, {"rule", words_.describe(*boss)}};
    }

    [[nodiscard]] Facts no_lessons() const {
        EnumMap<Ranking, int> played{};
        for (const storage::PlayedHand& hand : hands_) {
            if (hand.hand.score > Points{}) ++played[hand.hand.ranking];
        }
        const Ranking favourite =
            std::ranges::max(all<Ranking>(), {}, [&](Ranking ranking) { return played[ranking]; });
        return only_if(run_.table.ante > 1 && played[favourite] > 1 && run_.lessons[favourite] == 0,
                       {{"ranking", words_.name(favourite)}, {"count", played[favourite]}});
    }

    [[nodiscard]] Facts plain_totals() const {
        const auto count = std::ranges::count_if(last_table(), [](const storage::PlayedHand& played) {
            return played.hand.ranking == Ranking::Total && played.result.outcome != Outcome::Bust;
        });
        const bool is_the_plan = run_.lessons[Ranking::Total] > 0;
        return only_if(count > 1 && 2 * count > std::ssize(last_table()) && !is_the_plan,
                       {{"count", count}, {"hands", std::ssize(last_table())}});
    }

    const RunView& run_;
    std::span<const storage::PlayedHand> hands_;
    const Wording& words_;
};

RichText opponent_of(const RunView& run, const Wording& words) {
    return run.dealer != nullptr ? words("debrief.against", {{"name", words.name(*run.dealer)}})
                                 : words("debrief.against-house");
}

}  // namespace

Debrief debrief(const RunView& lost, std::span<const storage::PlayedHand> hands, const Wording& words) {
    if (lost.table.target.is_at_limit()) return {words("run.house-closes"), opponent_of(lost, words)};
    Debrief told{words("debrief.short", {{"gap", show(lost.table.target - lost.table.score)}}),
                 opponent_of(lost, words)};
    const auto tell = [&](Shortcoming shortcoming, const text::Arguments& facts) {
        told.takeaways.push_back({shortcoming, words.of("debrief.fact", shortcoming, facts),
                                  words.of("debrief.advice", shortcoming, facts)});
    };
    const Inquest inquest(lost, hands, words);
    for (const Shortcoming shortcoming : all<Shortcoming>()) {
        const Inquest::Facts facts = inquest.look_for(shortcoming);
        if (facts && told.takeaways.size() < Debrief::most_takeaways) tell(shortcoming, *facts);
    }
    if (told.takeaways.empty()) tell(Shortcoming::NoneFound, {});
    return told;
}

}  // namespace jokerjack::game
